//! The utilities of a hand's terminal nodes, in match equity.

use crate::rules::{Mode, TARGET};

/// After so many accepted raises, a hand is played for twelve.
pub const MAX_RAISES: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Payoffs {
    pub mode: Mode,
    score: [u8; 2],
    /// By the hand's winner and the accepted raises: player 0's equity less `base_equity`.
    gains: [[f32; MAX_RAISES + 1]; 2],
    /// Player 0's equity if nobody wins the hand.
    base_equity: f32,
}

impl Payoffs {
    /// For the hand at `score`, where `equity` gives player 0's at each later score.
    ///
    /// Three ties leave the score as it is, so their equity is not yet known while it is solved.
    /// They end one hand in a thousand, and count as halfway between a point won and a point lost.
    pub fn new(
        mode: Mode,
        score: [u8; 2],
        equity: impl Fn([u8; 2]) -> Option<f32>,
    ) -> Option<Self> {
        let ([own, other], [mut won, mut lost]) = (score, [[0.0; MAX_RAISES + 1]; 2]);
        for (raises, stake) in mode.stakes().into_iter().enumerate() {
            won[raises] = equity([own + stake, other])?;
            lost[raises] = equity([own, other + stake])?;
        }
        let base_equity = (won[0] + lost[0]) / 2.0;
        let gains = [won, lost].map(|equities| equities.map(|equity| equity - base_equity));
        Some(Self { mode, score, gains, base_equity })
    }

    /// The same, with the players changing places.
    pub fn swapped(self) -> Self {
        let Self { mode, score: [own, other], gains: [won, lost], base_equity } = self;
        let gains = [lost, won].map(|gains| gains.map(|gain| -gain));
        Self { mode, score: [other, own], gains, base_equity: 1.0 - base_equity }
    }

    /// The utility for `player` if `winner` takes the hand after so many accepted raises.
    pub fn gain(&self, player: usize, winner: usize, raises: usize) -> f32 {
        self.gains[winner][raises] * [1.0, -1.0][player]
    }

    /// Player 0's equity, if it expects this gain.
    #[cfg(feature = "train")]
    pub fn equity(&self, gain: f32) -> f32 {
        self.base_equity + gain
    }

    /// The player whose mão de 11 this is.
    pub fn on_eleven(&self) -> Option<usize> {
        let [first, second] = self.score.map(|points| points == self.mode.match_point());
        (first != second).then_some(second.into())
    }

    pub fn may_gain_by_raising(&self, player: usize, raises: usize) -> bool {
        !self.score.contains(&self.mode.match_point())
            && self.score[player] + self.mode.stakes()[raises] < TARGET
    }
}
