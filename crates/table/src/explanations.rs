//! The reasons that engines gave for their moves, kept until they give nothing away.

use std::collections::BTreeMap;
use std::sync::Arc;

use folkplay_catalog::Game;
use folkplay_core::{Error, Result, message};
use serde_json::Value;

use crate::messages::MoveExplanation;

#[derive(Clone, Default)]
pub struct Explanations {
    by_ply: BTreeMap<usize, Arc<Value>>,
    opened: Option<usize>,
}

impl Explanations {
    pub fn add(&mut self, ply: usize, why: Option<Value>) {
        self.by_ply.extend(why.map(|why| (ply, Arc::new(why))));
    }

    /// Forgets the moves that were taken back.
    pub fn rewind(&mut self, plies: usize) {
        self.by_ply.split_off(&plies);
        self.opened = None;
    }

    /// The plies whose reasons may be shown: those of the hands that are over.
    pub fn public(&self, game: &Game) -> Vec<usize> {
        let is_hand_in_play = game.has_secrets() && game.turn().first().is_some();
        let end = match is_hand_in_play {
            true => game.written().iter().rposition(|ply| ply.seat.is_none()).unwrap_or(0),
            false => game.plies(),
        };
        self.by_ply.range(..end).map(|(&ply, _)| ply).collect()
    }

    pub fn open(&mut self, ply: usize, game: &Game) -> Result<()> {
        if !self.public(game).contains(&ply) {
            let why =
                message!("not-explained", "only an engine's move in a finished hand can be opened");
            return Err(Error::illegal(why));
        }
        self.opened = Some(ply);
        Ok(())
    }

    pub fn opened(&self) -> Option<MoveExplanation> {
        let (&ply, why) = self.by_ply.get_key_value(&self.opened?)?;
        Some(MoveExplanation { ply, why: Value::clone(why) })
    }
}
