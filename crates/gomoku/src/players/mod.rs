//! Who can play five in a row.

mod evaluation;
mod master;
mod textbook;

use folkplay_core::{PlayerKind, Random};

use crate::Gomoku;

pub const ALL: &[PlayerKind<Gomoku>] =
    &[master::KIND, textbook::ALPHABETA, textbook::MINIMAX, textbook::MCTS, Random::kind()];
