//! Game-tree searches that know no game, and the parts that tuned engines share.
//!
//! The textbook searches are [`minimax`], [`alphabeta`] and [`mcts`]; each is a short file, meant
//! to be read. A game joins in by implementing [`Lookahead`] or [`Simulation`].
//!
//! Internal to Folkplay: this API may change in any release.

mod alphabeta;
mod budget;
mod deepening;
pub mod levels;
mod mcts;
mod minimax;
mod position;
pub mod score;
mod table;
#[cfg(test)]
mod tests;
mod threads;

pub use alphabeta::alphabeta;
pub use budget::{Budget, Meter};
pub use mcts::mcts;
pub use minimax::minimax;
pub use position::{Lookahead, Position, Simulation};
pub use score::Score;
pub use table::{Bound, Entry, Table};
pub use threads::{in_parallel, with_helpers};
