//! The analysis board and the review. The page keeps the game, and sends it with each query.

use folkplay_analysis::{Advice, Note, SideSummary};
use folkplay_core::Record;

use super::{ErrorMessage, GameResult, Snapshot};

messages! {
    /// A position, as a start and the moves from there.
    pub struct GamePosition {
        pub game: String,
        pub position: Option<String>,
        pub moves: Vec<String>,
    }

    #[serde(tag = "type", rename_all = "lowercase")]
    pub enum Query {
        /// The board, and then the best lines for this long.
        Look { spot: GamePosition, think_ms: u32 },
        /// A note on each move from the one with this index on, last first.
        Review { spot: GamePosition, from: usize },
        /// A file in base64, or a position or moves of `game`.
        Read { game: String, file: String },
        /// The record as a file, with the faults among the notes written in.
        Write {
            #[cfg_attr(test, ts(type = "unknown"))]
            record: Record,
            notes: Vec<Note>,
            format: String,
        },
    }

    #[serde(tag = "type", rename_all = "lowercase")]
    pub enum Answer {
        Position {
            table: Box<Snapshot>,
            /// The moves of a seat on turn whose cards are unknown.
            unseen: Vec<String>,
            formats: Vec<String>,
            /// Those of them that leave out tags and variations.
            lossy_formats: Vec<String>,
        },
        Advice { advice: Advice },
        Note { note: Note },
        /// The review is complete.
        Accounts { accounts: Vec<SideSummary> },
        Games { games: Vec<ImportedGame>, faults: Vec<ErrorMessage> },
        File { name: String, text: String },
        Refused { error: ErrorMessage },
    }

    /// A game of a file.
    pub struct ImportedGame {
        pub title: String,
        /// Its `game` has the name that fits it best.
        #[cfg_attr(test, ts(type = "unknown"))]
        pub record: Record,
        /// By side; empty where unknown.
        pub players: Vec<String>,
        pub event: String,
        pub date: String,
        pub result: Option<GameResult>,
    }
}
