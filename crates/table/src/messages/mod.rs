//! What the page and its host say to each other. The page's TypeScript is generated from this.
//!
//! Seats and sides count from 1.

#![allow(missing_docs)]

macro_rules! messages {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "messages.ts"))]
        $item
    )*};
}

mod analysis;
mod at_table;
mod club;
mod error;
mod lists;
mod setup;
mod tournament;
pub mod worker;

use folkplay_core::{Error, message};

pub use self::analysis::*;
pub use self::at_table::*;
pub use self::club::*;
pub use self::error::*;
pub use self::lists::*;
pub use self::setup::*;
pub use self::tournament::*;
use crate::token::Token;

/// Reads a [`Request`], or a worker's command.
pub fn parse<T: serde::de::DeserializeOwned>(json: &[u8]) -> folkplay_core::Result<T> {
    serde_json::from_slice(json).map_err(|detail| {
        let why = message!("not-a-request", "not a request ({detail}); reload the page", detail);
        Error::syntax(why)
    })
}

messages! {
    #[serde(tag = "type", rename_all = "lowercase")]
    pub enum Request {
        /// Comes first, with a guest's or a session's secret. It is answered by `Me`.
        Hello {
            #[cfg_attr(test, ts(type = "string"))]
            token: Token,
        },
        Create { setup: Setup },
        /// Leads to the unfinished match of that study, if there is one.
        Volunteer { enrolment: Enrolment },
        Join { table: String },
        /// Joins the waiting room that has this short code.
        Enter { code: String },
        Act { action: Action },
        /// Leaves the table's screen, though not the seat, and follows the lobby or nothing.
        Away { lobby: bool },
        /// One's own games, newest first, but for the first `skip`.
        History { skip: u32 },
        Replay { game: GameId },
        Download { game: GameId, file: Export },
        /// Takes an unfinished game off one's own list.
        Remove { game: GameId },
        /// The results of every study.
        Study,
        Participation { game: String, player: String },
        /// Its answers come with this number. It ends the last query of its kind.
        Ask { number: u32, query: Query },
        /// It has one answer, with this number.
        Club { number: u32, request: ClubRequest },
        /// Follows a tournament in place of any table.
        Follow { tournament: String },
        /// A piece of a request that is too long for one message.
        Part { text: String, is_last: bool },
    }

    #[serde(tag = "type", rename_all = "lowercase")]
    pub enum Reply {
        Catalog {
            games: Vec<CatalogGame>,
            /// Where other devices find this server, if they can.
            address: Option<String>,
        },
        Table {
            id: String,
            code: Option<String>,
            table: Box<Snapshot>,
            /// Why play is held up.
            trouble: Option<ErrorMessage>,
        },
        Lobby { rooms: Vec<Listing> },
        /// `next` is what to skip for the next page, if there is one.
        History { skip: u32, games: Vec<PastGame>, next: Option<u32> },
        Replay { game: GameId, replay: Box<GameReplay> },
        Removed { game: GameId },
        File { name: String, text: String },
        Study { findings: Vec<StudyResult> },
        Participation { participation: Participation },
        Answer { number: u32, answer: Answer },
        Me { me: Me },
        Club { number: u32, answer: ClubAnswer },
        Tournament { tournament: Box<TournamentView> },
        /// Quick pairing has found a game.
        Paired { table: String },
        /// Shows that the link is alive.
        Beat,
        /// There is no such table or tournament.
        Gone,
        Error { error: ErrorMessage },
    }
}
