//! Who can play Dots.

pub mod master;
mod textbook;

use folkplay_core::{PlayerKind, Random};

use crate::Dots;

pub const ALL: &[PlayerKind<Dots>] =
    &[master::KIND, textbook::ALPHABETA, textbook::MINIMAX, textbook::MCTS, Random::kind()];
