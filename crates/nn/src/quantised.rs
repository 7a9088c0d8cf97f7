//! Weights as 16-bit integers, and the vector operations of an accumulator (NNUE).

use bytemuck::{Pod, Zeroable};
use fearless_simd::i16x32;
use fearless_simd::prelude::*;

/// The units in a [`Block`].
pub const BLOCK: usize = 32;

/// One cache line of a layer's units. A wider layer is several of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Block(pub [i16; BLOCK]);

impl Block {
    /// Its units, as a vector.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::from_slice(simd, &self.0)
    }

    /// Quantises weights while searching, so it must be quick. Each times `unit` must fit.
    #[inline(always)]
    pub fn quantised(values: [f32; BLOCK], unit: f32) -> Self {
        // Adding a large number rounds to a whole one, in its low bits.
        const ROUNDER: f32 = (3 << 22) as f32;
        let mut block = Self::default();
        for (number, value) in block.0.iter_mut().zip(values) {
            *number = (value * unit + ROUNDER).to_bits() as i16;
        }
        block
    }
}

/// Clamps each unit to between 0 and `ceiling`.
#[inline(always)]
pub fn clipped_relu<S: Simd>(units: i16x32<S>, ceiling: i16) -> i16x32<S> {
    units.max(0).min(ceiling)
}

/// The nearest 16-bit number, where a weight of 1 is `unit`.
pub fn quantise(weight: f32, unit: f32) -> i16 {
    (weight * unit).round() as i16
}

/// The reverse.
pub fn dequantise(number: i16, unit: f32) -> f32 {
    f32::from(number) / unit
}

/// The numbers of a file, each with its low byte first.
pub fn from_bytes(bytes: &[u8]) -> impl Iterator<Item = i16> {
    bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair))
}

/// The reverse.
pub fn to_bytes(numbers: impl IntoIterator<Item = i16>) -> Vec<u8> {
    numbers.into_iter().flat_map(i16::to_le_bytes).collect()
}
