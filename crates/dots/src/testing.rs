//! What the tests share.

use folkplay_core::{Analysis, Game, History, Limits, Player, Rng, Seat, Stopwatch, Task};

use crate::rules::{Dots, Move, Options, Point, Setup, Size};

pub fn start(options: &str) -> Dots {
    Dots::start(&format!("dots:{options}").parse().unwrap(), None).unwrap()
}

/// A game under these options, such as `rules=polish,komi=1`, set up from a picture with `X` to move.
pub fn game(options: &str, picture: &str) -> Dots {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let seat =
        |point: Point| "XOVZ".bytes().position(|it| it == rows[point.y()].as_bytes()[point.x()]);
    let dots = size.points().filter_map(|it| Some((it, Seat::from_index(seat(it)?)))).collect();
    let spec = format!("dots:start=empty,size={size},{options}").parse().unwrap();
    Dots::set_up(Options::read(&spec).unwrap(), &Setup::new(size, dots))
}

pub fn after(game: &Dots, moves: &str) -> Dots {
    let mut history = History::new(game.clone());
    moves.split_whitespace().for_each(|mv| history.try_play(None, mv).unwrap());
    history.now().clone()
}

pub fn think(
    player: &mut dyn Player<Dots>,
    game: &Dots,
    limits: Limits,
    seed: u64,
) -> Analysis<Move> {
    let watch = Stopwatch::start();
    player.think(&game.view(Some(game.mover)), Task::new(limits, &watch, Rng::new(seed)))
}
