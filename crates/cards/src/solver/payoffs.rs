//! The rules that the solver needs, and the utilities of a hand's terminal nodes.

/// The most stakes that any variant has.
const MAX_STAKES: usize = 5;

#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub classes: usize,
    /// What a hand is worth after each raise.
    pub stakes: &'static [u8],
    /// Whether it is played with envido: face up, with no mão de 11, and three ties go to the leader.
    pub has_envido: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Payoffs {
    pub variant: Variant,
    /// The points that each player lacks to win the match.
    lacking: [u8; 2],
    /// By the hand's winner and the accepted raises: player 0's equity less `base_equity`.
    gains: [[f32; MAX_STAKES]; 2],
    /// Player 0's equity if nobody wins the hand.
    base_equity: f32,
}

impl Payoffs {
    /// `equity` gives player 0's, by the hand's winner and the accepted raises.
    ///
    /// In Brazil three ties leave the score as it is, so their equity is not yet known while it is
    /// solved. They end one hand in a thousand, and count as halfway between a point won and lost.
    pub fn new(
        variant: Variant,
        lacking: [u8; 2],
        equity: impl Fn(usize, usize) -> Option<f32>,
    ) -> Option<Self> {
        let [mut won, mut lost] = [[0.0; MAX_STAKES]; 2];
        for raises in 0..variant.stakes.len() {
            (won[raises], lost[raises]) = (equity(0, raises)?, equity(1, raises)?);
        }
        let base_equity = (won[0] + lost[0]) / 2.0;
        let gains = [won, lost].map(|equities| equities.map(|equity| equity - base_equity));
        Some(Self { variant, lacking, gains, base_equity })
    }

    /// The same, with the players changing places.
    pub fn swapped(self) -> Self {
        let Self { variant, lacking: [own, other], gains: [won, lost], base_equity } = self;
        let gains = [lost, won].map(|gains| gains.map(|gain| -gain));
        Self { variant, lacking: [other, own], gains, base_equity: 1.0 - base_equity }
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
        let [first, second] = self.are_on_eleven();
        (first != second).then_some(second.into())
    }

    fn are_on_eleven(&self) -> [bool; 2] {
        self.lacking.map(|points| points == self.variant.stakes[0] && !self.variant.has_envido)
    }

    /// Whether the present stake already gives the player the match.
    pub fn is_raise_needless(&self, player: usize, raises: usize) -> bool {
        self.variant.stakes[raises] >= self.lacking[player]
    }

    /// Whether the tree has that raise. An envido changes the score in the middle of a hand, so
    /// with envido every score has the same tree, needless raises and all.
    pub fn has_raise(&self, player: usize, raises: usize) -> bool {
        raises + 1 < self.variant.stakes.len()
            && !self.are_on_eleven().contains(&true)
            && (self.variant.has_envido || !self.is_raise_needless(player, raises))
    }
}
