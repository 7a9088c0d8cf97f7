//! How often to play each action: as instinct would, tilted by what the play-outs found.
//!
//! Playing the best-valued action every time would never bluff in the right measure, since a sound
//! bluff is worth just what giving up is. It would also follow the noise of the samples.

use arrayvec::ArrayVec;

use super::priors::{MOST_ACTIONS, Priors};
use crate::players::evaluation::Choice;
use crate::rules::Action;

/// Training leaves instinct keener to keep its options open than a player should be.
const SHARPNESS: f64 = 2.0;
/// A sure gain of this share of the swing adds 1 to an action's logit.
const TEMPERATURE: f64 = 0.004;
/// Actions rarer than this are mostly instinct's own noise, and are never played.
const LEAST_PROBABILITY: f64 = 0.02;

struct Candidate {
    action: Action,
    prior: f64,
    /// Sums over the samples: of its value, of what it gained over instinct, and of that squared.
    value: f64,
    gain: f64,
    squared_gain: f64,
}

pub struct Mix {
    candidates: ArrayVec<Candidate, MOST_ACTIONS>,
    samples: f64,
    swing: f64,
}

impl Mix {
    /// `swing` is the scale on which gains are judged.
    pub fn new(priors: Priors, swing: f64) -> Self {
        let candidate =
            |(action, prior)| Candidate { action, prior, value: 0.0, gain: 0.0, squared_gain: 0.0 };
        Self { candidates: priors.into_iter().map(candidate).collect(), samples: 0.0, swing }
    }

    /// Adds one sample's value for each action.
    pub fn add(&mut self, value_of: impl Fn(Action) -> f32) {
        let values: ArrayVec<f64, MOST_ACTIONS> =
            self.candidates.iter().map(|candidate| value_of(candidate.action).into()).collect();
        let priors = self.candidates.iter().map(|candidate| candidate.prior);
        let by_instinct: f64 = priors.zip(&values).map(|(prior, value)| prior * value).sum();
        for (candidate, value) in self.candidates.iter_mut().zip(values) {
            candidate.value += value;
            candidate.gain += value - by_instinct;
            candidate.squared_gain += (value - by_instinct) * (value - by_instinct);
        }
        self.samples += 1.0;
    }

    /// The logarithm of its weight in the mix. A gain counts for less the less sure it is.
    fn logit(&self, candidate: &Candidate) -> f64 {
        let gain = candidate.gain / self.samples;
        let variance = (candidate.squared_gain / self.samples - gain * gain).max(0.0);
        // A few samples that happen to agree prove little.
        let error = (variance / self.samples).sqrt() + self.swing / self.samples;
        libm::log(candidate.prior) + gain / (TEMPERATURE * self.swing + error)
    }

    pub fn choices(&self) -> Vec<Choice> {
        let logits = self.candidates.iter().map(|candidate| self.logit(candidate));
        let top = logits.fold(f64::MIN, f64::max);
        let choice = |candidate: &Candidate| Choice {
            action: candidate.action,
            probability: libm::exp(SHARPNESS * (self.logit(candidate) - top)),
            value: candidate.value / self.samples,
        };
        let mut choices: Vec<_> = self.candidates.iter().map(choice).collect();
        let total =
            |choices: &[Choice]| choices.iter().map(|choice| choice.probability).sum::<f64>();
        let least = LEAST_PROBABILITY * total(&choices);
        for choice in choices.iter_mut().filter(|choice| choice.probability < least) {
            choice.probability = 0.0;
        }
        let kept = total(&choices);
        choices.iter_mut().for_each(|choice| choice.probability /= kept);
        choices
    }
}
