//! SGF, as gomoku and renju programs write it. Tags, comments and variations are kept.

mod read;
mod write;

use folkplay_core::Format;

pub const FORMAT: Format = Format {
    name: "sgf",
    recognises: folkplay_text::sgf::is_sgf,
    read: read::read,
    write: write::write,
    omits: None,
};

pub const GAME: &str = "4";
