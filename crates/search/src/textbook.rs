//! The bookkeeping that textbook minimax and alpha-beta share: a plain iterative deepening, with no
//! transposition table and any number of sides. The tuned engines use [`driver`](crate::driver).

use folkplay_core::{Analysis, Line, Outcome, Side, Task, Verdict};

use crate::budget::{Budget, NodeCounter};
use crate::position::Lookahead;
use crate::score::{self, INFINITY, Score};

const MAX_DEPTH: u32 = 128;

/// Scores the position after a root move, to a depth, given the score that it has to beat.
type Value<P> = fn(&mut Search<'_, P>, u32, Score) -> Option<Score>;

/// A root move's score and expected line.
type Scored<M> = (Score, Vec<M>);

/// Searches to depth 1, 2, 3... so that there is an answer whenever time runs out. Each iteration
/// starts with the best moves of the iteration before.
pub fn deepen<P: Lookahead>(
    position: P,
    task: Task<'_, P::Move>,
    value: Value<P>,
) -> Analysis<P::Move> {
    let budget = Budget::new(&task.limits, task.watch);
    let mut search = Search::new(position, budget.counter());
    let lines = task.limits.lines.clamp(1, search.list_moves());
    let unsearched = Line::estimated(vec![search.moves[0][0]], 0.5);
    let mut analysis = Analysis { lines: vec![unsearched], depth: 0, nodes: 0 };

    for depth in 1..=task.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
        let scored = search.search_root(depth, lines, value);
        let finished = scored.len() == search.moves[0].len();
        // Part of an iteration is worth having only when there is nothing else.
        if finished || (depth == 1 && !scored.is_empty()) {
            let line = |(score, pv): &Scored<P::Move>| search.line(pv.clone(), *score);
            let lines = scored.iter().take(lines).map(line).collect();
            analysis = Analysis { lines, depth, nodes: search.counter.all_nodes() };
            (task.report)(&analysis);
        }
        let decided = scored.iter().take(lines).all(|&(score, _)| score::is_decisive(score));
        if !finished || decided || !search.reached_horizon {
            break;
        }
        search.moves[0] = scored.iter().map(|(_, pv)| pv[0]).collect();
    }
    Analysis { nodes: search.counter.all_nodes(), ..analysis }
}

/// A position being searched. Move lists and lines are kept by ply, so a node allocates nothing.
pub struct Search<'a, P: Lookahead> {
    position: P,
    own_side: Side,
    ply: usize,
    counter: NodeCounter<'a>,
    moves: Vec<Vec<P::Move>>,
    pvs: Vec<Vec<P::Move>>,
    /// Whether this iteration had to guess anywhere. If not, it has solved the game.
    reached_horizon: bool,
}

impl<'a, P: Lookahead> Search<'a, P> {
    fn new(position: P, counter: NodeCounter<'a>) -> Self {
        let by_ply = || vec![Vec::new(); MAX_DEPTH as usize + 1];
        let (own_side, moves, pvs) = (position.mover(), by_ply(), by_ply());
        Self { position, own_side, ply: 0, counter, moves, pvs, reached_horizon: false }
    }

    /// Scores the root moves, best first, until time runs out. The first `lines` are exact.
    fn search_root(&mut self, depth: u32, lines: usize, value: Value<P>) -> Vec<Scored<P::Move>> {
        self.reached_horizon = false;
        let mut scored: Vec<Scored<P::Move>> = Vec::new();
        for index in 0..self.moves[0].len() {
            let to_beat = scored.get(lines - 1).map_or(-INFINITY, |&(score, _)| score);
            let found = self.try_move(index, |search| value(search, depth - 1, to_beat));
            let Some(score) = found else { break };
            self.update_pv(index);
            let rank = scored.partition_point(|&(other, _)| other >= score);
            scored.insert(rank, (score, self.pvs[0].clone()));
        }
        scored
    }

    fn line(&self, pv: Vec<P::Move>, score: Score) -> Line<P::Move> {
        let certain = self.position.offers_every_move() || score == score::win_in(1);
        if !certain {
            Line::estimated(pv, score::win_chance(score, P::SCALE))
        } else if score == 0 && !self.reached_horizon && !self.counter.is_stopped() {
            let plies = pv.len() as u32;
            Line::proven(pv, Verdict::Draw, plies)
        } else {
            score::line(pv, score, P::SCALE)
        }
    }

    /// Whether the side at the root is to move.
    pub fn is_own_turn(&self) -> bool {
        self.position.mover() == self.own_side
    }

    /// The score for the side at the root, if the game is over or the depth is used up.
    pub fn leaf(&mut self, depth: u32) -> Option<Score> {
        match self.position.outcome() {
            Some(Outcome::Drawn) => Some(0),
            Some(Outcome::Won(side)) if side == self.own_side => Some(score::win_in(self.ply)),
            Some(Outcome::Won(_)) => Some(score::loss_in(self.ply)),
            None if depth > 0 => None,
            None => {
                self.reached_horizon = true;
                Some(score::clamp_eval(self.position.quiesce(self.own_side, &mut self.counter)))
            }
        }
    }

    /// Lists the moves here, and says how many there are.
    pub fn list_moves(&mut self) -> usize {
        let moves = &mut self.moves[self.ply];
        moves.clear();
        self.position.moves(moves);
        moves.len()
    }

    /// Plays a listed move, scores what follows, and takes the move back.
    pub fn try_move(
        &mut self,
        index: usize,
        value: impl FnOnce(&mut Self) -> Option<Score>,
    ) -> Option<Score> {
        if self.counter.is_stopped() {
            return None;
        }
        self.counter.count();
        self.position.play(self.moves[self.ply][index]);
        self.ply += 1;
        self.pvs[self.ply].clear();
        let score = value(self);
        self.ply -= 1;
        self.position.undo();
        score
    }

    /// Notes that the move just tried is the best here so far.
    pub fn update_pv(&mut self, index: usize) {
        let (earlier, later) = self.pvs.split_at_mut(self.ply + 1);
        let line = &mut earlier[self.ply];
        line.clear();
        line.push(self.moves[self.ply][index]);
        line.extend(&later[0]);
    }
}
