//! Fits the evaluation's weights to samples: logistic regression, as in Logistello (Buro, 1998) and
//! Texel tuning, by AdaGrad (Duchi, Hazan and Singer, 2011).
//!
//! Most patterns are rare, so the features are factorised. Each weight is fitted as a sum of factors
//! that it shares with others: its upper and lower halves, and one that is the same whichever side
//! is to move. The sums are what is stored.

use folkplay_core::Rng;

use super::selfplay::Sample;
use crate::players::patterns::{
    BaseTerms, PATTERNS, SCALE, WEIGHT_SCALE, WINDOW, Weights, feature_count, features,
    window_count,
};
use crate::rules::Fixed;

const EPOCHS: usize = 3;
const LEARNING_RATE: f32 = 0.03;
/// Keeps the first steps of a rare weight small.
const ADAGRAD_EPSILON: f32 = 0.3;
/// The ways to fill half a window.
const HALVES: usize = 81;

#[derive(Clone, Copy, Default)]
struct Parameter {
    /// In log-odds, for the opening and the ending.
    values: [f32; 2],
    squared_gradients: f32,
}

/// Which parameters add up to a feature's weight, and with what sign.
struct Factorizer {
    features: usize,
    windows: usize,
    /// By pattern: the same men with the board turned round and the colours swapped.
    opposites: Vec<usize>,
}

impl Factorizer {
    fn new<V: Fixed>() -> Self {
        let opposite = |pattern: usize| {
            let digit = |place: usize| pattern / 3_usize.pow(place as u32) % 3;
            (0..WINDOW.len()).fold(0, |opposite, place| 3 * opposite + (3 - digit(place)) % 3)
        };
        let (features, windows) = (feature_count(V::VARIANT), window_count(V::VARIANT));
        Self { features, windows, opposites: (0..PATTERNS).map(opposite).collect() }
    }

    fn count(&self) -> usize {
        self.features + self.windows * (PATTERNS + 2 * HALVES)
    }

    #[inline]
    fn of(&self, feature: usize, mut add: impl FnMut(usize, f32)) {
        add(feature, 1.0);
        let (window, pattern) = (feature / PATTERNS, feature % PATTERNS);
        if window < self.windows {
            let opposite = (self.windows - 1 - window, self.opposites[pattern]);
            for ((window, pattern), sign) in [((window, pattern), 1.0), (opposite, -1.0)] {
                let first = self.features + window * (PATTERNS + 2 * HALVES);
                add(first + 2 * HALVES + pattern, sign);
                add(first + pattern % HALVES, sign);
                add(first + HALVES + pattern / HALVES, sign);
            }
        }
    }
}

/// The weights, and their mean squared error on each sample just before it was last learned from.
pub fn fit<V: Fixed>(samples: &mut [Sample], rng: &mut Rng) -> (Weights, f64) {
    let factorizer = Factorizer::new::<V>();
    let mut parameters = vec![Parameter::default(); factorizer.count()];
    let (mut active, mut squared_errors) = (Vec::new(), 0.0);
    for epoch in 0..EPOCHS {
        let rate = LEARNING_RATE / (1 + epoch) as f32;
        rng.shuffle(samples);
        squared_errors = 0.0;
        for Sample { position, label } in &*samples {
            active.clear();
            let BaseTerms { material, men, all_men } = features::<V>(position, |feature| {
                factorizer.of(feature, |parameter, sign| active.push((parameter, sign)));
            });
            let opening = men as f32 / all_men as f32;
            let shares = [opening, 1.0 - opening];
            let term = |&(index, sign): &(usize, f32)| {
                let [opening, ending] = parameters[index].values;
                sign * (shares[0] * opening + shares[1] * ending)
            };
            let logit = material as f32 / SCALE as f32 + active.iter().map(term).sum::<f32>();
            let error = 1.0 / (1.0 + libm::expf(-logit)) - label;
            squared_errors += f64::from(error * error);
            for &(index, sign) in &active {
                let Parameter { values, squared_gradients } = &mut parameters[index];
                *squared_gradients += error * error;
                let step = sign * rate * error / (*squared_gradients + ADAGRAD_EPSILON).sqrt();
                *values = [0, 1].map(|phase| values[phase] - step * shares[phase]);
            }
        }
    }
    let weight = |feature: usize| {
        let mut sums = [0.0; 2];
        factorizer.of(feature, |index, sign| {
            sums = [0, 1].map(|phase| sums[phase] + sign * parameters[index].values[phase]);
        });
        sums.map(|sum| (sum * SCALE as f32 * WEIGHT_SCALE as f32).round() as i16)
    };
    let mean_squared_error = squared_errors / samples.len().max(1) as f64;
    (Weights((0..factorizer.features).map(weight).collect()), mean_squared_error)
}
