//! Plays at any table by inferring the hidden cards.
//!
//! A small network, trained by self-play, says how a sound player would act. Hidden cards are
//! sampled by how well they explain the moves so far, and each action is played out on each sample.

mod belief;
pub mod decision;
mod grades;
mod habits;
pub mod inputs;
mod manner;
pub mod mix;
pub mod network;
pub mod policy;
pub mod priors;
pub mod scene;
mod stakes;
pub mod story;
mod style;
#[cfg(test)]
mod tests;
mod unseen;

use folkplay_core::{Limits, Rng, Seat, Watch};
use folkplay_search::Budget;

use self::belief::Belief;
pub use self::habits::Habits;
pub use self::manner::Manner;
use self::mix::Mix;
use self::network::Network;
use self::policy::Policy;
use self::priors::priors;
use self::story::Story;
use super::evaluation::{Likely, Weighing};
use crate::rules::{Action, Hand, STRENGTHS, View, side_of};

/// The effort when no node limit is set. A time limit can only shorten it.
pub const SAMPLES: u64 = 300;
const SAMPLES_BETWEEN_LOOKS: u64 = 8;

/// Weighs the actions of the view's seat against opponents of this manner. A node is a sample.
pub fn weigh(
    view: &View,
    manner: &Manner,
    limits: &Limits,
    watch: &dyn Watch,
    rng: &mut Rng,
) -> Weighing {
    let due = view.hand.as_ref().zip(view.seat).filter(|(hand, seat)| hand.due().contains(seat));
    let Some((hand, own)) = due else { return Weighing::default() };
    let Some(story) = Story::new(hand.rules, hand.score, &view.log) else {
        return Weighing::default();
    };
    let budget = Budget::new(&Limits { nodes: limits.nodes.or(Some(SAMPLES)), ..*limits }, watch);
    let mut meter = budget.meter_for_slow_nodes(SAMPLES_BETWEEN_LOOKS);
    let policy = Policy {
        network: Network::built_in(hand.rules.seats()),
        opponents: Some((side_of(own).other(), manner)),
    };
    let belief = Belief::new(hand, &story, policy);

    let mut scene = story.ending();
    scene.hand = belief.sample(rng);
    // In a blind hand, any gain is noise.
    let swing =
        if hand.is_blind() { f32::INFINITY } else { scene.backdrop.stakes.swing(hand.raises()) };
    let mut mix = Mix::new(priors(hand, &scene, own, policy), swing.into());
    let mut likely = hidden_seats(hand, own);
    while !meter.is_spent() {
        scene.hand = belief.sample(rng);
        let luck = rng.fork();
        mix.add(|action| match action {
            // Partners have seen the same cards, so one may not count on the other to accept.
            Action::Fold if hand.side_on_eleven().is_some() => scene.value_of_folding(own),
            _ => policy.try_out(&scene, own, action, luck.clone()),
        });
        likely.iter_mut().for_each(|likely| likely.count(&scene.hand));
        meter.count();
    }

    let samples = meter.own_nodes();
    for chance in likely.iter_mut().flat_map(|likely| &mut likely.chances) {
        *chance /= samples as f64;
    }
    Weighing { choices: mix.choices(), likely, samples }
}

fn hidden_seats(hand: &Hand, own: Seat) -> Vec<Likely> {
    let is_hidden = |&seat: &Seat| seat != own && hand.holdings[seat.index()].contains(&None);
    let seats = Seat::all(hand.rules.seats()).filter(is_hidden);
    seats.map(|seat| Likely { seat, chances: [0.0; STRENGTHS] }).collect()
}

impl Likely {
    fn count(&mut self, sample: &Hand) {
        for alike in decision::held(sample, self.seat).chunk_by(|a, b| a.0 == b.0) {
            self.chances[usize::from(alike[0].0)] += 1.0;
        }
    }
}
