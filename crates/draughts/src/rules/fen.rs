//! Positions in writing: PDN's FEN, and the classic Damas program's board string.

use folkplay_core::{Error, Result, message};
use folkplay_text::quote;

use super::{Bits, Colour, Position, Variant, squares};
use crate::formats::bare_position;

impl Position {
    pub fn read(text: &str, variant: Variant) -> Result<Self> {
        let text = bare_position(text, variant)?;
        let position = match text.contains(':') {
            true => read_fen(text, variant),
            false => read_letters(text, variant),
        }?;
        position.checked(variant)
    }

    /// Refuses a position that no game can be played from.
    pub fn checked(self, variant: Variant) -> Result<Self> {
        for colour in [Colour::White, Colour::Black] {
            let men = self.pieces(colour) & !self.kings;
            if let Some(square) = squares(men & variant.crowning_row(colour)).next() {
                let (name, number) = (variant.name(square), variant.number(square));
                let number =
                    if variant.is_algebraic() { format!(" ({number})") } else { "".into() };
                return Err(Error::illegal(message!(
                    "draughts-uncrowned",
                    "{what}'s man on {square} is on its crowning row; make it a king",
                    what = colour.message(),
                    square = format!("{name}{number}")
                )));
            }
        }
        if self.occupied() == 0 {
            let why = message!("draughts-no-pieces", "the position has no pieces");
            return Err(Error::illegal(why));
        }
        Ok(self)
    }

    /// With the squares named as the variant's players name them.
    pub fn fen(&self, variant: Variant) -> String {
        let list = |colour: Colour| {
            let mark = |square: Bits| if self.kings & square != 0 { "K" } else { "" };
            let pieces = squares(self.pieces(colour));
            let pieces = pieces.map(|it| format!("{}{}", mark(it.bit()), variant.name(it)));
            pieces.collect::<Vec<_>>().join(",")
        };
        let mover = if self.mover == Colour::White { 'W' } else { 'B' };
        format!("{mover}:W{}:B{}", list(Colour::White), list(Colour::Black))
    }
}

fn read_fen(text: &str, variant: Variant) -> Result<Position> {
    let text: String = text.split_whitespace().collect::<String>().to_ascii_lowercase();
    let malformed = |part: &str| {
        let example = "W:W21,K22,25-28:B1,2";
        Error::syntax(message!(
            "draughts-fen-part",
            "{text} has no place in a FEN; write one like {example}",
            text = quote(part),
            example
        ))
    };
    let mut fields = text.split(':');
    let mover = match fields.next().unwrap_or_default() {
        "w" => Colour::White,
        "b" => Colour::Black,
        "?" => variant.first_mover(),
        other => return Err(malformed(other)),
    };
    let (mut pieces, mut kings) = ([0; 2], 0);
    for field in fields.filter(|field| !field.is_empty()) {
        let (colour, list) = match field.split_at_checked(1) {
            Some(("w", list)) => (Colour::White, list),
            Some(("b", list)) => (Colour::Black, list),
            // lidraughts adds its counts of moves.
            Some(("h" | "f", count)) if count.parse::<u32>().is_ok() => continue,
            _ => return Err(malformed(field)),
        };
        for item in list.split(',').filter(|item| !item.is_empty()) {
            // It also lists pieces that have just been jumped, as `G31` or `P31`.
            let ghost = item.strip_prefix(['g', 'p']).and_then(|it| it.parse::<u8>().ok());
            if ghost.is_some() && (item.starts_with('p') || item.len() > 2 || variant.size() > 8) {
                continue;
            }
            let bits = read_range(item.trim_start_matches('k'), variant)?;
            if let Some(twice) = squares(bits & (pieces[0] | pieces[1])).next() {
                let square = variant.name(twice);
                let why = message!("draughts-two-pieces", "{square} holds two pieces", square);
                return Err(Error::illegal(why));
            }
            pieces[colour as usize] |= bits;
            kings |= if item.starts_with('k') { bits } else { 0 };
        }
    }
    Ok(Position::new(pieces[0], pieces[1], kings, mover))
}

fn read_range(text: &str, variant: Variant) -> Result<Bits> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (first, last) = (variant.read_square(first)?, variant.read_square(last)?);
    if first > last {
        let why = message!("draughts-range", "the range {text} runs backwards", text = quote(text));
        return Err(Error::syntax(why));
    }
    Ok(variant.board() & ((last.bit() << 1) - first.bit()))
}

/// A letter a square: `P` and `D` are a black man and king, and `p` and `d` white ones.
fn read_letters(text: &str, variant: Variant) -> Result<Position> {
    let letters: Vec<char> = text.chars().filter(|letter| !letter.is_whitespace()).collect();
    if letters.len() != variant.squares() || !letters.iter().all(|&it| "pdPD-#".contains(it)) {
        return Err(Error::syntax(message!(
            "draughts-position",
            "{text} is not a position; write a FEN such as W:W21,K22:B1,2, or \
             {count} letters of P, D, p, d and -",
            text = quote(text),
            count = variant.squares()
        )));
    }
    let with = |wanted: &str| {
        let board = squares(variant.board()).zip(&letters);
        board.filter(|&(_, &letter)| wanted.contains(letter)).map(|(it, _)| it.bit()).sum()
    };
    Ok(Position::new(with("pd"), with("PD"), with("dD"), variant.first_mover()))
}
