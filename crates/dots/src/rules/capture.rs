//! Automatic capture. Between moves it leaves no closed [region](super::regions) with a dot in it,
//! and marks the empty ones as houses.

use std::mem;

use arrayvec::ArrayVec;
use folkplay_core::Seat;

use super::board::MAX_SEATS;
use super::{Board, Chain, Point};

impl Board {
    /// Plays a dot on a free point, with all that it captures or is captured by.
    #[inline]
    pub fn play(&mut self, point: Point, seat: Seat) {
        self.play_with(point, seat, |_, _| {});
    }

    /// Like [`Board::play`], and calls `on_base` with the owner and chain of each new base.
    #[inline(always)]
    pub fn play_with(&mut self, point: Point, seat: Seat, on_base: impl FnMut(Seat, &[Point])) {
        let house_owner = self.cell(point).house.filter(|&owner| owner != seat);
        if self.may_close(point, seat) | house_owner.is_some() {
            self.capture(point, seat, house_owner, on_base);
        } else {
            self.put(point, seat);
        }
    }

    #[inline(never)]
    fn capture(
        &mut self,
        point: Point,
        seat: Seat,
        house_owner: Option<Seat>,
        mut on_base: impl FnMut(Seat, &[Point]),
    ) {
        let closed = self.closed_by(point, seat);
        self.put(point, seat);
        let [mut region, mut chains] = mem::take(&mut self.scratch);
        let mut ends = ArrayVec::<usize, 4>::new();
        let mut captor = seat;
        chains.clear();
        // Every outline is traced before any is filled, since one may lie inside another.
        for seed in closed {
            self.flood_fill(seed, seat, point, &mut region);
            if self.dots_in(&region) > 0 {
                self.trace(&region, seat, &mut chains);
                ends.push(chains.len());
            } else {
                region.iter().for_each(|&point| self.set_house(point, Some(seat)));
            }
        }
        if let Some(house_owner) = house_owner {
            self.flood_fill(point, house_owner, point, &mut region);
            if ends.is_empty() {
                self.trace(&region, house_owner, &mut chains);
                ends.push(chains.len());
                captor = house_owner;
            } else {
                // The intruder has priority, and its capture breaks the house.
                for &point in &region {
                    let house = self.cell(point).house.filter(|&owner| owner != house_owner);
                    self.set_house(point, house);
                }
            }
        }
        for (start, end) in [0].into_iter().chain(ends.clone()).zip(ends) {
            self.enclose(&chains[start..end], captor);
            on_base(captor, &chains[start..end]);
        }
        self.scratch = [region, chains];
    }

    /// The smallest chains around all that `seat` could capture as the board stands.
    pub fn captures(&self, seat: Seat) -> Vec<Chain> {
        let regions = self.closed_regions(seat).into_iter();
        regions.filter(|(region, _)| self.dots_in(region) > 0).map(|(_, chain)| chain).collect()
    }

    /// Makes every capture that is possible on a board built with [`Board::put`], and marks the
    /// houses. The smallest bases close first, and between equals those of the earlier seat.
    pub fn resolve_captures(&mut self, mut on_base: impl FnMut(Seat, &[Point])) {
        loop {
            let captures = Seat::all(MAX_SEATS).map(|seat| (seat, self.captures(seat)));
            let possible = captures.filter(|(_, chains)| !chains.is_empty());
            let Some((seat, chains)) = possible.min_by_key(|(_, chains)| chains[0].area()) else {
                break;
            };
            for chain in chains.iter().take_while(|chain| chain.area() == chains[0].area()) {
                self.enclose(chain, seat);
                on_base(seat, chain);
            }
        }
        for seat in Seat::all(MAX_SEATS) {
            for point in self.closed_regions(seat).into_iter().flat_map(|(region, _)| region) {
                self.set_house(point, Some(seat));
            }
        }
    }
}
