//! Who can play Dots.

mod textbook;

use folkplay_core::{PlayerKind, Random};

use crate::Dots;

pub const ALL: &[PlayerKind<Dots>] =
    &[textbook::ALPHABETA, textbook::MINIMAX, textbook::MCTS, Random::kind()];
