//! A set of points.

use folkplay_core::grid::bits;

use super::{Point, Size};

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

    /// `bits` takes the first point of each of a board's rows, and gives a bit for each of its points.
    #[inline]
    pub fn from_rows(size: Size, mut bits: impl FnMut(Point) -> u64) -> Self {
        let mut set = Self { used_rows: ((1 << size.height()) - 1) << Point::WALL, ..Self::EMPTY };
        for y in 0..size.height() {
            set.rows[y + Point::WALL] = bits(Point::new(0, y)) << Point::WALL;
        }
        set
    }

    /// All the points of a board.
    pub fn board(size: Size) -> Self {
        Self::from_rows(size, |_| (1 << size.width()) - 1)
    }

    /// The points on its edge.
    pub fn edge(size: Size) -> Self {
        let (all, ends) = ((1 << size.width()) - 1, 1 | 1 << (size.width() - 1));
        Self::from_rows(
            size,
            |row| if [0, size.height() - 1].contains(&row.y()) { all } else { ends },
        )
    }

    /// Applies a bitwise operation that keeps empty rows empty.
    #[inline]
    #[must_use]
    pub fn combined(&self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let rows = std::array::from_fn(|row| operation(self.rows[row], other.rows[row]));
        Self { rows, used_rows: self.used_rows | other.used_rows }
    }

    #[inline]
    #[must_use]
    pub fn without(&self, other: &Self) -> Self {
        self.combined(other, |own, other| own & !other)
    }

    /// With the points at its sides, and perhaps its corners. They may be off the board.
    #[inline]
    #[must_use]
    pub fn dilated(&self, has_corners: bool) -> Self {
        let spread = |bits: u64| bits | bits << 1 | bits >> 1;
        let mut set = Self { used_rows: spread(self.used_rows), ..Self::EMPTY };
        for row in 1..Point::STRIDE - 1 {
            let (own, beside) = (self.rows[row], self.rows[row - 1] | self.rows[row + 1]);
            set.rows[row] = if has_corners { spread(own | beside) } else { spread(own) | beside };
        }
        set
    }

    /// Those of its points that a path of them, joined by their sides, links to the board's edge.
    #[must_use]
    pub fn joined_to_edge(&self, size: Size) -> Self {
        self.joined_to(&Self::edge(size), size)
    }

    /// Those of its points that such a path links to one of the `seeds`.
    #[must_use]
    pub fn joined_to(&self, seeds: &Self, size: Size) -> Self {
        let rows = Point::WALL..Point::WALL + size.height();
        let mut set = Self { used_rows: self.used_rows, ..Self::EMPTY };
        rows.clone().for_each(|row| set.rows[row] = fill_row(seeds.rows[row], self.rows[row]));
        let mut grows = true;
        while std::mem::take(&mut grows) {
            for row in rows.clone().chain(rows.clone().rev()) {
                let new = (set.rows[row - 1] | set.rows[row + 1]) & self.rows[row] & !set.rows[row];
                if new != 0 {
                    (set.rows[row], grows) = (set.rows[row] | fill_row(new, self.rows[row]), true);
                }
            }
        }
        set
    }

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

/// The runs of bits in `row` that have one of the `seeds` (a Kogge-Stone fill).
#[inline]
fn fill_row(seeds: u64, row: u64) -> u64 {
    let ([mut up, mut down], [mut left, mut right]) = ([seeds & row; 2], [row; 2]);
    for step in [1, 2, 4, 8, 16, 32] {
        (up, down) = (up | left & up << step, down | right & down >> step);
        (left, right) = (left & left << step, right & right >> step);
    }
    up | down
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
