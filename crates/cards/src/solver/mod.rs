//! Solves the tricks of a two-seat hand by counterfactual regret minimisation (CFR; Zinkevich et al.,
//! 2007). Training solves the whole hand and keeps the first trick's [`Strategy`] as the blueprint.
//! In play, the [`Subgame`] after the first trick is re-solved from the blueprint's ranges.
//!
//! A *holding* is a player's cards by class, and with a public state it is an information set.
//! Numbers are stored with a *row* for each holding, and a SIMD *lane* for each set of cards on the
//! table. A *plane* is all the rows and lanes of one range, or of one action.

#[cfg(feature = "train")]
mod blueprint;
mod cfr;
mod classes;
mod history;
pub mod holdings;
pub mod lanes;
mod last_trick;
mod payoffs;
mod resolver;
mod showdown;
mod strategy;
mod subgame;
pub mod tree;
mod trick;

#[cfg(feature = "train")]
pub use blueprint::solve_blueprint;
pub use classes::{Deck, MAX_CLASSES, PublicAction};
pub use history::{PublicHistory, PublicState};
pub use payoffs::{Payoffs, Variant};
pub use resolver::{Cursor, ITERATIONS, Lookup, Resolver};
pub use strategy::Strategy;
pub use subgame::Subgame;
pub use tree::Betting;
