//! Points and board sizes.
//!
//! Every board lies in one grid 64 cells wide, inside a wall, so a point means the same on all of
//! them, and walking along a line needs no bounds checks.

use std::fmt;
use std::str::FromStr;

use folkplay_core::{Error, Result};
use folkplay_text::quote;

/// The steps along a row, a column, and the two diagonals.
pub const DIRECTIONS: [i32; 4] = [1, Point::STRIDE as i32, 65, -63];

/// A cell of the grid. `x` and `y` count from 0 at the board's top left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(u16);

impl Point {
    pub const STRIDE: usize = 64;
    pub const COUNT: usize = Self::STRIDE * Self::STRIDE;
    /// The wall's thickness: as far as any rule looks from a stone.
    pub const WALL: usize = 5;

    pub const fn new(x: usize, y: usize) -> Self {
        Self::from_index((y + Self::WALL) * Self::STRIDE + x + Self::WALL)
    }

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    pub const fn x(self) -> usize {
        self.index() % Self::STRIDE - Self::WALL
    }

    pub const fn y(self) -> usize {
        self.index() / Self::STRIDE - Self::WALL
    }

    /// The point `count` steps away.
    #[inline]
    pub const fn step(self, direction: i32, count: i32) -> Self {
        Self((self.0 as i32 + direction * count) as u16)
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

/// The sides of a board, each from 5 to 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    pub const SHORTEST: usize = 5;
    pub const LONGEST: usize = 50;

    pub fn new(width: usize, height: usize) -> Result<Self> {
        let sides = Self::SHORTEST..=Self::LONGEST;
        if sides.contains(&width) && sides.contains(&height) {
            return Ok(Self { width, height });
        }
        let (shortest, longest) = sides.into_inner();
        Err(Error::usage(format!(
            "a board of {width}x{height} is past the limit; each side is from {shortest} to {longest}"
        )))
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn height(self) -> usize {
        self.height
    }

    pub fn centre(self) -> Point {
        Point::new(self.width / 2, self.height / 2)
    }

    /// Every point, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }

    /// The point at `x`, `y`, if the board has one.
    pub fn point(self, x: usize, y: usize) -> Result<Point> {
        if x < self.width && y < self.height {
            return Ok(Point::new(x, y));
        }
        let last = Point::new(self.width - 1, self.height - 1);
        Err(Error::illegal(format!("{x},{y} is off the board, which runs from 0,0 to {last}")))
    }

    /// Reads `7,7` or `h8`.
    pub fn read_point(self, text: &str) -> Result<Point> {
        let (x, y) = coordinates(text.trim()).ok_or_else(|| {
            Error::syntax(format!("{} is not a point; write x,y as in 7,7, or h8", quote(text)))
        })?;
        self.point(x, y)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Self::new(width, height),
            _ => Err(Error::usage(format!(
                "{} is not a size; write 15, or WIDTHxHEIGHT with each side from 5 to 50",
                quote(text)
            ))),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.width)?;
        if self.height != self.width {
            write!(f, "x{}", self.height)?;
        }
        Ok(())
    }
}
