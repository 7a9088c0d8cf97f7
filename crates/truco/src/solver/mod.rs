//! Solves a hand of two-seat Paulista by counterfactual regret minimisation, range against range.
//!
//! Training solves the whole hand and keeps the first trick's [`Plan`]. In play, the [`Ending`]
//! that the first trick led to is solved again, from the ranges that the plan implies.

mod ending;
pub mod holdings;
mod lanes;
mod last;
mod payoffs;
mod plan;
mod showdown;
mod spot;
#[cfg(test)]
mod tests;
mod tree;
mod trick;
mod walk;
#[cfg(feature = "train")]
mod whole;

pub use ending::Ending;
pub use payoffs::Payoffs;
pub use plan::Plan;
pub use spot::Spot;
pub use tree::Detail;
#[cfg(feature = "train")]
pub use whole::solve_hand;
