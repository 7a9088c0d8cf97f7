//! A table as it is stored. A change to any type that it holds, here or elsewhere, needs a new version.

use std::sync::Arc;

use folkplay_catalog::Game;
use folkplay_core::{Error, Record, Result, Rng, Spec};
use serde::{Deserialize, Serialize};

use crate::messages::{Access, Level, Pace, Said, TimeControl};
use crate::sitter::Sitter;
use crate::{House, Table, Token};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved<L> {
    version: u32,
    /// Its spec has the name that the game was chosen by.
    record: Record,
    table: L,
}

/// All of a table that outlasts a restart, but for the game.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Lasting {
    pub terms: Terms,
    /// `None` for an open seat.
    pub seats: Vec<Option<Sitter>>,
    pub round: u32,
    /// In the games before this one.
    pub draws: u32,
    pub is_waiting: bool,
    pub is_paused: bool,
    /// Whether all have agreed to hints.
    pub has_hints: bool,
    pub chat: Vec<Said>,
}

/// What is settled when a table is laid.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub host: Token,
    pub access: Access,
    pub think_ms: u32,
    pub pace: Pace,
    pub clock: Option<TimeControl>,
    pub study: Option<Enrolled>,
    pub has_given_moves: bool,
}

impl Terms {
    /// For one screen, with no waiting.
    pub fn plain(host: Token) -> Self {
        let (access, pace) = (Access::Screen, Pace::Instant);
        Self { host, access, think_ms: 0, pace, clock: None, study: None, has_given_moves: false }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Enrolled {
    pub level: Level,
    /// The volunteer's matches at earlier tables.
    pub done: u32,
}

impl Lasting {
    pub fn new(terms: Terms, seats: Vec<Option<Sitter>>) -> Self {
        let (is_waiting, chat) = (seats.iter().any(Option::is_none), Vec::new());
        Self {
            terms,
            seats,
            round: 0,
            draws: 0,
            is_waiting,
            is_paused: false,
            has_hints: false,
            chat,
        }
    }
}

impl Table {
    /// The table as JSON, secrets included.
    pub fn save(&self) -> String {
        let mut record = self.game.record();
        record.game = Spec::new(self.game.kind().preset().name).overridden_by(&record.game);
        let saved = Saved { version: VERSION, record, table: &self.lasting };
        serde_json::to_string(&saved).expect("a table has only strings for keys")
    }

    /// Reads what [`save`](Self::save) gave.
    pub fn restore(text: &str, house: Arc<House>, rng: Rng) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let damaged = |why: String| Error::syntax(format!("the stored table is damaged: {why}"));
        let broken = |error: serde_json::Error| damaged(error.to_string());
        let Versioned { version } = serde_json::from_str(text).map_err(broken)?;
        if version > VERSION {
            return Err(Error::newer("the stored table", version.into()));
        }
        let Saved::<Lasting> { record, table, .. } = serde_json::from_str(text).map_err(broken)?;
        let mut game = Game::replay(&record).map_err(|error| damaged(error.to_string()))?;
        record.ending.into_iter().for_each(|ending| game.end(ending));
        if table.seats.len() != game.seats() {
            return Err(damaged("its seats do not fit its game".into()));
        }
        Ok(Self::lay(game, table, house, rng))
    }
}
