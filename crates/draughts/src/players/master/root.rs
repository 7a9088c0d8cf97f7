//! The search of the root. Each move has its own aspiration window, so that its bonus can count.

use std::cmp::Reverse;

use folkplay_core::{Line, Proof, Rng, Verdict};
use folkplay_search::driver::{RootLine, RootSearch};
use folkplay_search::{Aspiration, NodeCounter, Score, TimeParams, score};

use super::searcher::{RootMove, Searcher};
use crate::players::evaluation::SCALE;
use crate::rules::{Fixed, Move, Position};
use crate::tablebase::Dtm;

/// Opening moves that are this close to the best may be played in its place.
const OPENING_NOISE: usize = 6;
/// What a win is shown as, when the draw rules may yet cut it short.
const UNPROVEN_WIN: f64 = 0.9;
/// After a proof, so many more iterations may find a shorter one.
const ITERATIONS_AFTER_PROOF: u32 = 4;

impl RootMove {
    fn score_with_bonus(&self) -> Score {
        self.line.score + if score::is_decisive(self.line.score) { 0 } else { self.bonus }
    }
}

impl<V: Fixed> Searcher<'_, V> {
    /// Lists the root moves. Their bonuses vary the opening, and prefer traps in a drawn ending.
    pub fn with_root_moves(mut self, rng: &mut Rng) -> Self {
        let (position, start) = (self.game.position, Position::start(V::VARIANT));
        let is_opening = (position.occupied() ^ start.occupied()).count_ones() <= 6;
        let is_drawn = self.tablebase_value(&position) == Some(Dtm::DRAW);
        for mv in position.legal(V::VARIANT) {
            let bonus = match (is_drawn, is_opening) {
                (true, _) => self.losing_replies(&position.after(mv)),
                (_, true) => rng.below(OPENING_NOISE + 1),
                _ => 0,
            };
            // It stands if time runs out before the move is searched.
            let score = -self.evaluate(&position.after(mv));
            let line = RootLine { score, pv: vec![mv] };
            self.root_moves.push(RootMove { line, bonus: bonus as Score, rank: None });
        }
        if self.shared.wdl.is_some_and(|it| it.covers(&position)) {
            let ranks = self.rank_by_wdl();
            for (root_move, rank) in self.root_moves.iter_mut().zip(ranks.unwrap_or_default()) {
                root_move.rank = Some(rank);
            }
            self.root_moves.sort_by_key(|it| Reverse(it.rank));
            // Inside the tree they would make every move of one rank look the same.
            self.shared.wdl = None;
        }
        self
    }

    /// The share of the replies that would lose a drawn ending, in sixths.
    fn losing_replies(&mut self, position: &Position) -> usize {
        let replies = position.legal(V::VARIANT);
        let loses =
            |mv: &&Move| self.tablebase_value(&position.after(**mv)).is_some_and(Dtm::is_win);
        6 * replies.iter().filter(loses).count() / replies.len().max(1)
    }

    /// Searches the root move at `index`, against the `best` one so far. It keeps its old line
    /// unless it is that one, or beats it.
    fn search_root_move(&mut self, index: usize, best: usize, depth: u32) -> bool {
        let aspiration = Aspiration {
            min_depth: self.shared.params.aspiration_depth,
            delta: self.shared.params.aspiration_delta,
            growth: self.shared.params.aspiration_growth,
            max_delta: self.shared.params.aspiration_max,
            opens_when_decisive: false,
        };
        let RootMove { ref line, bonus, .. } = self.root_moves[index];
        let (mv, mut window) = (line.pv[0], aspiration.window(depth, Some(line.score)));
        let (next, depth) = (self.play(&self.root(), mv), depth as i32);

        // A later move must first pass a null-window search, with late move reductions.
        if index > best {
            let target = self.root_moves[best].score_with_bonus();
            let alpha = if score::is_decisive(target) { target } else { target - bonus };
            let reduced = depth - 1 - self.lmr_reduction(true, depth, index - best, &mv);
            let score = -self.search::<false>(&next, -alpha - 1, -alpha, reduced);
            if score <= alpha || self.counter.is_stopped() {
                return false;
            }
            window = (alpha, alpha + aspiration.delta);
        }

        let mut has_new_line = false;
        aspiration.search(window, |alpha, beta| {
            let score = -self.search::<true>(&next, -beta, -alpha, depth - 1);
            if self.counter.is_stopped() || (score <= alpha && index > best) {
                return None;
            }
            if score > alpha {
                self.update_pv(0, mv);
                self.root_moves[index].line = RootLine { score, pv: self.pvs[0].clone() };
                has_new_line = true;
            }
            Some(score)
        });
        has_new_line
    }

    /// A line, and then the tablebases' best moves, up to so many plies.
    fn played_out(&self, mut pv: Vec<Move>, plies: usize) -> Vec<Move> {
        let mut position = pv.iter().fold(self.game.position, |position, &mv| position.after(mv));
        while pv.len() < plies {
            let rank = |mv| {
                let value = self.shared.tablebases.value::<V>(&position.after(mv), &mut Vec::new());
                Some((value?.rank(), mv))
            };
            let ranked: Option<Vec<_>> = position.legal(V::VARIANT).into_iter().map(rank).collect();
            let Some((_, mv)) = ranked.into_iter().flatten().min_by_key(|it| it.0) else { break };
            pv.push(mv);
            position = position.after(mv);
        }
        pv
    }

    fn prove(&mut self, mv: Move, score: Score, is_best: bool) -> Option<Proof> {
        let position = self.game.position;
        let mut is_drawn = |position| self.tablebase_value(&position) == Some(Dtm::DRAW);
        let is_drawn = is_drawn(position) && is_drawn(position.after(mv));
        if is_drawn || self.root_moves.iter().any(|it| it.line.pv[0] == mv && it.rank == Some(0)) {
            return Some(Proof { verdict: Verdict::Draw, plies: None });
        }
        let plies = score::is_decisive(score).then(|| score::distance(score))?;
        let verdict = if score > 0 { Verdict::Win } else { Verdict::Loss };
        // That the best move loses is a claim about them all.
        let only = Some(mv).filter(|_| verdict == Verdict::Win || !is_best);
        self.ends_in_time(only, plies).then_some(Proof { verdict, plies: Some(plies as u32) })
    }
}

impl<V: Fixed> RootSearch for Searcher<'_, V> {
    type Move = Move;

    /// A deeper search may find that a draw rule ends the game first.
    const IS_SOUND: bool = false;

    fn counter(&self) -> &NodeCounter<'_> {
        &self.counter
    }

    fn time_params(&self) -> TimeParams {
        self.shared.time_params
    }

    fn search_root(
        &mut self,
        depth: u32,
        excluded: &[Move],
        _: Option<Score>,
    ) -> Option<RootLine<Move>> {
        // Each best move is brought to the front, so the excluded ones are there.
        let best = excluded.len();
        debug_assert!(self.root_moves.iter().zip(excluded).all(|(it, &mv)| it.line.pv[0] == mv));
        let rank = self.root_moves.get(best)?.rank;
        for index in best..best + self.root_moves[best..].partition_point(|it| it.rank == rank) {
            let has_new_line = self.search_root_move(index, best, depth);
            let [new, old] = [index, best].map(|it| self.root_moves[it].score_with_bonus());
            if has_new_line && new > old {
                self.root_moves[best..=index].rotate_right(1);
            }
            if self.counter.is_stopped() {
                break;
            }
        }
        let line = self.root_moves[best].line.clone();
        let agrees =
            |rank: &Score| score::is_decisive(line.score) && line.score.signum() == rank.signum();
        Some(RootLine { score: rank.filter(|it| !agrees(it)).unwrap_or(line.score), ..line })
    }

    fn finish_iteration(&mut self, _: u32, lines: &mut Vec<RootLine<Move>>) -> bool {
        let results = lines.iter().map(|line| (line.pv[0], line.score));
        if results.clone().eq(self.proofs.iter().map(|&(result, _)| result)) {
            self.stability += 1;
        } else {
            let prove = |(rank, (mv, score))| ((mv, score), self.prove(mv, score, rank == 0));
            (self.proofs, self.stability) = (results.enumerate().map(prove).collect(), 0);
        }
        // The tablebases know the shortest win.
        let is_shortest = self.stability >= ITERATIONS_AFTER_PROOF
            || self.tablebase_value(&self.game.position).is_some();
        is_shortest && self.proofs.iter().all(|(_, proof)| proof.is_some())
    }

    fn describe(&self, RootLine { score, pv }: &RootLine<Move>) -> Line<Move> {
        let known = self.proofs.iter().find(|(result, _)| *result == (pv[0], *score));
        match (known.and_then(|&(_, proof)| proof), pv.clone()) {
            (Some(Proof { verdict, plies }), pv) => {
                Line::proven(self.played_out(pv, plies.unwrap_or(0) as usize), verdict, plies)
            }
            (None, pv) if score::is_decisive(*score) => {
                Line::estimated(pv, if *score > 0 { UNPROVEN_WIN } else { 1.0 - UNPROVEN_WIN })
            }
            (None, pv) => Line::estimated(pv, score::win_chance(*score, SCALE)),
        }
    }
}
