//! Polish rules in the search: which captures to declare, and the board on which the rest wait.
//!
//! A free point is worth a half in a pool and nothing in a base, and a chain can be declared with
//! any later dot. So a capture is delayed, unless that gains nothing or puts it at risk.

use std::cmp::Reverse;

use folkplay_core::Seat;

use super::position::Position;
use super::threats::{count_captures, for_new_closing_points};
use crate::players::textbook::with_automatic_captures;
use crate::rules::{Bitboard, Board, Chain, Dots, Move, Point, Rules};

/// The board as it really is, with only the captures that have been declared.
#[derive(Clone)]
pub struct Undeclared {
    pub board: Board,
    /// Whether the last dot may have threatened to break a chain.
    pub is_threatened: bool,
}

impl Position {
    /// Plays by the game's own rules. Under Polish ones it declares what [`with_chains`] would.
    #[inline]
    pub fn play_by_rules(&mut self, point: Point) {
        match self.undeclared.take() {
            Some(real) => self.undeclared = Some(self.play_polish(point, real)),
            None => self.play(point),
        }
    }

    fn play_polish(&mut self, point: Point, real: Undeclared) -> Undeclared {
        let (Undeclared { mut board, is_threatened: was_threatened }, seat) = (real, self.mover);
        let summary = |board: &Board| (board.scores(), board.free_count());
        // Automatic capture cannot follow a move inside a waiting chain, or one that may break it.
        let differs = !self.board.cell(point).is_free()
            || summary(&board) != summary(&self.board)
                && count_captures(&board, point, seat, &mut Vec::new(), |_| {}) > 0;
        let (scores, mut is_threatened) = (self.board.scores(), false);
        board.put(point, seat);
        for_new_closing_points(&board, point, seat, |_| is_threatened = true);
        if !differs {
            self.play(point);
        }
        let may_be_due =
            was_threatened || self.board.scores() != scores || self.board.free_count() <= 1;
        if differs || may_be_due && summary(&board) != summary(&self.board) {
            due_chains(&board, seat).iter().for_each(|chain| board.enclose(chain, seat));
        }
        if differs {
            let settled = with_automatic_captures(&board, seat.other());
            *self = Self::new(settled, 2, seat.other(), [point, self.recent[0]]);
        }
        Undeclared { board, is_threatened }
    }
}

/// After a playout: the seat to which this point, free when the playout began, is worth a half.
pub fn pool_owner(pos: &Position, point: Point) -> Option<Seat> {
    let cell = pos.board.cell(point);
    cell.holder.or(cell.house).filter(|_| cell.dot.is_none())
}

/// A filler to play instead, if `mv` would only lose a dot in an enemy pool. Playouts treat an
/// undeclared capture as made, and so overlook the free points in it.
pub fn filler_instead(game: &Dots, mv: &Move) -> Option<Point> {
    let (Rules::Polish, &Move::Play(Some(point), _)) = (game.options.rules, mv) else {
        return None;
    };
    let settled = with_automatic_captures(&game.board, game.mover);
    let cell = settled.cell(point);
    let feeds = cell.holder.or(cell.house) == Some(game.mover.other())
        && count_captures(&game.board, point, game.mover, &mut Vec::new(), |_| {}) == 0;
    filler_point(game, &settled).filter(|_| feeds)
}

/// A *filler*: a free point in one of the mover's undeclared captures, which `settled` has made.
pub fn filler_point(game: &Dots, settled: &Board) -> Option<Point> {
    game.board.free_points().find(|&point| settled.cell(point).holder == Some(game.mover))
}

/// The points on which the mover captures a dot of a chain that the other seat has not declared
/// yet. The largest captures come first.
pub fn chain_breakers(game: &Dots) -> Vec<Point> {
    if game.options.rules != Rules::Polish {
        return Vec::new();
    }
    let (board, mut region) = (&game.board, Vec::new());
    let chains = board.captures(game.mover.other());
    let walls: Bitboard = chains.iter().flat_map(|chain| chain.iter().copied()).collect();
    let capture = |point| {
        let mut breaks = false;
        let dots = count_captures(board, point, game.mover, &mut region, |region| {
            breaks |= region.iter().any(|&it| walls.contains(it));
        });
        breaks.then_some((Reverse(dots), point))
    };
    let mut captures: Vec<_> = board.free_points().filter_map(capture).collect();
    captures.sort_unstable();
    captures.into_iter().map(|(_, point)| point).collect()
}

/// The move that puts a dot here, and declares the captures that cannot wait.
pub fn with_chains(game: &Dots, point: Point) -> Move {
    if game.options.rules != Rules::Polish {
        return Move::dot(point);
    }
    let mut board = game.board.clone();
    board.put(point, game.mover);
    Move::Play(Some(point), due_chains(&board, game.mover))
}

/// The captures that `seat` must declare with the dot that it has just put on `board`.
fn due_chains(board: &Board, seat: Seat) -> Vec<Chain> {
    let (chains, other) = (board.captures(seat), seat.other());
    if chains.is_empty() {
        return chains;
    }
    let closed = board.closed_regions(other).into_iter();
    let mut exposed: Bitboard = closed.flat_map(|(region, _)| region).collect();
    let mut region = Vec::new();
    for closing in board.free_points() {
        count_captures(board, closing, other, &mut region, |region| {
            region.iter().for_each(|&it| _ = exposed.insert(it))
        });
    }
    let may_end = board.free_points().filter(|&point| !exposed.contains(point)).count() <= 1;
    let is_due = |chain: &Chain| {
        may_end
            || chain.iter().any(|&dot| exposed.contains(dot))
            || !chain.inside().points().any(|point| board.cell(point).is_free())
    };
    chains.into_iter().filter(is_due).collect()
}
