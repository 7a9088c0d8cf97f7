//! Who can play five in a row.

pub mod book;
pub mod lessons;
mod levels;
pub mod master;
mod opener;
mod seated;
#[cfg(test)]
mod tests;
mod textbook;

use folkplay_core::{Analysis, PlayerKind, Random, Task};
use folkplay_search::players;

use crate::Gomoku;
use crate::rules::{Point, Stones};

pub const ALL: &[PlayerKind<Gomoku>] = players![
    master::KIND,
    levels of levels::Level,
    textbook::ALPHABETA,
    textbook::MINIMAX,
    textbook::MCTS,
    Random::kind(),
];

/// A search for a stone. [`Seated`] makes a player of it.
pub trait Brain: Send {
    /// Chooses a point that is not among `avoid`, unless it has to.
    fn think(&mut self, game: &Stones, avoid: &[Point], task: Task<'_, Point>) -> Analysis<Point>;
}
