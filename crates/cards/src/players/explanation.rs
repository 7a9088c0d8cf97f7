//! Explains a decision: the probability of each move, and the belief about the hidden hands.

use std::fmt;

use folkplay_core::Explanation;
use serde::Serialize;

use super::evaluation::{Evaluation, Marginals};
use crate::Card;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "cards.ts"))]
pub struct MasterExplanation {
    /// The cards that the seat held.
    cards: Vec<String>,
    /// The moves that it might have made, with their chances. The one that it made comes first.
    chances: Vec<(String, f64)>,
    likely: Vec<LikelyCards>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "cards.ts"))]
struct LikelyCards {
    seat: u8,
    /// From the strongest: a manilha or a rank, and the chance that the seat still holds one.
    cards: Vec<(String, f64)>,
}

impl MasterExplanation {
    /// The manilhas are weakest first.
    pub fn new(
        evaluation: &Evaluation<impl fmt::Display>,
        held: impl Iterator<Item = Card>,
        manilhas: &[Card],
    ) -> Self {
        let made = evaluation.actions.iter().filter(|it| it.probability > 0.0);
        let likely = evaluation.marginals.iter().filter_map(|it| LikelyCards::new(it, manilhas));
        Self {
            cards: held.map(|card| card.to_string()).collect(),
            chances: made.map(|it| (it.action.to_string(), it.probability)).collect(),
            likely: likely.collect(),
        }
    }

    pub fn explanation(&self) -> Option<Explanation> {
        Some(Explanation { text: self.to_string(), data: serde_json::to_value(self).ok()? })
    }
}

impl LikelyCards {
    fn new(likely: &Marginals, manilhas: &[Card]) -> Option<Self> {
        let possible = likely.probs.iter().enumerate().rev().filter(|&(_, &chance)| chance > 0.0);
        let cards: Vec<_> = possible
            .map(|(strength, &chance)| (Card::name_of_strength(strength as u8, manilhas), chance))
            .collect();
        (!cards.is_empty()).then(|| Self { seat: likely.seat.number(), cards })
    }
}

impl fmt::Display for MasterExplanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards =
            if self.cards.is_empty() { "no known card".into() } else { self.cards.join(" ") };
        write!(f, "Holding {cards}")?;
        for LikelyCards { seat, cards } in &self.likely {
            let cards = cards.iter().map(|(card, chance)| format!("{card} {:.0}%", 100.0 * chance));
            write!(f, "\nSeat {seat} may hold: {}", cards.collect::<Vec<_>>().join(", "))?;
        }
        Ok(())
    }
}
