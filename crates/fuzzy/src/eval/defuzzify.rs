//! Defuzzification: from a fuzzy set to one number.

use fearless_simd::Simd;

use super::vector::{Block, area_and_moment, peak};
use crate::system::Defuzzifier::{self, *};

/// The value of a set, unless it is empty. The positions must be in ascending order, except for
/// the centroid and the weighted sum.
#[inline(always)]
pub fn defuzzify<S: Simd>(
    simd: S,
    defuzzifier: Defuzzifier,
    positions: &[Block],
    set: &[Block],
) -> Option<f64> {
    if let Centroid | WeightedSum = defuzzifier {
        let (area, moment) = area_and_moment(simd, positions, set);
        return (area > 0.0).then(|| if defuzzifier == Centroid { moment / area } else { moment });
    }
    let peak = Some(peak(simd, set)).filter(|&peak| peak > 0.0)?;
    let (positions, set) = (positions.as_flattened(), set.as_flattened());
    let mut maxima = positions.iter().zip(set).filter(|it| *it.1 == peak).map(|it| *it.0);
    match defuzzifier {
        SmallestOfMaxima => maxima.next(),
        LargestOfMaxima => maxima.next_back(),
        MeanOfMaxima => {
            let (sum, count) = maxima.fold((0.0, 0.0), |(sum, count), x| (sum + x, count + 1.0));
            Some(sum / count)
        }
        _ => bisector(positions, set),
    }
}

/// Both sums go from left to right, as MATLAB's do: rounding decides a tie.
fn bisector(positions: &[f64], set: &[f64]) -> Option<f64> {
    let (area, mut left) = (set.iter().sum::<f64>(), 0.0);
    let reaches_half = |degree: &f64| {
        left += degree;
        2.0 * left >= area
    };
    set.iter().position(reaches_half).map(|index| positions[index])
}
