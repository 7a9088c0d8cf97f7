//! Who can play draughts.

pub mod genetic;
pub mod master;
pub mod patterns;
pub mod textbook;

use folkplay_core::{PlayerKind, Random};

use crate::Draughts;

pub const ALL: &[PlayerKind<Draughts>] = &[
    master::KIND,
    genetic::KIND,
    textbook::ALPHABETA,
    textbook::MINIMAX,
    textbook::MCTS,
    Random::kind(),
];
