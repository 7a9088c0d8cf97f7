//! Ending a game once it is decided, so that nobody has to fill the board.

use folkplay_core::{Analysis, Line, Seat, Verdict};

use super::root::Root;
use super::tree::Node;
use crate::rules::{Board, Dots, End, FIRST, Margin, Move, Point, Rules, SECOND, ring};

/// A result counts as certain when it is this likely.
const CERTAINTY: f64 = 0.98;
const MIN_VISITS: u32 = 30;
/// Two win rates this close count as equal.
const VALUE_TOLERANCE: f64 = 0.005;
/// Below this win rate it takes a draw. The mere disadvantage of moving second stays above it.
const DRAW_THRESHOLD: f64 = 0.3;

/// Whether the win rate shows a certain win or a certain loss.
pub fn is_certain(value: f64) -> bool {
    value.max(1.0 - value) >= CERTAINTY
}

/// The *connection*: the move that most improves the mover's margin by grounding, if any does.
pub fn best_connection(root: &Root) -> Option<Point> {
    if root.options.seats > 2 {
        return None;
    }
    let (seat, mut board) = (root.position.mover, root.position.board.clone());
    let grounded = board.grounded(seat);
    let mut points = root.zone.clone();
    points.retain(|&point| board.cell(point).is_free());
    points.retain(|&point| {
        let sides = || ring::around(point, board.held(point, seat) & ring::SIDES);
        let reaches_edge = board.off_board(point) != 0 || sides().any(|dot| grounded.contains(dot));
        reaches_edge && sides().any(|dot| !grounded.contains(dot)) || board.may_close(point, seat)
    });
    let lead = |board: &Board| Margin(board.lead_after_grounding(seat)).seen_by(seat);
    let before = lead(&board);
    let leads = points.into_iter().map(|point| {
        board.play(point, seat);
        let after = lead(&board);
        board.undo();
        (after, point)
    });
    leads.max().filter(|&(after, _)| after > before).map(|(_, point)| point)
}

/// Puts the connection first if it wins as surely as the best move, which may only win by more.
pub fn prefer_connection(
    game: &Dots,
    found: &mut Analysis<Point>,
    tree: &Node,
    connection: Option<Point>,
) {
    let Some(edge) = tree.edges.iter().find(|edge| Some(edge.point) == connection) else { return };
    let line = edge.line();
    let is_as_sure = edge.stats.count() >= MIN_VISITS
        && line.value >= CERTAINTY.max(found.best().value - VALUE_TOLERANCE);
    if is_as_sure || plies_to_win(game, &Move::dot(edge.point)).is_some() {
        promote(found, line);
    }
}

/// Under Russian rules: how soon this move wins, if it leaves a lead that grounding would keep.
fn plies_to_win(game: &Dots, mv: &Move) -> Option<u32> {
    // By entering a loose house, the opponent could make its dots dearer to give up.
    if game.options.rules != Rules::Russian || game.options.values.base_bonus != 0 {
        return None;
    }
    let mut after = game.clone();
    after.apply(mv);
    after.mover = game.mover;
    let wins = after.margin(&End::Grounded).seen_by(game.mover) > Margin(0);
    wins.then_some(if after.end.is_some() { 1 } else { 3 })
}

/// Under Russian rules: reports a safe lead as a proven win, and grounds to save a draw.
pub fn consider_grounding(game: &Dots, found: &mut Analysis<Move>) {
    if game.options.rules != Rules::Russian || found.best().proof.is_some() {
        return;
    }
    if let Some(plies) = plies_to_win(game, found.best_move()) {
        let line = Line::proven(vec![found.best_move().clone()], Verdict::Win, plies);
        found.lines[0] = Line { margin: found.best().margin, ..line };
    } else if game.margin(&End::Grounded) == Margin(0)
        && found.best().value < DRAW_THRESHOLD
        && found.nodes >= MIN_VISITS.into()
    {
        promote(found, Line { margin: Some(0.0), ..Line::estimated(vec![Move::Ground], 0.5) });
    }
}

/// Makes this the best line, without changing the number of lines.
pub fn promote<M: PartialEq>(found: &mut Analysis<M>, line: Line<M>) {
    let count = found.lines.len();
    found.lines.retain(|other| other.pv[0] != line.pv[0]);
    found.lines.insert(0, line);
    found.lines.truncate(count);
}

/// Whether the count would give one of two seats more than its loose dots could cost it, or no dot is loose.
pub fn is_safe_lead(game: &Dots) -> bool {
    let margin = margin_if_counted(game);
    let at_risk = |seat: Seat| (game.board.lead_after_grounding(seat) - game.board.lead()).abs();
    let is_safe = |seat: Seat| margin.seen_by(seat).0 > 2 * at_risk(seat);
    game.options.seats == 2
        && (is_safe(FIRST) || is_safe(SECOND) || at_risk(FIRST) + at_risk(SECOND) == 0)
}

/// Whether the lead after the best move is safe, and its value agrees with the count.
pub fn is_decided(game: &Dots, found: &Analysis<Move>) -> bool {
    let mut after = game.clone();
    after.apply(found.best_move());
    let result = f64::from(1 + margin_if_counted(&after).seen_by(game.mover).0.signum()) / 2.0;
    // An even score on a mostly empty board is not a decided draw.
    let is_open =
        result == 0.5 && 2 * after.board.free_count() > after.options.size.points().count();
    found.nodes >= MIN_VISITS.into()
        && (found.best().value - result).abs() <= 1.0 - CERTAINTY
        && !is_open
        && is_safe_lead(&after)
}

fn margin_if_counted(game: &Dots) -> Margin {
    game.margin(&End::Agreed(game.count(None)))
}
