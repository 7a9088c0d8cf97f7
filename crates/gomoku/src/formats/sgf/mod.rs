//! SGF, as gomoku and renju programs write it. Tags, comments and variations are kept.

mod read;
mod write;

use folkplay_core::{Format, Setting};

use crate::rules::{EDGE, OPENING, OVERLINE};

pub const FORMAT: Format = Format {
    name: "sgf",
    recognises: folkplay_text::sgf::is_sgf,
    read: read::read,
    write: write::write,
    omits: None,
    has_annotations: true,
};

pub const GAME: &str = "4";

/// The property for a choice of Swap2, which SGF has none for.
const CHOICE: &str = "SW";
/// What `RU` says, after the rule, of each option that is not at its default.
const PHRASES: [(Setting, &str); 3] =
    [(EDGE, "edge blocks"), (OVERLINE, "closed overline fails"), (OPENING, "swap2 in SW")];
