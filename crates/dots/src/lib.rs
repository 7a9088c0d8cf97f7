//! Dots (Kropki, Tochki): surround the other player's dots on squared paper.
//!
//! Internal to Folkplay: this API may change in any release.

mod formats;
mod opening;
mod players;
mod protocol;
mod rules;
#[cfg(test)]
mod testing;
#[cfg(feature = "train")]
mod train;

use folkplay_core::data::Data;
use folkplay_core::{Family, Info, Preset};

pub use rules::Dots;
#[cfg(feature = "train")]
pub use train::{NetworkLearner, PatternsLearner};

/// The catalog entry.
pub static FAMILY: Family<Dots> = Family {
    info: Info {
        name: rules::NAME,
        options: rules::OPTIONS,
        presets: &[
            Preset {
                name: "kropki",
                title: "Kropki",
                summary: "Two pens and squared paper: draw a loop around the other's dots",
                options: &[("rules", "classic"), ("size", "20"), ("start", "empty")],
            },
            Preset {
                name: rules::NAME,
                title: "Dots",
                summary: "The Russian sport: a full sheet, and you may stop once you are safe",
                options: &[],
            },
        ],
        split_moves: |moves| moves.split_whitespace().collect(),
        formats: formats::ALL,
        readers: &[],
        tag_names: folkplay_core::sgf::TAG_NAMES,
        sgf_game: Some(formats::sgf::GAME),
        protocols: protocol::ALL,
        suite: include_str!("../assets/suite.csv"),
        editable: &players::templates::FILES,
        #[cfg(feature = "train")]
        trainers: train::ALL,
        #[cfg(not(feature = "train"))]
        trainers: &[],
        data: Data {
            needed: |_| vec!["dots/patterns.bin".into(), "dots/network.bin".into()],
            cut: |_, _| Vec::new(),
        },
        tunable: &[players::master::Params::TUNABLE],
        lessons: None,
        random_opening: Some(opening::random),
        samples: &["21,16 20,14 18,15 19,17 21,18 19,19 18,13 21,13 15,14 23,13 24,17 18,18"],
    },
    start: Dots::start,
    players: players::ALL,
    exploiter: None,
};
