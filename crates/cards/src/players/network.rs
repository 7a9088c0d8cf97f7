//! A policy network: sparse inputs, two hidden ReLU layers, and a logit for each *slot*. A slot is
//! an action that means the same whatever a seat's cards are, such as its strongest card.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch};
use folkplay_core::{PlayerInfo, Result, Rng, Setting};
use folkplay_lab::Description;
use folkplay_nn::layers::{relu_dense, sparse};
use folkplay_nn::quantised::{dequantise, from_bytes};
use smallvec::{SmallVec, smallvec};

use super::features::Features;

pub const WEIGHTS: Setting = Setting::path("weights", "A network that `folkplay train` has made");
/// The player that is the network with no search.
pub const POLICY: PlayerInfo = PlayerInfo {
    name: "policy",
    about: "Master's policy network alone, with no search",
    options: &[WEIGHTS],
};

pub const WIDTHS: RangeInclusive<usize> = 2..=1024;
pub const USUAL_WIDTH: usize = 64;
const PAIRS_WIDTH: usize = 128;
/// Quantisation: a weight is multiplied by this, and stored in 16 bits.
pub const UNIT: f32 = 4096.0;
/// A legal slot's logit is clamped to this far below the best, so that its probability is not zero.
const MIN_LOGIT: f32 = -20.0;

pub struct Weights<'a, const OUTPUTS: usize> {
    /// Of the first hidden layer. The second is half as wide.
    pub width: usize,
    /// Layer after layer, each with a row for each input. The dense ones end with their biases.
    pub numbers: Cow<'a, [f32]>,
}

pub fn describe(game: &str, seats: usize, [inputs, width]: [usize; 2], run: &str) -> Description {
    let shape = [("inputs", inputs), ("width", width), ("hidden", width / 2)];
    Description::new(game, format!("{seats} seats"), &shape, run)
}

/// The width that a file states, and its numbers.
pub fn read_numbers(description: &Description, bytes: &[u8]) -> Result<(usize, Vec<f32>)> {
    let width = description.size("width", |it| WIDTHS.contains(&it))?;
    Ok((width, from_bytes(bytes).map(|it| dequantise(it, UNIT)).collect()))
}

impl<const OUTPUTS: usize> Weights<'_, OUTPUTS> {
    /// How many numbers the second layer has, and the third.
    #[inline(always)]
    fn dense_lengths(width: usize) -> [usize; 2] {
        [(width + 1) * (width / 2), (width / 2 + 1) * OUTPUTS]
    }

    /// How many numbers a network of this shape has.
    pub fn length(inputs: usize, width: usize) -> usize {
        inputs * width + Self::dense_lengths(width).iter().sum::<usize>()
    }

    pub fn forward(&self, features: &Features) -> [f32; OUTPUTS] {
        // With its width known, a built-in network's loops are unrolled.
        dispatch!(Level::new(), _ => match self.width {
            USUAL_WIDTH => self.forward_inline(USUAL_WIDTH, features),
            PAIRS_WIDTH => self.forward_inline(PAIRS_WIDTH, features),
            width => self.forward_inline(width, features),
        })
    }

    #[inline(always)]
    fn forward_inline(&self, width: usize, features: &Features) -> [f32; OUTPUTS] {
        let [second, third] = Self::dense_lengths(width);
        let (first, rest) = self.numbers.split_at(self.numbers.len() - second - third);
        let mut units: SmallVec<[f32; 2 * PAIRS_WIDTH]> = smallvec![0.0; width + width / 2];
        let ((hidden_1, hidden_2), mut outputs) = (units.split_at_mut(width), [0.0; OUTPUTS]);
        sparse(hidden_1, first, &features.active);
        relu_dense(hidden_2, rest, hidden_1);
        relu_dense(&mut outputs, &rest[second..], hidden_2);
        outputs
    }
}

/// The softmax of the logits of those slots that have an action.
#[inline]
pub fn slot_probs<A, const SLOTS: usize>(
    slots: &[Option<A>; SLOTS],
    logits: &[f32],
) -> [f32; SLOTS] {
    let offered = || (0..SLOTS).filter(|&slot| slots[slot].is_some());
    let top = offered().map(|slot| logits[slot]).fold(f32::MIN, f32::max);
    let mut probs = [0.0; SLOTS];
    offered().for_each(|slot| probs[slot] = libm::expf((logits[slot] - top).max(MIN_LOGIT)));
    let total: f32 = probs.iter().sum();
    probs.map(|prob| prob / total)
}

/// The slots' action, if they have only one.
#[inline]
pub fn forced<A: Copy>(slots: &[Option<A>]) -> Option<A> {
    let mut offered = slots.iter().flatten();
    offered.next().copied().filter(|_| offered.next().is_none())
}

#[inline]
pub fn draw<A: Copy>(slots: &[Option<A>], probs: &[f32], rng: &mut Rng) -> Option<A> {
    let (mut left, mut drawn) = (rng.fraction() as f32 * probs.iter().sum::<f32>(), None);
    for (&prob, &action) in probs.iter().zip(slots) {
        if prob > 0.0 && left >= 0.0 {
            (drawn, left) = (action, left - prob);
        }
    }
    drawn
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn this_processors_vectors_give_the_portable_bits() {
        let (mut rng, length) = (Rng::new(1), Weights::<8>::length(500, USUAL_WIDTH));
        let numbers = (0..length).map(|_| rng.fraction() as f32 - 0.5).collect();
        let net = Weights::<8> { width: USUAL_WIDTH, numbers };
        for _ in 0..100 {
            let mut features = Features::default();
            features.active.extend((0..30).map(|_| rng.below(500) as u16));
            assert_eq!(net.forward(&features), net.forward_inline(net.width, &features));
        }
    }
}
