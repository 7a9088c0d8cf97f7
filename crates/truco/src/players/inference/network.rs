//! The small network that is the player's instinct, and its file.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};
use folkplay_core::{Error, Result, Rng, trained};
use folkplay_lab::Seal;

use super::decision::{Decision, Moment, PICKS};
use super::inputs::{self, Inputs};
use crate::rules::Action;

pub const FIRST: usize = 64;
pub const SECOND: usize = 32;
/// A logit for each pick, and then one for winning the hand if nobody raises or folds.
pub const OUTPUTS: usize = PICKS + 1;

const SEAL: Seal = Seal { format: "truco instinct", version: 1 };
/// A weight is stored as so many times itself, in 16 bits.
const SCALE: f32 = 4096.0;

/// Each layer has a row for each of its inputs. The dense ones end with a row of biases.
#[derive(Clone)]
pub struct Network {
    pub first: Vec<[f32; FIRST]>,
    pub second: [[f32; SECOND]; FIRST + 1],
    pub outputs: [[f32; OUTPUTS]; SECOND + 1],
}

/// What each layer gave, before negative values were cut off.
#[cfg_attr(not(feature = "train"), allow(dead_code))]
pub struct Activity {
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub outputs: [f32; OUTPUTS],
}

/// No pick on offer is more than this far below the favourite, so none has a chance of zero.
const LOWEST_LOGIT: f32 = -20.0;

/// What a seat makes of a decision.
#[derive(Clone, Copy)]
pub struct Leaning {
    /// By pick. They add up to 1.
    pub odds: [f32; PICKS],
    /// Its chance to win the hand, if nobody raised or folded from here on.
    pub strength: f32,
    pub moment: Moment,
}

impl Leaning {
    pub fn new(decision: &Decision, outputs: &[f32; OUTPUTS]) -> Self {
        let offered = || (0..PICKS).filter(|&pick| decision.actions[pick].is_some());
        let top = offered().map(|pick| outputs[pick]).fold(f32::MIN, f32::max);
        let mut odds = [0.0; PICKS];
        offered().for_each(|pick| odds[pick] = libm::expf((outputs[pick] - top).max(LOWEST_LOGIT)));
        let total: f32 = odds.iter().sum();
        Self {
            odds: odds.map(|odds| odds / total),
            strength: 1.0 / (1.0 + libm::expf(-outputs[PICKS])),
            moment: decision.moment,
        }
    }

    pub fn draw(&self, decision: &Decision, rng: &mut Rng) -> Option<Action> {
        let mut left = rng.fraction() as f32 * self.odds.iter().sum::<f32>();
        let mut drawn = None;
        for (&odds, action) in self.odds.iter().zip(decision.actions) {
            if odds > 0.0 && left >= 0.0 {
                (drawn, left) = (action, left - odds);
            }
        }
        drawn
    }
}

impl Network {
    pub fn zeroed(seats: usize) -> Self {
        Self {
            first: vec![[0.0; FIRST]; inputs::count(seats)],
            second: [[0.0; SECOND]; FIRST + 1],
            outputs: [[0.0; OUTPUTS]; SECOND + 1],
        }
    }

    pub fn built_in(seats: usize) -> &'static Self {
        static TWO: LazyLock<Network> =
            LazyLock::new(|| embedded(2, trained!("truco", "instinct-2.bin")));
        static FOUR: LazyLock<Network> =
            LazyLock::new(|| embedded(4, trained!("truco", "instinct-4.bin")));
        fn embedded(seats: usize, file: &[u8]) -> Network {
            Network::read(seats, file).expect("the built-in file is whole")
        }
        if seats == 2 { &TWO } else { &FOUR }
    }

    pub fn layers_mut(&mut self) -> [&mut [f32]; 3] {
        let Self { first, second, outputs } = self;
        [first.as_flattened_mut(), second.as_flattened_mut(), outputs.as_flattened_mut()]
    }

    pub fn read(seats: usize, file: &[u8]) -> Result<Self> {
        let (mut network, contents) = (Self::zeroed(seats), SEAL.open(file)?);
        let layers = network.layers_mut();
        if contents.len() != layers.iter().map(|layer| 2 * layer.len()).sum::<usize>() {
            return Err(Error::syntax(format!("it is not an instinct for {seats} seats")));
        }
        for (weight, &bytes) in layers.into_iter().flatten().zip(contents.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / SCALE;
        }
        Ok(network)
    }

    #[cfg(feature = "train")]
    pub fn write(mut self) -> Vec<u8> {
        let weights = self.layers_mut().into_iter().flatten();
        let bytes = weights.flat_map(|weight| ((*weight * SCALE).round() as i16).to_le_bytes());
        SEAL.close(&bytes.collect::<Vec<_>>())
    }

    pub fn run(&self, inputs: &Inputs) -> Activity {
        dispatch!(Level::new(), _ => self.run_inline(inputs))
    }

    /// Each sum is taken in one order, so every instruction set gives the same bits.
    #[inline(always)]
    fn run_inline(&self, inputs: &Inputs) -> Activity {
        let mut first = [0.0; FIRST];
        for &input in &inputs.on {
            add_scaled(&mut first, 1.0, &self.first[usize::from(input)]);
        }
        let second = dense(&first, &self.second);
        Activity { first, second, outputs: dense(&second, &self.outputs) }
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

/// The units that are on. Most are off, in no pattern that a branch could predict.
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
        let (network, mut rng) = (Network::built_in(4), Rng::new(1));
        for _ in 0..100 {
            let mut inputs = Inputs::default();
            inputs.on.extend((0..30).map(|_| rng.below(network.first.len()) as u16));
            assert_eq!(network.run(&inputs).outputs, network.run_inline(&inputs).outputs);
        }
    }

    #[test]
    fn a_file_for_the_other_table_is_refused() {
        assert!(Network::read(4, trained!("truco", "instinct-2.bin")).is_err());
    }
}
