//! The shared evaluation of a decision, with this game's actions.

use folkplay_cards::players::evaluation as shared;
pub use folkplay_cards::players::evaluation::Marginals;
use folkplay_core::Seat;

use crate::rules::{Action, Hand};

pub type Evaluation = shared::Evaluation<Action>;
pub type RatedAction = shared::RatedAction<Action>;

/// The strengths of the known cards that a seat has left.
pub fn strengths(hand: &Hand, seat: Seat) -> impl Iterator<Item = u8> {
    hand.cards_of(seat).map(|card| card.strength(hand.manilhas))
}
