//! One hand, and the match that hands add up to.

mod check;
mod encoding;
#[cfg(test)]
mod export;
mod game;
mod hand;
mod moves;
mod options;
mod picture;
mod secrets;
mod signals;
#[cfg(test)]
mod tests;
mod view;

pub use folkplay_cards::{Card, Deal, Event, Holding, side_of};
pub use game::Truco;
pub use hand::{Hand, Phase};
pub use moves::{Action, Move};
pub use options::*;
pub use signals::WEAKEST_SIGNALLED;
pub use view::View;
