//! The files that Dots is kept in.

use folkplay_core::Format;

pub const ALL: &[Format] = &[];
