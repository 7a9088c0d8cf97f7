//! The board as the search keeps it: every empty point knows its shapes, and a move updates only
//! the points in line with it.

use std::sync::{LazyLock, OnceLock};

use folkplay_core::grid::bits;

use super::points::Points;
use super::shapes::{Pattern, REACH, Shape, Shapes, reach};
use super::spots::{Spot, Spots};
use super::worth::{Threat, Worth, Worths, boxed};
use crate::keys::{hash, key_of_game, key_of_stone};
use crate::rules::{Board, Cell, DIRECTIONS, Point, Rules, Stone, Stones, renju};

static SHAPES: [OnceLock<Box<Shapes>>; Rules::COUNT] = [const { OnceLock::new() }; _];
static FREE_WORTHS: LazyLock<Worths> = LazyLock::new(|| Worths::new(false));
static RESTRICTED_WORTHS: LazyLock<Worths> = LazyLock::new(|| Worths::new(true));

pub const MOST_CHANGES: usize = 8 * REACH;

/// What a move did to a point in line with it.
#[derive(Clone, Copy)]
pub struct Change {
    pub old: Spot,
    /// Before and after, by colour.
    pub patterns: [[Pattern; 2]; 2],
    pub worths: [Worth; 2],
    pub point: Point,
    pub line: u8,
}

/// A move, with what it takes to undo it or to follow it.
#[derive(Clone)]
pub struct Played {
    pub point: Point,
    /// Those of the point, while it was empty.
    pub worths: [Worth; 2],
    changes: [Change; MOST_CHANGES],
    count: usize,
}

impl Played {
    fn new(point: Point) -> Self {
        let (old, patterns, worths) = Default::default();
        let change = Change { old, patterns, worths, point, line: 0 };
        Self { point, worths, changes: [change; _], count: 0 }
    }

    #[inline(always)]
    pub fn changes(&self) -> &[Change] {
        &self.changes[..self.count]
    }
}

#[derive(Clone)]
pub struct Field {
    /// The low bit of each cell whose pattern a stone in the middle of a window can change.
    in_reach: u64,
    shapes: &'static Shapes,
    board: Board,
    to_move: Stone,
    key: u64,
    /// By direction: every line of the grid, two bits a cell.
    lines: Box<[[u128; 2 * Point::STRIDE]; 4]>,
    spots: Box<Spots>,
    /// By point, direction and colour.
    patterns: Box<[[[Pattern; 2]; 4]; Point::COUNT]>,
    empty: Points,
    stones: Points,
    empty_count: usize,
    /// The first `depth` are the moves made; the rest are kept to be used again.
    played: Vec<Played>,
    depth: usize,
}

/// Which line in a direction a point is on, and its cell along it.
#[inline]
fn locate(point: Point, line: usize) -> (usize, usize) {
    let (y, x) = (point.index() / Point::STRIDE, point.index() % Point::STRIDE);
    [(y, x), (x, y), (x + Point::STRIDE - y, x), (x + y, x)][line]
}

const TURN_KEY: u64 = hash(0);

impl Field {
    pub fn new(game: &Stones) -> Self {
        let (rules, board, size) = (game.rules(), game.board(), game.board().size());
        let worths =
            |stone| if rules.restricts(stone) { &*RESTRICTED_WORTHS } else { &*FREE_WORTHS };
        let mut field = Self {
            in_reach: (2 * REACH - reach(rules)..=2 * REACH + reach(rules))
                .map(|cell| 1 << (2 * cell))
                .sum(),
            shapes: SHAPES[rules.number()].get_or_init(|| Box::new(Shapes::new(rules))),
            board: Board::new(size),
            to_move: game.to_move(),
            key: key_of_game(rules, size) ^ (TURN_KEY * game.to_move() as u64),
            lines: Box::new([[u128::MAX; 2 * Point::STRIDE]; 4]),
            spots: Box::new(Spots::new(Stone::BOTH.map(worths))),
            patterns: boxed(),
            empty: Points::EMPTY,
            stones: Points::EMPTY,
            empty_count: board.points_with(Cell::Empty).count(),
            played: Vec::new(),
            depth: 0,
        };
        for point in size.points() {
            field.flip_lines(point, Cell::Wall);
            field.empty.toggle(point);
        }
        board.stones().for_each(|(point, stone)| field.toggle_stone(point, stone));
        for point in board.points_with(Cell::Empty) {
            for line in 0..4 {
                let patterns = field.shapes.patterns(field.window(point, line, REACH));
                field.patterns[point.index()][line] = patterns;
                field.spots.reshape(point, line, patterns);
            }
        }
        field
    }

    #[inline]
    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    #[inline]
    pub fn key(&self) -> u64 {
        self.key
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
    pub fn played(&self) -> &[Played] {
        &self.played[..self.depth]
    }

    /// The points where `stone` would make this threat.
    #[inline]
    pub fn points(&self, stone: Stone, threat: Threat) -> &Points {
        self.spots.points(stone, threat)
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
    pub fn worth(&self, point: Point, stone: Stone) -> Worth {
        self.spots.get(point).worths[stone as usize]
    }

    #[inline]
    pub fn shapes(&self, point: Point, stone: Stone) -> [Shape; 4] {
        self.spots.get(point).crosses[stone as usize].shapes()
    }

    /// The second best shape that the side to move would make here, and the best.
    #[inline]
    pub fn best_shapes(&self, point: Point) -> [Shape; 2] {
        self.spots.worths[0].best_shapes(self.worth(point, self.to_move))
    }

    /// By direction and colour.
    #[inline]
    pub fn patterns(&self, point: Point) -> [[Pattern; 2]; 4] {
        self.patterns[point.index()]
    }

    /// Among the eleven cells around `point` along a line, those that spoil its four or five.
    #[inline]
    pub fn parries(&self, point: Point, line: usize, stone: Stone) -> impl Iterator<Item = Point> {
        let mask = self.shapes.parries(self.window(point, line, REACH), stone);
        bits(mask.into()).map(move |cell| point.step(DIRECTIONS[line], cell as i32 - REACH as i32))
    }

    /// Whether the side to move may play on this empty point.
    #[inline]
    pub fn allows(&self, point: Point) -> bool {
        !self.worth(point, self.to_move).is_suspect() || renju::foul(&self.board, point).is_none()
    }

    pub fn play(&mut self, point: Point) {
        self.toggle_stone(point, self.to_move);
        self.empty_count -= 1;
        self.pass();
        let windows = [0, 1, 2, 3].map(|line| self.window(point, line, 2 * REACH));
        if self.played.len() == self.depth {
            self.played.push(Played::new(point));
        }
        let (played, spots) = (&mut self.played[self.depth], &mut *self.spots);
        self.depth += 1;
        spots.toggle_threats(point, spots.get(point));

        let mut count = 0;
        for (line, cells) in windows.into_iter().enumerate() {
            for bit in bits(!(cells | cells >> 1) & self.in_reach) {
                let point = point.step(DIRECTIONS[line], bit as i32 / 2 - 2 * REACH as i32);
                let after = self.shapes.patterns(cells >> (bit - 2 * REACH));
                let before = std::mem::replace(&mut self.patterns[point.index()][line], after);
                // Written either way, since no branch could predict which points change.
                let change = &mut played.changes[count];
                (change.point, change.line, change.patterns) = (point, line as u8, [before, after]);
                count += usize::from(before != after);
            }
        }
        (played.point, played.worths, played.count) = (point, spots.get(point).worths, count);
        for change in &mut played.changes[..count] {
            change.old = spots.get(change.point);
            change.worths = spots.reshape(change.point, change.line.into(), change.patterns[1]);
        }
    }

    pub fn undo(&mut self) {
        self.depth -= 1;
        let (played, spots) = (&self.played[self.depth], &mut *self.spots);
        let point = played.point;
        for change in played.changes() {
            spots.set(change.point, change.old);
            self.patterns[change.point.index()][usize::from(change.line) % 4] = change.patterns[0];
        }
        spots.toggle_threats(point, spots.get(point));
        self.pass();
        self.empty_count += 1;
        self.toggle_stone(point, self.to_move);
    }

    /// Hands the turn over. Passing again takes that back.
    #[inline]
    pub fn pass(&mut self) {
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

    fn summary(field: &Field) -> impl PartialEq + std::fmt::Debug + use<> {
        let spots: Vec<_> =
            field.empty.iter().map(|it| (field.spots.get(it), field.patterns(it))).collect();
        let threats = [Threat::DoubleThree, Threat::Four, Threat::Unstoppable, Threat::Five]
            .map(|threat| Stone::BOTH.map(|stone| field.points(stone, threat).clone()));
        (field.key, field.empty_count, spots, threats)
    }

    #[test]
    fn updates_agree_with_a_fresh_field_and_with_the_rules() {
        let mut rng = Rng::new(5);
        for (rules, size) in
            all_rules().cycle().zip(["50x5", "9", "7x12", "8", "10"].into_iter().cycle()).take(45)
        {
            let mut game = empty(rules, size);
            let mut field = Field::new(&game);
            let mut earlier = Vec::new();
            while let Some(&mv) = rng.pick(&game.legal()) {
                assert_eq!(summary(&field), summary(&Field::new(&game)));
                for point in field.empty.iter() {
                    let wins = game.board().winning_run(rules, point, game.to_move()).is_some();
                    assert_eq!(field.worth(point, game.to_move()).threat() == Threat::Five, wins);
                    assert_eq!(field.allows(point), game.foul(point).is_none());
                }
                earlier.push(summary(&field));
                game.place(mv);
                field.play(mv);
            }
            while let Some(expected) = earlier.pop() {
                field.undo();
                assert_eq!(summary(&field), expected);
            }
        }
    }
}
