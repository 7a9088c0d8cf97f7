//! Who can play five in a row.

pub mod book;
pub mod lessons;
mod levels;
pub mod master;
mod player;
mod swap2;
#[cfg(test)]
mod tests;
mod textbook;

use folkplay_core::{Analysis, Limits, PlayerKind, Random, Task};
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

/// A search for a stone. [`GomokuPlayer`] makes a player of it.
pub trait PointSearch: Send {
    /// Chooses a point that is not among `avoid`, unless it has to.
    fn think(&mut self, game: &Stones, avoid: &[Point], task: Task<'_, Point>) -> Analysis<Point>;

    /// See [`Player::kept_bytes`](folkplay_core::Player::kept_bytes).
    fn kept_bytes(&self) -> Option<usize> {
        None
    }

    /// Values a move that was chosen some other way, by searching the reply.
    fn analyse_move(
        &mut self,
        game: &Stones,
        point: Point,
        task: Task<'_, Point>,
    ) -> Analysis<Point> {
        let mut after = game.clone();
        after.place(point);
        match after.outcome() {
            None => task.after(point, |task| self.think(&after, &[], task)),
            Some(_) => self.think(
                game,
                &[],
                Task { limits: Limits { is_analysis: false, ..task.limits }, ..task },
            ),
        }
    }
}
