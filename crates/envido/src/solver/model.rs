//! The trained model. For each score it has the match equity, the envido's strategy, and a blueprint
//! of the first trick, which scores with like payoffs share.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use folkplay_cards::solver::Strategy;
use folkplay_core::data::{Piece, asset};
use folkplay_core::{Error, Result, trained};
use folkplay_lab::FileHeader;
use serde::{Deserialize, Serialize};

use super::contest::ContestStrategy;
use super::outcomes::Outcomes;
use super::{VARIANT, after_scoring};

pub const FILE: &str = "envido/model.bin";
const HEADER: FileHeader = FileHeader { format: "envido model", version: 1 };

#[derive(Default, Serialize, Deserialize)]
pub struct Model {
    pub scores: BTreeMap<[u8; 2], Solution>,
    /// Encoded, by the score that each was solved for. A model that is [cut] has none.
    pub blueprints: BTreeMap<[u8; 2], Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
pub struct Solution {
    /// The mano's, before the deal.
    pub equity: f64,
    /// Encoded.
    pub contest: Vec<u8>,
    /// The score whose blueprint serves here.
    pub blueprint: [u8; 2],
}

impl Model {
    pub fn built_in() -> Arc<Self> {
        static MODEL: OnceLock<Arc<Model>> = OnceLock::new();
        let read = || Self::read(trained!("envido", "model.bin"));
        Arc::clone(MODEL.get_or_init(|| read().expect("the built-in model is whole").into()))
    }

    pub fn read(file: &[u8]) -> Result<Self> {
        let is_sound =
            |model: &Self| model.scores.values().all(|it| (0.0..=1.0).contains(&it.equity));
        let model = postcard::from_bytes(HEADER.decode(file)?).ok().filter(is_sound);
        model.ok_or_else(|| Error::syntax("a score in it is malformed"))
    }

    pub fn write(&self) -> Vec<u8> {
        HEADER.encode(&postcard::to_stdvec(self).expect("a model has only numbers and bytes"))
    }

    /// The mano's equity before the deal, if the match is over or the score solved.
    pub fn equity(&self, lacking: [u8; 2]) -> Option<f64> {
        match lacking {
            [0, _] => Some(1.0),
            [_, 0] => Some(0.0),
            _ => self.scores.get(&lacking).map(|solved| solved.equity),
        }
    }

    /// `None` unless every score that the tricks can lead to is solved.
    pub fn outcomes(&self, lacking: [u8; 2]) -> Option<Outcomes> {
        let mut equities = [[0.0; 4]; 2];
        for (winner, equities) in equities.iter_mut().enumerate() {
            for (equity, &stake) in equities.iter_mut().zip(VARIANT.stakes) {
                let [own, other] = after_scoring(lacking, winner, stake);
                *equity = 1.0 - self.equity([other, own])?;
            }
        }
        Some(Outcomes { lacking, equities })
    }

    pub fn contest(&self, lacking: [u8; 2]) -> Option<ContestStrategy> {
        ContestStrategy::decode(&self.scores.get(&lacking)?.contest)
    }

    /// The first trick's strategy, with the payoffs of this very score.
    pub fn blueprint(&self, lacking: [u8; 2]) -> Option<Strategy> {
        let (key, payoffs) =
            (self.scores.get(&lacking)?.blueprint, self.outcomes(lacking)?.payoffs()?);
        let decode = |model: &Self| Strategy::decode(payoffs, model.blueprints.get(&key)?);
        decode(self).or_else(|| decode(&Self::read(&asset(&piece_name(key))?).ok()?))
    }
}

fn piece_name([own, other]: [u8; 2]) -> String {
    format!("envido/model/{own}-{other}.bin")
}

/// Splits the model for loading on demand: a file for each blueprint, and one with the rest.
pub fn cut(name: &str, file: &[u8]) -> Vec<Piece> {
    let Ok(Model { scores, blueprints }) = Model::read(file) else { return Vec::new() };
    let piece = |(key, blueprint)| {
        (
            piece_name(key),
            Model { blueprints: [(key, blueprint)].into(), ..Model::default() }.write(),
        )
    };
    let rest = Model { scores, ..Model::default() };
    blueprints.into_iter().map(piece).chain([(name.into(), rest.write())]).collect()
}
