//! The cards that have not been seen, and the ways in which they can fill a holding.

use arrayvec::ArrayVec;

use crate::rules::{Card, Hand, Holding, STRENGTHS};

/// By strength.
pub struct Unseen(pub [ArrayVec<Card, 4>; STRENGTHS]);

/// A holding that stands for all those that differ from it only in suits.
#[derive(Clone, Copy)]
pub struct Completion {
    pub holding: Holding,
    /// How many card combinations it stands for.
    pub combos: f64,
}

impl Unseen {
    pub fn new(hand: &Hand) -> Self {
        let (known, mut unseen) = (hand.known_cards(), Self(Default::default()));
        for card in hand.rules.mode.deck().filter(|card| known & card.bit() == 0) {
            unseen.0[usize::from(card.strength(hand.manilhas))].push(card);
        }
        unseen
    }

    /// Every way to fill the gaps in a holding.
    pub fn completions(&self, holding: Holding) -> Vec<Completion> {
        let mut completions = Vec::new();
        self.fill(Completion { holding, combos: 1.0 }, 0, 0, &mut completions);
        completions
    }

    /// Fills the gaps in rising order, from the strength `lowest`, of which `used` cards are gone.
    fn fill(&self, partial: Completion, lowest: usize, used: usize, out: &mut Vec<Completion>) {
        let Some(gap) = partial.holding.iter().position(Option::is_none) else {
            return out.push(partial);
        };
        for (strength, cards) in self.0.iter().enumerate().skip(lowest) {
            let used = if strength == lowest { used } else { 0 };
            if let Some(&card) = cards.get(used) {
                let mut filled = partial;
                filled.holding[gap] = Some(card);
                filled.combos *= (cards.len() - used) as f64 / (used + 1) as f64;
                self.fill(filled, strength, used + 1, out);
            }
        }
    }
}
