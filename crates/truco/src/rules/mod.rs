//! The cards, one hand, and the match that hands add up to.

mod card;
mod check;
mod event;
mod game;
mod hand;
mod moves;
mod options;
mod picture;
mod secrets;
#[cfg(test)]
mod tests;
mod view;

use folkplay_core::{Seat, Side};

pub use card::{Card, name_of_strength};
pub use event::Event;
pub use game::Truco;
pub use hand::{Hand, Phase};
pub use moves::{Action, Deal, Holding, Move};
pub use options::*;
pub use view::View;

pub const NAME: &str = "truco";
/// The points that win a match.
pub const TARGET: u8 = 12;

/// Partners sit opposite each other.
pub fn side_of(seat: Seat) -> Side {
    Side::from_index(seat.index() % 2)
}
