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

/// The properties for an opening's choices and offers, which SGF has none for.
const CHOICE: &str = "SW";
const OFFER: &str = "OF";
/// What `RU` says, after the rule, of each value of an option but its default.
const PHRASES: [(Setting, &str, &str); 5] = [
    (EDGE, "blocks", "edge blocks"),
    (OVERLINE, "fails", "closed overline fails"),
    (OPENING, "swap2", "swap2 in SW"),
    (OPENING, "soosyrv8", "soosyrv-8 in SW"),
    (OPENING, "taraguchi10", "taraguchi-10 in SW"),
];
/// Some programs close every game with passes, so those are dropped unless `RU` says this.
const LAST_PASS: &str = "ends in a pass";
