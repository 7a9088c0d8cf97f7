//! Draughts: Brazilian, International, Russian and English, from one piece of code.
//!
//! Internal to Folkplay: this API may change in any release.

mod cpu;
mod formats;
mod opening;
mod players;
mod protocol;
mod rules;
mod tablebase;
#[cfg(feature = "train")]
mod train;

use folkplay_core::data::Data;
use folkplay_core::{Family, Info, Preset};

pub use rules::Draughts;
#[cfg(feature = "train")]
pub use train::DraughtsLearner;

/// The catalog entry.
pub static FAMILY: Family<Draughts> = Family {
    info: Info {
        name: rules::NAME,
        options: rules::OPTIONS,
        presets: &[
            Preset {
                name: "damas",
                title: "Damas",
                summary: "Brazilian draughts: flying kings, and you must take the most",
                options: &[("variant", "brazilian")],
            },
            Preset {
                name: rules::NAME,
                title: "Draughts",
                summary: "The international game, on a hundred squares",
                options: &[],
            },
            Preset {
                name: "shashki",
                title: "Shashki",
                summary: "Russian draughts: choose any capture, and be crowned on the way",
                options: &[("variant", "russian")],
            },
            Preset {
                name: "checkers",
                title: "Checkers",
                summary: "English draughts: men take forwards, and kings move one step",
                options: &[("variant", "english")],
            },
        ],
        split_moves: rules::split_moves,
        formats: formats::ALL,
        readers: &[],
        tag_names: formats::TAG_NAMES,
        sgf_game: None,
        protocols: protocol::ALL,
        suite: include_str!("../assets/suite.csv"),
        editable: &[],
        #[cfg(feature = "train")]
        trainers: train::ALL,
        #[cfg(not(feature = "train"))]
        trainers: &[],
        data: Data {
            needed: |game| {
                ["master", "patterns", "tables"]
                    .map(|it| format!("draughts/{}-{it}.bin", game.value(&rules::VARIANT)))
                    .into()
            },
            cut: |_, _| Vec::new(),
        },
        tunable: &[players::master::Params::TUNABLE, folkplay_search::TimeParams::TUNABLE],
        lessons: None,
        random_opening: Some(opening::random),
        samples: &["32-28 18-23 38-32 12-18 43-38 7-12", "22-18 11-15 18x11 8x15 21-17 4-8"],
    },
    start: Draughts::start,
    players: players::ALL,
    exploiter: None,
};
