//! The parts of the players that every Truco has.

pub mod buckets;
pub mod evaluation;
pub mod explanation;
pub mod features;
pub mod levels;
pub mod mcts;
pub mod network;
pub mod params;
pub mod probability;
pub mod rollouts;
pub mod trick;
