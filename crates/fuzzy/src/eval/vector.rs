//! The loops over an output's samples.
//!
//! Vectors have four lanes whatever the processor offers, and no operation is fused, so every
//! instruction set rounds alike.

use fearless_simd::f64x4;
use fearless_simd::prelude::*;

use crate::operator::Operator;

pub const LANES: usize = 4;
pub type Block = [f64; LANES];

/// The values in blocks, the last padded with zeros.
pub fn blocks(values: impl Iterator<Item = f64>) -> Vec<Block> {
    let mut values: Vec<f64> = values.collect();
    values.resize(values.len().next_multiple_of(LANES), 0.0);
    values.as_chunks().0.to_vec()
}

/// Cuts or scales a term by `strength`, and aggregates it into `set`.
#[inline(always)]
pub fn aggregate<S: Simd>(
    simd: S,
    set: &mut [Block],
    term: &[Block],
    strength: f64,
    implication: Operator,
    aggregation: Operator,
) {
    // The rarer operators have no vector form.
    let one_by_one = |set: &mut [Block]| {
        for (old, &degree) in set.as_flattened_mut().iter_mut().zip(term.as_flattened()) {
            *old = aggregation.apply(*old, implication.apply(degree, strength));
        }
    };
    let (strength, one) = (f64x4::splat(simd, strength), f64x4::splat(simd, 1.0));
    // One loop for each pair of operators, so that none decides anything inside.
    macro_rules! each_block {
        (|$old:ident, $new:ident| $aggregated:expr) => {
            match implication {
                Operator::Min => each_block!(|term| term.min(strength), |$old, $new| $aggregated),
                Operator::Product => each_block!(|term| term * strength, |$old, $new| $aggregated),
                _ => one_by_one(set),
            }
        };
        (|$term:ident| $implied:expr, |$old:ident, $new:ident| $aggregated:expr) => {
            for (block, term) in set.iter_mut().zip(term) {
                let ($old, $term) = (f64x4::from_slice(simd, block), f64x4::from_slice(simd, term));
                let $new = $implied;
                $aggregated.store_slice(block);
            }
        };
    }
    match aggregation {
        Operator::Max => each_block!(|old, new| old.max(new)),
        Operator::ProbabilisticSum => each_block!(|old, new| old + new - old * new),
        Operator::BoundedSum => each_block!(|old, new| (old + new).min(one)),
        Operator::Sum => each_block!(|old, new| old + new),
        _ => one_by_one(set),
    }
}

/// The sum of the degrees, and the sum of each times its position.
#[inline(always)]
pub fn area_and_moment<S: Simd>(simd: S, positions: &[Block], set: &[Block]) -> (f64, f64) {
    let (mut area, mut moment) = (f64x4::splat(simd, 0.0), f64x4::splat(simd, 0.0));
    for (position, degree) in positions.iter().zip(set) {
        let degree = f64x4::from_slice(simd, degree);
        area += degree;
        moment += degree * f64x4::from_slice(simd, position);
    }
    (area.reduce_sum(), moment.reduce_sum())
}

#[inline(always)]
pub fn peak<S: Simd>(simd: S, set: &[Block]) -> f64 {
    let mut peak = f64x4::splat(simd, 0.0);
    for degree in set {
        peak = peak.max(f64x4::from_slice(simd, degree));
    }
    peak.reduce_max()
}
