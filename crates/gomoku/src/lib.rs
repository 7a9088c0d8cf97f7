//! Five in a row: gomoku, caro and renju.
//!
//! Internal to Folkplay: this API may change in any release.

mod formats;
mod opening;
mod players;
mod protocol;
mod rules;
#[cfg(feature = "train")]
mod train;
mod zobrist;

use folkplay_core::data::Data;
use folkplay_core::{Family, Info, Preset};

pub use rules::Gomoku;
#[cfg(feature = "train")]
pub use train::GomokuLearner;

/// The catalog entry.
pub static FAMILY: Family<Gomoku> = Family {
    info: Info {
        name: rules::NAME,
        options: rules::OPTIONS,
        presets: &[
            Preset {
                name: "caro",
                title: "Caro",
                summary: "Five in a row on squared paper, unless both ends are blocked",
                options: &[("rules", "caro")],
            },
            Preset {
                name: rules::NAME,
                title: "Gomoku",
                summary: "Stones on a wooden board: the first to five in a row wins",
                options: &[],
            },
            Preset {
                name: "renju",
                title: "Renju",
                summary: "Gomoku made fair: some of Black's strongest moves are forbidden",
                options: &[("rules", "renju")],
            },
            Preset {
                name: "planete-h",
                title: "Planète H",
                summary: "Green tiles against red bombs: exactly five in a row",
                options: &[("rules", "standard"), ("size", "12")],
            },
        ],
        split_moves: formats::split_moves,
        formats: formats::ALL,
        readers: formats::READERS,
        tag_names: folkplay_core::sgf::TAG_NAMES,
        sgf_game: Some(formats::SGF_GAME),
        protocols: protocol::ALL,
        suite: include_str!("../assets/suite.csv"),
        editable: &[],
        #[cfg(feature = "train")]
        trainers: train::ALL,
        #[cfg(not(feature = "train"))]
        trainers: &[],
        data: Data {
            needed: |game| {
                ["weights", "master"]
                    .map(|it| format!("gomoku/{}-{it}.bin", game.value(&rules::RULES)))
                    .into()
            },
            cut: |_, _| Vec::new(),
        },
        tunable: &[players::master::params::Params::TUNABLE, folkplay_search::TimeParams::TUNABLE],
        lessons: Some(players::lessons::STORE),
        random_opening: Some(opening::random),
        samples: &[
            "h8 i9 j7 g9 k9 h10",
            "d4 g7 e8 h5 i8 f6 f9",
            "h8 h9 k5 i9 j9 i8 i7 g10 j7",
            "c12 f11 e9 g8 j10 h11 i7 g12 k8 e6",
        ],
    },
    start: Gomoku::start,
    players: players::ALL,
    exploiter: None,
};
