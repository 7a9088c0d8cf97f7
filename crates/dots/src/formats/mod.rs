//! The files that Dots is kept in.

mod colours;
pub mod sgf;
mod start;

use folkplay_core::Format;

pub use sgf::GAME as SGF_GAME;
pub use start::{record_from, setup_of};

pub const ALL: &[Format] = &[sgf::FORMAT];
