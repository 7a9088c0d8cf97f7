//! The match equity after each result of one hand, and the pot odds that follow from it.

use folkplay_core::Side;

use crate::players::equity::LearnedEquity;
use crate::rules::{Hand, Phase};

/// The plain stake and the four raises.
pub const STAKES: usize = 5;

pub struct Stakes {
    /// By side and accepted raises: that side's equity once it has won the hand.
    won: [[f32; STAKES]; 2],
    /// By side: its equity after three ties.
    tied: [f32; 2],
}

impl Stakes {
    pub fn new(hand: &Hand, equity: LearnedEquity<'_>) -> Self {
        let after = |side: usize, points: u8| {
            let mut score = hand.score;
            score[side] += points;
            equity.of(Side::from_index(side), score, hand.rules.after(hand.leader, 1))
        };
        Self {
            won: [0, 1].map(|side| hand.rules.mode.stakes().map(|points| after(side, points))),
            tied: [0, 1].map(|side| after(side, 0)),
        }
    }

    fn if_won(&self, side: Side, raises: usize) -> f32 {
        self.won[side.index()][raises.min(STAKES - 1)]
    }

    fn if_lost(&self, side: Side, raises: usize) -> f32 {
        1.0 - self.if_won(side.other(), raises)
    }

    /// A side's equity, if it wins the hand with this probability and nobody raises.
    pub fn expected(&self, side: Side, raises: usize, probability: f32) -> f32 {
        probability * self.if_won(side, raises) + (1.0 - probability) * self.if_lost(side, raises)
    }

    /// A side's equity after this finished hand.
    pub fn value(&self, hand: &Hand, side: Side) -> f32 {
        match hand.phase {
            Phase::Over { winner: Some(winner), .. } if winner == side => {
                self.if_won(side, hand.raises())
            }
            Phase::Over { winner: Some(_), .. } => self.if_lost(side, hand.raises()),
            _ => self.tied[side.index()],
        }
    }

    /// The equity between winning and losing the hand after one more raise: the scale of a mistake.
    pub fn swing(&self, raises: usize) -> f32 {
        let side = Side::from_index(0);
        // Far from level, a learned table is noisier than its steps are large.
        (self.if_won(side, raises + 1) - self.if_lost(side, raises + 1)).max(0.005)
    }

    /// How often a side must win the hand for accepting one more raise to break even.
    pub fn pot_odds(&self, side: Side, raises: usize) -> f32 {
        (self.if_lost(side, raises) - self.if_lost(side, raises + 1)) / self.swing(raises)
    }
}
