//! The search tree, and selection by PUCT (Rosin 2011; Silver et al. 2016).
//!
//! Threads share it without locks (Enzenberger and Müller 2010). Two that update a mean at once may
//! lose a sample, but never a count.
//!
//! Where there are playouts, a move's value is blended with its RAVE value (Gelly and Silver 2007):
//! the all-moves-as-first (AMAF) mean of every playout in which the same seat played that point.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use folkplay_core::{Line, Seat};

use super::params::TreeParams;
use crate::rules::{Board, Point};

/// What a leaf is worth to one seat.
#[derive(Clone, Copy, Debug, Default)]
pub struct Value {
    /// Its expected result.
    pub chance: f32,
    /// Its lead over the best of the others at the end.
    pub margin: f32,
}

impl Value {
    /// Of a game that has ended with this margin.
    pub fn of(margin: f32) -> Self {
        Self { chance: (1.0 + f32::from(margin > 0.0) - f32::from(margin < 0.0)) / 2.0, margin }
    }

    /// A bonus for the win, plus the margin. The margin is more informative, and keeps play sensible
    /// in a decided game.
    pub fn reward(self, params: &TreeParams) -> f32 {
        let damping = params.margin_damping.map_or(1.0, |it| (self.margin.abs() + it).sqrt());
        params.win_reward * (2.0 * self.chance - 1.0) + self.margin / damping
    }
}

#[derive(Default)]
struct Mean(AtomicU32);

impl Mean {
    #[inline]
    fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    /// Adds the last of so many samples.
    #[inline]
    fn add(&self, sample: f32, count: u32) {
        let mean = self.get();
        self.0.store((mean + (sample - mean) / count as f32).to_bits(), Relaxed);
    }
}

/// The count and mean of rewards, from the side of the seat that moves.
#[derive(Default)]
pub struct Stats {
    count: AtomicU32,
    mean: Mean,
}

impl Stats {
    #[inline]
    pub fn count(&self) -> u32 {
        self.count.load(Relaxed)
    }

    #[inline]
    pub fn mean(&self) -> f32 {
        self.mean.get()
    }

    /// Gives the new count.
    #[inline]
    pub fn add(&self, reward: f32) -> u32 {
        let before = self.count.fetch_update(Relaxed, Relaxed, |count| count.checked_add(1));
        let count = before.map_or(u32::MAX, |count| count + 1);
        self.mean.add(reward, count);
        count
    }
}

#[derive(Default)]
struct EdgeStats {
    /// Simulations still under way through this edge. They steer other threads elsewhere.
    virtual_losses: AtomicU32,
    rave: Stats,
    chance: Mean,
    margin: Mean,
}

pub struct Edge {
    pub point: Point,
    pub prior: f32,
    pub stats: Stats,
    rest: EdgeStats,
    pub child: OnceLock<Box<Node>>,
}

impl Edge {
    fn new((point, prior): (Point, f32)) -> Self {
        debug_assert!((0.0..=1.0).contains(&prior));
        let (stats, rest, child) = Default::default();
        Self { point, prior, stats, rest, child }
    }

    /// The principal variation: this move, then the most visited reply at each node.
    pub fn line(&self) -> Line<Point> {
        fn best_reply<'a>(edge: &&'a Edge) -> Option<&'a Edge> {
            edge.child.get()?.ranked().first().copied().filter(|it| it.stats.count() > 0)
        }
        let pv = std::iter::successors(Some(self), best_reply).map(|edge| edge.point).collect();
        match self.stats.count() {
            0 => Line { visits: Some(0), ..Line::estimated(pv, 0.5) },
            visits => Line {
                margin: Some(self.rest.margin.get().into()),
                visits: Some(visits),
                ..Line::estimated(pv, f64::from(self.rest.chance.get()).clamp(0.001, 0.999))
            },
        }
    }

    /// A simulation goes through it.
    pub fn enter(&self) {
        self.rest.virtual_losses.fetch_add(1, Relaxed);
    }
}

pub struct Node {
    pub edges: Box<[Edge]>,
    pub stats: Stats,
}

impl Node {
    pub fn new(moves: Vec<(Point, f32)>) -> Self {
        Self { edges: moves.into_iter().map(Edge::new).collect(), stats: Stats::default() }
    }

    /// Tree reuse: keeps the statistics and subtrees of the moves that `earlier` also had.
    pub fn reusing(mut self, earlier: Option<Self>) -> Self {
        let Some(earlier) = earlier else { return self };
        for known in earlier.edges {
            if let Some(edge) = self.edges.iter_mut().find(|edge| edge.point == known.point) {
                *edge = Edge { prior: edge.prior, ..known };
            }
        }
        Self { stats: earlier.stats, ..self }
    }

    /// Raises the prior of a move. If the node lacks the move, it replaces the last one.
    pub fn boost(&mut self, point: Point, prior: f32) {
        if let Some(edge) = self.edges.iter_mut().find(|edge| edge.point == point) {
            edge.prior = edge.prior.max(prior);
        } else if let Some(last) = self.edges.last_mut() {
            *last = Edge::new((point, prior));
        }
    }

    /// Its memory with the allocator's overhead, but without its children.
    pub fn own_bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.edges) + 32
    }

    pub fn bytes(&self) -> usize {
        let children = self.edges.iter().filter_map(|edge| edge.child.get());
        self.own_bytes() + children.map(|child| child.bytes()).sum::<usize>()
    }

    /// The most visited first.
    pub fn ranked(&self) -> Vec<&Edge> {
        // Other threads may change the statistics in the middle of the sort.
        let mut edges: Vec<_> =
            self.edges.iter().map(|it| (it.stats.count(), it.stats.mean(), it)).collect();
        edges.sort_by(|a, b| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)));
        edges.into_iter().map(|(.., edge)| edge).collect()
    }

    /// The subtree after a move.
    pub fn into_child(self, point: Point) -> Option<Self> {
        let edge = self.edges.into_iter().find(|edge| edge.point == point)?;
        edge.child.into_inner().map(|child| *child)
    }

    /// The edge with the highest Q + U, where Q blends the real, AMAF and FPU means. `std_dev` is
    /// the standard deviation of the rewards.
    pub fn select(&self, params: &TreeParams, std_dev: f32) -> Option<&Edge> {
        let TreeParams { c_puct, rave_equivalence, fpu_visits, fpu_reduction, .. } = *params;
        let exploration = c_puct * std_dev * (self.stats.count() as f32 + 1.0).sqrt();
        let fpu = self.stats.mean() - fpu_reduction * std_dev;
        let score = |Edge { prior, stats, rest, .. }: &Edge| {
            let (visits, amaf) = (stats.count() as f32, rest.rave.count() as f32);
            let rave_weight = amaf * rave_equivalence / (amaf + rave_equivalence);
            let total = visits * stats.mean() + rave_weight * rest.rave.mean() + fpu_visits * fpu;
            let losses = rest.virtual_losses.load(Relaxed) as f32;
            (total - losses * std_dev) / (visits + rave_weight + fpu_visits)
                + exploration * prior / (1.0 + visits + losses)
        };
        let (mut best, mut highest) = (None, f32::MIN);
        for edge in &self.edges {
            let score = score(edge);
            if score > highest {
                (best, highest) = (Some(edge), score);
            }
        }
        best
    }

    /// Backpropagation of a simulation that [entered](Edge::enter) one of its edges.
    pub fn update(&self, edge: &Edge, value: Value, reward: f32) {
        self.stats.add(reward);
        let count = edge.stats.add(reward);
        edge.rest.chance.add(value.chance, count);
        edge.rest.margin.add(value.margin, count);
        edge.rest.virtual_losses.fetch_sub(1, Relaxed);
    }

    /// Gives the reward of a playout that ended on `board` to each move that `mover` made in it.
    pub fn update_rave(&self, mover: Seat, board: &Board, reward: f32) {
        for edge in self.edges.iter().filter(|edge| board.cell(edge.point).dot == Some(mover)) {
            edge.rest.rave.add(reward);
        }
    }
}
