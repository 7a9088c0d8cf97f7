//! SGF, as gomoku and renju programs write it. Tags, comments and variations are kept.

mod read;
mod write;

use folkplay_core::{Format, Reason};

use crate::rules::Stone;

pub const FORMAT: Format = Format {
    name: "sgf",
    recognises: folkplay_text::sgf::is_sgf,
    read: read::read,
    write: write::write,
    omits: None,
};

/// A coordinate is one of these.
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// What may follow `B+` in a result.
const REASONS: [(Reason, &str); 3] =
    [(Reason::Resignation, "R"), (Reason::Time, "T"), (Reason::Forfeit, "F")];

fn colour(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "B",
        Stone::White => "W",
    }
}
