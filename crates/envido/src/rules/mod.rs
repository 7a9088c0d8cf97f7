//! One hand, with its envido or flor, and the match that hands add up to.

mod announcement;
mod check;
mod contest;
mod encoding;
mod event;
#[cfg(test)]
mod export;
mod game;
mod hand;
mod moves;
mod options;
mod past;
mod picture;
mod ranking;
mod secrets;
mod signals;
#[cfg(test)]
mod tests;
mod view;

pub use contest::{Call, Contest};
pub use game::Envido;
#[cfg(feature = "train")]
pub use hand::MAX_STAKE;
pub use hand::{Hand, Phase};
pub use moves::{Action, Move, split_moves};
pub use options::*;
#[cfg(feature = "train")]
pub use past::Past;
pub use ranking::{MAX_COUNT, Ranking, SUIT_BONUS};
pub use view::View;
