//! The public API of 0.1. If this stops compiling, a user's program has too: add to it, and change nothing.

use std::fmt::{Debug, Display};
use std::time::Duration;

use folkplay_games::{Bot, Choice, Error, Game, Limits, Player, Request, Result, View, run_bot};

struct First;

impl Bot for First {
    fn choose(&mut self, request: &Request) -> String {
        request.view().legal().remove(0)
    }
}

const _: fn() = || {
    let _: fn(&str) -> Result<Game> = Game::new;
    let _: fn(&str, &str) -> Result<Game> = Game::from_position;
    let _: fn(&Game) -> String = Game::spec;
    let _: fn(&Game) -> usize = Game::seats;
    let _: fn(&Game, usize) -> Result<usize> = Game::side;
    let _: fn(&Game) -> Vec<usize> = Game::turn;
    let _: fn(&Game) -> bool = Game::is_over;
    let _: fn(&Game) -> Option<usize> = Game::winner;
    let _: fn(&Game) -> Vec<String> = Game::moves;
    let _: fn(&Game, usize) -> Result<View> = Game::view;
    let _: fn(&mut Game, &str) -> Result<()> = Game::play;
    let _: fn(&mut Game, usize, &str) -> Result<()> = Game::play_for;
    let _: fn(&mut Game, u64) -> bool = Game::deal;
    let _: fn(&Game, u64) -> Result<Game> = Game::with_cards_guessed;
    let _: fn(&View) -> Vec<String> = View::legal;
    let _: fn(&View) -> String = View::json;
    let _: fn(&str, &Game) -> Result<Player> = Player::new;
    let _: fn(&mut Player, &View, Limits) -> Result<Choice> = Player::choose;
    let _: fn(Choice) -> (String, f64) = |it| (it.mv, it.value);
    let _: fn(Duration) -> Limits = Limits::time;
    let _: fn(u64) -> Limits = Limits::nodes;
    let _: fn(Limits) -> (Option<Duration>, u64) = |it| (it.time, it.seed);
    let _: fn(Limits) -> (Option<u64>, Option<u32>) = |it| (it.nodes, it.depth);
    let _: fn(&Request) -> &Game = Request::game;
    let _: fn(&Request) -> usize = Request::seat;
    let _: fn(&Request) -> View = Request::view;
    let _: fn(&Request) -> Limits = Request::limits;
    let _: fn(First) -> std::io::Result<()> = run_bot;

    fn plain<T: Clone + Debug + Send>() {}
    fn movable<T: Debug + Send>() {}
    fn printable<T: Display>() {}
    fn error<T: std::error::Error + Send + Sync + 'static>() {}
    plain::<(Game, Limits, Choice, Error)>();
    movable::<(Player, View, Request)>();
    printable::<View>();
    error::<Error>();
};

#[test]
fn a_wrong_call_is_an_error_that_names_its_cause() {
    let (mut game, other) = (Game::new("truco:seats=4").unwrap(), Game::new("caro").unwrap());
    game.deal(1);
    let mut player = Player::new("random", &game).unwrap();
    let mut choose = |view: Result<View>| player.choose(&view.unwrap(), Limits::default()).is_ok();
    assert_eq!([game.view(1), game.view(2), other.view(1)].map(&mut choose), [true, false, false]);
    assert_eq!(game.side(3).unwrap(), 1);
    for (error, cause) in [
        (Game::new("chess").unwrap_err(), "unknown game 'chess'"),
        (game.view(0).unwrap_err(), "there is no seat 0"),
        (game.play_for(257, "raise").unwrap_err(), "they run from 1 to 4"),
        (Player::new("genetic", &game).unwrap_err(), "choose from: master"),
    ] {
        assert!(error.to_string().contains(cause), "{error}");
    }
}
