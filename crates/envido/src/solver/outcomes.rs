//! What the tricks are played for at one score, and how alike two scores are in that.

use folkplay_cards::solver::Payoffs;

use super::VARIANT;

/// About how often the tricks end after so many accepted raises.
#[cfg(feature = "train")]
const FREQUENCIES: [f64; 4] = [0.5, 0.38, 0.09, 0.03];

#[derive(Clone, Copy, Debug)]
pub struct Outcomes {
    pub lacking: [u8; 2],
    /// The mano's equity, by who takes the tricks and by the accepted raises.
    pub equities: [[f64; 4]; 2],
}

impl Outcomes {
    /// The equity between winning and losing a point.
    pub fn swing(&self) -> f64 {
        self.equities[0][0] - self.equities[1][0]
    }

    /// In swings above losing a point. That keeps its precision where the match is all but decided.
    fn scaled(&self, winner: usize, raises: usize) -> f64 {
        (self.equities[winner][raises] - self.equities[1][0]) / self.swing()
    }

    /// `None` unless winning is better than losing.
    pub fn payoffs(&self) -> Option<Payoffs> {
        let scaled = |winner, raises| Some(self.scaled(winner, raises) as f32);
        Payoffs::new(VARIANT, self.lacking, scaled).filter(|_| self.swing() > 0.0)
    }
}

#[cfg(feature = "train")]
impl Outcomes {
    /// By how much each scaled outcome exceeds that of `other`, weighted by its frequency.
    fn differences(&self, other: &Self) -> impl Iterator<Item = f64> {
        let outcomes = (0..2).flat_map(|winner| (0..4).map(move |raises| (winner, raises)));
        outcomes.map(|(winner, raises)| {
            FREQUENCIES[raises] / 2.0 * (self.scaled(winner, raises) - other.scaled(winner, raises))
        })
    }

    /// The mean error, in swings, of taking `other` for this. It is infinite unless the same raises
    /// are needless in both.
    pub fn distance(&self, other: &Self) -> f64 {
        let needed = |it: &Self| it.lacking.map(|points| points.min(crate::rules::MAX_STAKE));
        match needed(self) == needed(other) {
            true => self.differences(other).map(f64::abs).sum(),
            false => f64::INFINITY,
        }
    }

    /// The mano's equity to first order, from the scaled value of the tricks at a like score.
    pub fn equity_from(&self, other: &Self, value: f64) -> f64 {
        self.equities[1][0] + self.swing() * (value + self.differences(other).sum::<f64>())
    }
}
