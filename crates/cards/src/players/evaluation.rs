//! What a player finds at one decision: a mixed strategy, action values and likely hidden cards.

use folkplay_core::{Analysis, Limits, Line, Seat, SelfPlayMove, Task};

use super::buckets::MAX_STRENGTHS;
use super::probability::{is_distribution, sample_to_front};

/// ε-greedy exploration: how often a seat acts at random, so that the others learn to answer.
const EXPLORATION: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedAction<A> {
    pub action: A,
    /// How often to play it.
    pub probability: f64,
    /// The match equity after it.
    pub value: f64,
}

/// The belief about one hidden hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marginals {
    pub seat: Seat,
    /// By card strength: the probability that it holds at least one such card.
    pub probs: [f64; MAX_STRENGTHS],
}

impl Marginals {
    pub fn new(seat: Seat) -> Self {
        Self { seat, probs: [0.0; MAX_STRENGTHS] }
    }

    /// Counts one deal, in which the seat holds cards of these strengths.
    pub fn add(&mut self, strengths: impl Iterator<Item = u8>, weight: f64) {
        let held = strengths.fold(0, |all, strength| all | 1 << strength);
        (0..MAX_STRENGTHS).filter(|it| held >> it & 1 == 1).for_each(|it| self.probs[it] += weight);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation<A> {
    /// Every legal action, in the order of the rules. Empty if the seat is not due.
    pub actions: Vec<RatedAction<A>>,
    pub marginals: Vec<Marginals>,
    pub samples: u64,
}

impl<A> Default for Evaluation<A> {
    fn default() -> Self {
        Self { actions: Vec::new(), marginals: Vec::new(), samples: 0 }
    }
}

impl<A: Copy> Evaluation<A> {
    /// The priors as they are, with one value for all.
    pub fn unsearched(priors: impl IntoIterator<Item = (A, f64)>, value: f64) -> Self {
        let rated = |(action, probability)| RatedAction { action, probability, value };
        Self { actions: priors.into_iter().map(rated).collect(), marginals: Vec::new(), samples: 1 }
    }

    /// Adds the marginals, which have counted each sample as 1.
    #[must_use]
    pub fn with_marginals(self, mut marginals: Vec<Marginals>) -> Self {
        let probs = marginals.iter_mut().flat_map(|marginals| &mut marginals.probs);
        probs.for_each(|prob| *prob /= self.samples as f64);
        Self { marginals, ..self }
    }

    pub fn policy<M: From<A>>(&self) -> Vec<(M, f64)> {
        self.actions.iter().map(|it| (it.action.into(), it.probability)).collect()
    }

    /// Samples an action from the strategy, and puts it first among the actions and the lines.
    pub fn draw<M: From<A>>(&mut self, mut task: Task<'_, M>) -> Analysis<M> {
        debug_assert!(is_distribution(self.actions.iter().map(|it| it.probability)));
        let actions = &mut self.actions;
        actions.sort_by(|a, b| {
            b.probability.total_cmp(&a.probability).then(b.value.total_cmp(&a.value))
        });
        sample_to_front(actions, |it| it.probability, &mut task.rng);

        let line = |&RatedAction { action, probability, value }: &RatedAction<A>| Line {
            probability: Some(probability),
            ..Line::estimated(vec![action.into()], value)
        };
        let lines = actions.iter().take(task.limits.lines.max(1)).map(line).collect();
        Analysis { lines, depth: 0, nodes: self.samples }
    }

    /// The same for a data set, where now and then it is any of the legal actions.
    pub fn explore<M: From<A> + Clone + PartialEq>(
        &mut self,
        mut task: Task<'_, M>,
    ) -> SelfPlayMove<M> {
        let explores = task.rng.fraction() < EXPLORATION;
        let other = task.rng.pick(&self.actions).filter(|_| explores).map(|it| it.action.into());
        let limits = Limits { lines: self.actions.len(), ..task.limits };
        SelfPlayMove::searched(&self.draw(Task { limits, ..task })).exploring(other)
    }
}
