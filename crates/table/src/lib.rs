//! A table: who sits where, who sees what, and when engines move. Events go in and effects come
//! out; the host does the waiting, the thinking, the storing and the talking.
//!
//! Internal to Folkplay, the messages included: they may change in any release.

mod actions;
mod archive;
mod catalog;
mod chat;
pub mod coach;
mod consent;
mod decisions;
mod house;
mod job;
pub mod messages;
mod parcel;
mod play;
mod saved;
mod seating;
mod seats;
mod setup;
mod sitter;
mod snapshot;
mod stop;
pub mod study;
mod table;
#[cfg(test)]
mod tests;
mod time;
mod token;

pub use house::House;
pub use job::{Choice, Job};
pub use parcel::Parcel;
pub use seating::Order;
pub use table::{Effect, Event, Table, Ticket};
pub use token::Token;
