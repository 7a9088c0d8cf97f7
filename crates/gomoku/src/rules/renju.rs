//! The moves that renju forbids to Black.

use folkplay_core::{Message, message};

use super::Stone::Black;
use super::{Board, Cell, DIRECTIONS, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl Foul {
    pub fn message(self) -> Message {
        match self {
            Self::Overline => message!("gomoku-overline", "overline"),
            Self::DoubleFour => message!("gomoku-double-four", "double four"),
            Self::DoubleThree => message!("gomoku-double-three", "double three"),
        }
    }
}

/// Why Black may not play on the empty `point`, if there is a reason.
pub fn foul(board: &Board, point: Point) -> Option<Foul> {
    Hypothetical { board, stone: point, earlier: None }.foul()
}

/// The board with a black stone tried on it, on top of any tried before.
struct Hypothetical<'a> {
    board: &'a Board,
    stone: Point,
    earlier: Option<&'a Hypothetical<'a>>,
}

impl Hypothetical<'_> {
    fn then(&self, stone: Point) -> Hypothetical<'_> {
        Hypothetical { board: self.board, stone, earlier: Some(self) }
    }

    fn cell(&self, point: Point) -> Cell {
        match self.earlier {
            _ if point == self.stone => Black.into(),
            Some(earlier) => earlier.cell(point),
            None => self.board[point],
        }
    }

    /// The first cell past the black stones that follow the stone, and how many those are.
    fn beyond(&self, direction: i32) -> (Point, usize) {
        let mut count = 1;
        while self.cell(self.stone.step(direction, count)) == Black.into() {
            count += 1;
        }
        (self.stone.step(direction, count), count as usize - 1)
    }

    fn length(&self, direction: i32) -> usize {
        self.beyond(direction).1 + 1 + self.beyond(-direction).1
    }

    fn makes_five(&self) -> bool {
        DIRECTIONS.iter().any(|&direction| self.length(direction) == 5)
    }

    /// The empty cells at the ends of the stone's run. Only these can lengthen it.
    fn extensions(&self, direction: i32) -> impl Iterator<Item = Hypothetical<'_>> {
        let ends = [direction, -direction].map(|way| self.beyond(way).0);
        ends.into_iter().filter(|&end| self.cell(end) == Cell::Empty).map(|end| self.then(end))
    }

    fn ways_to_five(&self, direction: i32) -> usize {
        self.extensions(direction).filter(|next| next.length(direction) == 5).count()
    }

    fn is_straight_four(&self, direction: i32) -> bool {
        self.length(direction) == 4 && self.ways_to_five(direction) == 2
    }

    /// A straight four counts once; `X.XXX.X` is two fours.
    fn fours(&self, direction: i32) -> usize {
        if self.is_straight_four(direction) { 1 } else { self.ways_to_five(direction) }
    }

    /// The moves that would make a straight four along this line.
    fn straight_fours(&self, direction: i32) -> impl Iterator<Item = Hypothetical<'_>> {
        self.extensions(direction).filter(move |next| next.is_straight_four(direction))
    }

    /// A three is real only if Black may go on to its straight four, which is where this recurses.
    fn is_three(&self, direction: i32) -> bool {
        self.straight_fours(direction).any(|next| !next.makes_five() && next.foul().is_none())
    }

    fn foul(&self) -> Option<Foul> {
        let lines = || DIRECTIONS.into_iter();
        let at_least_two = |holds: &dyn Fn(i32) -> bool| lines().filter(|&line| holds(line)).nth(1);
        if self.makes_five() {
            None
        } else if lines().any(|line| self.length(line) > 5) {
            Some(Foul::Overline)
        } else if lines().map(|line| self.fours(line)).sum::<usize>() >= 2 {
            Some(Foul::DoubleFour)
        } else {
            at_least_two(&|line| self.straight_fours(line).next().is_some())?;
            at_least_two(&|line| self.is_three(line)).map(|_| Foul::DoubleThree)
        }
    }
}
