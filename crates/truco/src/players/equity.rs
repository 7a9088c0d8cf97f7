//! An approximate match equity table: the probability of winning the match from each score, so that
//! a search can stop at the end of the hand.
//!
//! It starts from a toy model: each hand is a coin toss for a typical stake, and a side on eleven
//! knows its uniformly distributed hand strength before it decides. A network's training adds a
//! *correction* to the logit of each score, for the side that leads the hand.

use std::sync::OnceLock;

use folkplay_core::{Seat, Side};
use folkplay_nn::layers::sigmoid;

use crate::rules::{Mode, TARGET, side_of};

/// How often the model ends a hand at the first, second and third stake.
const STAKE_PROBS: [f64; 3] = [0.65, 0.28, 0.07];
const SCORES: usize = TARGET as usize;

/// One for each mode and score.
pub const CORRECTIONS: usize = 4 * SCORES * SCORES;

/// The toy model's.
pub struct EquityTable([[f64; SCORES]; SCORES]);

/// A mode's table, with a network's corrections.
#[derive(Clone, Copy)]
pub struct LearnedEquity<'a> {
    pub mode: Mode,
    pub corrections: &'a [f32],
}

impl LearnedEquity<'_> {
    /// Which correction applies, unless the match is over. The score is by side.
    pub fn index(self, mut score: [u8; 2], leader: Seat) -> Option<usize> {
        score.rotate_left(side_of(leader).index());
        let [own, other] = score.map(usize::from);
        (own.max(other) < SCORES).then_some((self.mode as usize * SCORES + own) * SCORES + other)
    }

    /// A side's equity, if this seat leads the next hand.
    pub fn of(self, side: Side, score: [u8; 2], leader: Seat) -> f32 {
        static TABLES: [OnceLock<EquityTable>; 4] = [const { OnceLock::new() }; _];
        let table = TABLES[self.mode as usize].get_or_init(|| EquityTable::new(self.mode));
        let toy = table.of([side, side.other()].map(|it| score[it.index()])) as f32;
        let Some(correction) = self.index(score, leader).map(|it| self.corrections[it]) else {
            return toy;
        };
        let correction = if side == side_of(leader) { correction } else { -correction };
        sigmoid(libm::logf(toy / (1.0 - toy)) + correction)
    }
}

impl EquityTable {
    pub fn new(mode: Mode) -> Self {
        let mut equity = Self([[0.5; SCORES]; SCORES]);
        let (stakes, match_point) = (mode.stakes(), mode.match_point());
        for own in (0..TARGET).rev() {
            for other in (0..TARGET).rev() {
                let won = |points: u8| equity.of([own + points, other]);
                let lost = |points: u8| equity.of([own, other + points]);
                let value = match (own >= match_point, other >= match_point) {
                    (true, true) => 0.5,
                    (true, false) => on_eleven(lost(stakes[0]), lost(stakes[1])),
                    (false, true) => 1.0 - on_eleven(1.0 - won(stakes[0]), 1.0 - won(stakes[1])),
                    (false, false) => {
                        let toss =
                            |(prob, &stake): (&f64, &u8)| prob * (won(stake) + lost(stake)) / 2.0;
                        STAKE_PROBS.iter().zip(stakes).map(toss).sum()
                    }
                };
                equity.0[usize::from(own)][usize::from(other)] = value;
            }
        }
        equity
    }

    /// The equity of the side whose points come first.
    pub fn of(&self, [own, other]: [u8; 2]) -> f64 {
        match (own >= TARGET, other >= TARGET) {
            (true, _) => 1.0,
            (_, true) => 0.0,
            _ => self.0[usize::from(own)][usize::from(other)],
        }
    }
}

/// The equity of the side on eleven, which plays exactly the hands that are better than folding.
fn on_eleven(if_folded: f64, if_lost: f64) -> f64 {
    let folds = (if_folded - if_lost) / (1.0 - if_lost);
    folds * if_folded + (1.0 - folds) * (1.0 + if_folded) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sides_share_the_match_and_a_point_never_hurts() {
        for equity in [Mode::Paulista, Mode::Mineiro].map(EquityTable::new) {
            for (own, other) in
                (0..TARGET).flat_map(|own| (0..TARGET).map(move |other| (own, other)))
            {
                assert!((equity.of([own, other]) + equity.of([other, own]) - 1.0).abs() < 1e-9);
                assert!(equity.of([own + 1, other]) >= equity.of([own, other]) - 1e-9);
            }
        }
    }
}
