//! The endgame solver: negamax with alpha-beta (Knuth and Moore 1975) on the final margin, over
//! every legal move, by the game's own rules. It has no transposition table.

use folkplay_core::{Analysis, Limits, Line, Seat, Verdict, Watch};
use folkplay_search::{Budget, NodeCounter};

use crate::rules::{Board, Dots, Margin, Move, Options, Rules};

/// With more free points than this, it would seldom finish.
const MAX_FREE_POINTS: usize = 12;
const INFINITY: i32 = i32::MAX;

/// Searches with half of the limits. Returns the solution if it finished, and the nodes it used.
pub fn solve(game: &Dots, limits: &Limits, watch: &dyn Watch) -> (Option<Analysis<Move>>, u64) {
    let (free, nodes) = (game.board.free_count(), limits.nodes.map(|it| it / 2));
    if game.options.seats > 2
        || free > MAX_FREE_POINTS
        || nodes.is_some_and(|nodes| nodes < 1 << free)
    {
        return (None, 0);
    }
    let time = Limits { depth: None, ..*limits }.time_limit().map(|it| it / 2);
    let budget = Budget::new(&Limits { nodes, time, ..Limits::default() }, watch);
    let counter = budget.counter_with_interval(32);
    let mut solver = Solver { board: game.board.clone(), options: game.options, counter };
    let solved = solver.best_lines(game.mover, limits.lines.max(1));
    debug_assert!(solver.board == game.board && solver.board.is_consistent());
    let nodes = solver.counter.all_nodes();

    let line = |(halves, pv): Scored| {
        let verdict = match halves.signum() {
            1 => Verdict::Win,
            0 => Verdict::Draw,
            _ => Verdict::Loss,
        };
        let line = Line::proven(pv, verdict, free as u32);
        let margin = Some(Margin(halves).points());
        match game.options.rules {
            // A chain of another shape might do better than the smallest.
            Rules::Polish => {
                Line { margin, proof: None, value: line.value.clamp(0.001, 0.999), ..line }
            }
            Rules::Classic | Rules::Russian => Line { margin, ..line },
        }
    };
    let lines = solved.map(|solved| solved.into_iter().map(line).collect());
    (lines.map(|lines| Analysis { lines, depth: free as u32, nodes }), nodes)
}

/// The mover's final margin in half points, and the line that leads to it.
type Scored = (i32, Vec<Move>);

struct Solver<'a> {
    board: Board,
    options: Options,
    counter: NodeCounter<'a>,
}

impl Solver<'_> {
    /// MultiPV: the best `count` lines, best first. Every search returns `None` when out of budget.
    fn best_lines(&mut self, seat: Seat, count: usize) -> Option<Vec<Scored>> {
        let mut best: Vec<Scored> = Vec::new();
        let alpha = |best: &[Scored]| best.get(count - 1).map_or(-INFINITY, |it| it.0);
        for mv in self.moves(seat) {
            let scored = self.try_move(mv, seat, alpha(&best), INFINITY)?;
            best.insert(best.partition_point(|it| it.0 >= scored.0), scored);
        }
        // Grounding to lose by less would give up the chance of a mistake by the other seat.
        if let Some(scored) = self.grounding(seat, -1) {
            best.insert(best.partition_point(|it| it.0 >= scored.0), scored);
        }
        best.truncate(count);
        Some(best)
    }

    fn negamax(&mut self, seat: Seat, alpha: i32, beta: i32) -> Option<Scored> {
        debug_assert!(alpha < beta);
        if self.board.free_count() == 0 {
            return Some((self.margin(self.board.lead(), seat), Vec::new()));
        }
        // Grounding ends the game, so it is a lower bound, like standing pat.
        let mut best = self.grounding(seat, alpha).unwrap_or((alpha, Vec::new()));
        for mv in self.moves(seat) {
            if best.0 >= beta {
                break;
            }
            let scored = self.try_move(mv, seat, best.0, beta)?;
            if scored.0 > best.0 {
                best = scored;
            }
        }
        Some(best)
    }

    fn try_move(&mut self, mv: Move, seat: Seat, alpha: i32, beta: i32) -> Option<Scored> {
        let Move::Play(Some(point), chains) = &mv else { unreachable!("`dots` gives only dots") };
        if self.counter.is_stopped() {
            return None;
        }
        self.counter.count();
        match self.options.rules {
            Rules::Polish => self.board.put(*point, seat),
            Rules::Classic | Rules::Russian => self.board.play(*point, seat),
        }
        chains.iter().for_each(|chain| self.board.enclose(chain, seat));
        let reply = self.negamax(seat.other(), -beta, -alpha);
        self.board.undo();
        let (score, mut line) = reply?;
        line.insert(0, mv);
        Some((-score, line))
    }

    /// Each free point; under Polish rules, first with all that can then be captured.
    fn moves(&mut self, seat: Seat) -> Vec<Move> {
        let points: Vec<_> = self.board.free_points().collect();
        let mut moves = Vec::new();
        if self.options.rules == Rules::Polish {
            let pending = self.board.captures(seat);
            for &point in &points {
                let mut chains = pending.clone();
                if self.board.may_close(point, seat) {
                    self.board.put(point, seat);
                    chains = self.board.captures(seat);
                    self.board.undo();
                }
                moves.extend((!chains.is_empty()).then_some(Move::Play(Some(point), chains)));
            }
        }
        moves.extend(points.into_iter().map(Move::dot));
        moves
    }

    /// Grounding, if the rules have it and it gives more than `alpha`.
    fn grounding(&self, seat: Seat, alpha: i32) -> Option<Scored> {
        // The present lead is an upper bound, and is much quicker to find.
        if self.options.rules != Rules::Russian || self.margin(self.board.lead(), seat) <= alpha {
            return None;
        }
        let margin = self.margin(self.board.lead_after_grounding(seat), seat);
        (margin > alpha).then(|| (margin, vec![Move::Ground]))
    }

    fn margin(&self, lead: i32, seat: Seat) -> i32 {
        Margin::after_komi(lead, self.options.komi).seen_by(seat).0
    }
}
