//! Who can play Dots.

mod levels;
pub mod master;
pub mod templates;
pub mod textbook;

use folkplay_core::{PlayerKind, Random};
use folkplay_search::players;

use crate::rules::Dots;

pub const ALL: &[PlayerKind<Dots>] = players![
    master::KIND,
    levels of levels::Level,
    templates::KIND,
    textbook::ALPHABETA,
    textbook::MINIMAX,
    textbook::MCTS,
    Random::kind(),
];
