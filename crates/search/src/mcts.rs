//! Monte Carlo tree search (UCT): grow a tree toward the moves whose random games go well.
//!
//! With hidden cards, each simulation samples them afresh and all samples share one tree. This is
//! information-set MCTS (Cowling, Powley and Whitehouse, 2012).

use std::ops::Range;

use folkplay_core::{Analysis, Limits, Line, Rng, Side, Task};

use crate::budget::Budget;
use crate::position::Simulation;

/// Past this the tree stops growing, and simulations only refine it.
const MAX_NODES: usize = 2_000_000;
const SIMULATIONS_BETWEEN_REPORTS: u64 = 1 << 14;

/// Runs simulations until a limit is reached, and plays the move tried most.
pub fn mcts<P: Simulation>(root: P, task: Task<'_, P::Move>) -> Analysis<P::Move> {
    let budget = Budget::new(&Limits { depth: None, ..task.limits }, task.watch);
    let mut counter = budget.counter_with_interval(16);
    let mut tree = Tree::new(&root, task.rng, task.limits.memory);
    let mut position = root.clone();
    loop {
        position.clone_from(&root);
        tree.simulate(&mut position);
        counter.count();
        if counter.is_stopped() {
            return tree.analysis(task.limits.lines, counter.all_nodes());
        }
        if counter.own_nodes().is_multiple_of(SIMULATIONS_BETWEEN_REPORTS) {
            (task.report)(&tree.analysis(task.limits.lines, counter.all_nodes()));
        }
    }
}

#[derive(Clone)]
struct Node<M> {
    /// The move that leads here, and who makes it.
    mv: M,
    mover: Side,
    /// The sum of the mover's results, over `visits` simulations.
    total: f64,
    visits: u32,
    /// The mean result and 1/√visits, kept because selection reads them far more often.
    mean: f32,
    inverse_sqrt_visits: f32,
    /// The availability count of ISMCTS: how often the sampled cards allowed the move.
    availability: u32,
    children: Range<u32>,
    /// Whether every move from here has a child.
    complete: bool,
}

impl<M> Node<M> {
    fn new(mv: M, mover: Side) -> Self {
        Self {
            mv,
            mover,
            total: 0.0,
            visits: 0,
            mean: 0.0,
            inverse_sqrt_visits: 0.0,
            availability: 1,
            children: 0..0,
            complete: false,
        }
    }

    fn record(&mut self, result: f64) {
        let Some(visits) = self.visits.checked_add(1) else { return };
        (self.visits, self.total) = (visits, self.total + result);
        self.mean = (self.total / f64::from(visits)) as f32;
        self.inverse_sqrt_visits = (visits as f32).sqrt().recip();
    }

    fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }
}

struct Tree<P: Simulation> {
    /// The root is the first.
    nodes: Vec<Node<P::Move>>,
    max_nodes: usize,
    depth: usize,
    rng: Rng,
    path: Vec<usize>,
    moves: Vec<P::Move>,
}

impl<P: Simulation> Tree<P> {
    fn new(root: &P, mut rng: Rng, memory: Option<u64>) -> Self {
        let (mut sampled, mut moves) = (root.clone(), Vec::new());
        sampled.sample(&mut rng);
        sampled.moves(&mut moves);
        // No move leads to the root, so any will do.
        let nodes = vec![Node::new(moves[0], root.mover())];
        let fitting =
            memory.map_or(u64::MAX, |bytes| bytes / 4 / size_of::<Node<P::Move>>() as u64);
        let max_nodes = fitting.clamp(2, MAX_NODES as u64) as usize;
        Self { nodes, max_nodes, depth: 0, rng, path: Vec::new(), moves }
    }

    /// One iteration of the four steps: select, expand, play out, back up.
    fn simulate(&mut self, position: &mut P) {
        position.sample(&mut self.rng);
        self.path.clear();
        self.path.push(0);
        let mut node = 0;
        while let Some(child) = self.step(node, position) {
            position.play(self.nodes[child].mv);
            self.path.push(child);
            if self.nodes[child].visits == 0 {
                break;
            }
            node = child;
        }
        self.depth = self.depth.max(self.path.len() - 1);

        position.play_out(&mut self.rng, &mut self.moves);
        for &node in &self.path {
            let node = &mut self.nodes[node];
            node.record(position.value(node.mover));
        }
    }

    /// A new child if some move is untried, else the most promising one.
    fn step(&mut self, parent: usize, position: &P) -> Option<usize> {
        if !self.nodes[parent].complete {
            self.moves.clear();
            position.moves(&mut self.moves);
            let children = &self.nodes[self.nodes[parent].children()];
            // The sampled cards may rule out some of the moves tried before.
            let is_open = |child: &&Node<_>| !P::HAS_SECRETS || self.moves.contains(&child.mv);
            if children.iter().filter(is_open).count() < self.moves.len() {
                return self.expand(parent, position.mover());
            }
            self.nodes[parent].complete = !P::HAS_SECRETS;
        }
        self.select(parent)
    }

    /// UCB1: the mean result, plus a bonus for having been tried rarely.
    fn select(&mut self, parent: usize) -> Option<usize> {
        let weight = |count: u32| P::EXPLORATION * libm::logf(count as f32).sqrt();
        let mut exploration = weight(self.nodes[parent].visits);
        let children = self.nodes[parent].children();
        let (mut best, mut highest) = (None, f32::MIN);
        for (index, child) in children.clone().zip(&mut self.nodes[children]) {
            if P::HAS_SECRETS {
                if !self.moves.contains(&child.mv) {
                    continue;
                }
                child.availability = child.availability.saturating_add(1);
                exploration = weight(child.availability);
            }
            let ucb = child.mean + exploration * child.inverse_sqrt_visits;
            if ucb > highest {
                (best, highest) = (Some(index), ucb);
            }
        }
        best
    }

    /// Adds a child for a random untried move.
    fn expand(&mut self, parent: usize, mover: Side) -> Option<usize> {
        if self.nodes.len() >= self.max_nodes {
            return None;
        }
        let mut children = self.nodes[parent].children();
        let child = loop {
            let mv = self.moves.swap_remove(self.rng.below(self.moves.len()));
            if self.nodes[children.clone()].iter().all(|child| child.mv != mv) {
                break Node::new(mv, mover);
            }
        };
        // Siblings lie side by side. When their block is full, they move to one twice its size.
        if children.is_empty() || children.len().is_power_of_two() {
            let start = self.nodes.len();
            self.nodes.extend_from_within(children.clone());
            self.nodes.resize(start + (2 * children.len()).max(1), child.clone());
            children = start..start + children.len();
        }
        self.nodes[children.end] = child;
        self.nodes[parent].children = children.start as u32..children.end as u32 + 1;
        Some(children.end)
    }

    /// The children, most tried first.
    fn ranked(&self, parent: &Node<P::Move>) -> std::vec::IntoIter<&Node<P::Move>> {
        let mut children: Vec<_> = self.nodes[parent.children()].iter().collect();
        children.sort_by(|a, b| b.visits.cmp(&a.visits).then(b.total.total_cmp(&a.total)));
        children.into_iter()
    }

    fn analysis(&self, lines: usize, simulations: u64) -> Analysis<P::Move> {
        let line = |node: &Node<P::Move>| {
            // With hidden cards, what follows the first move is only one guess among many.
            let length = if P::HAS_SECRETS { 1 } else { usize::MAX };
            let path = std::iter::successors(Some(node), |node| self.ranked(node).next());
            let pv = path.take(length).map(|node| node.mv);
            let share = f64::from(node.visits) / f64::from(self.nodes[0].visits);
            let line = Line::estimated(pv.collect(), node.total / f64::from(node.visits));
            Line { probability: P::HAS_SECRETS.then_some(share), ..line }
        };
        let lines = self.ranked(&self.nodes[0]).take(lines.max(1)).map(line).collect();
        Analysis { lines, depth: self.depth as u32, nodes: simulations }
    }
}
