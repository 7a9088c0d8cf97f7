//! What every game's SGF has in common: points, results, tags and variations.

mod read;
mod write;

use folkplay_text::quote;

pub use self::read::{MoveLine, Reader, check_game, read_ending, read_winner};
pub use self::write::{RootNode, write, write_result};
use crate::grid::{Point, Size};
use crate::{Error, Reason, Result, TagNames, message};

/// By side.
pub const COLOURS: [&str; 2] = ["B", "W"];

/// The properties that set up stones, and take them off.
pub const STONES: [&str; 3] = ["AB", "AW", "AE"];

/// The standard's.
pub const TAG_NAMES: TagNames = TagNames {
    comment: "C",
    faults: [("DO", ""), ("BM", "1"), ("BM", "2")],
    players: |_| ["PB", "PW"],
    event: "EV",
    date: "DT",
    result: "RE",
};

/// A coordinate is one of these.
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// What may follow `B+` in a result.
const REASONS: [(Reason, &str); 3] =
    [(Reason::Resignation, "R"), (Reason::Time, "T"), (Reason::Forfeit, "F")];

/// A point as SGF writes it.
pub fn letters(point: Point) -> String {
    [point.x(), point.y()].map(|at| char::from(LETTERS[at])).iter().collect()
}

/// Reads a point of a board of this size.
pub fn read_point<const LEAST: usize, const MOST: usize>(
    text: &str,
    size: Size<LEAST, MOST>,
) -> Result<Point> {
    // On a board too small to need capitals, they can only be meant as small letters.
    let needs_capitals = size.width().max(size.height()) > 26;
    let coordinate = |letter: u8| {
        let letter = if needs_capitals { letter } else { letter.to_ascii_lowercase() };
        LETTERS.iter().position(|&known| known == letter)
    };
    match *text.trim().as_bytes() {
        [x, y] => coordinate(x).zip(coordinate(y)),
        _ => None,
    }
    .ok_or_else(|| {
        let text = quote(text);
        let why = message!("sgf-point", "{text} is not a point; write two letters, as in cd", text);
        Error::syntax(why)
    })
    .and_then(|(x, y)| size.point(x, y))
}

/// Reads a point, or a rectangle of them between two corners: `aa:cc`.
pub fn read_points<const LEAST: usize, const MOST: usize>(
    text: &str,
    size: Size<LEAST, MOST>,
) -> Result<impl Iterator<Item = Point> + use<LEAST, MOST>> {
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let (from, to) = (read_point(from, size)?, read_point(to, size)?);
    let span = |from: usize, to: usize| from.min(to)..=from.max(to);
    let row = move |y| span(from.x(), to.x()).map(move |x| Point::new(x, y));
    Ok(span(from.y(), to.y()).flat_map(row))
}
