//! In these deals the vira is a queen, so the jacks are manilhas: `Jp` is the best card.

mod evaluation;
mod partner;
mod posterior;

use folkplay_cards::players::network::draw;
use folkplay_cards::players::rollouts::{SAMPLES, SAMPLES_PER_CLOCK_CHECK};
use folkplay_core::{Game, Stopwatch};

use super::decision::Decision;
use super::network::Prediction;
use super::*;
use crate::players::evaluation::RatedAction;
use crate::rules::Move;
use crate::testing::{play_match, start, view};

const PAIRS: &str = "truco:seats=4";

fn evaluate_against(model: Option<&OpponentModel>, view: &View, samples: u64) -> Evaluation {
    evaluate(
        view,
        PolicyNetwork::built_in(view.rules),
        model,
        &Limits::nodes(samples),
        &Stopwatch::start(),
        &mut Rng::new(1),
    )
}

fn evaluated(game: &str, position: &str, moves: &str) -> Evaluation {
    let view = view(game, position, moves);
    evaluate_against(None, &view, SAMPLES)
}

trait Rated {
    fn of(&self, action: &str) -> RatedAction;
}

impl Rated for Evaluation {
    fn of(&self, action: &str) -> RatedAction {
        *self.actions.iter().find(|rated| rated.action.to_string() == action).unwrap()
    }
}

/// The decision of a view's seat, and the network's prediction for it.
fn predict(view: &View) -> (Decision, Prediction) {
    let (hand, policy) = (view.hand.clone().unwrap(), PolicyNetwork::built_in(view.rules));
    let history = HandHistory::new(hand.rules, hand.score, &view.log, policy).unwrap();
    let decision = Decision::new(&hand, view.seat.unwrap());
    let mut state = history.final_state();
    state.hand = hand;
    let prediction = policy.predict(&state, &decision);
    (decision, prediction)
}
