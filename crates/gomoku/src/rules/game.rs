//! A game of five in a row.

use folkplay_core::{Error, Game, Outcome, Ply, Result, Seat, Spec, Turn};
use serde::Serialize;

use super::renju::{self, Foul};
use super::{Board, Cell, NAME, Point, RULES, Rules, SIZE, Size, Stone};
use crate::formats::grid;

/// A position, and whether it has been won.
#[derive(Debug)]
pub struct Gomoku {
    rules: Rules,
    board: Board,
    to_move: Stone,
    empty_points: usize,
    last: Option<Point>,
    outcome: Option<Outcome>,
}

impl Gomoku {
    /// The game that `spec` names. A set-up `position` brings its own size.
    pub(crate) fn start(spec: &Spec, position: Option<&str>) -> Result<Self> {
        let (rules, size): (Rules, Size) = (spec.choice(&RULES)?, spec.value(&SIZE).parse()?);
        let (board, to_move) = match position {
            Some(position) => grid::read_position(position)?,
            None => (Board::new(size), Stone::Black),
        };
        Self::set_up(rules, board, to_move)
    }

    pub(crate) fn set_up(rules: Rules, board: Board, to_move: Stone) -> Result<Self> {
        let has_won = |stone: Stone| {
            board.points_with(stone).any(|point| board.winning_run(rules, point, stone).is_some())
        };
        let empty_points = board.points_with(Cell::Empty).count();
        let outcome = match Stone::BOTH.map(has_won) {
            [true, true] => return Err(Error::illegal("both sides have a winning row")),
            [true, false] => Some(Outcome::Won(Stone::Black.side())),
            [false, true] => Some(Outcome::Won(Stone::White.side())),
            [false, false] => (empty_points == 0).then_some(Outcome::Drawn),
        };
        Ok(Self { rules, board, to_move, empty_points, last: None, outcome })
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn to_move(&self) -> Stone {
        self.to_move
    }

    pub(crate) fn last(&self) -> Option<Point> {
        self.last
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Why the side to move would lose by playing on this empty point, if it would.
    #[inline]
    pub(crate) fn foul(&self, point: Point) -> Option<Foul> {
        self.rules.restricts(self.to_move).then(|| renju::foul(&self.board, point))?
    }

    /// The points that Black may not play, whoever is to move.
    pub(crate) fn forbidden(&self) -> Vec<Point> {
        if !self.rules.restricts(Stone::Black) || self.outcome.is_some() {
            return Vec::new();
        }
        let empty = self.board.points_with(Cell::Empty);
        empty.filter(|&point| renju::foul(&self.board, point).is_some()).collect()
    }

    /// The points to choose from. There is no passing, so with only forbidden ones left, Black
    /// has to take one.
    pub(crate) fn legal(&self) -> Vec<Point> {
        if self.outcome.is_some() {
            return Vec::new();
        }
        let empty = || self.board.points_with(Cell::Empty);
        let allowed: Vec<_> = empty().filter(|&point| self.foul(point).is_none()).collect();
        if allowed.is_empty() { empty().collect() } else { allowed }
    }

    /// Plays on an empty point of an unfinished game. A forbidden move loses.
    #[inline]
    pub(crate) fn place(&mut self, point: Point) {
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

    /// Takes back the last move, which was on `point`.
    pub(crate) fn take_back(&mut self, point: Point) {
        self.board[point] = Cell::Empty;
        self.to_move = !self.to_move;
        self.empty_points += 1;
        (self.last, self.outcome) = (None, None);
    }
}

impl Clone for Gomoku {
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

impl Game for Gomoku {
    type Move = Point;
    type View = super::View;

    fn spec(&self) -> Spec {
        Spec::new(NAME).with(RULES.name, self.rules).with(SIZE.name, self.board.size())
    }

    fn seats(&self) -> usize {
        2
    }

    fn turn(&self) -> Turn {
        self.outcome.map_or_else(|| Turn::of(self.to_move.seat()), Turn::Over)
    }

    fn view(&self, seat: Option<Seat>) -> Self::View {
        Self::View { game: self.clone(), seat }
    }

    fn read_move(&self, _: Option<Seat>, text: &str) -> Result<Point> {
        self.board.read_empty_point(text)
    }

    fn bar_to_choosing(&self, _: Seat, point: &Point) -> Option<String> {
        let foul = self.foul(*point).filter(|_| !self.legal().contains(point))?;
        Some(format!("{point} is forbidden to Black ({foul}); choose another point"))
    }

    fn play_unchecked(&mut self, ply: &Ply<Point>) {
        self.place(ply.mv);
    }

    fn facts(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Facts {
            score: [u8; 2],
            #[serde(skip_serializing_if = "Option::is_none")]
            forbidden: Option<Vec<String>>,
        }
        let winner = self.outcome.and_then(Outcome::winner);
        let forbidden = || self.forbidden().iter().map(Point::to_string).collect();
        Facts {
            score: Stone::BOTH.map(|stone| u8::from(winner == Some(stone.side()))),
            forbidden: self.rules.restricts(Stone::Black).then(forbidden),
        }
    }
}
