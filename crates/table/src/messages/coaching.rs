//! The analysis board and the review. The page keeps the game, and says each time what it means.

use folkplay_core::Record;

use super::{Snapshot, Verdict};

messages! {
    /// A position, by the way to it.
    pub struct Spot {
        pub game: String,
        pub position: Option<String>,
        pub moves: Vec<String>,
    }

    #[serde(tag = "type", rename_all = "lowercase")]
    pub enum Query {
        /// The board, and then the best lines for this long.
        Look { spot: Spot, think_ms: u32 },
        /// A note on each move from the one with this index on, last first.
        Review { spot: Spot, from: usize },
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
        Accounts { accounts: Vec<Account> },
        Games { games: Vec<Entry>, faults: Vec<String> },
        File { name: String, text: String },
        Refused { message: String },
    }

    #[derive(Default)]
    pub struct Advice {
        /// Side 1's expected result, where there are two sides.
        pub chance: Option<f64>,
        pub lines: Vec<AdvisedLine>,
        pub depth: u32,
        /// The family's own type.
        #[cfg_attr(test, ts(type = "unknown"))]
        pub why: Option<serde_json::Value>,
        pub done: bool,
    }

    pub struct AdvisedLine {
        pub moves: Vec<String>,
        /// The mover's expected result.
        pub value: f64,
        /// How often it is to be played, in a game of chance.
        pub probability: Option<f64>,
        /// Whether the value is certain.
        pub proven: bool,
    }

    /// On the position after so many plies, and on the move made there.
    pub struct Note {
        pub ply: usize,
        /// Side 1's expected result, if it can be told.
        pub chance: Option<f64>,
        pub judgement: Option<Judgement>,
    }

    /// Values are the mover's expected results.
    pub struct Judgement {
        pub seat: u8,
        pub side: u8,
        pub best: f64,
        pub played: f64,
        /// The best move, and what follows.
        pub better: Vec<String>,
        pub fault: Option<Fault>,
        /// The points that it lost by force, if it is marked for that.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub points: Option<f64>,
    }

    #[derive(Copy, Eq, strum::Display)]
    #[serde(rename_all = "lowercase")]
    pub enum Fault {
        Inaccuracy,
        Mistake,
        Blunder,
    }

    /// One side's part in a game.
    pub struct Account {
        pub side: u8,
        pub inaccuracies: usize,
        pub mistakes: usize,
        pub blunders: usize,
        pub luck: Option<Luck>,
    }

    /// What moved a side's win chance in a game of cards. The three add up to the whole change.
    pub struct Luck {
        /// Never above 0.
        pub decisions: f64,
        /// From before each deal to its first decision.
        pub deals: f64,
        /// The cards that it could not see, and the others' play.
        pub rest: f64,
    }

    /// A game of a file.
    pub struct Entry {
        pub title: String,
        /// Its `game` has the name that fits it best.
        #[cfg_attr(test, ts(type = "unknown"))]
        pub record: Record,
        /// By side; empty where unknown.
        pub players: Vec<String>,
        pub event: String,
        pub date: String,
        pub result: Option<Verdict>,
    }
}
