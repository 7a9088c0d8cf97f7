//! The position as the search keeps it, by make and unmake. A move updates the Zobrist key, and the
//! patterns of the points in line with it, incrementally.

use std::sync::{LazyLock, OnceLock};

use folkplay_core::grid::bits;

use super::bitboard::Bitboard;
use super::cells::{CellState, CellStates};
use super::classes::{ClassTable, PatternClass, Threat, boxed};
use super::patterns::{Pattern, PatternTable, REACH, Shape, reach};
use crate::rules::{Board, Cell, DIRECTIONS, Point, Rules, Stone, Stones, renju};
use crate::zobrist::{key_of_game, key_of_stone};
use folkplay_core::zobrist::hash;

static PATTERNS: [OnceLock<Box<PatternTable>>; Rules::COUNT] = [const { OnceLock::new() }; _];
static FREE_CLASSES: LazyLock<ClassTable> = LazyLock::new(|| ClassTable::new(false));
static RESTRICTED_CLASSES: LazyLock<ClassTable> = LazyLock::new(|| ClassTable::new(true));

pub const MAX_CHANGES: usize = 8 * REACH;

/// What a move did to a point in line with it.
#[derive(Clone, Copy)]
pub struct Change {
    pub old: CellState,
    /// Before and after, by colour.
    pub patterns: [[Pattern; 2]; 2],
    pub classes: [PatternClass; 2],
    pub point: Point,
    pub line: u8,
}

/// A move and its changes, for undoing it and for the lazy update of the NNUE.
#[derive(Clone)]
pub struct Undo {
    pub point: Point,
    /// The point's classes while it was empty.
    pub classes: [PatternClass; 2],
    changes: [Change; MAX_CHANGES],
    count: usize,
}

impl Undo {
    fn new(point: Point) -> Self {
        let (old, patterns, classes) = Default::default();
        let change = Change { old, patterns, classes, point, line: 0 };
        Self { point, classes, changes: [change; _], count: 0 }
    }

    #[inline(always)]
    pub fn changes(&self) -> &[Change] {
        &self.changes[..self.count]
    }
}

#[derive(Clone)]
pub struct Position {
    /// The low bit of each cell whose pattern a stone in the middle of a window can change.
    in_reach: u64,
    table: &'static PatternTable,
    board: Board,
    to_move: Stone,
    key: u64,
    /// By direction: every line of the grid, two bits a cell.
    lines: Box<[[u128; 2 * Point::STRIDE]; 4]>,
    cells: Box<CellStates>,
    /// By point, direction and colour.
    patterns: Box<[[[Pattern; 2]; 4]; Point::COUNT]>,
    empty: Bitboard,
    stones: Bitboard,
    empty_count: usize,
    /// The first `depth` are the moves made; the rest are kept to be used again.
    played: Vec<Undo>,
    depth: usize,
}

/// Which line in a direction a point is on, and its cell along it.
#[inline]
fn locate(point: Point, line: usize) -> (usize, usize) {
    let (y, x) = (point.index() / Point::STRIDE, point.index() % Point::STRIDE);
    [(y, x), (x, y), (x + Point::STRIDE - y, x), (x + y, x)][line]
}

const TURN_KEY: u64 = hash(0);

impl Position {
    pub fn new(game: &Stones) -> Self {
        let (rules, board, size) = (game.rules(), game.board(), game.board().size());
        let classes =
            |stone| if rules.restricts(stone) { &*RESTRICTED_CLASSES } else { &*FREE_CLASSES };
        let mut position = Self {
            in_reach: (2 * REACH - reach(rules)..=2 * REACH + reach(rules))
                .map(|cell| 1 << (2 * cell))
                .sum(),
            table: PATTERNS[rules.number()].get_or_init(|| Box::new(PatternTable::new(rules))),
            board: Board::new(size),
            to_move: game.to_move(),
            key: key_of_game(rules, size) ^ (TURN_KEY * game.to_move() as u64),
            lines: Box::new([[u128::MAX; 2 * Point::STRIDE]; 4]),
            cells: Box::new(CellStates::new(Stone::BOTH.map(classes))),
            patterns: boxed(),
            empty: Bitboard::EMPTY,
            stones: Bitboard::EMPTY,
            empty_count: board.points_with(Cell::Empty).count(),
            played: Vec::new(),
            depth: 0,
        };
        for point in size.points() {
            position.flip_lines(point, Cell::Wall);
            position.empty.toggle(point);
        }
        board.stones().for_each(|(point, stone)| position.toggle_stone(point, stone));
        for point in board.points_with(Cell::Empty) {
            for line in 0..4 {
                let patterns = position.table.patterns(position.window(point, line, REACH));
                position.patterns[point.index()][line] = patterns;
                position.cells.reshape(point, line, patterns);
            }
        }
        position
    }

    #[inline]
    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The key after a move here.
    #[inline]
    pub fn key_after(&self, point: Point) -> u64 {
        self.key ^ key_of_stone(point, self.to_move) ^ TURN_KEY
    }

    #[inline]
    pub fn empty_count(&self) -> usize {
        self.empty_count
    }

    #[inline]
    pub fn is_empty(&self, point: Point) -> bool {
        self.board[point] == Cell::Empty
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.empty.iter()
    }

    /// The moves that have been made on it.
    #[inline]
    pub fn played(&self) -> &[Undo] {
        &self.played[..self.depth]
    }

    /// The points where `stone` would make this threat.
    #[inline]
    pub fn points(&self, stone: Stone, threat: Threat) -> &Bitboard {
        self.cells.points(stone, threat)
    }

    /// Whether `stone` has a move that makes this threat.
    #[inline]
    pub fn has(&self, stone: Stone, threat: Threat) -> bool {
        !self.points(stone, threat).is_empty()
    }

    /// Calls `visit` with each empty point that is `near` a stone, or with each that is not.
    #[inline]
    pub fn visit_empty(&self, near: bool, visit: impl FnMut(Point)) {
        self.empty.visit(&self.stones, near, visit);
    }

    #[inline]
    pub fn class(&self, point: Point, stone: Stone) -> PatternClass {
        self.cells.get(point).classes[stone as usize]
    }

    #[inline]
    pub fn shapes(&self, point: Point, stone: Stone) -> [Shape; 4] {
        self.cells.get(point).codes[stone as usize].shapes()
    }

    /// The second best shape that the side to move would make here, and the best.
    #[inline]
    pub fn best_shapes(&self, point: Point) -> [Shape; 2] {
        self.cells.classes[0].best_shapes(self.class(point, self.to_move))
    }

    /// By direction and colour.
    #[inline]
    pub fn patterns(&self, point: Point) -> [[Pattern; 2]; 4] {
        self.patterns[point.index()]
    }

    /// Among the eleven cells around `point` along a line, those that spoil its four or five.
    #[inline]
    pub fn blocks(&self, point: Point, line: usize, stone: Stone) -> impl Iterator<Item = Point> {
        let mask = self.table.blocks(self.window(point, line, REACH), stone);
        bits(mask.into()).map(move |cell| point.step(DIRECTIONS[line], cell as i32 - REACH as i32))
    }

    /// Whether the side to move may play on this empty point.
    #[inline]
    pub fn allows(&self, point: Point) -> bool {
        !self.class(point, self.to_move).may_be_forbidden()
            || renju::foul(&self.board, point).is_none()
    }

    pub fn play(&mut self, point: Point) {
        debug_assert!(self.is_empty(point));
        self.toggle_stone(point, self.to_move);
        self.empty_count -= 1;
        self.flip_turn();
        let windows = [0, 1, 2, 3].map(|line| self.window(point, line, 2 * REACH));
        if self.played.len() == self.depth {
            self.played.push(Undo::new(point));
        }
        let (played, cells) = (&mut self.played[self.depth], &mut *self.cells);
        self.depth += 1;
        cells.toggle_threats(point, cells.get(point));

        let mut count = 0;
        for (line, window) in windows.into_iter().enumerate() {
            for bit in bits(!(window | window >> 1) & self.in_reach) {
                let point = point.step(DIRECTIONS[line], bit as i32 / 2 - 2 * REACH as i32);
                let after = self.table.patterns(window >> (bit - 2 * REACH));
                let before = std::mem::replace(&mut self.patterns[point.index()][line], after);
                // Written either way, since no branch could predict which points change.
                let change = &mut played.changes[count];
                (change.point, change.line, change.patterns) = (point, line as u8, [before, after]);
                count += usize::from(before != after);
            }
        }
        (played.point, played.classes, played.count) = (point, cells.get(point).classes, count);
        for change in &mut played.changes[..count] {
            change.old = cells.get(change.point);
            change.classes = cells.reshape(change.point, change.line.into(), change.patterns[1]);
        }
    }

    pub fn undo(&mut self) {
        self.depth -= 1;
        let (played, cells) = (&self.played[self.depth], &mut *self.cells);
        let point = played.point;
        debug_assert_eq!(self.board[point], (!self.to_move).into());
        for change in played.changes() {
            cells.set(change.point, change.old);
            self.patterns[change.point.index()][usize::from(change.line) % 4] = change.patterns[0];
        }
        cells.toggle_threats(point, cells.get(point));
        self.flip_turn();
        self.empty_count += 1;
        self.toggle_stone(point, self.to_move);
    }

    #[inline]
    fn flip_turn(&mut self) {
        self.to_move = !self.to_move;
        self.key ^= TURN_KEY;
    }

    /// The cells of a line, starting `behind` cells before `point`.
    #[inline]
    fn window(&self, point: Point, line: usize, behind: usize) -> u64 {
        let (index, cell) = locate(point, line);
        self.lines[line][index].rotate_right((2 * cell).wrapping_sub(2 * behind) as u32) as u64
    }

    #[inline]
    fn flip_lines(&mut self, point: Point, cell: Cell) {
        for line in 0..4 {
            let (index, along) = locate(point, line);
            self.lines[line][index] ^= (cell as u128) << (2 * along);
        }
    }

    #[inline]
    fn toggle_stone(&mut self, point: Point, stone: Stone) {
        self.board[point] = if self.is_empty(point) { stone.into() } else { Cell::Empty };
        self.flip_lines(point, stone.into());
        self.empty.toggle(point);
        self.stones.toggle(point);
        self.key ^= key_of_stone(point, stone);
    }
}

#[cfg(test)]
mod tests {
    use folkplay_core::Rng;

    use super::*;
    use crate::rules::tests::{all_rules, empty};

    fn summary(position: &Position) -> impl PartialEq + std::fmt::Debug + use<> {
        let cells: Vec<_> = position
            .empty
            .iter()
            .map(|it| (position.cells.get(it), position.patterns(it)))
            .collect();
        let threats = [Threat::DoubleThree, Threat::Four, Threat::OpenFour, Threat::Five]
            .map(|threat| Stone::BOTH.map(|stone| position.points(stone, threat).clone()));
        (position.key, position.empty_count, cells, threats)
    }

    #[test]
    fn updates_agree_with_a_fresh_position_and_with_the_rules() {
        let mut rng = Rng::new(5);
        for (rules, size) in
            all_rules().cycle().zip(["50x5", "9", "7x12", "8", "10"].into_iter().cycle()).take(45)
        {
            let mut game = empty(rules, size);
            let mut position = Position::new(&game);
            let mut earlier = Vec::new();
            while let Some(&mv) = rng.pick(&game.legal()) {
                assert_eq!(summary(&position), summary(&Position::new(&game)));
                for point in position.empty.iter() {
                    let wins = game.board().winning_run(rules, point, game.to_move()).is_some();
                    assert_eq!(
                        position.class(point, game.to_move()).threat() == Threat::Five,
                        wins
                    );
                    assert_eq!(position.allows(point), game.foul(point).is_none());
                }
                earlier.push(summary(&position));
                game.place(mv);
                position.play(mv);
            }
            while let Some(expected) = earlier.pop() {
                position.undo();
                assert_eq!(summary(&position), expected);
            }
        }
    }
}
