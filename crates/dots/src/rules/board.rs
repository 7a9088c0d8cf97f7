//! The sheet of paper: who holds each point, which dots hang together, and a journal to undo from.
//! What a move captures is in [`capture`](super::capture).

use std::mem;

use folkplay_core::{MAX_SEATS, Seat};

use super::{Area, Point, Size, Values, ring};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct Cell {
    /// The owner of the outermost base here, or else of the dot.
    pub holder: Option<Seat>,
    pub dot: Option<Seat>,
    /// Whose house a free point is in. Kept up only by automatic capture.
    pub house: Option<Seat>,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Plain,
    /// A dot that has formed a base.
    Chained,
    OffBoard,
}

impl Cell {
    #[inline]
    pub fn is_free(self) -> bool {
        self.holder.is_none() && self.kind != Kind::OffBoard
    }

    #[inline]
    pub fn is_off_board(self) -> bool {
        self.kind == Kind::OffBoard
    }

    /// Whose dot this is, unless it is captured.
    #[inline]
    pub fn live_dot(self) -> Option<Seat> {
        self.dot.filter(|_| self.dot == self.holder)
    }
}

/// A dot's place among those that it is joined to, in any of the eight directions. A capture parts
/// no group, so two dots of one group are only likely to be joined; two of different groups are not.
#[derive(Clone, Copy)]
struct Link {
    leader: Point,
    /// A group's dots form a circle.
    next: Point,
    /// The group's, if this is its leader.
    size: u16,
}

/// What stood at a point before.
#[derive(Clone, Copy)]
enum Change {
    Cell(Point, Cell),
    Link(Point, Link),
}

type Grid<T> = Box<[T; Point::COUNT]>;

pub struct Board {
    size: Size,
    values: Values,
    cells: Grid<Cell>,
    /// For each seat, a byte: the neighbours that it holds or that are off the board.
    rings: Grid<u32>,
    links: Grid<Link>,
    scores: [i32; MAX_SEATS],
    free: usize,
    journal: Vec<Change>,
    /// Where in the journal each move starts.
    moves: Vec<usize>,
    /// Buffers, so that a capture allocates nothing.
    pub(super) scratch: [Vec<Point>; 2],
}

impl Board {
    pub fn new(size: Size, values: Values) -> Self {
        let nowhere = Point::from_index(0);
        let mut board = Self {
            size,
            values,
            cells: Box::new([Cell { kind: Kind::OffBoard, ..Cell::default() }; Point::COUNT]),
            rings: Box::new([u32::MAX; Point::COUNT]),
            links: Box::new([Link { leader: nowhere, next: nowhere, size: 0 }; Point::COUNT]),
            scores: [0; MAX_SEATS],
            free: size.width() * size.height(),
            journal: Vec::new(),
            moves: Vec::new(),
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
    pub fn margins(&self, point: Point) -> u8 {
        let ring = self.rings[point.index()];
        (ring & ring >> 8) as u8
    }

    /// The neighbours that `seat` holds.
    #[inline]
    pub fn held(&self, point: Point, seat: Seat) -> u8 {
        self.walls(point, seat) & !self.margins(point)
    }

    /// The dot that stands for the group of this one.
    #[inline]
    pub fn group(&self, dot: Point) -> Point {
        self.links[dot.index()].leader
    }

    /// The points for the dots that `seat` holds, less those for the ones that it has lost.
    #[inline]
    pub fn score(&self, seat: Seat) -> i32 {
        self.scores[seat.index() % MAX_SEATS]
    }

    #[inline]
    pub fn free_count(&self) -> usize {
        self.free
    }

    /// Row by row.
    pub fn free_points(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&point| self.cell(point).is_free())
    }

    /// Starts a move with a dot on a free point, and captures nothing.
    #[inline]
    pub fn put(&mut self, point: Point, seat: Seat) {
        self.moves.push(self.journal.len());
        self.set(point, Cell { holder: Some(seat), dot: Some(seat), ..Cell::default() });
        self.links[point.index()] = Link { leader: point, next: point, size: 1 };
        let held = self.held(point, seat);
        // With no gap, any side stands for them all.
        let arcs = if held & ring::SIDES == ring::SIDES { 1 } else { ring::arcs(held) };
        for dot in ring::around(point, arcs) {
            self.join(self.group(point), self.group(dot));
        }
    }

    /// Makes a base of all that a chain of `seat` surrounds, as part of the last move.
    pub fn enclose(&mut self, chain: &[Point], seat: Seat) {
        for point in Area::inside(chain).points() {
            self.hand_over(point, seat);
        }
        if self.values.base_bonus != 0 {
            for &dot in chain {
                self.set(dot, Cell { kind: Kind::Chained, ..self.cell(dot) });
            }
        }
    }

    #[inline]
    pub(super) fn hand_over(&mut self, point: Point, seat: Seat) {
        self.set(point, Cell { holder: Some(seat), house: None, ..self.cell(point) });
    }

    #[inline]
    pub(super) fn set_house(&mut self, point: Point, house: Option<Seat>) {
        self.set(point, Cell { house, ..self.cell(point) });
    }

    /// Takes back the last move.
    pub fn undo(&mut self) {
        let start = self.moves.pop().unwrap_or(self.journal.len());
        for at in (start..self.journal.len()).rev() {
            match self.journal[at] {
                Change::Cell(point, cell) => _ = self.replace(point, cell),
                Change::Link(point, link) => self.links[point.index()] = link,
            }
        }
        self.journal.truncate(start);
    }

    /// Empties the journal, so that the moves so far stand for good.
    pub fn commit(&mut self) {
        self.journal.clear();
        self.moves.clear();
    }

    #[inline]
    fn last_changes(&self) -> &[Change] {
        &self.journal[self.moves.last().copied().unwrap_or(0)..]
    }

    /// The last move's dot, and the dots whose group it made part of a larger one.
    #[inline]
    pub fn regrouped(&self) -> impl Iterator<Item = Point> {
        let dot =
            self.last_changes().first().map(|&(Change::Cell(dot, _) | Change::Link(dot, _))| dot);
        dot.into_iter().chain(self.last_changes().iter().filter_map(move |change| match *change {
            Change::Link(point, old) if old.leader != self.group(point) && Some(point) != dot => {
                Some(point)
            }
            _ => None,
        }))
    }

    #[inline]
    fn set(&mut self, point: Point, cell: Cell) {
        let old = self.replace(point, cell);
        self.journal.push(Change::Cell(point, old));
    }

    #[inline]
    fn replace(&mut self, point: Point, new: Cell) -> Cell {
        let old = mem::replace(&mut self.cells[point.index()], new);
        if old.holder != new.holder {
            let bit = |cell: Cell| cell.holder.map_or(0, |it| 1 << (8 * (it.index() % MAX_SEATS)));
            self.flip_rings(point, bit(old) | bit(new));
            self.free = self.free + usize::from(new.is_free()) - usize::from(old.is_free());
            self.account(old, -1);
            self.account(new, 1);
        }
        old
    }

    #[inline]
    fn flip_rings(&mut self, point: Point, seats: u32) {
        for direction in 0..8 {
            self.rings[ring::neighbour(point, direction + 4).index()] ^= seats << direction;
        }
    }

    #[inline]
    fn account(&mut self, cell: Cell, sign: i32) {
        if let (Some(holder), Some(owner)) = (cell.holder, cell.dot)
            && holder != owner
        {
            let bonus = if cell.kind == Kind::Chained { self.values.base_bonus } else { 0 };
            self.scores[holder.index()] += sign * (1 + bonus);
            self.scores[owner.index()] -= sign * self.values.penalty;
        }
    }

    /// Makes the smaller of two groups part of the larger.
    #[inline]
    fn join(&mut self, one: Point, other: Point) {
        if one == other {
            return;
        }
        let link = |leader: Point| self.links[leader.index()];
        let (small, large) =
            if link(one).size <= link(other).size { (one, other) } else { (other, one) };
        let (first, kept) = (link(small), link(large));
        self.relink(large, Link { next: first.next, size: kept.size + first.size, ..kept });
        let mut dot = first.next;
        while dot != small {
            let link = self.links[dot.index()];
            self.relink(dot, Link { leader: large, ..link });
            dot = link.next;
        }
        self.relink(small, Link { leader: large, next: kept.next, ..first });
    }

    #[inline]
    fn relink(&mut self, dot: Point, link: Link) {
        let old = mem::replace(&mut self.links[dot.index()], link);
        self.journal.push(Change::Link(dot, old));
    }
}

/// A copy has no journal.
impl Clone for Board {
    fn clone(&self) -> Self {
        Self {
            cells: self.cells.clone(),
            rings: self.rings.clone(),
            links: self.links.clone(),
            journal: Vec::new(),
            moves: Vec::new(),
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
        self.links[rows.clone()].copy_from_slice(&source.links[rows]);
        (self.values, self.scores, self.free) = (source.values, source.scores, source.free);
        self.commit();
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values && self.cells == other.cells
    }
}
