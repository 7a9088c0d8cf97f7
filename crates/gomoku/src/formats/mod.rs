//! The files that five-in-a-row programs exchange.

pub mod grid;
mod offsets;
mod pos;
mod psq;
mod renlib;
mod rif;
mod sgf;
#[cfg(test)]
mod tests;

use folkplay_core::{Error, Format, Message, Reader, Record, Result, Spec, message};
use folkplay_text::{Argument, Place, lines};

pub use pos::split_moves;
pub use sgf::GAME as SGF_GAME;

use crate::rules::{EDGE, Move, OPENING, OVERLINE, Point, SIZE, Size};

pub const ALL: &[Format] = &[sgf::FORMAT, psq::FORMAT, grid::FORMAT, pos::FORMAT, offsets::FORMAT];

pub const READERS: &[Reader] = &[renlib::READER, rif::READER];

/// One more than the largest board holds. A list this long has a fault already, so the rest is not read.
const MAX_MOVES: usize = Size::LONGEST * Size::LONGEST + 1;

/// The game with its house rules spelled out. Few files speak of those, so they are not worth a warning.
fn with_house_rules(game: &Spec) -> Spec {
    [EDGE, OVERLINE, OPENING]
        .iter()
        .fold(game.clone(), |spec, it| spec.with(it.name, game.value(it)))
}

/// Each line that is a `header`: its place, what it says, and the lines up to the next one.
fn sections<'a, T>(
    text: &'a str,
    header: impl Fn(&'a str) -> Option<T> + Copy,
) -> impl Iterator<Item = (Place, T, impl Iterator<Item = (Place, &'a str)> + Clone)> {
    let mut lines = lines(text);
    std::iter::from_fn(move || {
        let (place, said) = lines.find_map(|(place, line)| Some((place, header(line)?)))?;
        Some((place, said, lines.clone().take_while(move |(_, line)| header(line).is_none())))
    })
}

/// The board and the moves of a record, for a format that knows only moves from an empty board.
fn plain_moves(record: &Record, format: impl Into<Argument>) -> Result<(Size, Vec<Point>)> {
    let refuse = |what: Message| {
        Err(Error::illegal(message!(
            "gomoku-cannot-hold",
            "{format} cannot hold {what}; convert to sgf",
            format = format.into(),
            what
        )))
    };
    if record.position.is_some() {
        return refuse(message!("gomoku-set-up", "a set-up position"));
    }
    if record.moves.iter().any(|step| Move::choice(&step.mv).is_some()) {
        return refuse(message!("gomoku-swap2", "a pass, or the choices of an opening"));
    }
    let size: Size = record.game.value(&SIZE).parse()?;
    let moves = record.moves.iter().map(|step| size.read_point(&step.mv));
    Ok((size, moves.collect::<Result<_>>()?))
}
