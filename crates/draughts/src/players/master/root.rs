//! Iterative deepening over the moves at the root.

use folkplay_core::{Analysis, Line, Proof, Rng, Verdict};
use folkplay_search::Score;
use folkplay_search::score::{self, INFINITY};

use super::pvs::reduction;
use super::searcher::Searcher;
use crate::players::patterns::SCALE;
use crate::rules::{Fixed, Move, Position};
use crate::tables::Value;

/// Opening moves that are this close to the best may be played in its place.
const VARIETY: usize = 6;
/// What a win is shown as, when the draw rules may yet cut it short.
const UNPROVEN_WIN: f64 = 0.9;

/// A move at the root.
#[derive(Clone)]
pub struct Choice {
    /// The move, and then the expected line.
    pub pv: Vec<Move>,
    pub score: Score,
    /// Tips the balance between moves that are about as good.
    bonus: Score,
}

impl Choice {
    fn appeal(&self) -> Score {
        if score::is_decided(self.score) { self.score } else { self.score + self.bonus }
    }
}

type AfterRound<'a, S> = dyn FnMut(&mut S, &[Choice], u32) -> bool + 'a;

impl<V: Fixed> Searcher<'_, V> {
    pub fn choices(&mut self, rng: &mut Rng) -> Vec<Choice> {
        let (position, start) = (self.game.position, Position::start(V::VARIANT));
        let is_opening = (position.occupied() ^ start.occupied()).count_ones() <= 6;
        let is_drawn = self.table_value(&position) == Some(Value::DRAW);
        let choice = |mv: Move| {
            let bonus = match (is_drawn, is_opening) {
                (true, _) => self.traps(&position.after(mv)),
                (_, true) => rng.below(VARIETY + 1),
                _ => 0,
            };
            // It stands if time runs out before the move is searched.
            let score = -score::estimate(self.knowledge.weights.evaluate::<V>(&position.after(mv)));
            Choice { pv: vec![mv], score, bonus: bonus as Score }
        };
        position.legal(V::VARIANT).into_iter().map(choice).collect()
    }

    pub(super) fn table_value(&mut self, position: &Position) -> Option<Value> {
        self.knowledge.tables.value::<V>(position, &mut self.moves)
    }

    /// How many of every six replies would lose a drawn ending.
    fn traps(&mut self, position: &Position) -> usize {
        let replies = position.legal(V::VARIANT);
        let loses = |mv: &&Move| self.table_value(&position.after(**mv)).is_some_and(Value::is_win);
        6 * replies.iter().filter(loses).count() / replies.len().max(1)
    }

    /// Searches to each of `depths` until time is up or `after_round` says no, keeping the best
    /// `lines` choices first and exact.
    pub fn deepen(
        &mut self,
        choices: &mut [Choice],
        depths: impl Iterator<Item = u32>,
        lines: usize,
        after_round: &mut AfterRound<'_, Self>,
    ) {
        for depth in depths {
            for index in 0..choices.len() {
                let to_beat = (index >= lines).then(|| choices[lines - 1].appeal());
                if self.renew(&mut choices[index], depth as i32, index, to_beat) {
                    choices[..=index.min(lines - 1)].sort_by_key(|choice| -choice.appeal());
                    let appeal = choices[index].appeal();
                    if let Some(place) =
                        choices[..index.min(lines)].iter().position(|it| it.appeal() < appeal)
                    {
                        choices[place..=index].rotate_right(1);
                    }
                }
                if self.meter.is_spent() {
                    return;
                }
            }
            if !after_round(self, choices, depth) {
                return;
            }
        }
    }

    /// Searches one choice again, and says whether that gave it a new score.
    fn renew(
        &mut self,
        choice: &mut Choice,
        depth: i32,
        earlier: usize,
        to_beat: Option<Score>,
    ) -> bool {
        let mv = choice.pv[0];
        let next = self.play(&self.root(), mv);
        let mut width = 12;
        let (mut alpha, mut beta) = match to_beat {
            Some(appeal) => {
                let bar = if score::is_decided(appeal) { appeal } else { appeal - choice.bonus };
                let reduced = depth - 1 - reduction(true, depth, earlier, &mv);
                let score = -self.search::<false>(&next, -bar - 1, -bar, reduced);
                if score <= bar || self.meter.is_spent() {
                    return false;
                }
                (bar, bar + width)
            }
            None if depth < 5 || score::is_decided(choice.score) => (-INFINITY, INFINITY),
            None => (choice.score - width, choice.score + width),
        };
        let mut has_passed = false;
        loop {
            let score = -self.search::<true>(&next, -beta, -alpha, depth - 1);
            if self.meter.is_spent() || (score <= alpha && to_beat.is_some()) {
                return has_passed;
            }
            if score > alpha {
                self.prefer(0, mv);
                choice.pv.clone_from(&self.pvs[0]);
                (choice.score, has_passed) = (score, true);
            }
            width *= 3;
            let reach = if width > 400 { 2 * INFINITY } else { width };
            match (score <= alpha, score >= beta) {
                (true, _) => alpha = (score - reach).max(-INFINITY),
                (_, true) => beta = (score + reach).min(INFINITY),
                _ => return true,
            }
        }
    }

    pub(super) fn analyse(
        &mut self,
        mut choices: Vec<Choice>,
        last_depth: u32,
        lines: usize,
        report: &dyn Fn(&Analysis<Move>),
    ) -> Analysis<Move> {
        let lines = lines.clamp(1, choices.len());
        let ending = self.table_value(&self.game.position);
        let (mut last, mut scores, mut steady) =
            (Analysis { lines: Vec::new(), depth: 0, nodes: 0 }, Vec::new(), 0);
        self.deepen(&mut choices, 1..=last_depth, lines, &mut |searcher, choices, depth| {
            let now: Vec<_> = choices[..lines].iter().map(|it| (it.pv[0], it.score)).collect();
            steady = if now == scores { steady + 1 } else { 0 };
            let line = |(rank, choice): (usize, &Choice)| {
                let proof = last.lines.get(rank).filter(|_| steady > 0).map(|line| line.proof);
                let proof = proof.unwrap_or_else(|| searcher.prove(choice, rank == 0, ending));
                as_line(choice, proof)
            };
            let found = choices[..lines].iter().enumerate().map(line).collect();
            (last, scores) = (Analysis { lines: found, depth, nodes: searcher.nodes() }, now);
            report(&last);
            // The tables know the shortest win. Elsewhere, a few more rounds may find a shorter one.
            let is_proven = last.lines.iter().all(|line| line.proof.is_some());
            !(is_proven && (ending.is_some() || steady >= 4))
        });
        let latest = |choice: &Choice| {
            let same = scores.iter().position(|&it| it == (choice.pv[0], choice.score));
            as_line(choice, same.and_then(|rank| last.lines[rank].proof))
        };
        Analysis { lines: choices[..lines].iter().map(latest).collect(), ..last }
    }

    fn prove(&mut self, choice: &Choice, is_best: bool, ending: Option<Value>) -> Option<Proof> {
        let next = self.game.position.after(choice.pv[0]);
        if ending == Some(Value::DRAW) && self.table_value(&next) == Some(Value::DRAW) {
            return Some(Proof { verdict: Verdict::Draw, plies: None });
        }
        let plies = score::is_decided(choice.score).then(|| score::distance(choice.score))?;
        let verdict = if choice.score > 0 { Verdict::Win } else { Verdict::Loss };
        // That the best move loses is a claim about them all.
        let only = Some(choice.pv[0]).filter(|_| verdict == Verdict::Win || !is_best);
        self.ends_in_time(only, plies).then_some(Proof { verdict, plies: Some(plies as u32) })
    }
}

fn as_line(choice: &Choice, proof: Option<Proof>) -> Line<Move> {
    let pv = choice.pv.clone();
    match proof {
        Some(Proof { verdict, plies }) => Line::proven(pv, verdict, plies),
        None if score::is_decided(choice.score) => {
            Line::estimated(pv, if choice.score > 0 { UNPROVEN_WIN } else { 1.0 - UNPROVEN_WIN })
        }
        None => Line::estimated(pv, score::win_chance(choice.score, SCALE)),
    }
}
