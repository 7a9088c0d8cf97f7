//! Who can play Truco with envido.

mod belief;
pub mod decision;
pub mod equilibrium;
pub mod equity;
pub mod features;
pub mod habits;
mod levels;
pub mod master;
mod mcts;
pub mod network;
mod policy;
mod search;
pub mod state;
#[cfg(test)]
mod tests;

use folkplay_core::{PlayerKind, Random};
use folkplay_search::players;

use crate::rules::Envido;

pub const ALL: &[PlayerKind<Envido>] =
    players![master::KIND, levels of levels::Level, policy::KIND, mcts::KIND, Random::kind()];
