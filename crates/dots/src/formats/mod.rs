//! The files that Dots is kept in.

pub mod sgf;
pub mod start;

use folkplay_core::Format;

pub const ALL: &[Format] = &[sgf::FORMAT];
