//! One thread's state, and its iterative deepening.

use arrayvec::ArrayVec;
use folkplay_core::{Analysis, Line, Verdict};
use folkplay_search::score::{self, INFINITY, MAX_ESTIMATE};
use folkplay_search::{Meter, Score, Table};

use super::field::Field;
use super::moves::MoveStack;
use super::network::{Network, SCALE};
use super::pace::Pace;
use super::pvs::{EXHAUSTIVE_BELOW, PLY};
use super::weights::Weights;
use crate::rules::Point;

pub const MAX_PLY: usize = 128;

const FIRST_WINDOW: Score = 30;
const DEEPEST_THREATS: i32 = 48;

pub type Pv = ArrayVec<Point, MAX_PLY>;

pub struct Searcher<'a> {
    pub field: Field,
    pub network: Network<'a>,
    pub table: &'a Table,
    pub meter: Meter<'a>,
    pub moves: MoveStack,
    pub ply: usize,
    /// By ply: the best line from there.
    pub pvs: Vec<Pv>,
    /// By colour and point: how often a move there has cut a search short of late.
    pub history: Box<[[i16; Point::COUNT]; 2]>,
    /// Root moves that are not to be played, and those that already have a line of their own.
    pub excluded: Vec<Point>,
    /// The best root move of the search under way, with its score and line.
    pub root_best: Option<(Score, Pv)>,
    /// The greatest depth that a threat search is given.
    pub foresight: i32,
    /// The node count at which a threat search has used its share.
    pause_at: u64,
}

impl<'a> Searcher<'a> {
    pub fn new(field: Field, weights: &'a Weights, table: &'a Table, meter: Meter<'a>) -> Self {
        Self {
            network: Network::new(weights, &field),
            field,
            table,
            meter,
            moves: MoveStack::default(),
            ply: 0,
            pvs: vec![Pv::new(); MAX_PLY + 1],
            history: Box::new([[0; Point::COUNT]; 2]),
            excluded: Vec::new(),
            root_best: None,
            foresight: DEEPEST_THREATS,
            pause_at: u64::MAX,
        }
    }

    #[inline]
    pub fn play(&mut self, point: Point) {
        self.meter.count();
        self.field.play(point);
        self.ply += 1;
    }

    #[inline]
    pub fn undo(&mut self) {
        self.field.undo();
        self.ply -= 1;
        self.network.retreat(self.field.played().len());
    }

    #[inline]
    pub fn evaluate(&mut self) -> Score {
        self.network.evaluate(&self.field)
    }

    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.meter.is_spent() || self.meter.own_nodes() >= self.pause_at
    }

    /// Searches to each of `depths` in turn, until time is up or more depth can change nothing.
    pub fn deepen(
        &mut self,
        depths: impl Iterator<Item = u32>,
        lines: usize,
        report: &dyn Fn(&Analysis<Point>),
    ) -> Analysis<Point> {
        let mut analysis = Analysis { lines: Vec::new(), depth: 0, nodes: 0 };
        let mut best: Vec<(Score, Pv)> = Vec::new();
        let (mut threat_depth, mut pace) = (4, Pace::default());
        for depth in depths {
            self.round(depth, lines, &mut best);
            let is_solved = !self.is_stopped() && self.is_solved_at(depth);
            if !self.is_stopped() {
                analysis.depth = depth;
                self.look_for_forced_win(&mut threat_depth, &mut best, lines);
            }
            analysis.lines =
                best.iter().map(|(score, pv)| self.line(*score, pv, is_solved)).collect();
            analysis.nodes = self.meter.all_nodes();
            // A few more rounds after a proof may find a shorter one.
            let is_settled = |&(score, _): &(Score, Pv)| {
                score::is_decided(score) && depth as usize >= score::distance(score)
            };
            let deserved = best.first().map(|(score, pv)| pace.after(*score, pv[0]));
            let has_had_enough = deserved.is_some_and(|times| self.meter.has_had(times));
            if self.is_stopped() || is_solved || has_had_enough || best.iter().all(is_settled) {
                break;
            }
            report(&analysis);
        }
        analysis
    }

    fn is_solved_at(&self, depth: u32) -> bool {
        let empty = self.field.empty_count();
        empty < EXHAUSTIVE_BELOW && depth as usize >= empty
    }

    fn line(&self, score: Score, pv: &Pv, is_solved: bool) -> Line<Point> {
        if is_solved && score == 0 {
            return Line::proven(pv.to_vec(), Verdict::Draw, self.field.empty_count() as u32);
        }
        score::line(pv.to_vec(), score, SCALE.into())
    }

    /// Renews the best lines at this depth. Those that time does not reach stay as they were.
    fn round(&mut self, depth: u32, lines: usize, best: &mut Vec<(Score, Pv)>) {
        let mut renewed: Vec<(Score, Pv)> = Vec::new();
        let avoided = self.excluded.len();
        while renewed.len() < lines && !self.is_stopped() {
            let expected = best.get(renewed.len()).map(|&(score, _)| score);
            let Some((score, pv)) = self.aspire(depth, expected) else { break };
            self.excluded.push(pv[0]);
            renewed.push((score, pv));
        }
        self.excluded.truncate(avoided);
        if !self.is_stopped() {
            best.retain(|&(score, _)| score > MAX_ESTIMATE);
        }
        // A proven win stands until a shorter one is found; other old lines only fill gaps.
        let last = renewed.last().map_or(INFINITY, |&(score, _)| score);
        for (score, pv) in best.drain(..) {
            let same = renewed.iter().position(|(_, new)| new[0] == pv[0]);
            match same {
                Some(same) if score > renewed[same].0.max(MAX_ESTIMATE) => {
                    renewed[same] = (score, pv)
                }
                Some(_) => {}
                None if score::is_decided(score) => renewed.push((score, pv)),
                None => renewed.push((score.min(score::estimate(last)), pv)),
            }
        }
        renewed.sort_by_key(|&(score, _)| -score);
        renewed.truncate(lines);
        *best = renewed;
    }

    /// Searches in a narrow window round the `expected` score, and widens it until the score fits.
    fn aspire(&mut self, depth: u32, expected: Option<Score>) -> Option<(Score, Pv)> {
        let mut width = FIRST_WINDOW;
        let (mut alpha, mut beta) = match expected {
            Some(score) if depth > 4 && !score::is_decided(score) => (score - width, score + width),
            _ => (-INFINITY, INFINITY),
        };
        let mut found = None;
        loop {
            let score = self.search::<true>(alpha, beta, depth as i32 * PLY);
            found = self.root_best.take().or(found);
            if self.is_stopped() {
                // That the moves tried so far lose says nothing of the others.
                return found.map(|(score, pv)| (score.max(-MAX_ESTIMATE), pv));
            }
            if (alpha < score && score < beta) || score == -INFINITY {
                return found;
            }
            width *= 2;
            let is_wild = width > 1000 || score.abs() >= MAX_ESTIMATE;
            if score <= alpha {
                alpha = if is_wild { -INFINITY } else { score - width };
            } else {
                beta = if is_wild { INFINITY } else { score + width };
            }
        }
    }

    /// Gives the threat search a share of the nodes, to find wins far past the main search's depth.
    fn look_for_forced_win(&mut self, depth: &mut i32, best: &mut Vec<(Score, Pv)>, lines: usize) {
        if best.first().is_none_or(|&(score, _)| score::is_decided(score)) {
            return;
        }
        self.pause_at = self.meter.own_nodes() + self.meter.own_nodes() / 16;
        while *depth <= self.foresight && !self.is_stopped() {
            if let Some((point, plies)) = self.win_by_threats(*depth, [None; 2]) {
                best.retain(|(_, pv)| pv[0] != point);
                best.insert(0, (score::win_in(plies), Pv::from_iter([point])));
                best.truncate(lines);
                break;
            }
            *depth += if self.is_stopped() { 0 } else { 3 };
        }
        self.pause_at = u64::MAX;
    }
}
