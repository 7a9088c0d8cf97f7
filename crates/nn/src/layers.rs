//! Layers in floating point. A layer's weights are a row for each input, as wide as its output.
//!
//! Each sum is taken in one order, so every instruction set gives the same bits. The functions are
//! inlined, so that they get the vector instructions of the caller's `dispatch!`.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

/// Adds to `sums` each of these rows of `weights`, times its factor.
#[inline(always)]
pub fn add_rows(
    sums: &mut [f32],
    weights: &[f32],
    rows: impl Iterator<Item = (usize, f32)> + Clone,
) {
    let done = add_columns::<64>(sums, 0, weights, rows.clone());
    let done = add_columns::<32>(sums, done, weights, rows.clone());
    let done = add_columns::<8>(sums, done, weights, rows.clone());
    add_columns::<1>(sums, done, weights, rows);
}

/// Does `N` columns at a time, so that their sums stay in registers. Returns where it got to.
#[inline(always)]
fn add_columns<const N: usize>(
    sums: &mut [f32],
    mut start: usize,
    weights: &[f32],
    rows: impl Iterator<Item = (usize, f32)> + Clone,
) -> usize {
    let width = sums.len();
    while let Some(columns) = sums[start..].first_chunk_mut::<N>() {
        let mut registers = *columns;
        for (row, factor) in rows.clone() {
            add_scaled(&mut registers, factor, &weights[row * width + start..][..N]);
        }
        (*columns, start) = (registers, start + N);
    }
    start
}

/// A sparse layer: adds the row of each input that is 1.
#[inline(always)]
pub fn sparse(sums: &mut [f32], weights: &[f32], inputs: &[u16]) {
    add_rows(sums, weights, inputs.iter().map(|&input| (input.into(), 1.0)));
}

/// The backward pass of a sparse layer with few rows, for up to 64 samples. It goes row by row, so
/// that the sums stay in registers.
#[inline(always)]
pub fn backward_sparse(gradient: &mut [f32], inputs: &[impl AsRef<[u16]>], outputs: &[f32]) {
    let width = outputs.len() / inputs.len();
    let mut users = vec![0_u64; gradient.len() / width];
    for (sample, inputs) in inputs.iter().enumerate() {
        inputs.as_ref().iter().for_each(|&input| users[usize::from(input)] |= 1 << sample);
    }
    for (row, users) in gradient.chunks_exact_mut(width).zip(users).filter(|it| it.1 != 0) {
        add_rows(row, outputs, set_bits(users).map(|sample| (sample, 1.0)));
    }
}

/// A dense layer with no bias, for a search: adds each input's row, times the input. Both sizes are
/// multiples of 16.
#[inline(always)]
pub fn dense<S: Simd, const INPUTS: usize, const OUTPUTS: usize>(
    simd: S,
    sums: &mut [f32; OUTPUTS],
    rows: &[[f32; OUTPUTS]],
    inputs: &[f32; INPUTS],
) {
    const { assert!(INPUTS.is_multiple_of(16) && OUTPUTS.is_multiple_of(16)) };
    for (part, sums) in sums.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let load = |row: &[f32]| f32x16::from_slice(simd, &row[16 * part..][..16]);
        // Two sums, so that each addition need not wait for the last.
        let (mut even, mut odd) = (f32x16::from_slice(simd, sums), f32x16::splat(simd, 0.0));
        for (inputs, rows) in
            inputs.as_chunks::<2>().0.iter().zip(rows[..INPUTS].as_chunks::<2>().0)
        {
            even += load(&rows[0]) * inputs[0];
            odd += load(&rows[1]) * inputs[1];
        }
        (even + odd).store_slice(sums);
    }
}

/// A ReLU, and then a dense layer whose last row is its biases.
#[inline(always)]
pub fn relu_dense(outputs: &mut [f32], weights: &[f32], inputs: &[f32]) {
    outputs.copy_from_slice(&weights[inputs.len() * outputs.len()..][..outputs.len()]);
    for (block, inputs) in inputs.chunks(u64::BITS as usize).enumerate() {
        let weights = &weights[block * u64::BITS as usize * outputs.len()..];
        add_rows(outputs, weights, positive(inputs));
    }
}

/// Those of up to 64 units that pass a ReLU. Most do not, in no pattern that a branch can predict.
#[inline(always)]
fn positive(units: &[f32]) -> impl Iterator<Item = (usize, f32)> + Clone {
    let bits = (0..units.len()).fold(0, |bits, unit| bits | u64::from(units[unit] > 0.0) << unit);
    set_bits(bits).map(|unit| (unit, units[unit]))
}

/// The places of a word's bits that are 1, from the lowest.
#[inline(always)]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// Sets the negative units to 0.
#[inline(always)]
pub fn relu(units: &mut [f32]) {
    // By their bits, since for WebAssembly a comparison of floats is compiled to branches.
    units.iter_mut().for_each(|it| *it = f32::from_bits((it.to_bits() as i32).max(0) as u32));
}

/// The backward pass of a ReLU: no gradient passes the units that are not positive.
#[inline(always)]
pub fn backward_relu(gradient: &mut [f32], units: &[f32]) {
    gradient.iter_mut().zip(units).for_each(|(it, &unit)| *it = if unit > 0.0 { *it } else { 0.0 });
}

/// Adds a row, times a factor.
#[inline(always)]
pub fn add_scaled(sums: &mut [f32], factor: f32, row: &[f32]) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}

/// The dot product, summed in eight lanes.
#[inline(always)]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a, a_rest), (b, b_rest), mut lanes) = (a.as_chunks::<8>(), b.as_chunks::<8>(), [0.0; 8]);
    for (a, b) in a.iter().zip(b) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    a_rest.iter().zip(b_rest).fold(lanes.iter().sum(), |sum: f32, (a, b)| sum + a * b)
}

/// The probability that a logit stands for.
#[inline]
pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}

/// Turns logits into probabilities.
pub fn softmax(logits: &mut [f32]) {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = libm::expf(*logit - highest));
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|probability| *probability /= total);
}

#[cfg(test)]
mod tests {
    use folkplay_core::Rng;

    use super::*;

    #[test]
    fn a_layer_of_any_width_gives_the_plain_sums() {
        let mut rng = Rng::new(1);
        let mut random =
            |count| (0..count).map(|_| rng.fraction() as f32 - 0.5).collect::<Vec<_>>();
        for (count, width) in [(1, 1), (64, 32), (65, 7), (200, 105), (129, 257)] {
            let (inputs, weights) = (random(count), random((count + 1) * width));
            let mut outputs = vec![f32::NAN; width];
            relu_dense(&mut outputs, &weights, &inputs);
            for (unit, output) in outputs.into_iter().enumerate() {
                let term = |row: usize| inputs[row].max(0.0) * weights[row * width + unit];
                let plain = weights[count * width + unit] + (0..count).map(term).sum::<f32>();
                assert!((output - plain).abs() < 1e-4, "{count} to {width}");
            }
            let squares: f32 = inputs.iter().map(|it| it * it).sum();
            assert!((dot(&inputs, &inputs) - squares).abs() < 1e-4);
        }
    }
}
