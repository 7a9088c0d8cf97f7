//! Who can play Truco.

mod adaptive;
pub mod equity;
mod fuzzy;
pub mod inference;
mod levels;
mod master;
mod sampling;

use folkplay_core::{PlayerInfo, PlayerKind, Random};
use folkplay_search::players;

pub use self::fuzzy::CONTROLLERS;
use self::sampling::Sampling;
use crate::Truco;

pub const ALL: &[PlayerKind<Truco>] = players![
    master::KIND,
    levels of levels::Level,
    adaptive::KIND,
    PlayerKind {
        info: PlayerInfo {
            name: "mcts",
            about: "Monte Carlo tree search over samples of the hidden cards",
            options: &[],
        },
        build: |_, _, _| Ok(Box::new(Sampling)),
    },
    fuzzy::KIND,
    Random::kind(),
];
