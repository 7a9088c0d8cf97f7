//! Products of small matrices. Each sum is taken in one order, so every instruction set gives the
//! same bits.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

const LANES: usize = 16;

/// A matrix as the left factor of a product, which reads it one number at a time.
#[derive(Clone, Copy)]
pub struct Strided<'a> {
    numbers: &'a [f32],
    /// To the next row, and to the next column.
    strides: [usize; 2],
}

impl<'a> Strided<'a> {
    /// The matrix that has these rows, one after another.
    pub fn new(numbers: &'a [f32], width: usize) -> Self {
        Self { numbers, strides: [width, 1] }
    }

    pub fn transposed(self) -> Self {
        Self { strides: [self.strides[1], self.strides[0]], ..self }
    }
}

/// The columns of a matrix, one after another.
pub fn transpose(numbers: &[f32], width: usize) -> Vec<f32> {
    let mut columns = Vec::with_capacity(numbers.len());
    for column in 0..width {
        columns.extend(numbers.chunks_exact(width).map(|row| row[column]));
    }
    columns
}

/// Adds `left` times `right` to `sums`. The rows of the last two have this `width`.
#[inline(always)]
pub fn add_product<S: Simd>(
    simd: S,
    sums: &mut [f32],
    left: Strided<'_>,
    right: &[f32],
    width: usize,
) {
    let done = add_rows::<S, 4>(simd, sums, 0, left, right, width);
    add_rows::<S, 1>(simd, sums, done, left, right, width);
}

/// Does `M` rows at a time, in tiles whose sums stay in registers. Returns where it got to.
#[inline(always)]
fn add_rows<S: Simd, const M: usize>(
    simd: S,
    sums: &mut [f32],
    mut first: usize,
    Strided { numbers, strides }: Strided<'_>,
    right: &[f32],
    width: usize,
) -> usize {
    let whole = width - width % LANES;
    while let Some(sums) = sums.get_mut(first * width..(first + M) * width) {
        let factor =
            |row: usize, term: usize| numbers[(first + row) * strides[0] + term * strides[1]];
        for column in (0..whole).step_by(LANES) {
            let mut tile = [f32x16::splat(simd, 0.0); M];
            for (term, factors) in right.chunks_exact(width).enumerate() {
                let factors = f32x16::from_slice(simd, &factors[column..][..LANES]);
                for (row, sums) in tile.iter_mut().enumerate() {
                    *sums += factors * factor(row, term);
                }
            }
            for (row, tile) in tile.into_iter().enumerate() {
                let sums = &mut sums[row * width + column..][..LANES];
                (f32x16::from_slice(simd, sums) + tile).store_slice(sums);
            }
        }
        for column in whole..width {
            let mut tile = [0.0; M];
            for (term, factors) in right.chunks_exact(width).enumerate() {
                (0..M).for_each(|row| tile[row] += factors[column] * factor(row, term));
            }
            (0..M).for_each(|row| sums[row * width + column] += tile[row]);
        }
        first += M;
    }
    first
}
