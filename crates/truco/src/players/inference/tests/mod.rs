//! In these deals the vira is a queen, so the jacks are manilhas: `Jp` is the best card.

mod habits;
mod partner;
mod weighing;

use folkplay_core::{Game, History, Ply, Stopwatch};

use super::decision::Decision;
use super::*;
use crate::Truco;
use crate::rules::Move;

const PAIRS: &str = "truco:seats=4";

fn start(game: &str, position: &str) -> History<Truco> {
    History::new(Truco::start(&game.parse().unwrap(), Some(position)).unwrap())
}

/// The view of the seat on turn after these moves.
fn view(game: &str, position: &str, moves: &str) -> View {
    let mut game = start(game, position);
    moves.split(' ').for_each(|mv| game.try_play(None, mv).unwrap());
    game.now().view(game.now().turn().first())
}

fn weigh_against(manner: &Manner, view: &View, samples: u64) -> Weighing {
    weigh(view, manner, &Limits::nodes(samples), &Stopwatch::start(), &mut Rng::new(1))
}

fn weighed(game: &str, position: &str, moves: &str) -> Weighing {
    let view = view(game, position, moves);
    weigh_against(&Manner::usual(view.rules.seats()), &view, SAMPLES)
}

impl Weighing {
    fn of(&self, action: &str) -> Choice {
        *self.choices.iter().find(|choice| choice.action.to_string() == action).unwrap()
    }
}

/// The decision of a view's seat, and what instinct alone makes of it.
fn instinct(view: &View) -> (Decision, policy::Leaning) {
    let hand = view.hand.clone().unwrap();
    let story = Story::new(hand.rules, hand.score, &view.log).unwrap();
    let decision = Decision::new(&hand, view.seat.unwrap());
    let mut scene = story.ending();
    scene.hand = hand;
    let policy = Policy { network: Network::built_in(view.rules.seats()), opponents: None };
    let leaning = policy.leaning(&scene, &decision);
    (decision, leaning)
}

/// Plays a match, in which `choose` makes every move.
fn play_match(
    mut game: History<Truco>,
    rng: &mut Rng,
    mut choose: impl FnMut(&View, &mut Rng) -> Action,
) -> Truco {
    while game.now().turn().outcome().is_none() {
        game.deal(rng);
        let seat = game.now().turn().first();
        let action = choose(&game.now().view(seat), rng);
        game.play_unchecked(Ply { seat, mv: Move::Act(action) });
    }
    game.now().clone()
}
