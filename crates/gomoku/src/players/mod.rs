//! Who can play five in a row.

pub mod book;
pub mod lessons;
mod levels;
pub mod master;
mod openings;
mod player;
mod point_search;
#[cfg(test)]
mod tests;
mod textbook;

use folkplay_core::{PlayerKind, Random};
use folkplay_search::players;

pub use self::point_search::PointSearch;
use crate::Gomoku;

pub const ALL: &[PlayerKind<Gomoku>] = players![
    player::MASTER,
    levels of levels::Level,
    textbook::ALPHABETA,
    textbook::MINIMAX,
    textbook::MCTS,
    Random::kind(),
];
