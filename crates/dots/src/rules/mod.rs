//! The three rule sets, the board, and the game played on it.

mod bitboard;
mod board;
mod capture;
mod chain;
mod count;
mod game;
mod groups;
mod legality;
mod margin;
mod moves;
mod options;
#[cfg(test)]
mod reference;
mod regions;
pub mod ring;
mod start;
mod state;
#[cfg(test)]
mod tests;
mod view;

use folkplay_core::Seat;
pub use folkplay_core::grid::Point;

pub use bitboard::Bitboard;
pub use board::{Board, Cell};
pub use chain::Chain;
pub use count::Count;
pub use margin::Margin;
pub use moves::Move;
pub use options::*;
pub use start::Setup;
pub use state::{Dots, End, outcome_by_score};
pub use view::View;

pub type Size = folkplay_core::grid::Size<3, 52>;

pub const NAME: &str = "dots";

/// The seat that SGF calls `B`.
pub const FIRST: Seat = Seat::from_index(0);
/// The seat that SGF calls `W`.
pub const SECOND: Seat = Seat::from_index(1);
