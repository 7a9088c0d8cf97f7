//! One table: its seats, clocks, chat and engines, through game after game. It does no I/O. Its
//! host (the server, a Web Worker or the terminal) does the waiting, searching, storing and sending.
//!
//! 1. [`Setup::open`](messages::Setup::open) makes a [`Table`]. People are known by [`Token`].
//! 2. The host passes each [`Event`] to [`Table::handle`], and gets an [`Effect`]: run a [`Job`] (an
//!    engine's search), or wait. The result comes back as the next event.
//! 3. After each event the host stores what is [unsaved](Table::unsaved), and sends each person [`Table::snapshot`].
//!
//! Start at `table.rs`, which routes events. `state` holds the parts, each with private state:
//! `seating`, `attendance`, `clock`, `negotiation`, `chat`, `round` and `engines`. `offers` (what a
//! person may do now), `timeouts` (what happens if nobody acts), `snapshot` and [`archive`] only
//! read it. [`query`] answers the analysis board, and [`study`] is the experiment with volunteers.
//!
//! Internal to Folkplay, the messages included: they may change in any release.

pub mod archive;
mod attendance;
mod ballots;
mod catalog;
mod chat;
mod clock;
mod config;
mod engines;
mod event;
mod explanations;
mod job;
pub mod messages;
mod negotiation;
mod occupant;
mod offers;
mod player_cache;
pub mod query;
mod rated;
mod round;
mod saved;
mod seating;
mod serialized_job;
mod settings;
mod setup;
mod signals;
mod snapshot;
mod state;
pub mod study;
mod summary;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod timeouts;
mod token;

pub use catalog::catalog;
pub use config::PairingId;
pub use event::{EngineMove, Event, SocketAction, Ticket};
pub use job::{Effect, Job};
pub use player_cache::{PlayerCache, TableKey};
pub use rated::level_of;
pub use saved::{SavePoint, SavedMove, Unsaved};
pub use serialized_job::SerializedJob;
pub use settings::ServerSettings;
pub use setup::open_local;
pub use summary::{SeatSummary, Summary};
pub use table::Table;
pub use text::{FORGOTTEN_NAME, check_line, check_name};
pub use token::Token;
