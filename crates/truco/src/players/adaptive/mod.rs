//! `adaptive`: `master`, leaning toward whatever punishes the habits that it has seen.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use folkplay_core::{Analysis, Explanation, Limits, Player, PlayerInfo, PlayerKind, Task, Watch};

use super::evaluation::Choice;
use super::inference::{self, Habits};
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

/// The most of its mix that is ever taken from `master`'s. An opponent that lays a trap can win no
/// more than this share of what a wrong move costs.
const MOST_LEAN: f64 = 0.8;
/// With less evidence than this, it does not lean at all.
const LEAST_EVIDENCE: f64 = 0.5;

struct Adaptive {
    master: Master,
    /// The habits before this match.
    recalled: Habits,
    /// The habits after the first `learned` events of `log`.
    habits: Habits,
    log: Arc<Vec<Event>>,
    learned: usize,
}

impl Adaptive {
    fn new(master: Master) -> Self {
        let (recalled, habits) = Default::default();
        Self { master, recalled, habits, log: Arc::default(), learned: 0 }
    }

    /// Learns from the hands that have ended since it last looked, for as long as it has time.
    fn catch_up(&mut self, view: &View, has_time: impl Fn() -> bool) {
        if !view.log.starts_with(&self.log[..self.learned]) {
            // Moves were taken back, or this is another match.
            (self.habits, self.learned) = (self.recalled.clone(), 0);
        }
        self.log = Arc::clone(&view.log);
        let is_end = |event: &Event| matches!(event, Event::Hand { .. });
        let hands = view.log[self.learned..].split_inclusive(is_end);
        for hand in hands.take_while(|hand| hand.last().is_some_and(is_end) && has_time()) {
            self.habits.learn(view, hand);
            self.learned += hand.len();
        }
    }

    fn lean(&self) -> f64 {
        MOST_LEAN * ((self.habits.evidence() - LEAST_EVIDENCE) / (1.0 - LEAST_EVIDENCE)).max(0.0)
    }
}

impl Player<Truco> for Adaptive {
    fn think(&mut self, view: &View, mut task: Task<'_, Move>) -> Analysis<Move> {
        let (limits, watch) = (task.limits, task.watch);
        // Both this and the weighing against the habits must leave `master` time to solve.
        let part = limits.move_time().map(|time| time / 2);
        self.catch_up(view, || part.is_none_or(|time| watch.elapsed() < time / 2));
        let lean = self.lean();
        let punishing = (lean > 0.0).then(|| {
            let limits = Limits { time: part, clock: None, ..limits };
            inference::weigh(view, &self.habits.manner(), &limits, watch, &mut task.rng)
        });
        let mut weighing = self.master.weigh(view, &limits, watch, &mut task.rng);
        if let Some(punishing) = punishing {
            weighing.choices = blend(&weighing.choices, punishing.choices, lean);
            weighing.likely = punishing.likely;
        }
        self.master.choose(view, weighing, task)
    }

    fn policy(
        &mut self,
        view: &View,
        limits: &Limits,
        watch: &dyn Watch,
    ) -> Option<Vec<(Move, f64)>> {
        self.catch_up(view, || true);
        // A lean follows from samples, so its exact chances are not known.
        if self.lean() > 0.0 { None } else { self.master.policy(view, limits, watch) }
    }

    fn kept_bytes(&self) -> Option<usize> {
        self.master.kept_bytes()
    }

    fn learn(&mut self, view: &View) -> Option<Vec<u8>> {
        self.catch_up(view, || true);
        self.recalled = self.habits.clone();
        self.learned = 0;
        Some(self.habits.write())
    }

    fn recall(&mut self, memory: &[u8]) {
        self.recalled = Habits::read(memory).unwrap_or_default();
        (self.habits, self.learned) = (self.recalled.clone(), 0);
    }

    fn prospects(&self, view: &View) -> Option<f64> {
        self.master.prospects(view)
    }

    fn explain(&self) -> Option<Explanation> {
        self.master.explain()
    }
}

/// Trades a share of the sound mix for the one that does best against the habits. The values are
/// those against the habits.
fn blend(sound: &[Choice], mut punishing: Vec<Choice>, lean: f64) -> Vec<Choice> {
    for choice in &mut punishing {
        let usual =
            sound.iter().find(|it| it.action == choice.action).map_or(0.0, |it| it.probability);
        choice.probability = (1.0 - lean) * usual + lean * choice.probability;
    }
    punishing
}
