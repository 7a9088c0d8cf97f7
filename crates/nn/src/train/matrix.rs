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
    /// The matrix that has these rows, each starting `width` after the last. They may overlap.
    pub fn new(numbers: &'a [f32], width: usize) -> Self {
        Self { numbers, strides: [width, 1] }
    }

    pub fn transposed(self) -> Self {
        Self { strides: [self.strides[1], self.strides[0]], ..self }
    }

    #[inline(always)]
    fn get(self, row: usize, column: usize) -> f32 {
        self.numbers[row * self.strides[0] + column * self.strides[1]]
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
    left: Strided<'_>,
    right: &[f32],
    width: usize,
) -> usize {
    while let Some(sums) = sums.get_mut(first * width..(first + M) * width) {
        let left = Strided { numbers: &left.numbers[first * left.strides[0]..], ..left };
        let mut whole = 0;
        // Only the widest registers can hold the sums of so large a tile.
        if S::f32s::LEN == LANES {
            whole = add_tiles::<S, M, 2>(simd, sums, whole, left, right);
        }
        whole = add_tiles::<S, M, 1>(simd, sums, whole, left, right);
        for column in whole..width {
            let mut tile = [0.0; M];
            for (term, factors) in right.chunks_exact(width).enumerate() {
                (0..M).for_each(|row| tile[row] += factors[column] * left.get(row, term));
            }
            (0..M).for_each(|row| sums[row * width + column] += tile[row]);
        }
        first += M;
    }
    first
}

/// Does `N` vectors of columns at a time, for `M` rows. Returns the column that it got to.
#[inline(always)]
fn add_tiles<S: Simd, const M: usize, const N: usize>(
    simd: S,
    sums: &mut [f32],
    mut column: usize,
    left: Strided<'_>,
    right: &[f32],
) -> usize {
    let width = sums.len() / M;
    while column + N * LANES <= width {
        let mut tile = [[f32x16::splat(simd, 0.0); N]; M];
        let (terms, [down, across]) = (right.chunks_exact(width), left.strides);
        // Each way of reading `left` has a loop of its own, with few bounds checks.
        if across == 1 {
            let rows: [_; M] =
                std::array::from_fn(|row| &left.numbers[row * down..][..terms.len()]);
            for (term, factors) in (0..terms.len()).zip(terms) {
                add_outer_product(simd, &mut tile, |row| rows[row][term], &factors[column..]);
            }
        } else {
            for (term, factors) in terms.enumerate() {
                let rows = &left.numbers[term * across..][..M];
                add_outer_product(simd, &mut tile, |row| rows[row], &factors[column..]);
            }
        }
        for (row, tile) in tile.into_iter().enumerate() {
            for (sums, tile) in sums[row * width + column..].chunks_exact_mut(LANES).zip(tile) {
                (f32x16::from_slice(simd, sums) + tile).store_slice(sums);
            }
        }
        column += N * LANES;
    }
    column
}

#[inline(always)]
fn add_outer_product<S: Simd, const M: usize, const N: usize>(
    simd: S,
    tile: &mut [[f32x16<S>; N]; M],
    left: impl Fn(usize) -> f32,
    right: &[f32],
) {
    for (row, sums) in tile.iter_mut().enumerate() {
        for (sums, right) in sums.iter_mut().zip(right[..N * LANES].as_chunks::<LANES>().0) {
            *sums += f32x16::from_slice(simd, right) * left(row);
        }
    }
}
