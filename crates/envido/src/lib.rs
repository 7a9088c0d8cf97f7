//! Truco with envido, as played in the south of Brazil, Argentina and Uruguay.
//!
//! Internal to Folkplay: this API may change in any release.

#[cfg(feature = "train")]
mod exploit;
mod players;
mod rules;
mod solver;
#[cfg(test)]
mod testing;
#[cfg(feature = "train")]
mod train;

use folkplay_cards::players::params::Params;
use folkplay_core::data::Data;
use folkplay_core::{Family, Info};

pub use rules::Envido;
#[cfg(feature = "train")]
pub use train::EnvidoLearner;

/// The catalog entry.
pub static FAMILY: Family<Envido> = Family {
    info: Info {
        name: rules::NAME,
        options: rules::OPTIONS,
        presets: rules::PRESETS,
        split_moves: rules::split_moves,
        formats: &[],
        readers: &[],
        tag_names: folkplay_core::TagNames::PLAIN,
        sgf_game: None,
        protocols: &[],
        suite: include_str!("../assets/suite.csv"),
        editable: &[],
        #[cfg(feature = "train")]
        trainers: train::ALL,
        #[cfg(not(feature = "train"))]
        trainers: &[],
        data: Data {
            needed: |game| {
                let solved = rules::Rules::from_spec(game).ok().filter(|it| it.has_a_model());
                let network = format!("envido/policy-{}.bin", game.value(&rules::SEATS));
                solved.map(|_| solver::model::FILE.into()).into_iter().chain([network]).collect()
            },
            cut: solver::model::cut,
        },
        tunable: &[Params::TUNABLE],
        lessons: None,
        random_opening: None,
        samples: &["deal:-:7o,6o,Kc:?,?,? Kc 3p", "deal:-:?,?,?:3c,7e,5e envido"],
    },
    start: Envido::start,
    players: players::ALL,
    #[cfg(feature = "train")]
    exploiter: Some(exploit::EXPLOITER),
    #[cfg(not(feature = "train"))]
    exploiter: None,
};
