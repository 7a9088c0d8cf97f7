//! Products of small matrices. Each sum is taken in one order, so every instruction set gives the
//! same bits.

use crate::layers::add_scaled;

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
pub fn add_product(sums: &mut [f32], left: Strided<'_>, right: &[f32], width: usize) {
    let done = add_rows::<4>(sums, 0, left, right, width);
    add_rows::<1>(sums, done, left, right, width);
}

/// Does `M` rows at a time. Returns where it got to.
#[inline(always)]
fn add_rows<const M: usize>(
    sums: &mut [f32],
    mut row: usize,
    left: Strided<'_>,
    right: &[f32],
    width: usize,
) -> usize {
    while let Some(sums) = sums.get_mut(row * width..(row + M) * width) {
        let left = Strided { numbers: &left.numbers[row * left.strides[0]..], ..left };
        let done = add_tiles::<M, 16>(sums, 0, left, right, width);
        let done = add_tiles::<M, 8>(sums, done, left, right, width);
        add_tiles::<M, 1>(sums, done, left, right, width);
        row += M;
    }
    row
}

/// Does `N` columns of those rows at a time, so that their sums stay in registers.
#[inline(always)]
fn add_tiles<const M: usize, const N: usize>(
    sums: &mut [f32],
    mut column: usize,
    Strided { numbers, strides }: Strided<'_>,
    right: &[f32],
    width: usize,
) -> usize {
    while column + N <= width {
        let mut tile = [[0.0; N]; M];
        for (term, factors) in right.chunks_exact(width).enumerate() {
            for (row, tile) in tile.iter_mut().enumerate() {
                let factor = numbers[row * strides[0] + term * strides[1]];
                add_scaled(tile, factor, &factors[column..][..N]);
            }
        }
        for (row, tile) in tile.iter().enumerate() {
            add_scaled(&mut sums[row * width + column..][..N], 1.0, tile);
        }
        column += N;
    }
    column
}
