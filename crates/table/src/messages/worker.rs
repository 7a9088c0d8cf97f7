//! With no server: what a worker's script and the WebAssembly module say to each other.

use super::{
    Action, Answer, ErrorMessage, Film, GameCard, GameId, PastGame, Query, Setup, Snapshot,
};
use crate::event::Choice;
use crate::parcel::Parcel;

messages! {
    #[serde(tag = "type", rename_all = "lowercase")]
    pub enum Order {
        Catalog,
        /// The trained files that a game needs.
        Needs { game: String },
        /// For building the site: puts the pieces of a trained file on the shelf, if it is to be cut.
        Cut { name: String },

        /// These two take the place of the table that was being kept.
        Lay { setup: Setup },
        Restore { state: String },
        Act { action: Action },
        /// The last `Think` is done.
        Thought {
            #[cfg_attr(test, ts(type = "unknown"))]
            choice: Option<Choice>,
            took_ms: f64,
        },
        /// The time of the last `Wake` has passed.
        Woke,
        Alarm,
        /// The person has gone, and the table stands still.
        Leave,

        Past { state: String, id: GameId, started: u32, current: bool },
        Film { state: String },
        Export { state: String, format: String },

        /// These two tell of their progress.
        Think {
            #[cfg_attr(test, ts(type = "unknown"))]
            parcel: Parcel,
        },
        Ask { query: Query },
    }

    #[serde(tag = "type", rename_all = "lowercase")]
    pub enum Output {
        Catalog { games: Vec<GameCard> },
        Names { names: Vec<String> },
        /// The table after an order.
        Step {
            /// To be stored.
            state: String,
            table: Box<Snapshot>,
            /// Null leaves the last in force.
            next: Option<Next>,
            /// How soon it wants `Alarm`.
            alarm_ms: Option<f64>,
        },
        Past { game: PastGame },
        Film { film: Box<Film> },
        File { name: String, text: String },
        Choice {
            #[cfg_attr(test, ts(type = "unknown"))]
            choice: Option<Choice>,
        },
        Answer { answer: Answer },
        Done,
        Refused { error: ErrorMessage },
    }

    /// A table's effect.
    #[serde(tag = "type", rename_all = "lowercase")]
    pub enum Next {
        Rest,
        Think {
            #[cfg_attr(test, ts(type = "unknown"))]
            parcel: Box<Parcel>,
            /// Whether it is worth finishing even if the table moves on. Nothing waits for such a one.
            is_lasting: bool,
        },
        Hurry,
        Wake { ms: f64 },
    }
}
