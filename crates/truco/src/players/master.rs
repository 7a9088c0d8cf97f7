//! `master`: the moves of `fuzzy`, which is the strongest player, with values from `mcts`, which
//! is the one that has any.

use folkplay_core::{
    Analysis, Explanation, Limits, Line, Player, PlayerInfo, PlayerKind, Spec, Task,
};

use super::fuzzy;
use super::sampling::Sampling;
use crate::rules::{Move, Truco, View};

pub const KIND: PlayerKind<Truco> = PlayerKind {
    info: PlayerInfo {
        name: "master",
        about: "The strongest player, which is fuzzy at its most advanced",
        options: &[],
    },
    build: |_, game, host| {
        Ok(Box::new(Master((fuzzy::KIND.build)(&Spec::new("fuzzy"), game, host)?)))
    },
};

/// Enough to value a move within a point or so.
const SIMULATIONS: u64 = 5_000;

struct Master(Box<dyn Player<Truco>>);

impl Player<Truco> for Master {
    fn think(&mut self, view: &View, mut task: Task<'_, Move>) -> Analysis<Move> {
        let nodes = task.limits.nodes.or(Some(SIMULATIONS));
        let limits = Limits { lines: usize::MAX, nodes, ..task.limits };
        let mut ask = |player: &mut dyn Player<Truco>| {
            player.think(view, Task::new(limits, task.watch, task.rng.fork()))
        };
        let (mut lines, valued) = (ask(self.0.as_mut()).lines, ask(&mut Sampling));
        for Line { pv, value, .. } in valued.lines {
            match lines.iter_mut().find(|line| line.pv[0] == pv[0]) {
                Some(line) => line.value = value,
                None => lines.push(Line { probability: Some(0.0), ..Line::estimated(pv, value) }),
            }
        }
        lines.truncate(task.limits.lines.max(1));
        Analysis { lines, ..valued }
    }

    fn prospects(&self, view: &View) -> Option<f64> {
        Sampling.prospects(view)
    }

    fn explain(&self) -> Option<Explanation> {
        self.0.explain()
    }
}
