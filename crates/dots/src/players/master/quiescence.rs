//! A quiescence search over captures, ladders and the defences to them, which finds the dots that a
//! move lost by force. MCTS cannot: on a large board its margins vary by tens of dots.

use std::cmp::Reverse;

use folkplay_core::Seat;

use super::ladder::LadderReader;
use super::policy::PolicyNet;
use super::root::Root;
use super::threats::count_captures;
use crate::players::textbook::automatic_board;
use crate::rules::{Board, Dots, Point};

/// The plies after the move that is judged: a capture or the start of a ladder, and the answer.
const DEPTH: u32 = 2;
/// A node tries this many of each seat's tactics.
const WIDTH: usize = 3;
/// The root also tries this many of the policy network's best moves.
const QUIET_MOVES: usize = 4;
const INFINITY: i32 = i32::MAX;

/// A better move than the one made in `game`, and the dots that it would have kept or won. `later`
/// has the positions that followed, in order.
pub fn loss(game: &Dots, later: &[&Dots], policy: &PolicyNet) -> Option<(Point, i32)> {
    let losses = [ignored_capture(game, later), forced_loss(game, later, policy)];
    losses.into_iter().flatten().max_by_key(|&(_, dots)| dots)
}

/// The point that would have saved the dots captured straight after a quiet move, and how many.
/// [`forced_loss`] can miss this, since it offsets them by ladders elsewhere that may yet fail.
fn ignored_capture(game: &Dots, later: &[&Dots]) -> Option<(Point, i32)> {
    let (seat, &[after, reply, ..]) = (game.mover, later) else { return None };
    let [mut before, mut after, captured] = [game, after, reply].map(automatic_board);
    let (rescue, lost) = (reply.last?, after.lead_of(seat) - captured.lead_of(seat));
    if lost <= 0 || !before.cell(rescue).is_free() {
        return None;
    }
    let summary = |board: &mut Board| {
        (board.lead_of(seat), find_tactics(board, seat), find_tactics(board, seat.other()))
    };
    let old = summary(&mut before);
    if old != summary(&mut after) {
        return None;
    }
    let (.., threats) = old;
    before.play(rescue, seat);
    let is_certain = |it: &Tactic| it.captured > 0 || !threats.contains(it);
    let lost_anyway = find_tactics(&mut before, seat.other()).into_iter().find(is_certain);
    Some((rescue, lost - lost_anyway.map_or(0, |it| it.dots as i32)))
        .filter(|&(_, saved)| saved > 0)
}

/// The search suffers from the horizon effect: threats may only delay a capture, and a ladder may
/// fail in the end. So a loss counts only if it persists in the game as played, until the dots are
/// captured or the better move is gone.
fn forced_loss(game: &Dots, later: &[&Dots], policy: &PolicyNet) -> Option<(Point, i32)> {
    let seat = game.mover;
    let mut boards =
        later.iter().take_while(|it| it.end.is_none()).map(|it| (automatic_board(it), it.mover));
    let (mut first, mover) = boards.next()?;
    let mut played = forced_lead(&mut first, mover, seat);
    let (better, best) = best_move(game, played, policy)?;
    for (mut board, mover) in boards {
        played = played.max(forced_lead(&mut board, mover, seat));
        let is_final = board.lead_of(seat) < first.lead_of(seat) || !board.cell(better).is_free();
        if played >= best || (is_final && board.lead_of(seat) <= played) {
            break;
        }
    }
    (best > played).then_some((better, best - played))
}

/// The lead that `seat` can force. The other seat always moves last, so that the values of
/// different positions are comparable.
fn forced_lead(board: &mut Board, mover: Seat, seat: Seat) -> i32 {
    match mover == seat {
        true => negamax(board, seat, DEPTH + 1, -INFINITY, INFINITY),
        false => -negamax(board, mover, DEPTH, -INFINITY, INFINITY),
    }
}

/// The move that forces the largest lead, if that is more than `alpha`.
fn best_move(game: &Dots, mut alpha: i32, policy: &PolicyNet) -> Option<(Point, i32)> {
    let (seat, root) = (game.mover, Root::new(game));
    let (mut pos, mut best) = (root.position.clone(), None);
    let quiet_moves = root.root_moves(policy).into_iter().take(QUIET_MOVES).map(|it| it.0);
    for point in quiet_moves.chain(forcing_moves(&mut pos.board, seat)) {
        root.replay(&mut pos, [point]);
        let forced = -negamax(&mut pos.board, seat.other(), DEPTH, -INFINITY, -alpha);
        if forced > alpha {
            (best, alpha) = (Some(point), forced);
        }
    }
    Some((best?, alpha))
}

/// Negamax with alpha-beta: the lead that `seat` can force. A null move stands for any quiet move.
fn negamax(board: &mut Board, seat: Seat, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    debug_assert!(alpha < beta);
    if depth == 0 {
        return board.lead_of(seat)
            + find_tactics(board, seat).first().map_or(0, |it| it.dots as i32);
    }
    let moves = forcing_moves(board, seat);
    if moves.is_empty() {
        return board.lead_of(seat);
    }
    for mv in moves.into_iter().map(Some).chain([None]) {
        mv.iter().for_each(|&point| board.play(point, seat));
        alpha = alpha.max(-negamax(board, seat.other(), depth - 1, -beta, -alpha));
        mv.iter().for_each(|_| board.undo());
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// The best tactics of `seat`, and the points that block the other seat's.
fn forcing_moves(board: &mut Board, seat: Seat) -> Vec<Point> {
    let mut moves = Vec::new();
    for seat in [seat, seat.other()] {
        for Tactic { point, .. } in find_tactics(board, seat).into_iter().take(WIDTH) {
            moves.extend((!moves.contains(&point)).then_some(point));
        }
    }
    moves
}

/// A move that captures, or starts a winning ladder.
#[derive(PartialEq)]
struct Tactic {
    point: Point,
    dots: usize,
    /// Those of the dots that are taken at once.
    captured: usize,
}

/// The largest come first, and among equals the immediate captures.
fn find_tactics(board: &mut Board, seat: Seat) -> Vec<Tactic> {
    let (mut tactics, mut region) = (Vec::new(), Vec::new());
    for point in board.size().points() {
        if board.cell(point).is_free() && board.held(point, seat) != 0 {
            let captured = count_captures(board, point, seat, &mut region, |_| {});
            let dots =
                captured + LadderReader::new(board, seat, seat.other()).read_attack(point).won;
            tactics.extend((dots > 0).then_some(Tactic { point, dots, captured }));
        }
    }
    tactics.sort_by_key(|it| Reverse((it.dots, it.captured)));
    tactics
}
