//! A table: who sits where, whose view is shown, and when engines move. Events go in and effects
//! come out; the host does the waiting, the thinking and the talking.
//!
//! Internal to Folkplay, the messages included: they may change in any release.

mod catalog;
mod decisions;
mod job;
pub mod messages;
mod setup;
mod snapshot;
mod stop;
mod table;
#[cfg(test)]
mod tests;

pub use catalog::catalog;
pub use job::{Choice, Job};
pub use table::{Effect, Event, Table, Ticket};
