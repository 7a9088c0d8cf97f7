//! In these deals the vira is a queen, so the jacks are manilhas: `Jp` is the best card.

mod habits;
mod partner;
mod weighing;

use folkplay_core::{Game, Stopwatch};

use super::decision::Decision;
use super::network::Leaning;
use super::*;
use crate::players::evaluation::Choice;
use crate::rules::Move;
use crate::testing::{play_match, start, view};

const PAIRS: &str = "truco:seats=4";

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
fn instinct(view: &View) -> (Decision, Leaning) {
    let hand = view.hand.clone().unwrap();
    let story = Story::new(hand.rules, hand.score, &view.log).unwrap();
    let decision = Decision::new(&hand, view.seat.unwrap());
    let mut scene = story.ending();
    scene.hand = hand;
    let policy = Policy { network: Network::built_in(view.rules.seats()), opponents: None };
    let leaning = policy.leaning(&scene, &decision);
    (decision, leaning)
}
