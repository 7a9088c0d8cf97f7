//! A picture of the points around a move, and whether the board fits it.

use folkplay_core::Seat;

use crate::rules::{Board, Point};

/// How far a picture reaches from its move.
pub const REACH: usize = 2;
const SIDE: usize = 2 * REACH + 1;
/// The cells of a picture count row by row.
pub const CELLS: usize = SIDE * SIDE;
const CENTRE: usize = CELLS / 2;

/// What may stand in a cell: some of these four bits.
pub type Contents = u8;
const EMPTY: Contents = 1;
const OWN: Contents = 2;
const OPPONENT: Contents = 4;
const OFF_BOARD: Contents = 8;
const ANYTHING: Contents = EMPTY | OWN | OPPONENT | OFF_BOARD;

pub const MOVE: char = '*';
pub const SYMBOLS: [(char, Contents); 8] = [
    ('.', EMPTY),
    ('X', OWN),
    ('O', OPPONENT),
    ('x', OWN | EMPTY),
    ('o', OPPONENT | EMPTY),
    ('=', OFF_BOARD),
    ('?', ANYTHING),
    (MOVE, EMPTY),
];

/// For each cell, the lowest bit of where each rotation and reflection takes it.
static SYMMETRIES: [[u128; 8]; CELLS] = {
    let mut images = [[0; 8]; CELLS];
    let mut at = 0;
    while at < 8 * CELLS {
        let (cell, symmetry) = (at / 8, at % 8);
        let x = if symmetry & 1 == 0 { cell % SIDE } else { SIDE - 1 - cell % SIDE };
        let y = if symmetry & 2 == 0 { cell / SIDE } else { SIDE - 1 - cell / SIDE };
        let image = if symmetry & 4 == 0 { y * SIDE + x } else { x * SIDE + y };
        images[cell][symmetry] = 1 << (4 * image);
        at += 1;
    }
    images
};

/// The [`Contents`] of every cell, four bits each, so that comparing two shapes is one operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(u128);

impl Shape {
    /// Fits around every free point.
    pub const ANY: Self = Self((1 << (4 * CELLS)) - 1).with(CENTRE, EMPTY);

    /// What `seat` sees around a point, in each of the eight rotations and reflections.
    pub fn all_around(board: &Board, point: Point, seat: Seat) -> [Self; 8] {
        const ROW: i32 = Point::STRIDE as i32;
        let corner = point.step(ROW + 1, -(REACH as i32));
        let mut around = [Self(0); 8];
        for (cell, images) in SYMMETRIES.iter().enumerate() {
            let at = corner.step(ROW, (cell / SIDE) as i32).step(1, (cell % SIDE) as i32);
            let seen = u128::from(contents(board, at, seat));
            for (shape, image) in around.iter_mut().zip(images) {
                shape.0 |= image * seen;
            }
        }
        around
    }

    /// The cell so far right of and below the move, if a picture reaches it.
    pub fn cell_at(right: isize, down: isize) -> Option<usize> {
        let along = |offset| REACH.checked_add_signed(offset).filter(|&it| it < SIDE);
        Some(along(down)? * SIDE + along(right)?)
    }

    pub const fn get(self, cell: usize) -> Contents {
        (self.0 >> (4 * cell)) as Contents & ANYTHING
    }

    pub const fn with(self, cell: usize, contents: Contents) -> Self {
        Self(self.0 ^ ((self.get(cell) ^ contents) as u128) << (4 * cell))
    }

    #[inline]
    pub fn allows(self, seen: Self) -> bool {
        seen.0 & !self.0 == 0
    }

    /// Its rows, without the outer rows and columns that allow anything.
    pub fn picture(self) -> Vec<String> {
        let span = |coordinate: fn(usize) -> usize| {
            let drawn = (0..CELLS).filter(|&cell| self.get(cell) != ANYTHING).map(coordinate);
            drawn.clone().fold(REACH, usize::min)..=drawn.fold(REACH, usize::max)
        };
        let symbol = |cell| match SYMBOLS.iter().find(|it| it.1 == self.get(cell)) {
            Some(&(symbol, _)) if cell != CENTRE => symbol.to_string(),
            _ => MOVE.to_string(),
        };
        let row = |y| span(|cell| cell % SIDE).map(|x| symbol(y * SIDE + x)).collect::<Vec<_>>();
        span(|cell| cell / SIDE).map(|y| row(y).join(" ")).collect()
    }
}

/// All of a base counts as its holder's dots.
#[inline]
fn contents(board: &Board, point: Point, seat: Seat) -> Contents {
    let cell = board.cell(point);
    match cell.holder {
        Some(holder) if holder == seat => OWN,
        Some(_) => OPPONENT,
        None if cell.is_off_board() => OFF_BOARD,
        None => EMPTY,
    }
}
