//! `adaptive`: `master`'s strategy, mixed with a response to a learned opponent model.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use folkplay_core::{Analysis, Explanation, Limits, Player, PlayerInfo, PlayerKind, Task, Watch};

use super::evaluation::{Evaluation, RatedAction};
use super::inference::{self, OpponentPosterior};
use super::master::{MODEL, Master};
use crate::rules::{Event, Move, Truco, View};

pub const KIND: PlayerKind<Truco> = PlayerKind {
    info: PlayerInfo {
        name: "adaptive",
        about: "Master, leaning on what it has seen of this opponent",
        options: &[MODEL],
    },
    build: |spec, game, host| Ok(Box::new(Adaptive::new(Master::new(spec, game, host)?))),
};

/// The largest weight of the exploitative strategy. It bounds what a deceptive opponent can win: at
/// most this share of what a wrong move costs.
const MAX_EXPLOITATION: f64 = 0.8;
/// With less evidence than this, it plays as `master`.
const MIN_EVIDENCE: f64 = 0.5;

struct Adaptive {
    master: Master,
    /// What was known before this match.
    prior: OpponentPosterior,
    /// What is known after the first `learned` events of `log`.
    posterior: OpponentPosterior,
    log: Arc<Vec<Event>>,
    learned: usize,
}

impl Adaptive {
    fn new(master: Master) -> Self {
        let (prior, posterior) = Default::default();
        Self { master, prior, posterior, log: Arc::default(), learned: 0 }
    }

    /// Learns from the hands that have ended since it last looked, for as long as it has time.
    fn catch_up(&mut self, view: &View, has_time: impl Fn() -> bool) {
        if !view.log.starts_with(&self.log[..self.learned]) {
            // Moves were taken back, or this is another match.
            (self.posterior, self.learned) = (self.prior.clone(), 0);
        }
        self.log = Arc::clone(&view.log);
        let is_end = |event: &Event| matches!(event, Event::Hand { .. });
        let hands = view.log[self.learned..].split_inclusive(is_end);
        for hand in hands.take_while(|hand| hand.last().is_some_and(is_end) && has_time()) {
            self.posterior.learn(view, hand);
            self.learned += hand.len();
        }
    }

    fn exploitation(&self) -> f64 {
        MAX_EXPLOITATION
            * ((self.posterior.evidence() - MIN_EVIDENCE) / (1.0 - MIN_EVIDENCE)).max(0.0)
    }
}

impl Player<Truco> for Adaptive {
    fn think(&mut self, view: &View, mut task: Task<'_, Move>) -> Analysis<Move> {
        let (limits, watch) = (task.limits, task.watch);
        // Both learning and the exploitative rollouts must leave `master` time to solve.
        let part = limits.move_time().map(|time| time / 2);
        self.catch_up(view, || part.is_none_or(|time| watch.elapsed() < time / 2));
        let exploitation = self.exploitation();
        let exploitative = (exploitation > 0.0).then(|| {
            let limits = Limits { time: part, clock: None, ..limits };
            inference::evaluate(
                view,
                self.master.policy_network(view.rules),
                Some(&self.posterior.mean_model()),
                &limits,
                watch,
                &mut task.rng,
            )
        });
        let mut evaluation = self.master.evaluate(view, &limits, watch, &mut task.rng);
        if let Some(mut exploitative) = exploitative {
            blend(&evaluation.actions, &mut exploitative.actions, exploitation);
            evaluation = Evaluation { samples: evaluation.samples, ..exploitative };
        }
        self.master.choose(view, evaluation, task)
    }

    fn policy(
        &mut self,
        view: &View,
        limits: &Limits,
        watch: &dyn Watch,
    ) -> Option<Vec<(Move, f64)>> {
        self.catch_up(view, || true);
        // The exploitative strategy is sampled, so its exact probabilities are not known.
        if self.exploitation() > 0.0 { None } else { self.master.policy(view, limits, watch) }
    }

    fn kept_bytes(&self) -> Option<usize> {
        self.master.kept_bytes()
    }

    fn learn(&mut self, view: &View) -> Option<Vec<u8>> {
        self.catch_up(view, || true);
        self.prior = self.posterior.clone();
        self.learned = 0;
        Some(self.posterior.write())
    }

    fn recall(&mut self, memory: &[u8]) {
        self.prior = OpponentPosterior::read(memory).unwrap_or_default();
        (self.posterior, self.learned) = (self.prior.clone(), 0);
    }

    fn static_value(&self, view: &View) -> Option<f64> {
        self.master.static_value(view)
    }

    fn explain(&self) -> Option<Explanation> {
        self.master.explain()
    }
}

/// Mixes `share` of the exploitative strategy with the rest from `base`. The values stay.
fn blend(base: &[RatedAction], exploitative: &mut [RatedAction], share: f64) {
    for rated in exploitative {
        let base =
            base.iter().find(|it| it.action == rated.action).map_or(0.0, |it| it.probability);
        rated.probability = (1.0 - share) * base + share * rated.probability;
    }
}
