//! Moves in writing. A text is first read without a board, and then held against one.

use std::fmt;

use arrayvec::ArrayVec;
use folkplay_core::{Error, Message, Result, message};
use folkplay_text::quote;

use super::{Move, Position, Square, Variant};

/// The squares that a move names. No capture has as many jumps as this.
pub type Path = ArrayVec<Square, 32>;

/// A move with the squares that tell it from the others. It prints in numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notated {
    pub mv: Move,
    path: Path,
    variant: Variant,
}

impl Notated {
    /// As the variant's players write it.
    pub fn display_move(&self) -> String {
        let names: Vec<_> = self.path.iter().map(|&square| self.variant.name(square)).collect();
        names.join(if self.mv.is_capture() { "x" } else { "-" })
    }
}

impl fmt::Display for Notated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for &square in &self.path {
            f.write_str(separator)?;
            self.variant.number(square).fmt(f)?;
            separator = if self.mv.is_capture() { "x" } else { "-" };
        }
        Ok(())
    }
}

/// Cuts `1.22-18 9-13 2. 21-17` into its moves.
pub fn split_moves(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    words.filter_map(|word| word.rsplit('.').next()).filter(|word| !word.is_empty()).collect()
}

impl Variant {
    /// `c3` or `22`, as its players write it.
    pub fn name(self, square: Square) -> String {
        match self.is_algebraic() {
            true => format!("{}{}", char::from(b'a' + square.column() as u8), 8 - square.row()),
            false => self.number(square).to_string(),
        }
    }

    /// Reads `22` or `c3`.
    pub fn read_square(self, text: &str) -> Result<Square> {
        let algebraic = || {
            let column = usize::from(text.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?);
            let row = self.size().checked_sub(text.get(1..)?.parse().ok()?)?;
            let is_dark = row < self.size() && column < self.size() && (row + column) % 2 == 1;
            is_dark.then(|| Square::new(row, column))
        };
        text.parse().map_or_else(|_| algebraic(), |number| self.square(number)).ok_or_else(|| {
            let (text, last) = (quote(text), self.squares());
            Error::syntax(message!(
                "draughts-not-a-square",
                "{text} is not a dark square; write 1 to {last}, or a name like c3",
                text,
                last
            ))
        })
    }

    /// Reads `22-18`, `c3:e5`, `13-22-15`, `a3b4` or `3228`.
    pub fn read_path(self, text: &str) -> Result<Path> {
        self.read_plain_path(text).map_or_else(|| self.read_any_path(text), Ok)
    }

    /// A quick way for `22-18` and `13x15`, which large files hold by the million.
    fn read_plain_path(self, text: &str) -> Option<Path> {
        let square = |digits: &[u8]| match *digits {
            [ones @ b'0'..=b'9'] => self.square((ones - b'0').into()),
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
                self.square((10 * (tens - b'0') + (ones - b'0')).into())
            }
            _ => None,
        };
        let at = text.bytes().position(|byte| byte == b'-' || byte == b'x')?;
        let (from, to) = (&text.as_bytes()[..at], &text.as_bytes()[at + 1..]);
        Some(Path::from_iter([square(from)?, square(to)?]))
    }

    fn read_any_path(self, text: &str) -> Result<Path> {
        let malformed = || {
            Error::syntax(message!(
                "draughts-not-a-move",
                "{text} is not a move; write one like 22-18, c3-d4 or 13x15",
                text = quote(text)
            ))
        };
        let mut path = Path::new();
        let text = text.trim_end_matches(['!', '?']);
        for mut rest in text.split(['-', 'x', 'X', ':', '×', '–']).map(str::trim) {
            loop {
                let next_letter = rest.bytes().skip(1).position(|byte| byte.is_ascii_alphabetic());
                let is_two_numbers = text.len() == 4 && rest.len() == 4;
                let end =
                    next_letter.map_or(if is_two_numbers { 2 } else { rest.len() }, |at| at + 1);
                let (name, after) = rest.split_at_checked(end).ok_or_else(malformed)?;
                if !name.ends_with(|last: char| last.is_ascii_digit()) {
                    return Err(malformed());
                }
                path.try_push(self.read_square(name)?).map_err(|_| malformed())?;
                rest = after;
                if rest.is_empty() {
                    break;
                }
            }
        }
        if path.len() < 2 { Err(malformed()) } else { Ok(path) }
    }
}

impl Position {
    /// One of the `legal` moves: short, or with its route if another has the same two ends.
    pub fn notate(&self, mv: Move, legal: &[Move], variant: Variant) -> Notated {
        let mut path = Path::from_iter([mv.from, mv.to]);
        if legal.iter().any(|other| (other.from, other.to) == (mv.from, mv.to) && *other != mv)
            && let Some(route) = self.routes(variant).into_iter().find(|route| route.mv == mv)
        {
            path.truncate(1);
            path.extend(route.jumps.iter().map(|&(_, to)| to));
        }
        Notated { mv, path, variant }
    }

    /// Those of the `legal` moves that stop on these squares, and perhaps on others between. One
    /// that stops on no others is first.
    pub fn moves_along(&self, path: &[Square], legal: &[Move], variant: Variant) -> Vec<Move> {
        let [from, between @ .., to] = path else { return Vec::new() };
        let has_its_ends = |mv: &Move| (mv.from, mv.to) == (*from, *to);
        let mut found: Vec<_> = legal.iter().copied().filter(has_its_ends).collect();
        if !between.is_empty() {
            let routes = self.routes(variant);
            found.retain(|mv| {
                routes.iter().filter(|route| route.mv == *mv).any(|route| {
                    let mut stops = route.jumps[..route.jumps.len() - 1].iter();
                    between.iter().all(|square| stops.any(|(_, stop)| stop == square))
                })
            });
        }
        found.sort_by_key(|mv| mv.captured.count_ones());
        found
    }

    /// The one legal move that a text means.
    pub fn read_move(&self, text: &str, variant: Variant) -> Result<Notated> {
        let (path, legal) = (variant.read_path(text)?, self.legal(variant));
        let is_spelled_out = |mv: &Move| mv.captured.count_ones() as usize == path.len() - 1;
        match &self.moves_along(&path, &legal, variant)[..] {
            &[mv] => Ok(self.notate(mv, &legal, variant)),
            [mv, ..] if is_spelled_out(mv) => Ok(self.notate(*mv, &legal, variant)),
            [] => Err(self.refusal(&path, &legal, variant)),
            several => {
                let several = self.list(several, &legal, variant);
                Err(Error::illegal(message!(
                    "draughts-several",
                    "several captures fit; write the route: {routes}",
                    routes = several
                )))
            }
        }
    }

    /// The error for a path that no legal move follows.
    pub fn refusal(&self, path: &[Square], legal: &[Move], variant: Variant) -> Error {
        if legal.is_empty() {
            return Error::illegal(message!("over", "the game is already over"));
        }
        let (why, choices) =
            (self.why_illegal(path, legal, variant), self.list(legal, legal, variant));
        Error::illegal(message!("choose-from", "{why}; choose from: {choices}", why, choices))
    }

    fn list(&self, moves: &[Move], legal: &[Move], variant: Variant) -> String {
        let write = |&mv: &Move| self.notate(mv, legal, variant).display_move();
        moves.iter().map(write).collect::<Vec<_>>().join(", ")
    }

    /// Why no legal move follows this path.
    fn why_illegal(&self, path: &[Square], legal: &[Move], variant: Variant) -> Message {
        let (from, to) = (path[0], path[path.len() - 1]);
        let most = legal.first().map_or(0, |mv| mv.captured.count_ones());
        let routes = self.routes(variant);
        let mut own_routes = routes.iter().filter(|route| route.mv.from == from);
        if self.own & from.bit() == 0 {
            let (what, square) = (self.mover.message(), variant.name(from));
            message!("draughts-no-piece", "{what} has no piece on {square}", what, square)
        } else if most == 0 {
            let (from, to) = (variant.name(from), variant.name(to));
            message!("draughts-cannot-go", "the piece on {from} cannot go to {to}", from, to)
        } else if legal.iter().any(|mv| (mv.from, mv.to) == (from, to)) {
            message!("draughts-wrong-way", "the capture does not go that way")
        } else if own_routes.clone().any(|route| route.mv.to == to) {
            message!(
                "draughts-most",
                "the capture that takes the most, {most} pieces, is compulsory",
                most
            )
        } else if own_routes.any(|route| route.jumps.iter().any(|&(_, stop)| stop == to)) {
            let square = variant.name(to);
            message!("draughts-go-on", "the capture must go on from {square}", square)
        } else {
            message!("draughts-compulsory", "a capture is compulsory")
        }
    }
}
