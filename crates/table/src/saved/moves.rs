//! Storing a move by itself, where it is all that has happened since the table was stored.

use std::time::Duration;

use folkplay_core::{MAX_SEATS, Result, Rng};

use super::SavedState;
use crate::table::Table;

/// One move, with all else that it changes.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedMove {
    /// Its index in the game.
    pub ply: usize,
    /// As a record has it.
    pub mv: String,
    /// Whether a bot chose it in its own seat.
    pub is_by_bot: bool,
    /// The time that each seat has left, if there is a clock.
    pub clocks: Option<[Duration; MAX_SEATS]>,
}

/// What of a table has been stored.
pub struct SavePoint {
    state: SavedState,
    plies: usize,
    rewinds: u32,
    is_over: bool,
}

impl SavePoint {
    /// Whether its game was finished.
    pub fn is_over(&self) -> bool {
        self.is_over
    }
}

/// What must be stored to bring a [`SavePoint`] up to date.
#[allow(missing_docs)]
#[derive(Debug, PartialEq)]
pub enum Unsaved {
    Nothing,
    Move(SavedMove),
    /// All of [`Table::save`].
    Everything,
}

impl SavedState {
    fn apply(&mut self, mv: &SavedMove) {
        mv.clocks.into_iter().for_each(|left| self.clock.set_times(left));
        if mv.is_by_bot {
            self.round.note_bot_move(mv.ply);
        } else if self.config.study.is_none() {
            // In the study, a person's first move changes the summary too.
            self.round.note_person_move();
            self.clock.start();
        }
    }

    /// Comparing this leaves out what is not stored.
    fn json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a table has only strings for keys")
    }
}

impl Table {
    /// The table as it is now, for [`unsaved`](Self::unsaved) to compare with.
    pub fn save_point(&self) -> SavePoint {
        let (state, plies) = (self.state.to_saved(), self.state.game.plies());
        SavePoint { state, plies, rewinds: self.state.rewinds, is_over: self.is_over() }
    }

    /// What has changed between two of its save points, of which `now` is the latest.
    pub fn unsaved(&self, before: &SavePoint, now: &SavePoint) -> Unsaved {
        if (before.rewinds, before.is_over) != (now.rewinds, now.is_over) {
            return Unsaved::Everything;
        }
        let (ply, mut expected) = (before.plies, before.state.clone());
        let unsaved = match now.plies.checked_sub(ply) {
            Some(0) => Unsaved::Nothing,
            Some(1) => {
                let mv = self.state.game.last_move().expect("one has been made");
                let is_by_bot = now.state.round.bot_moves().last() == Some(&ply);
                let mv = SavedMove { ply, mv, is_by_bot, clocks: now.state.clock.times() };
                expected.apply(&mv);
                Unsaved::Move(mv)
            }
            _ => Unsaved::Everything,
        };
        if expected.json() == now.state.json() { unsaved } else { Unsaved::Everything }
    }

    /// Plays the moves that were stored after it was.
    pub fn with_moves(self, moves: &[SavedMove], rng: Rng) -> Result<Self> {
        let (mut saved, mut game) = (self.state.to_saved(), self.state.game);
        for mv in moves {
            game.play_numbered(&mv.mv, None)?;
            saved.apply(mv);
        }
        Ok(Self::new(game, saved, self.state.settings, rng))
    }
}
