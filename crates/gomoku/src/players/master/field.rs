//! The board as the search keeps it: every empty point knows its shapes, and a move updates only
//! the points in line with it.

use std::sync::{LazyLock, OnceLock};

use arrayvec::ArrayVec;
use folkplay_search::{Score, score};

use super::points::{Points, bits};
use super::shapes::{REACH, Shape, Shapes};
use super::spots::{Spot, Spots, Totals};
use super::worth::{Threat, Value, Worth, Worths};
use crate::rules::{Board, Cell, DIRECTIONS, Gomoku, Point, Rules, Stone, renju};

static SHAPES: [OnceLock<Box<Shapes>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
static FREE_WORTHS: LazyLock<Worths> = LazyLock::new(|| Worths::new(false));
static RESTRICTED_WORTHS: LazyLock<Worths> = LazyLock::new(|| Worths::new(true));

/// The bonus for being on turn.
const TEMPO: Score = 18;

/// What a move needs to be undone.
#[derive(Clone)]
struct Played {
    point: Point,
    totals: Totals,
    neighbours: ArrayVec<(Point, Spot), { 8 * REACH }>,
}

#[derive(Clone)]
pub struct Field {
    rules: Rules,
    shapes: &'static Shapes,
    board: Board,
    to_move: Stone,
    key: u64,
    /// By direction: every line of the grid, two bits a cell.
    lines: Box<[[u128; 2 * Point::STRIDE]; 4]>,
    spots: Box<Spots>,
    totals: Totals,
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

/// SplitMix64's finaliser, in place of a table of random keys.
#[inline]
fn hash(number: usize) -> u64 {
    let mut bits = (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

const TURN_KEY: u64 = 0x5bd1_e995_9d1b_3c4f;

impl Field {
    pub fn new(game: &Gomoku) -> Self {
        let (rules, board, size) = (game.rules(), game.board(), game.board().size());
        let worths =
            |stone| if rules.restricts(stone) { &*RESTRICTED_WORTHS } else { &*FREE_WORTHS };
        let mut field = Self {
            rules,
            shapes: SHAPES[rules as usize].get_or_init(|| Box::new(Shapes::new(rules))),
            board: Board::new(size),
            to_move: game.to_move(),
            // One table may serve games of different rules and sizes.
            key: hash((rules as usize + 1) << 24 | size.width() << 16 | size.height() << 8)
                ^ (TURN_KEY * game.to_move() as u64),
            lines: Box::new([[u128::MAX; 2 * Point::STRIDE]; 4]),
            spots: Box::new(Spots::new(Stone::BOTH.map(worths))),
            totals: Totals::default(),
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
                let shapes = field.shapes.shapes(field.window(point, line, REACH));
                field.totals.add(field.spots.reshape(point, line, shapes));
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
        self.spots.worth(point, stone)
    }

    #[inline]
    pub fn shapes(&self, point: Point, stone: Stone) -> [Shape; 4] {
        self.spots.cross(point, stone).shapes()
    }

    /// How much the side to move gains by playing here, and by keeping the opponent from it.
    #[inline]
    pub fn urgency(&self, point: Point) -> i32 {
        let (own, other) = (self.worth(point, self.to_move), self.worth(point, !self.to_move));
        i32::from(own.urgency[0]) + i32::from(other.urgency[1])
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

    /// How good the position looks for the side to move.
    #[inline]
    pub fn evaluate(&self) -> Score {
        score::estimate(TEMPO + self.totals.lead(self.to_move))
    }

    pub fn play(&mut self, point: Point) {
        self.toggle_stone(point, self.to_move);
        self.empty_count -= 1;
        self.pass();
        let windows = [0, 1, 2, 3].map(|line| self.window(point, line, 2 * REACH));
        // Only rules that look past the end of a five need the fifth cell.
        let in_reach =
            if self.rules == Rules::Freestyle { 0x1_5555 << 12 } else { 0x15_5555 << 10 };

        if self.played.len() == self.depth {
            self.played.push(Played { point, totals: self.totals, neighbours: ArrayVec::new() });
        }
        let (played, spots, shapes) = (&mut self.played[self.depth], &mut *self.spots, self.shapes);
        self.depth += 1;
        (played.point, played.totals) = (point, self.totals);
        played.neighbours.clear();
        spots.toggle_threats(point, spots.get(point));
        self.totals
            .add(Stone::BOTH.map(|stone| Value::default() - spots.worth(point, stone).value));

        for (line, cells) in windows.into_iter().enumerate() {
            let mut gains = [Value::default(); 2];
            for bit in bits(!(cells | cells >> 1) & in_reach) {
                let neighbour = point.step(DIRECTIONS[line], bit as i32 / 2 - 2 * REACH as i32);
                played.neighbours.push((neighbour, spots.get(neighbour)));
                let gain =
                    spots.reshape(neighbour, line, shapes.shapes(cells >> (bit - 2 * REACH)));
                gains = [gains[0] + gain[0], gains[1] + gain[1]];
            }
            self.totals.add(gains);
        }
    }

    pub fn undo(&mut self) {
        self.depth -= 1;
        let (played, spots) = (&self.played[self.depth], &mut *self.spots);
        let point = played.point;
        played.neighbours.iter().for_each(|&(neighbour, spot)| spots.set(neighbour, spot));
        spots.toggle_threats(point, spots.get(point));
        self.totals = played.totals;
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
        self.key ^= hash(2 * point.index() + stone as usize);
    }
}

#[cfg(test)]
mod tests {
    use folkplay_core::Rng;

    use super::*;

    fn summary(field: &Field) -> impl PartialEq + std::fmt::Debug + use<> {
        let spots: Vec<_> = field.empty.iter().map(|point| field.spots.get(point)).collect();
        let threats = [Threat::DoubleThree, Threat::Four, Threat::Unstoppable, Threat::Five]
            .map(|threat| Stone::BOTH.map(|stone| field.points(stone, threat).clone()));
        (field.key, field.totals, field.empty_count, spots, threats)
    }

    #[test]
    fn updates_agree_with_a_fresh_field_and_with_the_rules() {
        let mut rng = Rng::new(5);
        for (rules, size) in
            Rules::ALL.into_iter().zip(["50x5", "9", "7x12", "8", "10"]).cycle().take(40)
        {
            let mut game =
                Gomoku::set_up(rules, Board::new(size.parse().unwrap()), Stone::Black).unwrap();
            let mut field = Field::new(&game);
            let mut earlier = Vec::new();
            while let Some(&mv) = rng.pick(&game.legal()) {
                assert_eq!(summary(&field), summary(&Field::new(&game)));
                for point in field.empty.iter() {
                    let wins = game.board().winning_run(rules, point, game.to_move()).is_some();
                    assert_eq!(field.worth(point, game.to_move()).threat == Threat::Five, wins);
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
