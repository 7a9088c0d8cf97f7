//! A set of points, one word a row.

use folkplay_core::grid::bits;

use crate::rules::Point;

const ROWS: usize = Point::STRIDE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitboard {
    rows: [u64; ROWS],
    /// A bit for each row that has any point, so that sparse sets are quick to walk.
    used_rows: u64,
}

impl Bitboard {
    pub const EMPTY: Self = Self { rows: [0; ROWS], used_rows: 0 };

    #[inline]
    pub fn toggle(&mut self, point: Point) {
        let (y, x) = (point.index() / ROWS, point.index() % ROWS);
        self.rows[y] ^= 1 << x;
        self.used_rows = self.used_rows & !(1 << y) | u64::from(self.rows[y] != 0) << y;
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.used_rows == 0
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Point> {
        bits(self.used_rows).flat_map(|y| row_points(y, self.rows[y % ROWS]))
    }

    /// Calls `visit` with each point of `self` that is `near` one of `stones`, or with each that is
    /// not. Near is within two cells, or three along a line.
    #[inline]
    pub fn visit(&self, stones: &Self, near: bool, mut visit: impl FnMut(Point)) {
        for y in bits(self.used_rows) {
            let pair = |away: usize| {
                stones.rows[y.wrapping_sub(away) % ROWS] | stones.rows[(y + away) % ROWS]
            };
            let band = pair(0) | pair(1) | pair(2);
            let (straight, slanted) = (band | pair(3), pair(0) | pair(3));
            let reach = straight
                | band << 1
                | band >> 1
                | band << 2
                | band >> 2
                | slanted << 3
                | slanted >> 3;
            row_points(y, self.rows[y % ROWS] & if near { reach } else { !reach })
                .for_each(&mut visit);
        }
    }
}

#[inline]
fn row_points(y: usize, row: u64) -> impl Iterator<Item = Point> {
    bits(row).map(move |x| Point::from_index(y * ROWS + x))
}
