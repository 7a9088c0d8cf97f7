//! The [linear evaluation](crate::players::evaluation::patterns) in floating point. Alone, it is
//! logistic regression, as in Logistello (Buro, 1998) and Texel tuning.

use folkplay_nn::quantised::{dequantise, quantise};
use folkplay_nn::train::{Factorised, FactorisedPass, Gradient, Layout, StepOptions};

use crate::players::evaluation::SCALE;
use crate::players::evaluation::patterns::*;
use crate::rules::{Fixed, Position, Variant};

/// The quantised form of a logit of 1.
const UNIT: f32 = SCALE as f32 * WEIGHT_SCALE as f32;

pub struct Linear {
    variant: Variant,
    /// By feature: its logit in the opening, and in the ending.
    weights: Factorised,
}

/// Most patterns are rare. Each shares with its upper and lower halves, and with the same men when
/// the other side is to move, whose board is turned round.
fn factors(feature: usize, windows: usize) -> Vec<((u8, u32), f32)> {
    let (window, pattern) = (feature / PATTERNS, feature % PATTERNS);
    let mut factors = vec![((0, feature as u32), 1.0)];
    if window < windows {
        let digit = |place: usize| pattern / 3_usize.pow(place as u32) % 3;
        let opposite =
            (0..WINDOW.len()).fold(0, |opposite, place| 3 * opposite + (3 - digit(place)) % 3);
        for (window, pattern, sign) in
            [(window, pattern, 1.0), (windows - 1 - window, opposite, -1.0)]
        {
            let parts = [(1, pattern), (2, pattern % HALVES), (3, pattern / HALVES)];
            factors.extend(
                parts.map(|(kind, part)| ((kind, (window * PATTERNS + part) as u32), sign)),
            );
        }
    }
    factors
}

impl Linear {
    pub fn new(layout: &mut Layout, variant: Variant) -> Self {
        let options = StepOptions { rate: 0.5, decay: 0.0, epsilon: 0.3, max_weight: 7.0 };
        let factors_of = |feature| factors(feature, window_count(variant));
        Self {
            variant,
            weights: Factorised::new(layout, [feature_count(variant), 2], options, factors_of),
        }
    }

    pub fn import(&self, patterns: &Patterns, parameters: &mut [f32]) {
        for (feature, numbers) in patterns.0.iter().enumerate() {
            self.weights.set_row(parameters, feature, numbers.map(|it| dequantise(it, UNIT)));
        }
    }

    pub fn quantise(&self, parameters: &[f32]) -> impl Iterator<Item = i16> {
        let rows = (0..feature_count(self.variant)).flat_map(|it| self.weights.row(parameters, it));
        rows.map(|weight| quantise(weight, UNIT))
    }

    pub fn pass<'a>(&'a self, parameters: &'a [f32]) -> LinearPass<'a> {
        LinearPass { rows: self.weights.pass(parameters), slots: Vec::new() }
    }
}

/// A pass over some samples, one at a time.
pub struct LinearPass<'a> {
    rows: FactorisedPass<'a>,
    slots: Vec<usize>,
}

impl LinearPass<'_> {
    /// Gives `error_of` a position's logit, and takes from it the gradient there.
    #[inline(always)]
    pub fn learn<V: Fixed>(
        &mut self,
        position: &Position,
        error_of: impl FnOnce(f32) -> f32,
    ) -> f32 {
        let Self { rows, slots } = self;
        slots.clear();
        let BaseTerms { material, men, all_men } = features::<V>(position, |it| slots.push(it));
        for feature in slots.iter_mut() {
            *feature = rows.slot(*feature);
        }
        let (weights, opening) = (rows.weights.as_chunks::<2>().0, men as f32 / all_men as f32);
        let term = |&slot: &usize| opening * weights[slot][0] + (1.0 - opening) * weights[slot][1];
        let error = error_of(material as f32 / SCALE as f32 + slots.iter().map(term).sum::<f32>());
        let gradients = rows.gradients.as_chunks_mut().0;
        for &slot in &*slots {
            let [first, second] = gradients[slot];
            gradients[slot] = [first + error * opening, second + error * (1.0 - opening)];
        }
        error
    }

    #[inline(always)]
    pub fn finish(self, gradient: &mut Gradient) {
        self.rows.backward(gradient);
    }
}
