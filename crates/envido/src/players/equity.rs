//! The match equity table: the probability of winning the match from each score, so that a search
//! can stop at the end of the hand. It is a logistic regression on the points that each side lacks,
//! and is trained with the policy network.

use folkplay_cards::side_of;
use folkplay_core::{Seat, Side};
use folkplay_nn::layers::sigmoid;

/// A side that lacks no more than so many points has a term of its own.
const NEAR: usize = 12;
/// Those terms, then one for the lead and one for being the mano.
pub const TERMS: usize = NEAR + 2;
/// The weight of the lead if a hand were a coin toss for about three points.
#[cfg(feature = "train")]
pub const INITIAL_LEAD: (usize, f32) = (NEAR, 0.8);

/// The terms' indexes and values, by what the mano's side lacks and what the other does.
pub fn terms([own, other]: [usize; 2]) -> impl Iterator<Item = (usize, f32)> {
    // A random walk's spread grows with the square root of its length.
    let spread = ((own + other) as f32).sqrt();
    let near = [(own - 1, 1.0), (other - 1, -1.0)].into_iter().filter(|&(index, _)| index < NEAR);
    near.chain([(NEAR, (other as f32 - own as f32) / spread), (NEAR + 1, 1.0 / spread)])
}

pub fn mano_equity(weights: &[f32], lacking: [usize; 2]) -> f32 {
    sigmoid(terms(lacking).map(|(index, value)| weights[index] * value).sum())
}

pub struct EquityTable {
    /// The most that a side may lack.
    size: usize,
    of_the_mano: Vec<f32>,
}

impl EquityTable {
    pub fn new(weights: &[f32], target: u8) -> Self {
        let size = usize::from(target);
        let equity = |index| mano_equity(weights, [1 + index / size, 1 + index % size]);
        Self { size, of_the_mano: (0..size * size).map(equity).collect() }
    }

    /// A side's equity in a match to `target`, if this seat is the next mano.
    #[inline]
    pub fn of(&self, side: Side, score: [u8; 2], target: u8, mano: Seat) -> f32 {
        let lacks = |side: Side| usize::from(target.saturating_sub(score[side.index()]));
        let first = side_of(mano);
        let equity = match [lacks(first), lacks(first.other())] {
            [0, _] => 1.0,
            [_, 0] => 0.0,
            [own, other] => self.of_the_mano[(own - 1) * self.size + other - 1],
        };
        if side == first { equity } else { 1.0 - equity }
    }
}
