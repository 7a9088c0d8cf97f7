//! The MCTS loop (Coulom 2006), with tree parallelism (Chaslot, Winands and van den Herik 2008).
//! A leaf is valued by the network, or else by a playout. With more than two seats, each chooses by
//! its own reward (max^n; Luckhardt and Irani 1986).

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicIsize, AtomicUsize};

use folkplay_core::{Analysis, Limits, Rng};
use folkplay_search::{Budget, in_parallel};

use super::network::{Evaluator, Network};
use super::params::TreeParams;
use super::playout::Playout;
use super::position::Position;
use super::root::Root;
use super::tree::{Edge, Node, Value};
use super::weights::Weights;
use crate::rules::{MAX_SEATS, Point};

/// At this size the tree stops growing, and simulations only update its statistics.
const MAX_TREE_BYTES: u64 = 256 << 20;
const REPORT_INTERVAL: u64 = 1 << 10;

pub struct Search<'a> {
    root: &'a Root,
    weights: &'a Weights,
    /// With the symmetry under which it sees the board.
    network: Option<(&'a Network, usize)>,
    params: TreeParams,
    limits: Limits,
    pub tree: Node,
    bytes_left: AtomicIsize,
    depth: AtomicUsize,
}

/// One thread's state.
pub struct Worker<'a> {
    search: &'a Search<'a>,
    evaluator: Option<Evaluator<'a>>,
    pos: Position,
    playout: Playout,
    path: Vec<(&'a Node, &'a Edge)>,
    /// The count, sum and sum of squares of the root's rewards so far.
    moments: [f64; 3],
    rng: Rng,
}

impl<'a> Search<'a> {
    /// `tree` has the root's moves, and whatever an earlier search grew from them.
    pub fn new(
        root: &'a Root,
        weights: &'a Weights,
        network: Option<(&'a Network, usize)>,
        limits: Limits,
        tree: Node,
    ) -> Self {
        let limit = limits.memory.map_or(MAX_TREE_BYTES, |bytes| (bytes / 2).min(MAX_TREE_BYTES));
        let bytes_left = (limit as isize - tree.bytes() as isize).into();
        let params = root.params.for_tree(network.is_some());
        Self { root, weights, network, params, limits, tree, bytes_left, depth: 0.into() }
    }

    pub fn evaluator(&self) -> Option<Evaluator<'a>> {
        self.network.map(|(network, symmetry)| network.evaluator(self.root.options, symmetry))
    }

    /// The main thread goes on with the `evaluator` that ranked the root's moves.
    pub fn run(
        &'a self,
        budget: &Budget<'_>,
        evaluator: Option<Evaluator<'a>>,
        mut rng: Rng,
        report: &dyn Fn(&Analysis<Point>),
    ) -> Analysis<Point> {
        let work = |mut worker: Worker<'_>, report: &dyn Fn()| {
            let mut counter = budget.counter_with_interval(2);
            while !counter.is_stopped() {
                worker.simulate(None);
                counter.count();
                if counter.own_nodes().is_multiple_of(REPORT_INTERVAL) {
                    report();
                }
            }
        };
        let seed = rng.bits();
        let helper = |number: usize| {
            work(Worker::new(self, self.evaluator(), Rng::new(seed ^ number as u64)), &|| {});
        };
        let main =
            || work(Worker::new(self, evaluator, rng), &|| report(&self.analysis(budget.nodes())));
        in_parallel(self.limits.threads, budget, helper, main);
        self.analysis(budget.nodes())
    }

    pub fn analysis(&self, nodes: u64) -> Analysis<Point> {
        let best = self.tree.ranked().into_iter().take(self.limits.lines.max(1));
        let mut lines: Vec<_> = best.map(Edge::line).collect();
        // A move that was not searched is taken to be as bad as the worst that was.
        let searched = lines.partition_point(|it| it.visits != Some(0));
        if let Some(worst) = lines[..searched].iter().map(|it| it.value).reduce(f64::min) {
            lines[searched..].iter_mut().for_each(|it| it.value = worst);
        }
        Analysis { lines, depth: self.depth.load(Relaxed) as u32, nodes }
    }
}

impl<'a> Worker<'a> {
    pub fn new(search: &'a Search<'a>, evaluator: Option<Evaluator<'a>>, rng: Rng) -> Self {
        let mean = f64::from(if evaluator.is_some() { search.tree.stats.mean() } else { 0.0 });
        let (pos, moments) = (search.root.position.clone(), [1.0, mean, 1.0 + mean * mean]);
        Self { search, evaluator, pos, playout: Playout::default(), path: Vec::new(), moments, rng }
    }

    fn std_dev(&self) -> f32 {
        let ([count, sum, squares], least) =
            (self.moments, f64::from(self.search.params.min_std_dev));
        (squares / count - (sum / count).powi(2)).max(least * least).sqrt() as f32
    }

    /// One simulation, which starts with the `first` move if that is given.
    pub fn simulate(&mut self, first: Option<&'a Edge>) {
        let Search { root, params, tree, bytes_left, depth, .. } = self.search;
        // Selection: descend to a leaf, adding a virtual loss to each edge.
        let (std_dev, mut node) = (self.std_dev(), Some(tree));
        self.path.clear();
        while let Some(parent) = node
            && let Some(edge) =
                first.filter(|_| self.path.is_empty()).or_else(|| parent.select(params, std_dev))
        {
            edge.enter();
            self.path.push((parent, edge));
            node = edge.child.get().map(|child| &**child);
        }
        root.replay(&mut self.pos, self.path.iter().map(|(_, edge)| edge.point));
        depth.fetch_max(self.path.len(), Relaxed);

        // Expansion and evaluation. Another thread may have expanded the leaf meanwhile.
        let leaf = self.path.last().map(|&(_, edge)| edge).filter(|leaf| {
            node.is_none()
                && leaf.stats.count() >= params.expansion_visits
                && bytes_left.load(Relaxed) > 0
        });
        let (values, child) = self.evaluate(leaf.is_some());
        if let Some((leaf, child)) = leaf.zip(child) {
            bytes_left.fetch_sub(child.own_bytes() as isize, Relaxed);
            _ = leaf.child.set(Box::new(child));
        }

        // Backpropagation.
        let (rewards, mut mover) = (values.map(|it| it.reward(params)), root.position.mover);
        let (own, [count, sum, squares]) = (f64::from(rewards[mover.index()]), self.moments);
        self.moments = [count + 1.0, sum + own, squares + own * own];
        for (node, edge) in &self.path {
            node.update(edge, values[mover.index()], rewards[mover.index()]);
            if self.evaluator.is_none() {
                node.update_rave(mover, &self.pos.board, rewards[mover.index()]);
            }
            mover = root.options.next(mover);
        }
    }

    /// What the leaf is worth to each seat, and its node if it `expands`.
    fn evaluate(&mut self, expands: bool) -> ([Value; MAX_SEATS], Option<Node>) {
        let (Search { root, weights, params, .. }, pos) = (self.search, &mut self.pos);
        let (width, mover) = (root.params.node_width, pos.mover);
        let Some(evaluator) = &mut self.evaluator else {
            let child = expands.then(|| {
                let mut moves = root.ranked(pos, &weights.policy, width);
                root.add_waiting_moves(pos, &mut moves, width);
                Node::new(moves)
            });
            return (
                self.playout.run(pos, root, weights, &mut self.rng, |_| {}).map(Value::of),
                child,
            );
        };
        let (mut value, is_over) = evaluator.evaluate(pos);
        let child = (expands && !is_over).then(|| Node::new(evaluator.ranked(pos, width)));
        let share = root.params.playout_share;
        if share > 0.0 && !is_over {
            let margins = self.playout.run(pos, root, weights, &mut self.rng, |_| {});
            let played = Value::of(margins[mover.index()]);
            value.chance += share * (played.chance - value.chance);
            value.margin += share * (played.margin - value.margin);
        }
        child.iter().for_each(|child| _ = child.stats.add(value.reward(params)));
        let mut values = [Value { chance: 1.0 - value.chance, margin: -value.margin }; MAX_SEATS];
        values[mover.index()] = value;
        (values, child)
    }
}
