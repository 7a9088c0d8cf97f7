//! An approximate equilibrium of two-seat Truco without flor. The hand is decomposed: the betting on
//! the envido is solved for the counts alone, and the tricks for the cards' strengths alone.
//!
//! Player 0 is the mano. A score is given as `lacking`: the points that each player lacks.

pub mod contest;
#[cfg(feature = "train")]
pub mod contest_cfr;
pub mod deduction;
pub mod model;
pub mod outcomes;
#[cfg(test)]
mod tests;

use folkplay_cards::solver::{Deck, MAX_CLASSES, Variant};
use folkplay_cards::{Card, Cards};

use crate::rules::Ranking;

pub const VARIANT: Variant =
    Variant { classes: MAX_CLASSES, stakes: &[1, 2, 3, 4], has_envido: true };

pub fn class_of(card: Card) -> u8 {
    Ranking::new(None).strength(card)
}

pub fn count_of(cards: Cards) -> u8 {
    Ranking::new(None).envido(cards)
}

pub fn deck() -> Deck {
    let mut deck = Deck::default();
    Cards::ALL.iter().for_each(|card| deck[usize::from(class_of(card))] += 1.0);
    deck
}

/// What the players lack once one of them has scored.
pub fn after_scoring(mut lacking: [u8; 2], player: usize, points: u8) -> [u8; 2] {
    lacking[player] = lacking[player].saturating_sub(points);
    lacking
}

/// Every three of these cards.
#[cfg(feature = "train")]
pub fn holdings_of(deck: Cards) -> Vec<Cards> {
    let above = |card: Card| deck.iter().filter(move |it| it.index() > card.index());
    let pairs = deck.iter().flat_map(|low| above(low).map(move |middle| [low, middle]));
    let triples = pairs.flat_map(|[low, middle]| above(middle).map(move |top| [low, middle, top]));
    triples.map(Cards::from_iter).collect()
}
