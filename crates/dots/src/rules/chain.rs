//! A loop of dots, as a move declares it and a base keeps it.

use std::fmt;
use std::ops::Deref;

use folkplay_core::sgf::read_point;
use folkplay_core::{Error, Result, Seat, message};
use folkplay_text::quote;

use super::{Bitboard, Board, Point, Size, ring};

/// Its dots in order, each once. It is written `3,4;4,5;3,6;2,5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain(Vec<Point>);

impl Chain {
    /// The chain through these points, if they make one. The first may be repeated at the end.
    pub fn new(mut dots: Vec<Point>) -> Result<Self> {
        if dots.len() > 1 && dots.first() == dots.last() {
            dots.pop();
        }
        if dots.len() < 4 {
            let why = message!("dots-chain-short", "a chain needs at least four dots");
            return Err(Error::illegal(why));
        }
        let (mut seen, mut crossed_squares) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for (&from, &to) in dots.iter().zip(dots.iter().cycle().skip(1)) {
            let step = ring::toward(from, to);
            let square = Point::new(from.x().min(to.x()), from.y().min(to.y()));
            let fault = if !seen.insert(from) {
                message!("dots-chain-twice", "the chain passes through {point} twice", point = from)
            } else if step == 0 {
                message!(
                    "dots-chain-jumps",
                    "the chain jumps from {from} to {to}, which are not neighbours",
                    from,
                    to
                )
            } else if step & ring::SIDES == 0 && !crossed_squares.insert(square) {
                message!(
                    "dots-chain-crosses",
                    "the chain crosses itself between {from} and {to}",
                    from,
                    to
                )
            } else {
                continue;
            };
            return Err(Error::illegal(fault));
        }
        Ok(Self(dots))
    }

    /// Reads SGF's form, which has two letters a dot.
    pub fn from_letters(text: &str, size: Size) -> Result<Self> {
        let fault = || {
            Error::syntax(message!(
                "dots-not-a-chain",
                "{text} is not a chain; write two letters a dot",
                text = quote(text)
            ))
        };
        let dot = |at| read_point(text.get(at..at + 2).ok_or_else(fault)?, size);
        Self::new((0..text.len()).step_by(2).map(dot).collect::<Result<_>>()?)
    }

    /// Its owner, if it surrounds an enemy dot to capture.
    pub fn captor(&self, board: &Board) -> Result<Seat> {
        let seat = self.owner(board)?;
        let is_enemy = |point| board.cell(point).live_dot().is_some_and(|it| it != seat);
        if !self.inside().points().any(is_enemy) {
            let why = message!("dots-chain-empty", "the chain surrounds no enemy dot to capture");
            return Err(Error::illegal(why));
        }
        Ok(seat)
    }

    /// The seat whose live dots these all are.
    pub fn owner(&self, board: &Board) -> Result<Seat> {
        let owner_of = |dot: Point| {
            let fault = || {
                Error::illegal(message!(
                    "dots-chain-dead",
                    "the chain needs a live dot on {point}",
                    point = dot
                ))
            };
            board.cell(dot).live_dot().ok_or_else(fault)
        };
        let owner = owner_of(self[0])?;
        for &dot in self.iter() {
            if owner_of(dot)? != owner {
                return Err(Error::illegal(message!(
                    "dots-chain-colours",
                    "the chain has two colours: the dots on {one} and {other} differ",
                    one = self[0],
                    other = dot
                )));
            }
        }
        Ok(owner)
    }

    pub fn inside(&self) -> Bitboard {
        Bitboard::inside(self)
    }

    /// How many points are inside.
    pub fn area(&self) -> usize {
        self.inside().points().count()
    }
}

/// For dots that are known to make a chain.
impl From<Vec<Point>> for Chain {
    fn from(dots: Vec<Point>) -> Self {
        Self(dots)
    }
}

impl Deref for Chain {
    type Target = [Point];

    fn deref(&self) -> &[Point] {
        &self.0
    }
}

impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = |index| if index == 0 { "" } else { ";" };
        self.iter().enumerate().try_for_each(|(index, dot)| write!(f, "{}{dot}", separator(index)))
    }
}
