//! The five rules, the board, and the game played on it.

mod board;
mod encoding;
mod game;
mod moves;
mod offers;
mod options;
pub mod position_text;
pub mod renju;
mod rule;
mod stage;
mod state;
mod stone;
mod stones;
#[cfg(test)]
pub mod tests;
mod view;

pub use folkplay_core::grid::Point;

pub use board::{Board, Run};
pub use moves::Move;
pub use offers::equivalent_points;
pub use options::*;
pub use rule::{Rule, Rules};
pub use stage::{Duty, Stage};
pub use state::Gomoku;
pub use stone::{Cell, Stone};
pub use stones::Stones;
pub use view::View;

pub type Size = folkplay_core::grid::Size<5, 50>;

/// The steps along a row, a column, and the two diagonals.
pub const DIRECTIONS: [i32; 4] = [1, Point::STRIDE as i32, 65, -63];

pub const NAME: &str = "gomoku";
