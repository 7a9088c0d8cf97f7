//! Scoring when play stops early: by grounding, or by the Polish count of pools.

use super::{Bitboard, Board, Chain, DotValues, FIRST, Point, SECOND};
use folkplay_core::Seat;

/// The Polish count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    /// Inner ones first.
    pub pools: Vec<(Seat, Chain)>,
    /// By seat: its score once the pools are bases.
    pub dots: [i32; 2],
    /// By seat: the free points in its pools, worth a half each.
    pub free: [i32; 2],
    /// The first seat's, in whole points and before komi.
    pub lead: i32,
}

impl Board {
    /// The points of `seat` that a path of its points, joined by their sides, links to the edge.
    pub fn grounded(&self, seat: Seat) -> Bitboard {
        self.held_by(seat).joined_to_edge(self.size())
    }

    /// The dots, of either colour, that `seat` would give up by grounding.
    pub fn loose_dots(&self, seat: Seat) -> Vec<Point> {
        let grounded = self.grounded(seat);
        let is_held =
            |point| self.cell(point).holder == Some(seat) && self.cell(point).dot.is_some();
        self.size().points().filter(|&point| is_held(point) && !grounded.contains(point)).collect()
    }

    /// The score of `seat` less the other's, in a game of two.
    #[inline]
    pub fn lead_of(&self, seat: Seat) -> i32 {
        self.score(seat) - self.score(seat.other())
    }

    /// The first seat's lead.
    #[inline]
    pub fn lead(&self) -> i32 {
        self.lead_of(FIRST)
    }

    /// What [`Board::lead`] would be if `seat` grounded.
    pub fn lead_after_grounding(&self, seat: Seat) -> i32 {
        let mut board = self.clone();
        self.loose_dots(seat).into_iter().for_each(|dot| board.set_holder(dot, seat.other()));
        board.lead()
    }

    /// The largest pools. Dots that lie in an enemy pool make no wall, and a pool in another is
    /// left out.
    pub fn pools(&self) -> Vec<(Seat, Chain)> {
        let covered = |pools: &[Chain]| -> Bitboard {
            pools.iter().flat_map(|pool| pool.inside().points().collect::<Vec<_>>()).collect()
        };
        let against = |enemies: &[Vec<Chain>; 2]| {
            [FIRST, SECOND]
                .map(|seat| self.pools_of(seat, &covered(&enemies[seat.other().index()])))
        };
        // Iterate to a fixed point. A pool is sure if it survives every pool that the enemy might
        // have. Each sure pool may rule out some of the enemy's, which makes more pools sure.
        let mut sure: [Vec<Chain>; 2] = Default::default();
        loop {
            let more = against(&against(&sure));
            if more.iter().zip(&sure).all(|(more, sure)| covered(more) == covered(sure)) {
                let owned = [FIRST, SECOND].into_iter().zip(more);
                return owned
                    .flat_map(|(seat, pools)| pools.into_iter().map(move |it| (seat, it)))
                    .collect();
            }
            sure = more;
        }
    }

    /// The outermost pools that `seat` makes without its points in `lost`.
    fn pools_of(&self, seat: Seat, lost: &Bitboard) -> Vec<Chain> {
        let mut walls = Self::new(self.size(), DotValues::default());
        for point in self.size().points() {
            if self.cell(point).holder == Some(seat) && !lost.contains(point) {
                walls.put(point, seat);
            }
        }
        let mut pools = Vec::new();
        for (region, chain) in walls.closed_regions(seat).into_iter().rev() {
            if walls.cell(region[0]).is_free() {
                walls.enclose(&chain, seat);
                pools.push(chain);
            }
        }
        pools
    }

    /// Counts with these pools, while `mover` is on turn.
    pub fn count(&self, mut pools: Vec<(Seat, Chain)>, mover: Seat) -> Count {
        pools.sort_by_cached_key(|(_, pool)| pool.area());
        let mut board = self.clone();
        pools.iter().for_each(|(seat, pool)| board.enclose(pool, *seat));
        let free_in_pools = |seat| {
            self.free_points().filter(|&point| board.cell(point).holder == Some(seat)).count()
                as i32
        };
        let free = [FIRST, SECOND].map(free_in_pools);
        // A half goes against whoever would be on turn once the neutral points were filled.
        let next_to_move = if board.free_count().is_multiple_of(2) { mover } else { mover.other() };
        let halves = 2 * board.lead() + free[0] - free[1];
        let lead = (halves + i32::from(next_to_move == SECOND)).div_euclid(2);
        Count { pools, dots: [FIRST, SECOND].map(|seat| board.score(seat)), free, lead }
    }
}
