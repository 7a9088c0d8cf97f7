//! Game-tree searches that know no game, and the parts that tuned engines share.
//!
//! The textbook searches are [`minimax`], [`alphabeta`] and [`mcts`]; each is a short file, meant
//! to be read. A game joins in by implementing [`Lookahead`] or [`Simulation`].
//!
//! A tuned alpha-beta engine starts at [`driver::search`].
//!
//! Internal to Folkplay: this API may change in any release.

mod alphabeta;
mod aspiration;
mod budget;
pub mod driver;
mod eval_cache;
pub mod levels;
mod mcts;
mod minimax;
mod position;
pub mod score;
mod table_memory;
#[cfg(test)]
mod tests;
mod textbook;
mod threads;
mod time_manager;
mod transposition;

pub use alphabeta::alphabeta;
pub use aspiration::Aspiration;
pub use budget::{Budget, NodeCounter};
pub use eval_cache::EvalCache;
pub use mcts::mcts;
pub use minimax::minimax;
pub use position::{Lookahead, Position, Simulation};
pub use score::Score;
pub use threads::in_parallel;
pub use time_manager::TimeParams;
pub use transposition::{Bound, TranspositionTable, TtEntry};
