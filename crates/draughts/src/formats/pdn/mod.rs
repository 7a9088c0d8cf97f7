//! Portable Draughts Notation 3.0: read as people write it, and written as the standard asks.
//!
//! A text is cut into [`tokens`], and those into [`games`]. [`read`] makes a record of each, with
//! [`line`] to hold its moves against the board and [`notes`] for what is said about them.

mod games;
mod line;
mod notes;
mod pasted;
mod read;
mod tags;
mod tokens;
mod write;

use folkplay_core::{Format, TagNames};

use self::games::Games;
pub use self::pasted::bare_position;
use self::tokens::{Gap, TokenKind, Tokens};
use super::inference;
use crate::rules::{Colour, VARIANT, Variant};

pub const FORMAT: Format = Format {
    name: "pdn",
    recognises,
    read: |text, given| inference::read_all(Games::new(text), given),
    write: write::write,
    omits: None,
    has_annotations: true,
};

pub const TAG_NAMES: TagNames = TagNames {
    comment: COMMENT,
    faults: [(MARK, "?!"), (MARK, "?"), (MARK, "??")],
    players: |game| match game.choice(&VARIANT).map(Variant::first_mover) {
        Ok(Colour::Black) => ["Black", "White"],
        _ => ["White", "Black"],
    },
    event: "Event",
    date: "Date",
    result: "Result",
};

/// How deep variations may nest: as deep as a `json` record can be read back.
const MAX_DEPTH: usize = 40;

// A record's names for what is not a PDN tag, whose name starts with a capital.
const COMMENT: &str = "comment";
/// A comment ahead of a variation's first move.
const BEFORE: &str = "before";
/// A comment that follows a move's variations.
const AFTER: &str = "after";
const MARK: &str = "mark";
const GLYPH: &str = "glyph";

/// Several lines of nothing but moves are not a game, but a list of openings.
fn recognises(text: &str) -> bool {
    const ENOUGH: usize = 1000;
    let (mut previous, mut has_move, mut is_one_line) = (TokenKind::Junk, false, true);
    for token in Tokens::new(text).take(ENOUGH) {
        match (previous, token.kind) {
            (_, TokenKind::Tag) if token.text(text).contains('"') => {
                return true;
            }
            (TokenKind::Number, TokenKind::Move | TokenKind::Unknown) => return true,
            (TokenKind::Move, TokenKind::Result | TokenKind::Star) => return true,
            _ => {}
        }
        is_one_line &= token.kind != TokenKind::Junk && (!has_move || token.gap < Gap::LineBreak);
        has_move |= token.kind == TokenKind::Move;
        previous = token.kind;
    }
    has_move && is_one_line
}
