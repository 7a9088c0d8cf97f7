//! What each way to end a hand is worth, in chances to win the match.

use crate::rules::{Mode, TARGET};

/// The level of a hand that is played for twelve.
pub const TOP_LEVEL: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Payoffs {
    score: [u8; 2],
    /// By who wins the hand, and at which level: what player 0 gains over a hand that nobody wins.
    gains: [[f32; TOP_LEVEL + 1]; 2],
    /// Player 0's chance if nobody wins the hand.
    level_chance: f32,
}

impl Payoffs {
    /// For the hand at `score`, where `chance` is player 0's at the score after it.
    ///
    /// Three ties leave the score as it is, so their worth is not yet known when it is solved. They
    /// end one hand in a thousand, and are taken as halfway between a point won and a point lost.
    pub fn new(score: [u8; 2], chance: impl Fn([u8; 2]) -> Option<f32>) -> Option<Self> {
        let ([own, other], [mut won, mut lost]) = (score, [[0.0; TOP_LEVEL + 1]; 2]);
        for (level, stake) in Mode::Paulista.stakes().into_iter().enumerate() {
            won[level] = chance([own + stake, other])?;
            lost[level] = chance([own, other + stake])?;
        }
        let level_chance = (won[0] + lost[0]) / 2.0;
        let gains = [won, lost].map(|chances| chances.map(|chance| chance - level_chance));
        Some(Self { score, gains, level_chance })
    }

    /// The same, with the players changing places.
    pub fn swapped(self) -> Self {
        let (Self { score: [own, other], gains: [won, lost], .. }, chance) =
            (self, self.level_chance);
        let gains = [lost, won].map(|gains| gains.map(|gain| -gain));
        Self { score: [other, own], gains, level_chance: 1.0 - chance }
    }

    /// What `player` gains if `winner` takes the hand at this level.
    pub fn gain(&self, player: usize, winner: usize, level: usize) -> f32 {
        self.gains[winner][level] * [1.0, -1.0][player]
    }

    /// Player 0's chance to win the match, if it expects this gain.
    #[cfg(feature = "train")]
    pub fn chance(&self, gain: f32) -> f32 {
        self.level_chance + gain
    }

    /// The player whose mão de 11 this is.
    pub fn on_eleven(&self) -> Option<usize> {
        let [first, second] = self.score.map(|points| points == Mode::Paulista.brink());
        (first != second).then_some(second.into())
    }

    pub fn may_gain_by_raising(&self, player: usize, level: usize) -> bool {
        !self.score.contains(&Mode::Paulista.brink())
            && self.score[player] + Mode::Paulista.stakes()[level] < TARGET
    }
}
