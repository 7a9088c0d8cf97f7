//! A table: who sits where, who sees what, and when engines move. Events go in and effects come
//! out; the host does the waiting, the thinking, the storing and the talking.
//!
//! [`Table`] routes each event to the part that owns the state: `seating`, `attendance`, `clock`,
//! `negotiation`, `chat`, `round` or `engines`. The other modules only read a table.
//!
//! Internal to Folkplay, the messages included: they may change in any release.

pub mod archive;
mod attendance;
mod catalog;
mod chat;
mod clock;
mod decisions;
mod engines;
mod event;
mod house;
mod job;
pub mod messages;
mod negotiation;
mod occupant;
mod offers;
mod parcel;
mod player_cache;
pub mod query;
mod round;
mod saved;
mod seating;
mod setup;
mod snapshot;
mod state;
pub mod study;
mod table;
mod terms;
#[cfg(test)]
mod tests;
mod text;
mod timeouts;
mod token;

pub use catalog::catalog;
pub use event::{Choice, Event, Order, Ticket};
pub use house::House;
pub use job::{Effect, Job};
pub use parcel::Parcel;
pub use player_cache::{PlayerCache, TableKey};
pub use setup::open_alone;
pub use table::Table;
pub use token::Token;
