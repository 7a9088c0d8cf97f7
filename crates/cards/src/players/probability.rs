//! Discrete probability distributions.

use folkplay_core::Rng;

/// Whether none of the probabilities is negative and they sum to one, allowing for rounding.
pub fn is_distribution(probs: impl IntoIterator<Item = impl Into<f64>>) -> bool {
    let add = |sum, prob: f64| (prob > -1e-6).then_some(sum + prob);
    probs.into_iter().map(Into::into).try_fold(0.0, add).is_some_and(|sum| (sum - 1.0).abs() < 1e-4)
}

/// Samples an item and moves it to the front. The others keep their order.
pub fn sample_to_front<T>(items: &mut [T], prob: impl Fn(&T) -> f64, rng: &mut Rng) {
    let mut left = rng.fraction();
    let sampled = items.iter().position(|item| {
        left -= prob(item);
        left < 0.0
    });
    items[..=sampled.unwrap_or(0)].rotate_right(1);
}
