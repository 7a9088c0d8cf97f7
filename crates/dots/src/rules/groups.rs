//! Union-find over 8-connected dots: quick-find with union by size, and undo.
//!
//! A capture never splits a group. So dots of different groups are never connected, and dots of one
//! group nearly always are.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::Point;

#[derive(Clone, Copy)]
struct Link {
    root: Point,
    /// A group's dots form a circular linked list.
    next: Point,
    /// The group's size. Valid only at its root.
    size: u16,
}

#[derive(Clone)]
pub struct Groups {
    links: Box<[Link; Point::COUNT]>,
    /// The merges that can be undone: the absorbed root, and the surviving root.
    merges: Vec<(Point, Point)>,
    /// How many dots the last move added to the surviving group.
    relabelled: u16,
}

impl Groups {
    pub fn new() -> Self {
        let nowhere = Point::from_index(0);
        let links = Box::new([Link { root: nowhere, next: nowhere, size: 0 }; Point::COUNT]);
        Self { links, merges: Vec::new(), relabelled: 0 }
    }

    #[inline]
    fn link(&mut self, dot: Point) -> &mut Link {
        &mut self.links[dot.index()]
    }

    /// Find: the root of this dot's group.
    #[inline]
    pub fn root(&self, dot: Point) -> Point {
        self.links[dot.index()].root
    }

    /// Adds a dot to the group of `neighbour`, which is the dot itself if it stands alone. This is
    /// branchless, because the branch would be unpredictable.
    #[inline]
    pub fn add(&mut self, dot: Point, neighbour: Point) {
        let alone = Link { root: dot, next: dot, size: 0 };
        let root = select_unpredictable(neighbour == dot, dot, self.root(neighbour));
        let Link { next, size, .. } =
            select_unpredictable(neighbour == dot, alone, *self.link(root));
        *self.link(dot) = Link { root, next, size: 0 };
        *self.link(root) = Link { root, next: dot, size: size + 1 };
        self.relabelled = 1;
    }

    /// Union: merges the groups of the dot just added and a neighbour, relabelling the smaller.
    #[inline]
    pub fn merge(&mut self, dot: Point, neighbour: Point) {
        let (own, other) = (self.root(dot), self.root(neighbour));
        if own == other {
            return;
        }
        let sizes = [own, other].map(|root| self.link(root).size);
        let (small, large, relabelled) = if sizes[0] < sizes[1] {
            (own, other, sizes[0])
        } else {
            (other, own, self.relabelled + sizes[1])
        };
        self.relabel(small, large);
        self.splice(small, large);
        self.link(large).size = sizes[0] + sizes[1];
        self.relabelled = relabelled;
        self.merges.push((small, large));
        debug_assert_eq!(self.root(dot), self.root(neighbour));
    }

    /// The dot just added, and the dots of all but one of the groups that it joined.
    #[inline]
    pub fn relabelled(&self, dot: Point) -> impl Iterator<Item = Point> {
        let mut at = self.root(dot);
        (0..self.relabelled).map(move |_| {
            at = self.links[at.index()].next;
            at
        })
    }

    /// The length of the merge log, for [`Groups::remove`].
    #[inline]
    pub fn mark(&self) -> usize {
        self.merges.len()
    }

    /// Takes back the last dot, which was added at this mark.
    pub fn remove(&mut self, dot: Point, mark: usize) {
        for at in (mark..self.merges.len()).rev() {
            let (small, large) = self.merges[at];
            self.splice(small, large);
            self.relabel(small, small);
            self.link(large).size -= self.link(small).size;
        }
        self.merges.truncate(mark);
        let Link { root, next, .. } = *self.link(dot);
        debug_assert_eq!(self.link(root).next, dot, "dots are removed in reverse order");
        self.link(root).next = next;
        self.link(root).size -= 1;
    }

    pub fn commit(&mut self) {
        self.merges.clear();
    }

    pub fn copy_from(&mut self, source: &Self, cells: Range<usize>) {
        self.links[cells.clone()].copy_from_slice(&source.links[cells]);
    }

    #[inline]
    fn relabel(&mut self, start: Point, root: Point) {
        let mut dot = start;
        loop {
            self.link(dot).root = root;
            dot = self.link(dot).next;
            if dot == start {
                return;
            }
        }
    }

    /// Joins two circular lists. Doing it again splits them.
    #[inline]
    fn splice(&mut self, one: Point, other: Point) {
        let nexts = (self.link(other).next, self.link(one).next);
        (self.link(one).next, self.link(other).next) = nexts;
    }
}
