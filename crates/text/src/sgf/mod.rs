//! SGF as a tree of properties, with no knowledge of any game.

mod parse;
mod property;
mod tree;

pub use parse::{MAX_NESTING, is_sgf, parse};
pub use property::{Property, write_property};
pub use tree::{Branch, Tree};
