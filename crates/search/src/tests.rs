//! The textbook searches on a game small enough to solve by hand: take one to three stones from a
//! heap, and the last stone wins. The way to win is to leave a multiple of four.

use folkplay_core::{Analysis, Limits, Outcome, Proof, Rng, Side, Stopwatch, Task, Verdict};

use crate::{Lookahead, Position, Score, Simulation, alphabeta, mcts, minimax};

#[derive(Clone)]
struct Heap {
    stones: u32,
    taken: Vec<u32>,
}

impl Position for Heap {
    type Move = u32;

    fn mover(&self) -> Side {
        Side::from_index(self.taken.len() % 2)
    }

    fn moves(&self, moves: &mut Vec<u32>) {
        moves.extend(1..=self.stones.min(3));
    }

    fn play(&mut self, mv: u32) {
        self.stones -= mv;
        self.taken.push(mv);
    }
}

impl Lookahead for Heap {
    const SCALE: f64 = 10.0;

    fn undo(&mut self) {
        self.stones += self.taken.pop().unwrap();
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.stones == 0).then(|| Outcome::Won(Side::from_index(1 - self.mover().index())))
    }

    /// Arbitrary but fixed, so that pruning has something to get wrong.
    fn evaluate(&self, _: Side) -> Score {
        self.taken.iter().fold(7, |hash, &mv| (hash * 31 + mv as Score) % 101) - 50
    }
}

impl Simulation for Heap {
    fn value(&self, side: Side) -> f64 {
        self.outcome().unwrap().value_for(side)
    }
}

type Searcher = fn(Heap, Task<'_, u32>) -> Analysis<u32>;

fn search(searcher: Searcher, stones: u32, limits: Limits) -> Analysis<u32> {
    let heap = Heap { stones, taken: Vec::new() };
    searcher(heap, Task::new(limits, &Stopwatch::start(), Rng::new(1)))
}

#[test]
fn every_search_leaves_a_multiple_of_four() {
    for searcher in [minimax, alphabeta, mcts] as [Searcher; 3] {
        for stones in [5, 6, 7, 9, 10, 11] {
            assert_eq!(*search(searcher, stones, Limits::nodes(20_000)).best_move(), stones % 4);
        }
    }
}

#[test]
fn wins_and_losses_are_proven_with_their_distance() {
    for (stones, verdict, plies) in [(9, Verdict::Win, 5), (8, Verdict::Loss, 4)] {
        let analysis = search(alphabeta, stones, Limits::nodes(20_000));
        assert_eq!(analysis.best().proof, Some(Proof { verdict, plies: Some(plies) }));
        assert_eq!(analysis.best().pv.iter().sum::<u32>(), stones);
    }
}

#[test]
fn alphabeta_finds_the_values_of_minimax_in_fewer_nodes() {
    for (depth, lines) in [(4, 1), (5, 2), (7, 3)] {
        let limits = Limits { depth: Some(depth), lines, ..Limits::default() };
        let [full, pruned] = [minimax, alphabeta].map(|searcher| search(searcher, 100, limits));
        let values =
            |found: &Analysis<u32>| found.lines.iter().map(|l| l.value).collect::<Vec<_>>();
        assert_eq!(values(&pruned), values(&full));
        assert_eq!((pruned.depth, pruned.lines.len()), (depth, lines));
        assert!(pruned.nodes < full.nodes);
    }
}

#[test]
fn there_is_an_answer_after_one_node_and_with_no_memory() {
    for searcher in [minimax, alphabeta, mcts] as [Searcher; 3] {
        assert_eq!(search(searcher, 100, Limits::nodes(1)).nodes, 1);
        let cramped = Limits { memory: Some(1), ..Limits::nodes(100) };
        assert!((1..=3).contains(search(searcher, 100, cramped).best_move()));
    }
}
