//! A table as it is stored. A change to any type that it holds, here or elsewhere, needs a new version.

mod moves;
mod version_1;

use folkplay_catalog::Game;
use folkplay_core::{Error, ErrorKind, Message, Record, Result, Spec, message};
use serde::{Deserialize, Serialize};

pub use self::moves::{SavePoint, SavedMove, Unsaved};
use crate::chat::Chat;
use crate::clock::Clock;
use crate::config::TableConfig;
use crate::negotiation::Negotiation;
use crate::round::Round;
use crate::seating::Seating;
use crate::signals::Signals;

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Envelope<S> {
    version: u32,
    /// Its spec has the name that the game was chosen by.
    record: Record,
    table: S,
}

/// The parts of a table that outlast a restart, but for the game.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedState {
    #[serde(rename = "terms")]
    pub config: TableConfig,
    pub seating: Seating,
    pub round: Round,
    pub clock: Clock,
    pub negotiation: Negotiation,
    pub chat: Chat,
    #[serde(default, skip_serializing_if = "Signals::is_empty")]
    pub signals: Signals,
}

impl SavedState {
    pub fn new(config: TableConfig, seating: Seating, round: Round, clock: Clock) -> Self {
        let (negotiation, chat, signals) = Default::default();
        Self { config, seating, round, clock, negotiation, chat, signals }
    }
}

pub fn write(game: &Game, state: SavedState) -> String {
    let mut record = game.record();
    record.game = Spec::new(game.kind().preset().name).overridden_by(&record.game);
    let saved = Envelope { version: VERSION, record, table: state };
    serde_json::to_string(&saved).expect("a table has only strings for keys")
}

pub fn read(text: &str) -> Result<(Game, SavedState)> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let damaged = |why: Message| {
        Error::syntax(message!("table-damaged", "the stored table is damaged: {why}", why))
    };
    let broken = |error: serde_json::Error| damaged(error.to_string().into());
    let Versioned { version } = serde_json::from_str(text).map_err(broken)?;
    let saved = match version {
        ..=1 => serde_json::from_str(text).and_then(|Envelope { record, table, .. }| {
            let table = serde_json::from_value(version_1::migrate(table))?;
            Ok(Envelope { version, record, table })
        }),
        VERSION => serde_json::from_str(text),
        _ => {
            let why = message!(
                "table-newer",
                "the stored table is of version {version}, which needs a newer Folkplay",
                version
            );
            return Err(Error::new(ErrorKind::Newer, why));
        }
    };
    let Envelope::<SavedState> { record, table, .. } = saved.map_err(broken)?;
    let mut game = Game::replay(&record).map_err(|error| damaged(error.message().clone()))?;
    record.ending.into_iter().for_each(|ending| game.end(ending));
    if table.seating.count() != game.seats() {
        return Err(damaged(message!("table-misfit", "its seats do not fit its game")));
    }
    Ok((game, table))
}
