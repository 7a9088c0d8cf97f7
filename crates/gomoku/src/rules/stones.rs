//! The stones on a board, with no seats: what the searches work on.

use folkplay_core::{Error, Outcome, Result, message};

use super::renju::{self, Foul};
use super::{Board, Cell, Point, Rules, Stone};

/// A position, and whether it has been won.
#[derive(Debug)]
pub struct Stones {
    rules: Rules,
    board: Board,
    to_move: Stone,
    empty_points: usize,
    last: Option<Point>,
    outcome: Option<Outcome>,
}

impl Stones {
    pub fn set_up(rules: Rules, board: Board, to_move: Stone) -> Result<Self> {
        let has_won = |stone: Stone| {
            board.points_with(stone).any(|point| board.winning_run(rules, point, stone).is_some())
        };
        let empty_points = board.points_with(Cell::Empty).count();
        let outcome = match Stone::BOTH.map(has_won) {
            [true, true] => {
                let why = message!("gomoku-both-win", "both sides have a winning row");
                return Err(Error::illegal(why));
            }
            [true, false] => Some(Outcome::Won(Stone::Black.side())),
            [false, true] => Some(Outcome::Won(Stone::White.side())),
            [false, false] => (empty_points == 0).then_some(Outcome::Drawn),
        };
        Ok(Self { rules, board, to_move, empty_points, last: None, outcome })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    pub fn last(&self) -> Option<Point> {
        self.last
    }

    /// The result, with Black as side 1.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Why the side to move would lose by playing on this empty point, if it would.
    #[inline]
    pub fn foul(&self, point: Point) -> Option<Foul> {
        self.rules.restricts(self.to_move).then(|| renju::foul(&self.board, point))?
    }

    /// The points that Black may not play, whoever is to move.
    pub fn forbidden(&self) -> Vec<Point> {
        if !self.rules.restricts(Stone::Black) || self.outcome.is_some() {
            return Vec::new();
        }
        let empty = self.board.points_with(Cell::Empty);
        empty.filter(|&point| renju::foul(&self.board, point).is_some()).collect()
    }

    /// The points to choose from, without passing. With only forbidden ones left, Black has to take
    /// one.
    pub fn legal(&self) -> Vec<Point> {
        if self.outcome.is_some() {
            return Vec::new();
        }
        let empty = || self.board.points_with(Cell::Empty);
        let allowed: Vec<_> = empty().filter(|&point| self.foul(point).is_none()).collect();
        if allowed.is_empty() { empty().collect() } else { allowed }
    }

    /// Plays on an empty point of an unfinished game. A forbidden move loses.
    #[inline]
    pub fn place(&mut self, point: Point) {
        let stone = self.to_move;
        self.empty_points -= 1;
        self.outcome = if self.board.winning_run(self.rules, point, stone).is_some() {
            Some(Outcome::Won(stone.side()))
        } else if self.foul(point).is_some() {
            Some(Outcome::Won((!stone).side()))
        } else {
            (self.empty_points == 0).then_some(Outcome::Drawn)
        };
        self.board[point] = stone.into();
        self.to_move = !stone;
        self.last = Some(point);
    }

    pub fn pass(&mut self) {
        (self.to_move, self.last) = (!self.to_move, None);
    }

    /// Takes back the last move, which was on `point`.
    pub fn take_back(&mut self, point: Point) {
        self.board[point] = Cell::Empty;
        self.to_move = !self.to_move;
        self.empty_points += 1;
        (self.last, self.outcome) = (None, None);
    }
}

impl Clone for Stones {
    fn clone(&self) -> Self {
        Self { board: self.board.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.board.clone_from(&source.board);
        Self {
            rules: self.rules,
            board: _,
            to_move: self.to_move,
            empty_points: self.empty_points,
            last: self.last,
            outcome: self.outcome,
        } = *source;
    }
}
