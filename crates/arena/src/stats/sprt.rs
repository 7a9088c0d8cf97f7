//! SPRT, the sequential probability ratio test (Wald, 1945): play until one of two Elo differences
//! is far likelier than the other. This is fishtest's generalized form, on pentanomial counts.

use std::f64::consts::{LN_10, SQRT_2};

use folkplay_core::{Error, Result};
use folkplay_text::quote;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::pentanomial::{Pentanomial, SCORES, dot, moments, score_of};

/// Alpha and beta: the chances of a false pass and of a false fail.
const ERROR_RATE: f64 = 0.05;
/// Replaces a count of zero, to keep the logarithms finite.
const MIN_COUNT: f64 = 0.001;

/// A test of "the first player leads by `elo0`" against "by `elo1`".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprt {
    pub(crate) model: Model,
    pub(crate) elo0: f64,
    pub(crate) elo1: f64,
}

/// What the bounds are measured in.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "report.ts"))]
pub enum Model {
    /// Normalized Elo: a test takes about as many games in any game.
    #[default]
    Normalized,
    /// Ordinary Elo.
    Logistic,
}

/// How a test ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "report.ts"))]
pub enum Decision {
    /// For `elo0`: the test failed.
    H0,
    /// For `elo1`: the test passed.
    H1,
}

impl Sprt {
    /// Reads `ELO0,ELO1`.
    pub fn parse(bounds: &str, model: Model) -> Result<Self> {
        // Beyond this, the estimate for normalized Elo has no reliable solution.
        const MAX_BOUND: f64 = 200.0;
        let elo = |text: &str| text.trim().parse::<f64>().ok().filter(|elo| elo.abs() <= MAX_BOUND);
        match bounds.split_once(',').map(|(elo0, elo1)| (elo(elo0), elo(elo1))) {
            Some((Some(elo0), Some(elo1))) if elo0 < elo1 => Ok(Self { model, elo0, elo1 }),
            _ => Err(Error::usage(format!(
                "{} are not bounds; write ELO0,ELO1 as in 0,20, rising and within ±{MAX_BOUND}",
                quote(bounds)
            ))),
        }
    }

    /// The test stops when the log-likelihood ratio is this far from zero.
    pub(crate) fn threshold() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    pub(crate) fn decide(llr: f64) -> Option<Decision> {
        let decision = if llr > 0.0 { Decision::H1 } else { Decision::H0 };
        (llr.abs() >= Self::threshold()).then_some(decision)
    }

    /// LLR, the log-likelihood ratio of H1 to H0, each at its maximum likelihood estimate.
    pub(crate) fn llr(self, pairs: Pentanomial) -> f64 {
        if pairs.count() == 0 {
            return 0.0;
        }
        let counts = pairs.0.map(|count| (count as f64).max(MIN_COUNT));
        let seen = counts.map(|count| count / counts.iter().sum::<f64>());
        let [h0, h1] = [self.elo0, self.elo1].map(|elo| match self.model {
            Model::Logistic => constrained_mle(seen, SCORES.map(|score| score - score_of(elo))),
            Model::Normalized => normalized_mle(seen, SQRT_2 * elo * LN_10 / 800.0),
        });
        (0..5).map(|kind| counts[kind] * (h1[kind] / h0[kind]).ln()).sum()
    }
}

/// The maximum likelihood estimate (MLE) of the distribution, given the frequencies `seen`, under
/// the constraint that `excess` averages 0. `theta` is the Lagrange multiplier.
fn constrained_mle(seen: [f64; 5], excess: [f64; 5]) -> [f64; 5] {
    let tilted = |theta: f64| std::array::from_fn(|kind| seen[kind] / (1.0 + theta * excess[kind]));

    // The mean falls from +inf to -inf between the poles, so bisection finds its one root.
    let (mut low, mut high) = (
        -1.0 / excess.into_iter().fold(0.0, f64::max),
        -1.0 / excess.into_iter().fold(0.0, f64::min),
    );
    for _ in 0..60 {
        let middle = (low + high) / 2.0;
        *if dot(tilted(middle), excess) > 0.0 { &mut low } else { &mut high } = middle;
    }
    tilted((low + high) / 2.0)
}

/// The MLE whose mean is `t` standard deviations above a half. The constraint depends on the
/// variance of the answer, so it is found by iteration.
fn normalized_mle(seen: [f64; 5], t: f64) -> [f64; 5] {
    let mut probabilities = [0.2; 5];
    for _ in 0..50 {
        let (mean, variance) = moments(probabilities);
        let excess = SCORES.map(|score| {
            score - 0.5 - t * variance.sqrt() * (1.0 + (score - mean).powi(2) / variance) / 2.0
        });
        if excess.iter().all(|&it| it >= 0.0) || excess.iter().all(|&it| it <= 0.0) {
            break;
        }
        let before = std::mem::replace(&mut probabilities, constrained_mle(seen, excess));
        if before.iter().zip(probabilities).all(|(before, now)| (before - now).abs() < 1e-10) {
            break;
        }
    }
    probabilities
}
