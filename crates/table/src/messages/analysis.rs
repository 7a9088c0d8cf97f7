//! The analysis board and the review. The page keeps the game, and sends it with each query.

use folkplay_analysis::{Advice, AdvisedLine, Note, SideSummary};
use folkplay_core::Record;

use super::{ErrorMessage, GameResult, Snapshot};

messages! {
    /// A position, as a start and the moves from there.
    pub struct GamePosition {
        pub game: String,
        pub position: Option<String>,
        pub moves: Vec<String>,
    }

    /// A host gives no more threads or memory than it can spare.
    #[derive(Copy)]
    pub struct SearchSettings {
        /// Null for no limit. A crowded server stops it all the same.
        pub ms: Option<u32>,
        pub lines: usize,
        pub threads: usize,
        pub hash_mb: u32,
    }

    /// The most that a host gives one search.
    #[derive(Copy)]
    pub struct Capacity {
        pub threads: usize,
        pub hash_mb: u32,
    }

    #[serde(tag = "type", rename_all = "lowercase")]
    pub enum Query {
        /// The board, and then the engine's best lines if they are wanted.
        Look { spot: GamePosition, search: Option<SearchSettings> },
        /// The keys by which the page finds the position in its collections, and the book's moves.
        Explore { spot: GamePosition },
        /// A note on each move from the one with this index on, last first.
        Review { spot: GamePosition, from: usize },
        /// A file in base64, or a position or moves of `game`.
        Read { game: String, file: String },
        /// Records as one file, each with the faults among its notes written in.
        Write {
            #[cfg_attr(test, ts(type = "[unknown, Note[]][]"))]
            games: Vec<(Record, Vec<Note>)>,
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
            capacity: Capacity,
        },
        /// `moves` are the legal ones, each with the key that it leads to.
        Keys { key: u32, moves: Vec<(String, u32)>, book: Vec<AdvisedLine> },
        Advice { advice: Advice },
        Note { note: Note },
        /// The review is complete.
        Accounts { accounts: Vec<SideSummary> },
        /// For each game, `keys` has those of its first positions: four bytes each, low first, in base64.
        Games { games: Vec<ImportedGame>, keys: Vec<String>, faults: Vec<ErrorMessage> },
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
