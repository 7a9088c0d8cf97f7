//! The search tree: priors steer it as in PUCT, and RAVE lends each move the results of all the
//! playouts in which its seat took that point at any time.

use folkplay_core::{Line, Seat};

use crate::rules::{Board, FIRST, Point};

const EXPLORATION: f32 = 1.5;
/// The most visits of its own that RAVE can be worth to a move.
const RAVE_VISITS: f32 = 20.0;
/// Each move starts as if it had had so many visits, a little below its siblings' mean.
const ASSUMED_VISITS: f32 = 4.0;

/// Rewards, for the seat that moves.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub count: u32,
    pub mean: f32,
}

impl Tally {
    #[inline]
    fn add(&mut self, reward: f32) {
        self.count = self.count.saturating_add(1);
        self.mean += (reward - self.mean) / self.count as f32;
    }
}

pub struct Edge {
    pub point: Point,
    /// Simulations under way on other threads.
    pending: u16,
    prior: f32,
    pub tally: Tally,
    rave: Tally,
    /// The share of its playouts won, a draw counting a half.
    pub wins: f32,
    /// The mean margin of its playouts.
    margin: f32,
    pub child: Option<Box<Node>>,
}

impl Edge {
    fn new((point, prior): (Point, f32)) -> Self {
        let (tally, rave) = Default::default();
        Self { point, pending: 0, prior, tally, rave, wins: 0.5, margin: 0.0, child: None }
    }

    /// The move, and the most tried after it.
    pub fn line(&self) -> Line<Point> {
        fn best_reply<'a>(edge: &&'a Edge) -> Option<&'a Edge> {
            edge.child.as_ref()?.ranked().first().copied().filter(|it| it.tally.count > 0)
        }
        let pv = std::iter::successors(Some(self), best_reply).map(|edge| edge.point);
        let line = Line::estimated(pv.collect(), f64::from(self.wins).clamp(0.001, 0.999));
        Line { margin: (self.tally.count > 0).then_some(self.margin.into()), ..line }
    }
}

pub struct Node {
    pub edges: Box<[Edge]>,
    tally: Tally,
}

impl Node {
    pub fn new(moves: Vec<(Point, f32)>) -> Self {
        Self { edges: moves.into_iter().map(Edge::new).collect(), tally: Tally::default() }
    }

    /// Takes over what an earlier search found out about any of its moves.
    pub fn keeping(mut self, earlier: Option<Self>) -> Self {
        let Some(earlier) = earlier else { return self };
        for known in earlier.edges {
            if let Some(edge) = self.edges.iter_mut().find(|edge| edge.point == known.point) {
                *edge = Edge { prior: edge.prior, ..known };
            }
        }
        Self { tally: earlier.tally, ..self }
    }

    /// Sees to it that a move is well tried, in place of the last if it is not among them.
    pub fn recommend(&mut self, point: Point) {
        const PRIOR: f32 = 0.1;
        match self.edges.iter_mut().find(|edge| edge.point == point) {
            Some(edge) => edge.prior = edge.prior.max(PRIOR),
            None => self
                .edges
                .iter_mut()
                .rev()
                .take(1)
                .for_each(|last| *last = Edge::new((point, PRIOR))),
        }
    }

    /// The memory that it takes, without its children and with the allocator's share.
    pub fn own_bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.edges) + 32
    }

    pub fn bytes(&self) -> usize {
        let children = self.edges.iter().filter_map(|edge| edge.child.as_ref());
        self.own_bytes() + children.map(|child| child.bytes()).sum::<usize>()
    }

    /// The most visited first.
    pub fn ranked(&self) -> Vec<&Edge> {
        let mut edges: Vec<_> = self.edges.iter().collect();
        edges.sort_by(|a, b| {
            b.tally.count.cmp(&a.tally.count).then(b.tally.mean.total_cmp(&a.tally.mean))
        });
        edges
    }

    /// The subtree after a move.
    pub fn into_child(self, point: Point) -> Option<Self> {
        self.edges.into_iter().find(|edge| edge.point == point)?.child.map(|child| *child)
    }

    /// Fills `path` with the moves down to a leaf, each with its place among its siblings, and says
    /// how often that leaf has been visited. `spread` is the rewards' standard deviation.
    pub fn descend(&mut self, spread: f32, path: &mut Vec<(usize, Point)>) -> u32 {
        let mut node = self;
        path.clear();
        while let Some(index) = node.select(spread) {
            let edge = &mut node.edges[index];
            edge.pending += 1;
            path.push((index, edge.point));
            match &mut edge.child {
                Some(child) => node = child,
                None => return edge.tally.count,
            }
        }
        0
    }

    fn select(&self, spread: f32) -> Option<usize> {
        let exploration = EXPLORATION * spread * (self.tally.count as f32 + 1.0).sqrt();
        let untried = self.tally.mean - 0.1 * spread;
        let promise = |edge: &Edge| {
            let (visits, seen) = (edge.tally.count as f32, edge.rave.count as f32);
            let lent = seen * RAVE_VISITS / (seen + RAVE_VISITS);
            let total = visits * edge.tally.mean + lent * edge.rave.mean + ASSUMED_VISITS * untried;
            let busy = f32::from(edge.pending);
            (total - busy * spread) / (visits + lent + ASSUMED_VISITS)
                + exploration * edge.prior / (1.0 + visits + busy)
        };
        let (mut best, mut highest) = (None, f32::MIN);
        for (index, promise) in self.edges.iter().map(promise).enumerate() {
            if promise > highest {
                (best, highest) = (Some(index), promise);
            }
        }
        best
    }

    /// Counts a playout that left `board` and gave the first seat this margin, and returns the last
    /// edge of its path.
    pub fn back_up(
        &mut self,
        mover: Seat,
        path: &[(usize, Point)],
        board: &Board,
        margin: f32,
    ) -> Option<&mut Edge> {
        let (&(index, _), rest) = path.split_first()?;
        let own = if mover == FIRST { margin } else { -margin };
        let reward = reward(own);
        self.tally.add(reward);
        for edge in self.edges.iter_mut().filter(|edge| board.cell(edge.point).dot == Some(mover)) {
            edge.rave.add(reward);
        }
        let edge = &mut self.edges[index];
        edge.pending -= 1;
        edge.tally.add(reward);
        edge.wins += ((1.0 + sign(own)) / 2.0 - edge.wins) / edge.tally.count as f32;
        edge.margin += (own - edge.margin) / edge.tally.count as f32;
        if rest.is_empty() {
            return Some(edge);
        }
        edge.child.as_mut()?.back_up(mover.other(), rest, board, margin)
    }
}

fn sign(margin: f32) -> f32 {
    f32::from(margin > 0.0) - f32::from(margin < 0.0)
}

/// Winning counts most, but a margin tells more of a playout than its result does, and keeps a
/// decided game sensible. Large ones are mostly luck, so they are damped.
pub fn reward(margin: f32) -> f32 {
    0.5 * sign(margin) + margin / (margin.abs() + 4.0).sqrt()
}
