//! Which dots hang together, in any of the eight directions.
//!
//! A capture parts no group. So two dots of different groups are not joined, and two of one group
//! very likely are.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::Point;

#[derive(Clone, Copy)]
struct Link {
    leader: Point,
    /// A group's dots form a circle.
    next: Point,
    /// The group's, if this is its leader.
    size: u16,
}

#[derive(Clone)]
pub struct Groups {
    links: Box<[Link; Point::COUNT]>,
    /// Each merger that can be undone: the leader that gave way, and the one that stayed.
    mergers: Vec<(Point, Point)>,
    /// How many dots the last one added to the group that kept its leader.
    newcomers: u16,
}

impl Groups {
    pub fn new() -> Self {
        let nowhere = Point::from_index(0);
        let links = Box::new([Link { leader: nowhere, next: nowhere, size: 0 }; Point::COUNT]);
        Self { links, mergers: Vec::new(), newcomers: 0 }
    }

    #[inline]
    fn link(&mut self, dot: Point) -> &mut Link {
        &mut self.links[dot.index()]
    }

    /// The dot that stands for the group of this one.
    #[inline]
    pub fn leader(&self, dot: Point) -> Point {
        self.links[dot.index()].leader
    }

    /// Adds a dot to the group of `friend`, which is the dot itself if it stands alone. That needs
    /// no branch, and no processor could guess one here.
    #[inline]
    pub fn add(&mut self, dot: Point, friend: Point) {
        let alone = Link { leader: dot, next: dot, size: 0 };
        let leader = select_unpredictable(friend == dot, dot, self.leader(friend));
        let Link { next, size, .. } =
            select_unpredictable(friend == dot, alone, *self.link(leader));
        *self.link(dot) = Link { leader, next, size: 0 };
        *self.link(leader) = Link { leader, next: dot, size: size + 1 };
        self.newcomers = 1;
    }

    /// Joins the group of the dot just added to that of another, by renaming the smaller.
    #[inline]
    pub fn merge(&mut self, dot: Point, friend: Point) {
        let (own, other) = (self.leader(dot), self.leader(friend));
        if own == other {
            return;
        }
        let sizes = [own, other].map(|leader| self.link(leader).size);
        let (small, large, newcomers) = if sizes[0] < sizes[1] {
            (own, other, sizes[0])
        } else {
            (other, own, self.newcomers + sizes[1])
        };
        self.rename(small, large);
        self.splice(small, large);
        self.link(large).size = sizes[0] + sizes[1];
        self.newcomers = newcomers;
        self.mergers.push((small, large));
    }

    /// The dot just added, and the dots of all but one of the groups that it joined.
    #[inline]
    pub fn newcomers(&self, dot: Point) -> impl Iterator<Item = Point> {
        let mut at = self.leader(dot);
        (0..self.newcomers).map(move |_| {
            at = self.links[at.index()].next;
            at
        })
    }

    /// Where the journal stands, for [`Groups::remove`].
    #[inline]
    pub fn mark(&self) -> usize {
        self.mergers.len()
    }

    /// Takes back the last dot, which was added at this mark.
    pub fn remove(&mut self, dot: Point, mark: usize) {
        for at in (mark..self.mergers.len()).rev() {
            let (small, large) = self.mergers[at];
            self.splice(small, large);
            self.rename(small, small);
            self.link(large).size -= self.link(small).size;
        }
        self.mergers.truncate(mark);
        let Link { leader, next, .. } = *self.link(dot);
        self.link(leader).next = next;
        self.link(leader).size -= 1;
    }

    pub fn commit(&mut self) {
        self.mergers.clear();
    }

    pub fn copy_from(&mut self, source: &Self, cells: Range<usize>) {
        self.links[cells.clone()].copy_from_slice(&source.links[cells]);
    }

    #[inline]
    fn rename(&mut self, start: Point, leader: Point) {
        let mut dot = start;
        loop {
            self.link(dot).leader = leader;
            dot = self.link(dot).next;
            if dot == start {
                return;
            }
        }
    }

    /// Makes one circle of two, or two of one.
    #[inline]
    fn splice(&mut self, one: Point, other: Point) {
        let nexts = (self.link(other).next, self.link(one).next);
        (self.link(one).next, self.link(other).next) = nexts;
    }
}
