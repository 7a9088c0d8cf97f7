//! `master`: the solved strategy in two-seat Paulista, and inference at every other table.

mod appraisal;
mod insight;
mod strategy;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use folkplay_core::{
    Analysis, Error, Explanation, Host, Limits, Player, PlayerInfo, PlayerKind, Result, Rng,
    Setting, Side, Spec, Task, Watch,
};

use self::insight::Insight;
use self::strategy::Strategy;
use super::evaluation::Weighing;
use super::inference::{self, Manner};
use super::mcts::Sampling;
use crate::model::{Model, has_a_model};
use crate::rules::{Mode, Move, Rules, Truco, View};

pub const MODEL: Setting = Setting::path("model", "Scores that `folkplay train` has solved");

pub const KIND: PlayerKind<Truco> = PlayerKind {
    info: PlayerInfo {
        name: "master",
        about: "The strongest player: close to unbeatable in two-seat Paulista",
        options: &[MODEL],
    },
    build: |spec, game, host| Ok(Box::new(Master::new(spec, game, host)?)),
};

pub struct Master {
    strategy: Strategy,
    last: Option<Insight>,
}

impl Master {
    pub fn new(spec: &Spec, game: &Spec, host: &dyn Host) -> Result<Self> {
        if spec.get(MODEL.name).is_some() && !has_a_model(Rules::from_spec(game)?) {
            return Err(Error::usage("only plain two-seat Paulista is played by a model"));
        }
        let model = spec.file(&MODEL, host, Model::read_checked)?.unwrap_or_else(Model::built_in);
        Ok(Self { strategy: Strategy::new(model), last: None })
    }

    /// Every action of the seat that is due, with its chance and its value.
    pub fn weigh(
        &mut self,
        view: &View,
        limits: &Limits,
        watch: &dyn Watch,
        rng: &mut Rng,
    ) -> Weighing {
        let model = Arc::clone(&self.strategy.model);
        // Valuing every action needs time of its own.
        let time =
            limits.move_time().map(|time| if limits.wants_values() { time / 2 } else { time });
        let to_solve = Limits { time, clock: None, ..*limits };
        match (self.strategy.find(view, &to_solve, watch), view.hand.as_ref().zip(view.seat)) {
            (Some(bearing), Some((hand, seat))) => {
                appraisal::weigh(&model, &bearing, hand, seat, limits, watch)
            }
            _ => inference::weigh(view, &Manner::usual(view.rules.seats()), limits, watch, rng),
        }
    }

    /// Draws an action, and keeps its reasons.
    pub fn choose(
        &mut self,
        view: &View,
        mut weighing: Weighing,
        task: Task<'_, Move>,
    ) -> Analysis<Move> {
        let found = weighing.draw(task);
        self.last = Insight::new(view, &weighing);
        found
    }
}

impl Player<Truco> for Master {
    fn think(&mut self, view: &View, mut task: Task<'_, Move>) -> Analysis<Move> {
        let weighing = self.weigh(view, &task.limits, task.watch, &mut task.rng);
        self.choose(view, weighing, task)
    }

    fn policy(
        &mut self,
        view: &View,
        limits: &Limits,
        watch: &dyn Watch,
    ) -> Option<Vec<(Move, f64)>> {
        let mix =
            self.strategy.find(view, limits, watch)?.now().mix(view.hand.as_ref()?, view.seat?);
        Some(mix.iter().map(|&(action, chance)| (Move::Act(action), chance)).collect())
    }

    fn kept_bytes(&self) -> Option<usize> {
        Some(self.strategy.heap_bytes())
    }

    fn prospects(&self, view: &View) -> Option<f64> {
        let is_solved =
            view.rules.seats() == 2 && view.rules.mode == Mode::Paulista && !view.rules.blind_ferro;
        let solved =
            || self.strategy.model.chance(Side::from_index(0), view.score, view.next_leader);
        is_solved.then(solved).flatten().or_else(|| Sampling.prospects(view))
    }

    fn explain(&self) -> Option<Explanation> {
        self.last.as_ref()?.explanation()
    }
}
