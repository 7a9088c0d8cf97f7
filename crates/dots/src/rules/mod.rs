//! The three rule sets, the board, and the game played on it.
//!
//! A *chain* is a loop of one seat's dots. If it captures, its inside is a *base*, which the seat
//! then *holds*. If it is empty, its inside is a *house*, or under Polish rules a *pool*. A dot is
//! *grounded* if it is joined to the edge and so cannot be captured, and otherwise *loose*.

mod bitboard;
mod board;
mod capture;
mod chain;
mod count;
mod encoding;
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
pub use board::{Board, Cell, MAX_SEATS};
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
