//! A naive implementation of automatic capture, which the tests compare the board with.

use std::collections::{BTreeMap, BTreeSet};

type Coords = (i32, i32);
type Region = BTreeSet<Coords>;

#[derive(Clone, Default)]
pub struct NaiveBoard {
    pub width: i32,
    pub height: i32,
    pub dots: BTreeMap<Coords, usize>,
    pub holders: BTreeMap<Coords, usize>,
}

fn sides((x, y): Coords) -> [Coords; 4] {
    [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
}

impl NaiveBoard {
    /// What can be reached from `from` through open places, on the board and a rim around it.
    fn reach(&self, from: Coords, is_open: impl Fn(Coords) -> bool) -> Region {
        let is_near =
            |(x, y): Coords| (-1..=self.width).contains(&x) && (-1..=self.height).contains(&y);
        let (mut reached, mut open) = (Region::new(), vec![from]);
        while let Some(place) = open.pop() {
            if is_near(place) && is_open(place) && reached.insert(place) {
                open.extend(sides(place));
            }
        }
        reached
    }

    fn closed_region(&self, place: Coords, seat: usize) -> Option<Region> {
        let region = self.reach(place, |place| self.holders.get(&place) != Some(&seat));
        (!region.is_empty() && !region.contains(&(-1, -1))).then_some(region)
    }

    /// The inside of the smallest chain around a region. Its dots are those that touch both the
    /// region and the outside, once all that touch the region are taken for a wall.
    fn base(&self, region: &Region) -> Region {
        let wall: Region =
            region.iter().flat_map(|&it| sides(it)).filter(|it| !region.contains(it)).collect();
        let outside = self.reach((-1, -1), |place| !wall.contains(&place));
        let chain: Region = wall
            .into_iter()
            .filter(|&dot| sides(dot).iter().any(|it| outside.contains(it)))
            .collect();
        self.reach(*region.first().unwrap(), |place| !chain.contains(&place))
    }

    pub fn play(&mut self, place: Coords, seat: usize) {
        self.dots.insert(place, seat);
        self.holders.insert(place, seat);
        let has_live_dot = |region: &Region| {
            region.iter().any(|it| self.dots.get(it).is_some_and(|dot| self.holders[it] == *dot))
        };
        let closed = sides(place).into_iter().filter_map(|side| self.closed_region(side, seat));
        let mut bases: Vec<_> =
            closed.filter(has_live_dot).map(|it| (self.base(&it), seat)).collect();
        if bases.is_empty() {
            let houses = (0..4)
                .filter_map(|other| Some((self.base(&self.closed_region(place, other)?), other)));
            bases.extend(houses.min_by_key(|(base, _)| base.len()));
        }
        for (base, captor) in bases {
            self.holders.extend(base.into_iter().map(|place| (place, captor)));
        }
    }

    pub fn score(&self, seat: usize) -> usize {
        self.dots.iter().filter(|&(place, &dot)| dot != seat && self.holders[place] == seat).count()
    }

    /// The dots on points of `seat` that do not reach the rim through its points.
    pub fn loose(&self, seat: usize) -> usize {
        let is_rim = |(x, y): Coords| x < 0 || y < 0 || x == self.width || y == self.height;
        let grounded =
            self.reach((-1, -1), |it| is_rim(it) || self.holders.get(&it) == Some(&seat));
        self.dots.keys().filter(|it| self.holders[it] == seat && !grounded.contains(it)).count()
    }
}
