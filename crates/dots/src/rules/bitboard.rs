//! A set of points.

use folkplay_core::grid::bits;

use super::Point;

/// One word for each row, and a mask of the rows that may be non-empty.
#[derive(Clone)]
pub struct Bitboard {
    rows: [u64; Point::STRIDE],
    used_rows: u64,
}

#[inline]
const fn row_and_column(point: Point) -> (usize, usize) {
    (point.index() / Point::STRIDE, point.index() % Point::STRIDE)
}

impl Bitboard {
    pub const EMPTY: Self = Self { rows: [0; Point::STRIDE], used_rows: 0 };

    /// The points strictly inside a loop, by the even-odd rule.
    #[inline]
    pub fn inside(dots: &[Point]) -> Self {
        let mut set = Self::EMPTY;
        for (&from, &to) in dots.iter().zip(dots.iter().cycle().skip(1)) {
            let (row, column) = row_and_column(from.min(to));
            if row != row_and_column(from.max(to)).0 {
                set.rows[row] ^= u64::MAX << column;
                set.used_rows |= 1 << row;
            }
        }
        dots.iter().for_each(|&dot| set.remove(dot));
        set
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        let (row, column) = row_and_column(point);
        self.rows[row] >> column & 1 != 0
    }

    /// Adds a point, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, point: Point) -> bool {
        let (is_new, (row, column)) = (!self.contains(point), row_and_column(point));
        self.rows[row] |= 1 << column;
        self.used_rows |= 1 << row;
        is_new
    }

    #[inline]
    pub fn remove(&mut self, point: Point) {
        let (row, column) = row_and_column(point);
        self.rows[row] &= !(1 << column);
    }

    /// Row by row.
    #[inline]
    pub fn points(&self) -> impl Iterator<Item = Point> {
        bits(self.used_rows).flat_map(|row| {
            bits(self.rows[row]).map(move |column| Point::from_index(row * Point::STRIDE + column))
        })
    }
}

impl FromIterator<Point> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::EMPTY;
        points.into_iter().for_each(|point| _ = set.insert(point));
        set
    }
}

impl PartialEq for Bitboard {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows
    }
}
