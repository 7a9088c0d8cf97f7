//! Stones on a grid, and the runs that they form.

use std::fmt::Display;
use std::ops::{Index, IndexMut};

use folkplay_core::{Error, Result, message};

use super::{Cell, DIRECTIONS, Point, Rules, Size, Stone};

/// Stones of one colour, side by side along a line.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub first: Point,
    pub direction: i32,
    pub length: usize,
    /// How many of its two ends touch an opposing stone. The edge is not one.
    pub blocked_ends: u8,
}

impl Run {
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.length as i32).map(move |count| self.first.step(self.direction, count))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    cells: Vec<Cell>,
}

impl Board {
    pub fn new(size: Size) -> Self {
        let rows = size.height() + 2 * Point::WALL;
        let mut board = Self { size, cells: vec![Cell::Wall; rows * Point::STRIDE] };
        size.points().for_each(|point| board[point] = Cell::Empty);
        board
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The points that hold `cell`, row by row.
    pub fn points_with(&self, cell: impl Into<Cell>) -> impl Iterator<Item = Point> {
        let cell = cell.into();
        self.size.points().filter(move |&point| self[point] == cell)
    }

    /// The cells of each row, from `y` = 0.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        let start = |y| Point::new(0, y).index();
        (0..self.size.height()).map(move |y| &self.cells[start(y)..][..self.size.width()])
    }

    /// Every stone, row by row.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        self.size.points().filter_map(|point| Some((point, self[point].stone()?)))
    }

    /// The colour with fewer stones, or Black.
    pub fn due_by_count(&self) -> Stone {
        let [black, white] = Stone::BOTH.map(|stone| self.points_with(stone).count());
        if black > white { Stone::White } else { Stone::Black }
    }

    /// Reads a point that must be empty.
    pub fn read_empty_point(&self, text: &str) -> Result<Point> {
        let point = self.size.read_point(text)?;
        self.check_empty(point, self.size.name(point)).map(|()| point)
    }

    /// Refuses a point that is taken, calling it by `name`.
    pub fn check_empty(&self, point: Point, name: impl Display) -> Result<()> {
        match self[point] {
            Cell::Empty => Ok(()),
            _ => Err(Error::illegal(message!(
                "gomoku-taken",
                "{point} is taken; choose an empty point",
                point = name
            ))),
        }
    }

    /// The run that `stone` has, or would have, through `point`.
    #[inline]
    pub fn run(&self, point: Point, stone: Stone, direction: i32) -> Run {
        let beyond = |direction: i32| {
            let mut count = 1;
            while self[point.step(direction, count)] == stone.into() {
                count += 1;
            }
            (count - 1, u8::from(self[point.step(direction, count)] == (!stone).into()))
        };
        let ((behind, blocked_behind), (ahead, blocked_ahead)) =
            (beyond(-direction), beyond(direction));
        Run {
            first: point.step(direction, -behind),
            direction,
            length: (behind + 1 + ahead) as usize,
            blocked_ends: blocked_behind + blocked_ahead,
        }
    }

    /// Nearly always false, and found without a branch: random playouts spend their time here.
    #[inline(always)]
    fn makes_five_or_more(&self, point: Point, stone: Stone) -> bool {
        const FARTHEST: usize = 4 * (Point::STRIDE + 1);
        let around = &self.cells[point.index() - FARTHEST..][..=2 * FARTHEST];
        let mut longest = 0;
        for direction in DIRECTIONS {
            let mut length = 1;
            for step in [direction, -direction] {
                let mut unbroken = 1;
                for count in 1..=4 {
                    unbroken &=
                        u8::from(around[(FARTHEST as i32 + step * count) as usize] == stone.into());
                    length += unbroken;
                }
            }
            longest = length.max(longest);
        }
        longest >= 5
    }

    /// The run through `point` with which `stone` wins, or would win, if there is one.
    #[inline]
    pub fn winning_run(&self, rules: Rules, point: Point, stone: Stone) -> Option<Run> {
        if !self.makes_five_or_more(point, stone) {
            return None;
        }
        let mut runs = DIRECTIONS.into_iter().map(|direction| self.run(point, stone, direction));
        runs.find(|run| rules.wins(stone, run.length, self.is_closed(rules, run, stone)))
    }

    /// Whether both ends of a run of `stone` are blocked.
    #[inline]
    pub fn is_closed(&self, rules: Rules, run: &Run, stone: Stone) -> bool {
        let ends = [-1, run.length as i32].map(|count| run.first.step(run.direction, count));
        ends.into_iter().all(|end| rules.blocks(self[end], stone))
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self { size: self.size, cells: self.cells.clone() }
    }

    // Simulations start from a copy, and must not allocate.
    fn clone_from(&mut self, source: &Self) {
        self.size = source.size;
        self.cells.clone_from(&source.cells);
    }
}

impl Index<Point> for Board {
    type Output = Cell;

    #[inline]
    fn index(&self, point: Point) -> &Cell {
        &self.cells[point.index()]
    }
}

impl IndexMut<Point> for Board {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut Cell {
        &mut self.cells[point.index()]
    }
}
