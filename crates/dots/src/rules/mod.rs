//! The three rule sets, the board, and the game played on it.

mod bitboard;
mod board;
mod capture;
mod chain;
mod count;
mod game;
mod groups;
mod legality;
mod moves;
mod options;
#[cfg(test)]
mod reference;
mod regions;
mod result;
pub mod ring;
pub mod start;
#[cfg(test)]
pub mod tests;
mod view;

use folkplay_core::Seat;
pub use folkplay_core::grid::Point;

pub use bitboard::Bitboard;
pub use board::{Board, Cell};
pub use chain::Chain;
pub use count::{Count, Margin};
pub use game::{Dots, End};
pub use moves::Move;
pub use options::*;
pub use result::outcome_by_score;
pub use view::View;

pub type Size = folkplay_core::grid::Size<3, 52>;

pub const NAME: &str = "dots";

/// The seat that SGF calls `B`.
pub const FIRST: Seat = Seat::from_index(0);
/// The seat that SGF calls `W`.
pub const SECOND: Seat = Seat::from_index(1);
