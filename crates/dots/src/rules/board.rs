//! The board: who holds each point, updated incrementally, with an undo stack. What a move captures
//! is in [`capture`](super::capture).

use std::mem;

use folkplay_core::Seat;

use super::groups::Groups;
use super::{Bitboard, DotValues, Point, Size, ring};

/// A point's rings have a byte for each.
pub const MAX_SEATS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct Cell {
    /// The owner of the outermost base here, or else of the dot.
    pub holder: Option<Seat>,
    pub dot: Option<Seat>,
    /// Whose house a free point is in. Only automatic capture maintains it.
    pub house: Option<Seat>,
    kind: CellKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum CellKind {
    #[default]
    Plain,
    /// A dot that has formed a base.
    Chained,
    OffBoard,
}

impl Cell {
    #[inline]
    pub fn is_free(self) -> bool {
        self.holder.is_none() & (self.kind != CellKind::OffBoard)
    }

    #[inline]
    pub fn is_off_board(self) -> bool {
        self.kind == CellKind::OffBoard
    }

    /// Whose dot this is, unless it is captured.
    #[inline]
    pub fn live_dot(self) -> Option<Seat> {
        self.dot.filter(|_| self.dot == self.holder)
    }
}

/// What undoing a move needs: the old cell, and the lengths of the change and merge logs.
#[derive(Clone, Copy)]
struct UndoRecord {
    point: Point,
    cell: Cell,
    changes: u32,
    merges: u32,
}

type Grid<T> = Box<[T; Point::COUNT]>;

pub struct Board {
    size: Size,
    values: DotValues,
    cells: Grid<Cell>,
    /// For each point, one [`ring`] a seat: see [`Board::walls`].
    rings: Grid<u32>,
    groups: Groups,
    scores: [i32; MAX_SEATS],
    free: usize,
    undo_stack: Vec<UndoRecord>,
    /// The old cell of each point that a capture or a house changed, for undo.
    changes: Vec<(Point, Cell)>,
    /// Buffers, so that a capture allocates nothing.
    pub(super) scratch: [Vec<Point>; 2],
}

impl Board {
    pub fn new(size: Size, values: DotValues) -> Self {
        let mut board = Self {
            size,
            values,
            cells: Box::new([Cell { kind: CellKind::OffBoard, ..Cell::default() }; Point::COUNT]),
            rings: Box::new([u32::MAX; Point::COUNT]),
            groups: Groups::new(),
            scores: [0; MAX_SEATS],
            free: size.width() * size.height(),
            undo_stack: Vec::new(),
            changes: Vec::new(),
            scratch: Default::default(),
        };
        for point in size.points() {
            board.cells[point.index()] = Cell::default();
            board.flip_rings(point, 0x0101_0101);
        }
        board
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn cell(&self, point: Point) -> Cell {
        self.cells[point.index()]
    }

    /// The neighbours that `seat` holds or that are off the board.
    #[inline]
    pub fn walls(&self, point: Point, seat: Seat) -> u8 {
        (self.rings[point.index()] >> (8 * (seat.index() % MAX_SEATS))) as u8
    }

    /// The neighbours that are off the board.
    #[inline]
    pub fn off_board(&self, point: Point) -> u8 {
        let ring = self.rings[point.index()];
        (ring & ring >> 8) as u8
    }

    /// The neighbours that `seat` holds.
    #[inline]
    pub fn held(&self, point: Point, seat: Seat) -> u8 {
        self.walls(point, seat) & !self.off_board(point)
    }

    /// The neighbours that are free.
    #[inline]
    pub fn free_ring(&self, point: Point) -> u8 {
        let rings = self.rings[point.index()];
        let halves = rings | rings >> 16;
        !(halves | halves >> 8) as u8
    }

    /// The root of this dot's group.
    #[inline]
    pub fn group(&self, dot: Point) -> Point {
        self.groups.root(dot)
    }

    /// The points for the dots that `seat` holds, less those for the ones that it has lost.
    #[inline]
    pub fn score(&self, seat: Seat) -> i32 {
        self.scores[seat.index() % MAX_SEATS]
    }

    /// Each seat's [score](Board::score).
    #[inline]
    pub fn scores(&self) -> [i32; MAX_SEATS] {
        self.scores
    }

    #[inline]
    pub fn free_count(&self) -> usize {
        self.free
    }

    /// The points that `seat` holds.
    pub fn held_by(&self, seat: Seat) -> Bitboard {
        self.points_held_by(Some(seat))
    }

    /// The free points.
    pub fn free_set(&self) -> Bitboard {
        self.points_held_by(None)
    }

    #[inline]
    fn points_held_by(&self, holder: Option<Seat>) -> Bitboard {
        Bitboard::from_rows(self.size, |row| {
            let cells = self.cells[row.index()..][..self.size.width()].iter().rev();
            cells.fold(0, |bits, cell| bits << 1 | u64::from(cell.holder == holder))
        })
    }

    /// Row by row.
    pub fn free_points(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&point| self.cell(point).is_free())
    }

    /// Starts a move with a dot on a free point, and captures nothing.
    #[inline(always)]
    pub fn put(&mut self, point: Point, seat: Seat) {
        debug_assert!(self.cell(point).is_free());
        let (cell, runs) = (self.cell(point), ring::runs(self.held(point, seat)));
        let (changes, merges) = (self.changes.len() as u32, self.groups.mark() as u32);
        self.groups.add(point, runs.first(point));
        self.undo_stack.push(UndoRecord { point, cell, changes, merges });
        let dot = Cell { holder: Some(seat), dot: Some(seat), ..Cell::default() };
        self.cells[point.index()] = dot;
        self.free -= 1;
        self.flip_rings(point, ring_bit(dot));
        for neighbour in runs.others(point) {
            self.groups.merge(point, neighbour);
        }
    }

    /// Makes a base of all that a chain of `seat` surrounds, as part of the last move.
    pub fn enclose(&mut self, chain: &[Point], seat: Seat) {
        match *chain {
            // A diamond around one point, which is by far the commonest base.
            [a, b, c, d] if ring::toward(a, c) | ring::toward(b, d) == 0 => {
                self.set_holder(Point::from_index(a.index().midpoint(c.index())), seat);
            }
            _ => Bitboard::inside(chain).points().for_each(|point| self.set_holder(point, seat)),
        }
        if self.values.base_bonus != 0 {
            for &dot in chain {
                self.set(dot, Cell { kind: CellKind::Chained, ..self.cell(dot) });
            }
        }
    }

    #[inline]
    pub(super) fn set_holder(&mut self, point: Point, seat: Seat) {
        self.set(point, Cell { holder: Some(seat), house: None, ..self.cell(point) });
    }

    #[inline]
    pub(super) fn set_house(&mut self, point: Point, house: Option<Seat>) {
        self.set(point, Cell { house, ..self.cell(point) });
    }

    /// Takes back the last move.
    pub fn undo(&mut self) {
        let Some(UndoRecord { point, cell, changes, merges }) = self.undo_stack.pop() else {
            return;
        };
        for at in (changes as usize..self.changes.len()).rev() {
            self.replace(self.changes[at].0, self.changes[at].1);
        }
        self.changes.truncate(changes as usize);
        self.replace(point, cell);
        self.groups.remove(point, merges as usize);
        debug_assert!(self.cell(point).is_free());
    }

    /// Clears the undo stack, so the moves so far cannot be undone.
    pub fn commit(&mut self) {
        self.undo_stack.clear();
        self.changes.clear();
        self.groups.commit();
    }

    /// Whether the incremental rings, scores and free count match a recount from the cells.
    pub fn is_consistent(&self) -> bool {
        let mut fresh = Self::new(self.size, self.values);
        self.size.points().for_each(|point| _ = fresh.replace(point, self.cell(point)));
        let same_ring = |point: Point| fresh.rings[point.index()] == self.rings[point.index()];
        (fresh.scores, fresh.free) == (self.scores, self.free) && self.size.points().all(same_ring)
    }

    /// The dot just played, and the dots whose group it changed by a merge.
    #[inline]
    pub fn relabelled(&self, dot: Point) -> impl Iterator<Item = Point> {
        self.groups.relabelled(dot)
    }

    #[inline]
    fn set(&mut self, point: Point, cell: Cell) {
        let old = self.replace(point, cell);
        self.changes.push((point, old));
    }

    #[inline]
    fn replace(&mut self, point: Point, new: Cell) -> Cell {
        let old = mem::replace(&mut self.cells[point.index()], new);
        if old.holder != new.holder {
            self.flip_rings(point, ring_bit(old) | ring_bit(new));
            self.free = self.free + usize::from(new.is_free()) - usize::from(old.is_free());
            self.update_scores(old, -1);
            self.update_scores(new, 1);
        }
        old
    }

    #[inline]
    fn flip_rings(&mut self, point: Point, seats: u32) {
        let rings = &mut self.rings[point.index() - ring::REACH..=point.index() + ring::REACH];
        for (direction, step) in ring::STEPS.into_iter().enumerate() {
            rings[(ring::REACH as i32 - step) as usize] ^= seats << direction;
        }
    }

    #[inline]
    fn update_scores(&mut self, cell: Cell, sign: i32) {
        if let (Some(holder), Some(owner)) = (cell.holder, cell.dot)
            && holder != owner
        {
            let bonus = if cell.kind == CellKind::Chained { self.values.base_bonus } else { 0 };
            self.scores[holder.index()] += sign * (1 + bonus);
            self.scores[owner.index()] -= sign * self.values.penalty;
        }
    }
}

#[inline]
fn ring_bit(cell: Cell) -> u32 {
    cell.holder.map_or(0, |seat| 1 << (8 * (seat.index() % MAX_SEATS)))
}

/// A copy has an empty undo stack.
impl Clone for Board {
    fn clone(&self) -> Self {
        Self {
            cells: self.cells.clone(),
            rings: self.rings.clone(),
            groups: self.groups.clone(),
            undo_stack: Vec::new(),
            changes: Vec::new(),
            scratch: Default::default(),
            ..*self
        }
    }

    /// Copies only the rows in use, as a search does before every playout.
    fn clone_from(&mut self, source: &Self) {
        if self.size != source.size {
            return *self = source.clone();
        }
        let rows = Point::new(0, 0).index()..Point::new(0, self.size.height()).index();
        self.cells[rows.clone()].copy_from_slice(&source.cells[rows.clone()]);
        self.rings[rows.clone()].copy_from_slice(&source.rings[rows.clone()]);
        self.groups.copy_from(&source.groups, rows);
        (self.values, self.scores, self.free) = (source.values, source.scores, source.free);
        self.commit();
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values && self.cells == other.cells
    }
}
