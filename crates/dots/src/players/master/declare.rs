//! Which captures to declare under Polish rules.
//!
//! A free point is worth a half in a pool and nothing in a base, and a chain can be declared with
//! any later dot. So a capture is delayed, unless that gains nothing or puts it at risk.

use std::cmp::Reverse;

use super::threats::count_captures;
use crate::players::textbook::automatic_board;
use crate::rules::{Bitboard, Board, Chain, Dots, Move, Point, Rules};

/// A filler to play instead, if `mv` would only lose a dot in an enemy pool. The search treats an
/// undeclared capture as made, and so overlooks the free points in it.
pub fn filler_instead(game: &Dots, mv: &Move) -> Option<Point> {
    let (Rules::Polish, &Move::Play(Some(point), _)) = (game.options.rules, mv) else {
        return None;
    };
    let settled = automatic_board(game);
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
    let (seat, other) = (game.mover, game.mover.other());
    let mut board = game.board.clone();
    board.put(point, seat);
    let chains = board.captures(seat);
    if chains.is_empty() {
        return Move::dot(point);
    }
    let closed = board.closed_regions(other).into_iter();
    let mut exposed: Bitboard = closed.flat_map(|(region, _)| region).collect();
    let mut region = Vec::new();
    for closing in board.free_points() {
        count_captures(&board, closing, other, &mut region, |region| {
            region.iter().for_each(|&it| _ = exposed.insert(it))
        });
    }
    let may_end = board.free_points().filter(|&point| !exposed.contains(point)).count() <= 1;
    let is_due = |chain: &Chain| {
        may_end
            || chain.iter().any(|&dot| exposed.contains(dot))
            || !chain.inside().points().any(|point| board.cell(point).is_free())
    };
    Move::Play(Some(point), chains.into_iter().filter(is_due).collect())
}
