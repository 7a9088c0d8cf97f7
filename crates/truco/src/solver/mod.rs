//! Solves a hand of two-seat Paulista by counterfactual regret minimisation, range against range.
//!
//! Training solves the whole hand and keeps the first trick's [`Strategy`]. In play, the [`Subgame`]
//! that the first trick led to is solved again, from the ranges that the plan implies.

#[cfg(feature = "train")]
mod blueprint;
mod cfr;
mod history;
pub mod holdings;
mod lanes;
mod last_trick;
mod payoffs;
mod showdown;
mod strategy;
mod subgame;
#[cfg(test)]
mod tests;
mod tree;
mod trick;

#[cfg(feature = "train")]
pub use blueprint::solve_blueprint;
pub use history::PublicHistory;
pub use payoffs::Payoffs;
pub use strategy::Strategy;
pub use subgame::Subgame;
pub use tree::Betting;
