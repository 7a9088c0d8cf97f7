//! What the Brazilian Truco and the Truco with envido share: cards, deals and tricks, the solver of
//! two-seat hands, and the parts of a player that infers hidden cards by a policy network.
//!
//! Internal to Folkplay: this API may change in any release.
#![allow(missing_docs)]

pub mod players;
mod rules;
pub mod solver;
#[cfg(feature = "train")]
pub mod train;

pub use rules::*;
