//! The customary signals of São Paulo and Minas Gerais.

use folkplay_cards::{Cards, Meaning, Signals};

use super::Hand;

const THREE: u8 = 9;
/// Every card of this strength or more has a signal.
pub const WEAKEST_SIGNALLED: u8 = THREE;

impl Hand {
    /// There are none without partners, or in a blind hand.
    pub fn signals(&self) -> Signals {
        if self.rules.seats() == 2 || self.is_blind() {
            return Signals::default();
        }
        let manilhas = self.manilhas.into_iter().rev().map(|card| Meaning::Holds(card.into()));
        let threes = Cards::of_rank(THREE) - self.manilhas.into_iter().collect();
        let shoulders = [
            ("shoulder", Meaning::Number("three", threes, 1..=1)),
            ("shoulders", Meaning::Number("threes", threes, 2..=3)),
        ];
        let gestures =
            ["wink", "brows", "cheek", "tongue"].into_iter().zip(manilhas).chain(shoulders);
        Signals::new(self.rules.mode.deck().collect(), gestures)
    }
}
