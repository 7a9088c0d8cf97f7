//! Who can play draughts.

pub mod book;
pub mod evaluation;
pub mod genetic;
mod levels;
pub mod master;
pub mod textbook;

use folkplay_core::{PlayerKind, Random};
use folkplay_search::players;

use crate::Draughts;

pub const ALL: &[PlayerKind<Draughts>] = players![
    master::KIND,
    levels of levels::Level,
    genetic::KIND,
    textbook::ALPHABETA,
    textbook::MINIMAX,
    textbook::MCTS,
    Random::kind(),
];
