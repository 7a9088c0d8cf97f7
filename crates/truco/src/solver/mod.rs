//! Solves a hand of two-seat Truco by counterfactual regret minimisation (CFR; Zinkevich et al.,
//! 2007). Training solves the whole hand and keeps the first trick's [`Strategy`] as the blueprint.
//! In play, the [`Subgame`] after the first trick is re-solved from the blueprint's ranges.
//!
//! A *holding* is a player's cards by class, and with a public state it is an information set.
//! Numbers are stored with a *row* for each holding, and a SIMD *lane* for each set of cards on the
//! table. A *plane* is all the rows and lanes of one range, or of one action.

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
