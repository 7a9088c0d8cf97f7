//! Files of games and of positions.

mod fen;
mod inference;
mod pdn;
#[cfg(test)]
mod tests;

use folkplay_core::Format;

pub use self::pdn::{TAG_NAMES, bare_position};

pub const ALL: &[Format] = &[pdn::FORMAT, fen::FORMAT];
