//! Policy improvement: a softmax of each action's log prior plus its scaled advantage in rollouts.
//!
//! Playing the best-valued action every time would never bluff at the right rate, since at
//! equilibrium a bluff is worth just what giving up is. It would also follow the sampling noise.

use arrayvec::ArrayVec;
use folkplay_core::{Limits, Rng, Watch};
use folkplay_search::Budget;

use super::evaluation::{Evaluation, RatedAction};
use super::params::Params;
use super::probability::is_distribution;

/// The effort when no node limit is set. A time limit can only shorten it.
pub const SAMPLES: u64 = 300;
pub const SAMPLES_PER_CLOCK_CHECK: u64 = 8;
pub const MAX_ACTIONS: usize = 8;

/// They sum to 1. An action with a prior of 0 is valued, but never played.
pub type Priors<A> = ArrayVec<(A, f64), MAX_ACTIONS>;

pub fn normalised<A>(weights: Priors<A>) -> Priors<A> {
    let total: f64 = weights.iter().map(|&(_, weight)| weight).sum();
    weights.into_iter().map(|(action, weight)| (action, weight / total)).collect()
}

struct Candidate<A> {
    action: A,
    prior: f64,
    /// Sums over the samples: of its value, its advantage over the prior policy, and that squared.
    value: f64,
    advantage: f64,
    squared: f64,
}

pub struct RolloutStats<A> {
    params: Params,
    candidates: ArrayVec<Candidate<A>, MAX_ACTIONS>,
    samples: f64,
    swing: f64,
}

impl<A: Copy> RolloutStats<A> {
    /// `swing` is the scale of the advantages.
    pub fn new(params: Params, priors: Priors<A>, swing: f64) -> Self {
        debug_assert!(is_distribution(priors.iter().map(|&(_, prior)| prior)));
        let candidate =
            |(action, prior)| Candidate { action, prior, value: 0.0, advantage: 0.0, squared: 0.0 };
        Self {
            params,
            candidates: priors.into_iter().map(candidate).collect(),
            samples: 0.0,
            swing,
        }
    }

    /// Rolls every action out on one determinization after another, with common random numbers. A
    /// node is a sample.
    pub fn run<S>(
        mut self,
        (limits, watch, rng): (&Limits, &dyn Watch, &mut Rng),
        mut determinize: impl FnMut(&mut Rng) -> S,
        rollout_after: impl Fn(&S, A, Rng) -> f32,
    ) -> Evaluation<A> {
        let limits = Limits { nodes: limits.nodes.or(Some(SAMPLES)), ..*limits };
        let budget = Budget::new(&limits, watch);
        let mut counter = budget.counter_with_interval(SAMPLES_PER_CLOCK_CHECK);
        while !counter.is_stopped() {
            let (sample, common_rng) = (determinize(rng), rng.fork());
            self.add(|action| rollout_after(&sample, action, common_rng.clone()));
            counter.count();
        }
        Evaluation { actions: self.strategy(), marginals: Vec::new(), samples: counter.own_nodes() }
    }

    /// Adds one sample's value for each action.
    fn add(&mut self, value_of: impl Fn(A) -> f32) {
        let values: ArrayVec<f64, MAX_ACTIONS> =
            self.candidates.iter().map(|candidate| value_of(candidate.action).into()).collect();
        let priors = self.candidates.iter().map(|candidate| candidate.prior);
        let expected: f64 = priors.zip(&values).map(|(prior, value)| prior * value).sum();
        for (candidate, value) in self.candidates.iter_mut().zip(values) {
            candidate.value += value;
            candidate.advantage += value - expected;
            candidate.squared += (value - expected) * (value - expected);
        }
        self.samples += 1.0;
    }

    /// An advantage counts for less the larger its standard error is.
    fn logit(&self, candidate: &Candidate<A>) -> f64 {
        let advantage = candidate.advantage / self.samples;
        let variance = (candidate.squared / self.samples - advantage * advantage).max(0.0);
        // A few samples that happen to agree prove little.
        let error = (variance / self.samples).sqrt() + self.swing / self.samples;
        libm::log(candidate.prior) + advantage / (self.params.temperature * self.swing + error)
    }

    fn strategy(&self) -> Vec<RatedAction<A>> {
        let logits = self.candidates.iter().map(|candidate| self.logit(candidate));
        let top = logits.fold(f64::MIN, f64::max);
        let rated = |candidate: &Candidate<A>| RatedAction {
            action: candidate.action,
            probability: libm::exp(self.params.sharpness * (self.logit(candidate) - top)),
            value: candidate.value / self.samples,
        };
        let mut actions: Vec<_> = self.candidates.iter().map(rated).collect();
        let total =
            |actions: &[RatedAction<A>]| actions.iter().map(|rated| rated.probability).sum::<f64>();
        let least = self.params.min_probability * total(&actions);
        for rated in actions.iter_mut().filter(|rated| rated.probability < least) {
            rated.probability = 0.0;
        }
        let kept = total(&actions);
        actions.iter_mut().for_each(|rated| rated.probability /= kept);
        actions
    }
}
