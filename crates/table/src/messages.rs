//! What the page and a table say to each other. The page's TypeScript is generated from this.
//!
//! Seats and sides count from 1.

#![allow(missing_docs)]

use serde::{Deserialize, Serialize};

macro_rules! messages {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "messages.ts"))]
        $item
    )*};
}

messages! {
    #[serde(tag = "type", rename_all = "lowercase")]
    pub enum Request {
        Create { setup: Setup },
        Join { table: String },
        Act { action: Action },
    }

    #[serde(tag = "type", rename_all = "lowercase")]
    pub enum Action {
        Move {
            #[serde(rename = "move")]
            mv: String,
            /// How many moves had been made when it was chosen. A stale move is ignored.
            plies: usize,
        },
        Undo,
        Hint,
        /// Offers a draw or a count, or takes that offer. People on one screen have agreed already.
        Stop,
        Resign,
        Rematch,
        Pause,
        Resume,
        /// The screen has been handed over, so the next person's cards may be shown.
        Reveal,
        /// Asks for the reasons for one of the `explained` moves.
        Explain { ply: usize },
    }

    #[serde(tag = "type", rename_all = "lowercase")]
    pub enum Reply {
        Catalog { games: Vec<GameCard> },
        Table { id: String, table: Box<Snapshot> },
        /// There is no such table.
        Gone,
        Error { message: String },
    }

    pub struct GameCard {
        pub name: String,
        pub family: String,
        pub title: String,
        pub summary: String,
        pub options: Vec<OptionCard>,
        /// The first is the default.
        pub players: Vec<PlayerCard>,
    }

    pub struct OptionCard {
        pub name: String,
        pub about: String,
        pub default: String,
        pub choices: Vec<String>,
        /// Whether other values may be typed.
        pub open: bool,
    }

    pub struct PlayerCard {
        pub name: String,
        pub about: String,
        pub options: Vec<OptionCard>,
    }

    pub struct Setup {
        /// A spec, such as `caro:size=20`.
        pub game: String,
        pub position: Option<String>,
        pub seats: Vec<Occupant>,
        /// An engine's time for a move.
        pub think_ms: u32,
        pub pace: Pace,
    }

    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    pub enum Pace {
        Relaxed,
        Normal,
        Instant,
    }

    pub struct Occupant {
        pub name: String,
        /// A player's spec; null for a person.
        pub player: Option<String>,
    }

    /// All that the page shows.
    pub struct Snapshot {
        /// The name that the game was chosen by, which picks its look.
        pub name: String,
        pub family: String,
        pub title: String,
        /// The full spec.
        pub game: String,
        pub seats: Vec<SeatState>,
        /// Whose view this is; null for a spectator's.
        pub viewer: Option<u8>,
        /// The seat whose person must take the screen before their cards are shown.
        pub handover: Option<u8>,
        pub turn: Vec<u8>,
        /// The viewer's moves now.
        pub legal: Vec<String>,
        pub moves: Vec<Ply>,
        /// The family's own view type.
        #[cfg_attr(test, ts(type = "unknown"))]
        pub board: serde_json::Value,
        pub result: Option<Verdict>,
        pub hint: Option<String>,
        pub hinting: bool,
        /// This turn's offer to stop, and what has become of it.
        pub stop: Option<StopOffer>,
        /// What stopping now would give, in a game where that is a count and not a draw.
        pub count: Option<Verdict>,
        /// The indexes of the moves whose reasons can be asked for.
        pub explained: Vec<usize>,
        /// The last of those that was asked for.
        pub decision: Option<Decision>,
        pub paused: bool,
        /// The controls that apply now.
        pub offers: Vec<Offer>,
    }

    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    pub enum StopOffer {
        /// By the engines, for the person on turn to take or to play past.
        Made,
        Pending,
        /// Declined, as the game is still in its opening.
        Early,
        Declined,
    }

    pub struct Decision {
        pub ply: usize,
        /// The family's own type.
        #[cfg_attr(test, ts(type = "unknown"))]
        pub why: serde_json::Value,
    }

    pub struct SeatState {
        pub name: String,
        pub player: Option<String>,
        pub side: u8,
        pub thinking: bool,
    }

    pub struct Ply {
        /// Null for a deal.
        pub seat: Option<u8>,
        #[serde(rename = "move")]
        pub mv: String,
    }

    pub struct Verdict {
        /// A side; null for a draw.
        pub winner: Option<u8>,
        pub reason: Reason,
    }

    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    pub enum Reason {
        Board,
        Resignation,
        Time,
        Agreement,
        Forfeit,
    }

    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    pub enum Offer {
        Undo,
        Hint,
        Stop,
        Resign,
        Rematch,
        Pause,
        Resume,
    }
}
