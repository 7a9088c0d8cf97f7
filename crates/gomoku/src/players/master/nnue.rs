//! The evaluation and the move ordering policy: an NNUE (efficiently updatable neural network;
//! Nasu, 2018), added to a linear evaluation by pattern class.
//!
//! An empty point's features are the sum of a row for each of its eight line patterns, through a
//! clipped ReLU. The accumulator holds their sums over the board, and their local autocorrelations
//! (Otsu and Kurita, 1988): the sums of their products at neighbouring points. Two hidden layers turn
//! those into the value, and into the weights of a point's own features in its policy logit. A gated
//! depthwise convolution adds its neighbours' part.

use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16};
use folkplay_nn::layers::{dense, dot, relu};
use folkplay_nn::quantised::Block;
use folkplay_search::{Score, score};

use super::accumulator::{Accumulator, swapped};
use super::movepick::ScoredMove;
use super::position::Position;
use super::weights::*;
use crate::rules::{Point, Stone};

/// The score that is worth odds of e to 1.
pub const SCALE: f32 = 200.0;
/// The difference in policy logit that makes one move e times as likely as another.
pub const POLICY_UNIT: i32 = LOGIT_UNIT as i32;

pub struct Nnue<'a> {
    colours: [&'a ColourWeights; 2],
    level: Level,
    /// One for each block of features.
    accumulators: Vec<Accumulator<'a>>,
    /// How many of the moves that they have been updated for have not been undone.
    valid: usize,
    /// By the moves made: a key, and its last hidden layer. A node is evaluated, and later ranked.
    hidden: Vec<(u64, [f32; HIDDEN])>,
}

impl<'a> Nnue<'a> {
    /// For a position in which no move has been made.
    pub fn new(weights: &'a Weights, position: &Position) -> Self {
        Self::with(Level::new(), weights, position)
    }

    fn with(level: Level, weights: &'a Weights, position: &Position) -> Self {
        let colours = Stone::BOTH.map(|stone| weights.of(stone));
        let new =
            |block| dispatch!(level, simd => Accumulator::new(simd, colours, block, position));
        Self {
            colours,
            level,
            accumulators: (0..colours[0].blocks.len()).map(new).collect(),
            valid: 0,
            hidden: Vec::new(),
        }
    }

    /// Notes that the position has gone back to so many moves.
    #[inline]
    pub fn pop_to(&mut self, depth: usize) {
        self.valid = self.valid.min(depth);
    }

    /// How good the position looks for the side to move.
    pub fn evaluate(&mut self, position: &Position) -> Score {
        dispatch!(self.level, simd => self.evaluate_inline(simd, position))
    }

    #[inline(always)]
    fn evaluate_inline<S: Simd>(&mut self, simd: S, position: &Position) -> Score {
        let (own, hidden) = (position.to_move(), self.hidden(simd, position));
        let (weights, values) =
            (&self.colours[own as usize].value, self.accumulators[0].sums().values);
        let lead = values[own as usize][VALUE_ON_TURN] - values[!own as usize][VALUE_OFF_TURN];
        let logit = dot(&hidden, &weights[..HIDDEN]) + weights[HIDDEN] + lead as f32 / LOGIT_UNIT;
        score::clamp_eval((logit * SCALE) as Score)
    }

    /// Adds the network's part of each move's policy logit to its priority.
    pub fn rank(&mut self, position: &Position, moves: &mut [ScoredMove]) {
        dispatch!(self.level, simd => self.rank_inline(simd, position, moves));
    }

    #[inline(always)]
    fn rank_inline<S: Simd>(&mut self, simd: S, position: &Position, moves: &mut [ScoredMove]) {
        let (own, hidden) = (position.to_move(), self.hidden(simd, position));
        let blocks = self.accumulators.iter().zip(&self.colours[own as usize].blocks);
        for (accumulator, block) in blocks {
            let mut policy = block.policy[HIDDEN];
            dense(simd, &mut policy, &block.policy, &hidden);
            policy.iter_mut().for_each(|weight| *weight = weight.clamp(-15.0, 15.0));
            let weights = black_first(simd, &Block::quantised(policy, LOGIT_UNIT), own);
            let mut kernels = [[weights; 2]; OFFSETS.len()];
            for (kernel, stored) in
                kernels.as_flattened_mut().iter_mut().zip(block.kernels.as_flattened())
            {
                *kernel = black_first(simd, stored, own);
            }
            for mv in moves.iter_mut() {
                /// From the unit of a kernel's products to that of the weights'.
                const SHIFT: u32 = ((HEAD_UNIT / KERNEL_FACTOR / LOGIT_UNIT) as u32).ilog2();
                let (features, neighbours) = accumulator.around(simd, mv.point());
                let mut sums = i32x16::splat(simd, 0);
                for ([constant, gate], near) in kernels.into_iter().zip(neighbours) {
                    sums += (constant + gate * (features >> 1)).pairwise_dot_product(near);
                }
                let sum = ((sums >> SHIFT) + features.pairwise_dot_product(weights)).reduce_sum();
                mv.raise(sum / FEATURE_UNIT as i32);
            }
        }
    }

    /// The linear part of a move's policy logit: what it makes, and what it denies the opponent.
    #[inline(always)]
    pub fn static_policy(&self, position: &Position, point: Point) -> i32 {
        let of = |stone: Stone, place: usize| {
            let class = position.class(point, stone).class();
            i32::from(self.colours[stone as usize].classes[class][place])
        };
        of(position.to_move(), POLICY_ATTACK) + of(!position.to_move(), POLICY_DEFENCE)
    }

    /// Brings the accumulators up to date, and gives the last hidden layer.
    #[inline(always)]
    fn hidden<S: Simd>(&mut self, simd: S, position: &Position) -> [f32; HIDDEN] {
        let depth = position.played().len();
        for accumulator in &mut self.accumulators {
            accumulator.update(simd, self.valid, position.played());
        }
        self.valid = depth;
        if self.hidden.len() <= depth {
            self.hidden.resize(depth + 1, (!position.key(), [0.0; HIDDEN]));
        }
        if self.hidden[depth].0 != position.key() {
            self.hidden[depth] = (position.key(), self.forward(simd, position.to_move()));
        }
        self.hidden[depth].1
    }

    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, own: Stone) -> [f32; HIDDEN] {
        const FACTORS: [f32; 2] =
            [SUM_FACTOR / FEATURE_UNIT, CORRELATION_FACTOR / (FEATURE_UNIT * FEATURE_UNIT)];
        let weights = self.colours[own as usize];
        let mut first = weights.hidden_biases;
        for (accumulator, block) in self.accumulators.iter().zip(&weights.blocks) {
            let (sums, mut pooled) = (accumulator.sums(), [0.0; POOLED]);
            for (stone, inputs) in
                [own, !own].into_iter().zip(pooled.as_chunks_mut::<{ POOLED / 2 }>().0)
            {
                let features = &sums.features[stone as usize];
                (0..HALF).for_each(|it| inputs[it] = features[it] as f32 * FACTORS[0]);
                for (offset, pairs) in sums.correlations.iter().enumerate() {
                    let pairs = &pairs.as_chunks::<{ HALF / 2 }>().0[stone as usize];
                    let inputs = &mut inputs[correlation_input(offset, 0)..];
                    (0..HALF / 2).for_each(|it| inputs[it] = pairs[it] as f32 * FACTORS[1]);
                }
            }
            // Broadcasts from memory are quicker than the shuffles that the compiler would choose.
            dense(simd, &mut first, &block.hidden, black_box(&pooled));
        }
        relu(&mut first);
        let mut second = weights.second[HIDDEN];
        dense(simd, &mut second, &weights.second, black_box(&first));
        relu(&mut second);
        second
    }
}

/// Weights that have the view of `own` first, in the order of the accumulators.
#[inline(always)]
fn black_first<S: Simd>(simd: S, weights: &Block, own: Stone) -> i16x32<S> {
    if own == Stone::Black { weights.load(simd) } else { swapped(weights.load(simd)) }
}

#[cfg(test)]
mod tests {
    use folkplay_core::Rng;

    use super::*;
    use crate::rules::tests::empty;
    use crate::rules::{Rule, Stones};

    fn opinion(nnue: &mut Nnue<'_>, position: &Position) -> (Score, Vec<ScoredMove>) {
        let mut moves: Vec<_> =
            position.empty_points().map(|point| ScoredMove::new(0, point)).collect();
        nnue.rank(position, &mut moves);
        (nnue.evaluate(position), moves)
    }

    #[test]
    fn lazy_vector_updates_agree_with_a_fresh_portable_network() {
        let mut rng = Rng::new(3);
        for rule in Rule::ALL {
            let (weights, mut line) = (Weights::built_in(rule), vec![empty(rule, "11x9")]);
            let mut position = Position::new(&line[0]);
            let mut nnue = Nnue::new(&weights, &position);
            for _ in 0..300 {
                let mut next: Stones = line[line.len() - 1].clone();
                match rng.pick(&next.legal()).filter(|_| line.len() == 1 || rng.below(3) > 0) {
                    Some(&point) => {
                        next.place(point);
                        position.play(point);
                        line.push(next);
                    }
                    None => {
                        line.pop();
                        position.undo();
                        nnue.pop_to(line.len() - 1);
                    }
                }
                if rng.below(3) == 0 {
                    let fresh = Position::new(&line[line.len() - 1]);
                    let mut portable = Nnue::with(Level::fallback(), &weights, &fresh);
                    assert_eq!(opinion(&mut nnue, &position), opinion(&mut portable, &fresh));
                }
            }
        }
    }
}
