//! The files that five-in-a-row programs exchange.

pub mod grid;
mod offsets;
mod pos;
mod psq;
mod sgf;
#[cfg(test)]
mod tests;

use folkplay_core::{Error, Format, Record, Result};

pub use pos::split_moves;
pub use sgf::GAME as SGF_GAME;

use crate::rules::{Point, SIZE, Size};

pub const ALL: &[Format] = &[sgf::FORMAT, psq::FORMAT, grid::FORMAT, pos::FORMAT, offsets::FORMAT];

/// The board and the moves of a record, for a format that knows only moves from an empty board.
fn plain_moves(record: &Record, format: &str) -> Result<(Size, Vec<Point>)> {
    if record.position.is_some() {
        let message = format!("{format} cannot hold a set-up position; convert to sgf");
        return Err(Error::illegal(message));
    }
    let size: Size = record.game.value(&SIZE).parse()?;
    let moves = record.moves.iter().map(|step| size.read_point(&step.mv));
    Ok((size, moves.collect::<Result<_>>()?))
}
