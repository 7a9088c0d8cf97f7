//! Positions and moves as Hub writes them. DXP has the same fields in another layout.

use folkplay_core::{Error, Result};
use folkplay_text::quote;

use crate::rules::{Bits, Colour, Move, Position, Square, Variant, squares};

/// The mover, then a letter a square.
pub fn write_position(position: &Position, variant: Variant) -> String {
    let letter = |square: Square| {
        let is_in = |set: Bits| set & square.bit() != 0;
        let man = match is_in(position.pieces(Colour::White)) {
            true => 'w',
            false if is_in(position.occupied()) => 'b',
            false => 'e',
        };
        if is_in(position.kings) { man.to_ascii_uppercase() } else { man }
    };
    let mover = if position.mover == Colour::White { 'W' } else { 'B' };
    [mover].into_iter().chain(squares(variant.board()).map(letter)).collect()
}

pub fn read_position(text: &str, variant: Variant) -> Result<Position> {
    let (mover, letters) = text.split_at_checked(1).unwrap_or_default();
    let is_board =
        letters.len() == variant.squares() && letters.chars().all(|c| "wbWBe".contains(c));
    if !is_board || !["W", "B"].contains(&mover) {
        return Err(Error::syntax(format!(
            "{} is not a position of the variant {variant}; send W or B, then {} of w, b, W, B and e",
            quote(text),
            variant.squares()
        )));
    }
    let with = |wanted: &str| {
        let board = squares(variant.board()).zip(letters.chars());
        board.filter(|&(_, letter)| wanted.contains(letter)).map(|(it, _)| it.bit()).sum()
    };
    let mover = if mover == "W" { Colour::White } else { Colour::Black };
    Position::new(with("wW"), with("bB"), with("WB"), mover).checked(variant)
}

/// From, to, and then what it captures.
pub fn write_move(mv: Move, variant: Variant) -> String {
    let named = [mv.from, mv.to].into_iter().chain(squares(mv.captured));
    let numbers: Vec<_> = named.map(|square| variant.number(square).to_string()).collect();
    numbers.join(if mv.is_capture() { "x" } else { "-" })
}

/// The captured squares may be left out if the two ends tell which move it is.
pub fn read_move(text: &str, position: &Position, variant: Variant) -> Result<Move> {
    let (named, legal) = (variant.read_path(text)?, position.legal(variant));
    let captured = named[2..].iter().fold(0, |all, square| all | square.bit());
    let mut fitting = legal.iter().filter(|mv| {
        (mv.from, mv.to) == (named[0], named[1]) && (captured == 0 || captured == mv.captured)
    });
    if let (Some(&mv), None) = (fitting.next(), fitting.next()) {
        return Ok(mv);
    }
    let legal: Vec<_> = legal.iter().map(|&mv| write_move(mv, variant)).collect();
    let legal = if legal.is_empty() { "none".into() } else { legal.join(", ") };
    Err(Error::illegal(format!("{} is not one of the legal moves: {legal}", quote(text))))
}
