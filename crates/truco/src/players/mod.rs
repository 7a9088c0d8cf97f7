//! Who can play Truco.

mod equity;
mod sampling;

use folkplay_core::{PlayerInfo, PlayerKind, Random};

use self::sampling::Sampling;
use crate::Truco;

pub const ALL: &[PlayerKind<Truco>] = &[
    PlayerKind {
        info: PlayerInfo {
            name: "master",
            about: "The strongest player, which is mcts",
            options: &[],
        },
        build: |_| Ok(Box::new(Sampling)),
    },
    PlayerKind {
        info: PlayerInfo {
            name: "mcts",
            about: "Monte Carlo tree search over samples of the hidden cards",
            options: &[],
        },
        build: |_| Ok(Box::new(Sampling)),
    },
    Random::kind(),
];
