//! Truco, as played in São Paulo and Minas Gerais, for two, four or six seats.
//!
//! Internal to Folkplay: this API may change in any release.

mod abstraction;
mod exploit;
mod model;
mod players;
mod protocol;
mod rules;
#[cfg(test)]
mod testing;
#[cfg(feature = "train")]
mod train;

use folkplay_core::data::Data;
use folkplay_core::{Family, Info, Preset};

pub use protocol::minitruco;
pub use rules::Truco;
#[cfg(feature = "train")]
pub use train::TrucoLearner;

/// The catalog entry.
pub static FAMILY: Family<Truco> = Family {
    info: Info {
        name: rules::NAME,
        options: rules::OPTIONS,
        presets: &[Preset {
            name: rules::NAME,
            title: "Truco",
            summary: "Three cards, four manilhas and a good bluff: the first to twelve wins",
            options: &[],
        }],
        split_moves: |text| text.split_whitespace().collect(),
        formats: &[],
        readers: &[],
        tag_names: folkplay_core::TagNames::PLAIN,
        sgf_game: None,
        protocols: &[],
        suite: include_str!("../assets/suite.csv"),
        editable: &players::CONTROLLERS,
        #[cfg(feature = "train")]
        trainers: train::ALL,
        #[cfg(not(feature = "train"))]
        trainers: &[],
        data: Data {
            needed: |game| {
                let solved = rules::Rules::from_spec(game).ok().filter(|it| it.seats() == 2);
                let model = solved.map(|rules| format!("{}.bin", model::asset_stem(rules.mode)));
                let network = format!("truco/instinct-{}.bin", game.value(&rules::SEATS));
                model.into_iter().chain([network]).collect()
            },
            cut: model::cut,
        },
        tunable: &[folkplay_cards::players::params::Params::TUNABLE],
        lessons: None,
        random_opening: None,
        samples: &["deal:Qe:6p,Kc,2e:?,?,? Kc 7o", "deal:4o:?,?,?:3c,7e,5p Ao 7e Qp"],
    },
    start: Truco::start,
    players: players::ALL,
    exploiter: Some(exploit::EXPLOITER),
};
