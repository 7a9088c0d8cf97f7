//! The policy network (sparse inputs, two hidden ReLU layers) and its `instinct` file.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};
use folkplay_core::{Error, Result, Rng, trained};
use folkplay_lab::FileHeader;

use super::decision::{BettingContext, Decision, SLOTS};
use super::features::{self, Features};
use crate::rules::Action;

pub const HIDDEN_1: usize = 64;
pub const HIDDEN_2: usize = 32;
/// A logit for each slot, and then one for hand strength.
pub const OUTPUTS: usize = SLOTS + 1;

const HEADER: FileHeader = FileHeader { format: "truco instinct", version: 1 };
/// Quantisation: a weight is multiplied by this, and stored in 16 bits.
const SCALE: f32 = 4096.0;

/// Each layer has a row for each of its inputs. The dense ones end with a row of biases.
#[derive(Clone)]
pub struct Weights {
    pub hidden_1: Vec<[f32; HIDDEN_1]>,
    pub hidden_2: [[f32; HIDDEN_2]; HIDDEN_1 + 1],
    pub outputs: [[f32; OUTPUTS]; HIDDEN_2 + 1],
}

/// Each layer's sums, before the ReLU.
#[cfg_attr(not(feature = "train"), allow(dead_code))]
pub struct Activations {
    pub hidden_1: [f32; HIDDEN_1],
    pub hidden_2: [f32; HIDDEN_2],
    pub outputs: [f32; OUTPUTS],
}

/// A legal slot's logit is clamped to this far below the best, so that its probability is not zero.
const MIN_LOGIT: f32 = -20.0;

/// The network's output for a decision.
#[derive(Clone, Copy)]
pub struct Prediction {
    /// By slot: the softmax of the legal slots' logits.
    pub probs: [f32; SLOTS],
    /// The probability of winning the hand, if nobody raised or folded from here on.
    pub hand_strength: f32,
    pub betting: BettingContext,
}

impl Prediction {
    pub fn new(decision: &Decision, outputs: &[f32; OUTPUTS]) -> Self {
        let offered = || (0..SLOTS).filter(|&slot| decision.actions[slot].is_some());
        let top = offered().map(|slot| outputs[slot]).fold(f32::MIN, f32::max);
        let mut probs = [0.0; SLOTS];
        offered().for_each(|slot| probs[slot] = libm::expf((outputs[slot] - top).max(MIN_LOGIT)));
        let total: f32 = probs.iter().sum();
        Self {
            probs: probs.map(|prob| prob / total),
            hand_strength: 1.0 / (1.0 + libm::expf(-outputs[SLOTS])),
            betting: decision.betting,
        }
    }

    pub fn draw(&self, decision: &Decision, rng: &mut Rng) -> Option<Action> {
        let mut left = rng.fraction() as f32 * self.probs.iter().sum::<f32>();
        let mut drawn = None;
        for (&prob, action) in self.probs.iter().zip(decision.actions) {
            if prob > 0.0 && left >= 0.0 {
                (drawn, left) = (action, left - prob);
            }
        }
        drawn
    }
}

impl Weights {
    pub fn zeroed(seats: usize) -> Self {
        Self {
            hidden_1: vec![[0.0; HIDDEN_1]; features::count(seats)],
            hidden_2: [[0.0; HIDDEN_2]; HIDDEN_1 + 1],
            outputs: [[0.0; OUTPUTS]; HIDDEN_2 + 1],
        }
    }

    pub fn built_in(seats: usize) -> &'static Self {
        static TWO: LazyLock<Weights> =
            LazyLock::new(|| embedded(2, trained!("truco", "instinct-2.bin")));
        static FOUR: LazyLock<Weights> =
            LazyLock::new(|| embedded(4, trained!("truco", "instinct-4.bin")));
        fn embedded(seats: usize, file: &[u8]) -> Weights {
            Weights::read(seats, file).expect("the built-in file is whole")
        }
        if seats == 2 { &TWO } else { &FOUR }
    }

    pub fn layers_mut(&mut self) -> [&mut [f32]; 3] {
        let Self { hidden_1, hidden_2, outputs } = self;
        [hidden_1.as_flattened_mut(), hidden_2.as_flattened_mut(), outputs.as_flattened_mut()]
    }

    pub fn read(seats: usize, file: &[u8]) -> Result<Self> {
        let (mut net, contents) = (Self::zeroed(seats), HEADER.decode(file)?);
        let layers = net.layers_mut();
        if contents.len() != layers.iter().map(|layer| 2 * layer.len()).sum::<usize>() {
            return Err(Error::syntax(format!("it is not an instinct for {seats} seats")));
        }
        for (weight, &bytes) in layers.into_iter().flatten().zip(contents.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / SCALE;
        }
        Ok(net)
    }

    #[cfg(feature = "train")]
    pub fn write(mut self) -> Vec<u8> {
        let weights = self.layers_mut().into_iter().flatten();
        let bytes = weights.flat_map(|weight| ((*weight * SCALE).round() as i16).to_le_bytes());
        HEADER.encode(&bytes.collect::<Vec<_>>())
    }

    pub fn forward(&self, features: &Features) -> Activations {
        dispatch!(Level::new(), _ => self.forward_inline(features))
    }

    /// Each sum is taken in one order, so every instruction set gives the same bits.
    #[inline(always)]
    fn forward_inline(&self, features: &Features) -> Activations {
        let mut hidden_1 = [0.0; HIDDEN_1];
        for &input in &features.active {
            add_scaled(&mut hidden_1, 1.0, &self.hidden_1[usize::from(input)]);
        }
        let hidden_2 = dense(&hidden_1, &self.hidden_2);
        Activations { hidden_1, hidden_2, outputs: dense(&hidden_2, &self.outputs) }
    }
}

#[inline(always)]
fn dense<const N: usize, const M: usize>(inputs: &[f32; N], rows: &[[f32; M]]) -> [f32; M] {
    let mut sums = rows[N];
    for unit in active(inputs) {
        add_scaled(&mut sums, inputs[unit], &rows[unit]);
    }
    sums
}

/// The units that pass the ReLU. Most do not, in no pattern that a branch could predict.
#[inline(always)]
pub fn active<const N: usize>(units: &[f32; N]) -> impl Iterator<Item = usize> {
    let mut on = (0..N).fold(0, |on, unit| on | u64::from(units[unit] > 0.0) << unit);
    std::iter::from_fn(move || {
        let unit = (on != 0).then(|| on.trailing_zeros() as usize % N)?;
        on &= on - 1;
        Some(unit)
    })
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], factor: f32, row: &[f32; N]) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += factor * weight;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn this_processors_vectors_give_the_portable_bits() {
        let (net, mut rng) = (Weights::built_in(4), Rng::new(1));
        for _ in 0..100 {
            let mut features = Features::default();
            features.active.extend((0..30).map(|_| rng.below(net.hidden_1.len()) as u16));
            assert_eq!(net.forward(&features).outputs, net.forward_inline(&features).outputs);
        }
    }

    #[test]
    fn a_file_for_the_other_table_is_refused() {
        assert!(Weights::read(4, trained!("truco", "instinct-2.bin")).is_err());
    }
}
