//! Points and board sizes, for games on squared paper.
//!
//! Every board lies in one grid 64 cells wide, inside a wall, so a point means the same on all of
//! them, and walking along a line needs no bounds checks.

use std::fmt;
use std::str::FromStr;

use folkplay_text::quote;

use crate::{Error, Result, message};

/// A cell of the grid. `x` and `y` count from 0 at the point `a1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u16);

impl Point {
    /// The cells in a row of the grid.
    pub const STRIDE: usize = 64;
    /// The cells in the grid.
    pub const COUNT: usize = Self::STRIDE * Self::STRIDE;
    /// The wall's thickness: as far as any rule looks from a stone.
    pub const WALL: usize = 5;

    /// The point in this column and row of a board.
    #[inline]
    pub const fn new(x: usize, y: usize) -> Self {
        Self::from_index((y + Self::WALL) * Self::STRIDE + x + Self::WALL)
    }

    /// The cell at this place in the grid.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// Its place in the grid.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    /// Its column. It must not be in the wall.
    #[inline]
    pub const fn x(self) -> usize {
        self.index() % Self::STRIDE - Self::WALL
    }

    /// Its row. It must not be in the wall.
    #[inline]
    pub const fn y(self) -> usize {
        self.index() / Self::STRIDE - Self::WALL
    }

    /// The point `count` steps away.
    #[inline]
    pub const fn step(self, direction: i32, count: i32) -> Self {
        Self((self.0 as i32 + direction * count) as u16)
    }

    /// The steps to another point, where a diagonal step counts as one.
    #[inline]
    pub fn distance(self, other: Self) -> usize {
        self.x().abs_diff(other.x()).max(self.y().abs_diff(other.y()))
    }

    /// The letter of a column, where there is one.
    pub fn letter(x: usize) -> Option<char> {
        ('a'..='z').nth(x)
    }

    /// The point as in a pos string, where it can be written so.
    pub fn label(self) -> Option<String> {
        Some(format!("{}{}", Self::letter(self.x())?, self.y() + 1))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x(), self.y())
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `7,7` or `h8`, with no board in mind.
fn coordinates(text: &str) -> Option<(usize, usize)> {
    if let Some((x, y)) = text.split_once(',') {
        return Some((x.trim().parse().ok()?, y.trim().parse().ok()?));
    }
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let row: usize = text[1..].parse().ok()?;
    Some((usize::from(letter.to_ascii_lowercase() - b'a'), row.checked_sub(1)?))
}

/// The sides of a board, each from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size<const LEAST: usize, const MOST: usize> {
    width: usize,
    height: usize,
}

impl<const LEAST: usize, const MOST: usize> Size<LEAST, MOST> {
    /// The least that a side may be.
    pub const SHORTEST: usize = LEAST;
    /// The most that a side may be.
    pub const LONGEST: usize = MOST;

    /// The size with these sides, if they are within the limits.
    pub fn new(width: usize, height: usize) -> Result<Self> {
        const { assert!(MOST + 2 * Point::WALL <= Point::STRIDE) };
        let sides = LEAST..=MOST;
        if sides.contains(&width) && sides.contains(&height) {
            return Ok(Self { width, height });
        }
        Err(Error::usage(message!(
            "board-limit",
            "a board of {size} is past the limit; each side is from {least} to {most}",
            size = format!("{width}x{height}"),
            least = LEAST,
            most = MOST
        )))
    }

    /// The points in a row.
    pub fn width(self) -> usize {
        self.width
    }

    /// The points in a column.
    pub fn height(self) -> usize {
        self.height
    }

    /// The middle point, or the one just right of and below the middle.
    pub fn centre(self) -> Point {
        Point::new(self.width / 2, self.height / 2)
    }

    /// How many points lie between this one and the nearest side: none on the edge itself.
    #[inline]
    pub fn depth(self, point: Point) -> usize {
        let (x, y) = (point.x(), point.y());
        x.min(y).min(self.width - 1 - x).min(self.height - 1 - y)
    }

    /// Every point, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }

    /// How many points there are.
    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// A point's place among [`Size::points`].
    pub fn number(self, point: Point) -> usize {
        point.y() * self.width + point.x()
    }

    /// The reverse.
    pub fn numbered(self, number: usize) -> Option<Point> {
        (number < self.area()).then(|| Point::new(number % self.width, number / self.width))
    }

    /// The point at `x`, `y`, if the board has one.
    pub fn point(self, x: usize, y: usize) -> Result<Point> {
        if x < self.width && y < self.height {
            return Ok(Point::new(x, y));
        }
        let last = Point::new(self.width - 1, self.height - 1);
        Err(Error::illegal(message!(
            "off-board",
            "{point} is off the board, which runs from 0,0 to {last}",
            point = format!("{x},{y}"),
            last
        )))
    }

    /// The point in each of the board's orientations: eight if it is square, and four twice if not.
    pub fn symmetries(self, point: Point) -> [Point; 8] {
        std::array::from_fn(|symmetry| {
            let x = if symmetry & 1 == 0 { point.x() } else { self.width - 1 - point.x() };
            let y = if symmetry & 2 == 0 { point.y() } else { self.height - 1 - point.y() };
            let is_transposed = symmetry & 4 != 0 && self.width == self.height;
            if is_transposed { Point::new(y, x) } else { Point::new(x, y) }
        })
    }

    /// Whether there is a letter for every column.
    pub fn is_lettered(self) -> bool {
        Point::letter(self.width - 1).is_some()
    }

    /// A point's name on a board with lettered columns: `h8`, or `7,7` if the letters run out.
    pub fn name(self, point: Point) -> String {
        point.label().filter(|_| self.is_lettered()).unwrap_or_else(|| point.to_string())
    }

    /// Reads `7,7` or `h8`. A point off the board is refused in the notation that it came in.
    pub fn read_point(self, text: &str) -> Result<Point> {
        let text = text.trim();
        let (x, y) = coordinates(text).ok_or_else(|| {
            let text = quote(text);
            let why =
                message!("not-a-point", "{text} is not a point; write x,y as in 7,7, or h8", text);
            Error::syntax(why)
        })?;
        self.point(x, y).map_err(|error| {
            if text.contains(',') || !self.is_lettered() {
                return error;
            }
            let point = format!("{}{}", text[..1].to_lowercase(), y + 1);
            let last = self.name(Point::new(self.width - 1, self.height - 1));
            Error::illegal(message!(
                "off-board-from-a1",
                "{point} is off the board, which runs from a1 to {last}",
                point,
                last
            ))
        })
    }
}

impl<const LEAST: usize, const MOST: usize> FromStr for Size<LEAST, MOST> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Self::new(width, height),
            _ => Err(Error::usage(message!(
                "not-a-size",
                "{text} is not a size; write 15, or WIDTHxHEIGHT with each side from \
                 {least} to {most}",
                text = quote(text),
                least = LEAST,
                most = MOST
            ))),
        }
    }
}

impl<const LEAST: usize, const MOST: usize> fmt::Display for Size<LEAST, MOST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.width)?;
        if self.height != self.width {
            write!(f, "x{}", self.height)?;
        }
        Ok(())
    }
}

/// The places of the set bits, lowest first.
#[inline]
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}
