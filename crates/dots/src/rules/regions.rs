//! Closed regions, and the chains around them.
//!
//! A region of a seat is a set of points that it does not hold, joined by their sides. It is closed
//! if it does not reach the edge.

use arrayvec::ArrayVec;
use folkplay_core::Seat;

use super::{Bitboard, Board, Chain, Point, ring};

/// Contour tracing (Moore neighbourhood): a walk from dot to dot, with the region on its left.
#[derive(Clone, Copy)]
struct Contour {
    at: Point,
    heading: usize,
    /// The total turning, in eighths clockwise. It is negative around a closed region.
    turns: i32,
}

impl Contour {
    /// Goes on to the next of the `walls` around the dot.
    #[inline]
    fn step(&mut self, walls: u8) {
        let back_left = (self.heading + 6) & 6;
        let swept = walls.rotate_right(back_left as u32).trailing_zeros() as usize;
        self.turns += swept as i32 - 2 - (self.heading & 1) as i32;
        self.heading = (back_left + swept) % 8;
        self.at = ring::neighbour(self.at, self.heading);
    }
}

impl Board {
    /// Whether a dot of `seat` on this free point would join a group to itself. If not, it closes
    /// nothing.
    #[inline]
    pub fn may_close(&self, point: Point, seat: Seat) -> bool {
        ring::runs(self.held(point, seat)).any_equal(point, |dot| self.group(dot))
    }

    /// A point of each region that a dot of `seat` on this free point would close, unless it stands
    /// in the seat's own house.
    pub fn closed_by(&self, point: Point, seat: Seat) -> ArrayVec<Point, 4> {
        let runs = ring::run_starts(self.held(point, seat));
        if runs == 0 || self.cell(point).house == Some(seat) {
            return ArrayVec::new();
        }
        let group = |direction| self.group(ring::neighbour(point, direction));
        let (mut joined, mut loops) = (0, 0);
        for later in ring::directions(runs & (runs - 1)) {
            let mut earlier = ring::directions(runs & ((1 << later) - 1));
            if let Some(earlier) = earlier.find(|&earlier| group(earlier) == group(later)) {
                (joined, loops) = (joined | 1 << earlier | 1 << later, loops + 1);
            }
        }
        if loops == 0 { ArrayVec::new() } else { self.follow_outlines(point, seat, joined, loops) }
    }

    /// Follows the outline from `point` along each run until `loops` regions are found. The walks
    /// advance in step, so the one around the outside costs no more than those inside.
    fn follow_outlines(
        &self,
        point: Point,
        seat: Seat,
        runs: u8,
        loops: usize,
    ) -> ArrayVec<Point, 4> {
        let start_walk = |heading: usize| {
            let inside = ring::neighbour(point, (heading + 7) & 6);
            (inside, Contour { at: ring::neighbour(point, heading), heading, turns: 0 })
        };
        let (mut walks, mut closed) = (ArrayVec::<_, 4>::new(), ArrayVec::new());
        for (inside, walk) in ring::directions(runs).map(start_walk) {
            // Most regions are a single point, which needs no walk.
            if (self.held(inside, seat) | ring::toward(inside, point)) & ring::SIDES == ring::SIDES
            {
                closed.push(inside);
            } else {
                walks.push((inside, walk));
            }
        }
        while closed.len() < loops && !walks.is_empty() {
            for index in (0..walks.len()).rev() {
                let (inside, walk) = &mut walks[index];
                walk.step(self.walls(walk.at, seat) | ring::toward(walk.at, point));
                if walk.at == point && walk.turns < 0 {
                    closed.push(*inside);
                }
                if walk.at == point || self.cell(walk.at).is_off_board() {
                    walks.swap_remove(index);
                }
            }
        }
        closed
    }

    /// Lists the region of `seat` that holds `seed`. It does not spread through `blocked`.
    #[inline]
    pub fn flood_fill(&self, seed: Point, seat: Seat, blocked: Point, region: &mut Vec<Point>) {
        region.clear();
        region.push(seed);
        if (self.walls(seed, seat) | ring::toward(seed, blocked)) & ring::SIDES == ring::SIDES {
            return;
        }
        let mut seen = Bitboard::EMPTY;
        seen.insert(seed);
        seen.insert(blocked);
        let mut done = 0;
        while let Some(&point) = region.get(done) {
            for next in ring::around(point, !self.walls(point, seat) & ring::SIDES) {
                if seen.insert(next) {
                    region.push(next);
                }
            }
            done += 1;
        }
    }

    /// The dots in a region: those to capture, and those to free.
    #[inline]
    pub fn dots_in(&self, region: &[Point]) -> usize {
        region.iter().filter(|&&point| self.cell(point).dot.is_some()).count()
    }

    /// Adds the smallest chain around a closed region to `chain`.
    pub(super) fn trace(&self, region: &[Point], seat: Seat, chain: &mut Vec<Point>) {
        let Some(&top) = region.iter().min() else { return };
        if region.len() == 1 {
            return chain.extend([0, 6, 4, 2].map(|side| ring::neighbour(top, side)));
        }
        let start = ring::neighbour(top, 0);
        let mut walk = Contour { at: start, heading: ring::SOUTH + 2, turns: 0 };
        let mut seen = Bitboard::EMPTY;
        loop {
            if seen.insert(walk.at) {
                chain.push(walk.at);
            } else if walk.at == start {
                return;
            }
            // A dot met twice ends a side loop, around something that hangs inside the chain.
            while let Some(dot) = chain.pop_if(|dot| *dot != walk.at) {
                seen.remove(dot);
            }
            walk.step(self.walls(walk.at, seat));
        }
    }

    /// Every closed region of `seat`, with the smallest chain around it; inner ones come first.
    pub fn closed_regions(&self, seat: Seat) -> Vec<(Vec<Point>, Chain)> {
        let (mut closed, mut seen) = (Vec::new(), Bitboard::EMPTY);
        let unheld = Bitboard::board(self.size()).without(&self.held_by(seat));
        for seed in unheld.without(&unheld.joined_to_edge(self.size())).points() {
            if seen.contains(seed) {
                continue;
            }
            let (mut region, mut chain) = (Vec::new(), Vec::new());
            self.flood_fill(seed, seat, seed, &mut region);
            region.iter().for_each(|&point| _ = seen.insert(point));
            self.trace(&region, seat, &mut chain);
            closed.push((region, Chain::from(chain)));
        }
        closed.sort_by_cached_key(|(_, chain)| chain.area());
        closed
    }
}
