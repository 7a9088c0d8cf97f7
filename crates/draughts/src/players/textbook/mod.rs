//! The players that are a textbook search and an evaluation.

mod evaluation;
mod position;
#[cfg(test)]
mod tests;

use folkplay_core::{Analysis, Player, PlayerInfo, PlayerKind, Result, Setting, Spec, Task};
use folkplay_search::{alphabeta, mcts, minimax};

pub use self::evaluation::Evaluation;
use self::position::SearchPosition;
use crate::Draughts;
use crate::rules::{Move, Notated, View, with_variant};

const EVAL: Setting = Setting::one_of(
    "eval",
    "The evaluation: the pieces alone, or fitted patterns",
    &["material", "patterns"],
);

pub const MINIMAX: PlayerKind<Draughts> = PlayerKind {
    info: PlayerInfo { name: "minimax", about: "Textbook minimax", options: &[EVAL] },
    build: |spec, _, _| build(Search::Minimax, spec),
};

pub const ALPHABETA: PlayerKind<Draughts> = PlayerKind {
    info: PlayerInfo {
        name: "alphabeta",
        about: "Textbook alpha-beta with iterative deepening",
        options: &[EVAL],
    },
    build: |spec, _, _| build(Search::AlphaBeta, spec),
};

pub const MCTS: PlayerKind<Draughts> = PlayerKind {
    info: PlayerInfo { name: "mcts", about: "Monte Carlo tree search", options: &[] },
    build: |spec, _, _| build(Search::MonteCarlo, spec),
};

fn build(search: Search, spec: &Spec) -> Result<Box<dyn Player<Draughts>>> {
    let evaluation = match spec.choice::<String>(&EVAL)?.as_str() {
        "patterns" => Evaluation::Patterns,
        _ => Evaluation::Material,
    };
    Ok(Box::new(Textbook { search, evaluation }))
}

pub enum Search {
    Minimax,
    AlphaBeta,
    /// Plays games to the end, and so never asks the evaluation.
    MonteCarlo,
}

pub struct Textbook {
    pub search: Search,
    pub evaluation: Evaluation,
}

impl Textbook {
    pub fn analyse(&self, game: &Draughts, mut task: Task<'_, Move>) -> Analysis<Move> {
        with_variant!(game.variant, V => {
            let position = SearchPosition::<V>::new(game, &self.evaluation, task.rng.fork());
            match self.search {
                Search::Minimax => minimax(position, task),
                Search::AlphaBeta => alphabeta(position, task),
                Search::MonteCarlo => mcts(position, task),
            }
        })
    }
}

impl Player<Draughts> for Textbook {
    fn think(&mut self, view: &View, task: Task<'_, Notated>) -> Analysis<Notated> {
        let Task { limits, watch, rng, report } = task;
        let notate = |found: &Analysis<Move>| found.map_lines(|line| view.game.notate(line));
        let report = &|found: &Analysis<Move>| report(&notate(found));
        notate(&self.analyse(&view.game, Task { limits, watch, rng, report }))
    }
}
