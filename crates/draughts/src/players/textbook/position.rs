//! Draughts as the textbook searches see it: the moves, the draws, and the captures at the horizon.

use std::marker::PhantomData;

use folkplay_core::{Outcome, Rng, Side};
use folkplay_search::score::{INFINITY, MAX_EVAL};
use folkplay_search::{Lookahead, NodeCounter, Score, Simulation};

use super::evaluation::Evaluation;
use crate::Draughts;
use crate::players::evaluation;
use crate::rules::{Counts, Fixed, Move, Position};

pub struct SearchPosition<'a, V> {
    game: &'a Draughts,
    evaluation: &'a Evaluation,
    /// Orders the moves at the root.
    rng: Rng,
    now: Node,
    /// The nodes from the root to the one before this.
    path: Vec<Node>,
    /// Scratch space for the captures past the horizon.
    captures: Vec<Move>,
    variant: PhantomData<V>,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    counts: Counts,
}

impl<'a, V: Fixed> SearchPosition<'a, V> {
    pub fn new(game: &'a Draughts, evaluation: &'a Evaluation, rng: Rng) -> Self {
        let now = Node { position: game.position, counts: game.counts };
        let (path, captures) = Default::default();
        Self { game, evaluation, rng, now, path, captures, variant: PhantomData }
    }

    #[inline]
    fn after(&self, Node { position, counts }: Node, mv: Move) -> Node {
        let counts = counts.after(&position, mv, self.game.draws, V::VARIANT);
        Node { position: position.after(mv), counts }
    }

    fn stands_for_the_third_time(&self) -> bool {
        let past = self.game.earlier.iter().chain(self.path.iter().map(|node| &node.position));
        let recent = past.rev().take(self.now.counts.king_moves());
        recent.filter(|&position| *position == self.now.position).count() >= 2
    }

    /// The mover's lead once the captures that are due have been made; by alpha-beta, as there may
    /// be a choice. To count the pieces in the middle of an exchange would be to count them wrong.
    fn quiescence(
        &mut self,
        node: Node,
        mut alpha: Score,
        beta: Score,
        counter: &mut NodeCounter<'_>,
    ) -> Score {
        let must_capture = node.position.must_capture::<V>();
        if !must_capture && !node.position.can_step::<V>() {
            return -MAX_EVAL;
        } else if node.counts.expired(self.game.draws).is_some() {
            return 0;
        } else if !must_capture || counter.is_stopped() {
            return self.evaluation.of::<V>(&node.position);
        }
        let start = self.captures.len();
        node.position.captures::<V>(&mut self.captures);
        for index in start..self.captures.len() {
            counter.count();
            let next = self.after(node, self.captures[index]);
            alpha = alpha.max(-self.quiescence(next, -beta, -alpha, counter));
            if alpha >= beta || counter.is_stopped() {
                break;
            }
        }
        self.captures.truncate(start);
        alpha
    }

    /// Turns the mover's lead into that of `side`.
    fn lead_of(&self, side: Side, lead: Score) -> Score {
        if side == self.game.side_of(self.now.position.mover) { lead } else { -lead }
    }
}

impl<V: Fixed> folkplay_search::Position for SearchPosition<'_, V> {
    type Move = Move;

    fn mover(&self) -> Side {
        self.game.side_of(self.now.position.mover)
    }

    fn moves(&self, moves: &mut Vec<Move>) {
        if self.path.is_empty() {
            self.now.position.moves::<V>(moves);
            // Between equal moves a search keeps the first. In the order of the squares, Black
            // would empty its back row whenever it saw nothing better.
            self.rng.clone().shuffle(moves);
        } else if self.outcome().is_none() {
            self.now.position.moves::<V>(moves);
        }
    }

    fn play(&mut self, mv: Move) {
        self.path.push(self.now);
        self.now = self.after(self.now, mv);
    }
}

impl<V: Fixed> Lookahead for SearchPosition<'_, V> {
    const SCALE: f64 = evaluation::SCALE;

    fn undo(&mut self) {
        self.now = self.path.pop().unwrap_or(self.now);
    }

    fn outcome(&self) -> Option<Outcome> {
        let Node { position, counts } = self.now;
        if !position.can_move::<V>() {
            return Some(Outcome::Won(self.game.side_of(!position.mover)));
        }
        let is_drawn =
            counts.expired(self.game.draws).is_some() || self.stands_for_the_third_time();
        is_drawn.then_some(Outcome::Drawn)
    }

    fn evaluate(&self, side: Side) -> Score {
        self.lead_of(side, self.evaluation.of::<V>(&self.now.position))
    }

    fn quiesce(&mut self, side: Side, counter: &mut NodeCounter<'_>) -> Score {
        let lead = self.quiescence(self.now, -INFINITY, INFINITY, counter);
        self.lead_of(side, lead)
    }
}

impl<V: Fixed> Simulation for SearchPosition<'_, V> {
    fn value(&self, side: Side) -> f64 {
        self.outcome().map_or(0.5, |outcome| outcome.value_for(side))
    }
}

impl<V: Fixed> Clone for SearchPosition<'_, V> {
    fn clone(&self) -> Self {
        let fresh = Self::new(self.game, self.evaluation, self.rng.clone());
        Self { now: self.now, path: self.path.clone(), ..fresh }
    }

    /// Keeps the memory of the path, which every simulation fills.
    fn clone_from(&mut self, source: &Self) {
        (self.game, self.evaluation, self.now) = (source.game, source.evaluation, source.now);
        self.rng.clone_from(&source.rng);
        self.path.clone_from(&source.path);
    }
}
