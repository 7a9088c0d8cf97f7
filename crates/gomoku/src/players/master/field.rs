//! The board as the search keeps it: every empty point knows its shapes, and a move updates only
//! the points in line with it.

use std::sync::{LazyLock, OnceLock};

use folkplay_search::{Score, score};

use super::points::{Points, bits};
use super::shapes::{REACH, Shape, Shapes};
use super::worth::{Cross, Threat, Worth, Worths};
use crate::rules::{Board, Cell, DIRECTIONS, Gomoku, Point, Rules, Stone, renju};

static SHAPES: [OnceLock<Box<Shapes>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
static FREE_WORTHS: LazyLock<Worths> = LazyLock::new(|| Worths::new(false));
static RESTRICTED_WORTHS: LazyLock<Worths> = LazyLock::new(|| Worths::new(true));

/// The bonus for being on turn.
const TEMPO: Score = 20;

/// An empty point, for each colour. A taken point keeps what it had, ready for the undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Spot {
    crosses: [Cross; 2],
    threats: [Threat; 2],
}

/// By colour: the sum of its points' values, on turn and off.
type Values = [[Score; 2]; 2];

/// What a move needs to be undone.
#[derive(Clone)]
struct Played {
    point: Point,
    values: Values,
    journal_length: usize,
}

#[derive(Clone)]
pub struct Field {
    rules: Rules,
    shapes: &'static Shapes,
    worths: [&'static Worths; 2],
    board: Board,
    to_move: Stone,
    key: u64,
    /// By direction: every line of the grid, two bits a cell.
    lines: Box<[[u128; 2 * Point::STRIDE]; 4]>,
    spots: Box<[Spot; Point::COUNT]>,
    values: Values,
    /// By colour and threat: the points that make it.
    threats: [[Points; Threat::COUNT]; 2],
    empty: Points,
    stones: Points,
    empty_count: usize,
    played: Vec<Played>,
    journal: Vec<(Point, Spot)>,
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
            worths: Stone::BOTH.map(worths),
            board: Board::new(size),
            to_move: game.to_move(),
            // One table may serve games of different rules and sizes.
            key: hash((rules as usize + 1) << 24 | size.width() << 16 | size.height() << 8)
                ^ (TURN_KEY * game.to_move() as u64),
            lines: Box::new([[u128::MAX; 2 * Point::STRIDE]; 4]),
            spots: Box::new([Spot::default(); Point::COUNT]),
            values: Values::default(),
            threats: [const { [Points::EMPTY; Threat::COUNT] }; 2],
            empty: Points::EMPTY,
            stones: Points::EMPTY,
            empty_count: board.points_with(Cell::Empty).count(),
            played: Vec::new(),
            journal: Vec::new(),
        };
        for point in size.points() {
            field.flip_lines(point, Cell::Wall);
            field.empty.toggle(point);
        }
        board.stones().for_each(|(point, stone)| field.toggle_stone(point, stone));
        for point in board.points_with(Cell::Empty) {
            (0..4).for_each(|line| field.reshape(point, line, field.window(point, line, REACH)));
        }
        field.journal.clear();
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
        &self.threats[stone as usize][threat as usize]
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
        self.worths[stone as usize].of(self.spots[point.index()].crosses[stone as usize])
    }

    #[inline]
    pub fn shapes(&self, point: Point, stone: Stone) -> [Shape; 4] {
        self.spots[point.index()].crosses[stone as usize].shapes()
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
        let (own, other) = (self.to_move as usize, !self.to_move as usize);
        score::estimate(TEMPO + self.values[own][0] - self.values[other][1])
    }

    pub fn play(&mut self, point: Point) {
        let journal_length = self.journal.len();
        self.played.push(Played { point, values: self.values, journal_length });
        self.toggle_stone(point, self.to_move);
        self.empty_count -= 1;
        let taken = self.spots[point.index()];
        self.move_threats(point, taken.threats, [Threat::None; 2]);
        for stone in Stone::BOTH {
            self.add_value(stone, self.worth(point, stone), -1);
        }

        // Only rules that look past the end of a five need the fifth cell.
        let neighbours: u64 =
            if self.rules == Rules::Freestyle { 0x1_5555 << 12 } else { 0x15_5555 << 10 };
        for (line, direction) in DIRECTIONS.into_iter().enumerate() {
            let cells = self.window(point, line, 2 * REACH);
            for bit in bits(!(cells | cells >> 1) & neighbours) {
                let neighbour = point.step(direction, bit as i32 / 2 - 2 * REACH as i32);
                self.reshape(neighbour, line, cells >> (bit - 2 * REACH));
            }
        }
        self.pass();
    }

    pub fn undo(&mut self) {
        let Some(Played { point, values, journal_length }) = self.played.pop() else { return };
        self.pass();
        for index in journal_length..self.journal.len() {
            let (neighbour, old) = self.journal[index];
            let new = std::mem::replace(&mut self.spots[neighbour.index()], old);
            self.move_threats(neighbour, new.threats, old.threats);
        }
        self.journal.truncate(journal_length);
        self.values = values;
        self.move_threats(point, [Threat::None; 2], self.spots[point.index()].threats);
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

    /// Gives an empty point the shapes of `window` along one line.
    #[inline(always)]
    fn reshape(&mut self, point: Point, line: usize, window: u64) {
        let old = self.spots[point.index()];
        let mut new = old;
        for stone in Stone::BOTH {
            let (colour, worths) = (stone as usize, self.worths[stone as usize]);
            new.crosses[colour] = old.crosses[colour].with(line, self.shapes.shape(window, stone));
            let worth = worths.of(new.crosses[colour]);
            new.threats[colour] = worth.threat;
            self.add_value(stone, worth, 1);
            self.add_value(stone, worths.of(old.crosses[colour]), -1);
        }
        self.spots[point.index()] = new;
        self.journal.push((point, old));
        self.move_threats(point, old.threats, new.threats);
    }

    #[inline(always)]
    fn add_value(&mut self, stone: Stone, worth: Worth, sign: Score) {
        for turn in 0..2 {
            self.values[stone as usize][turn] += sign * Score::from(worth.value[turn]);
        }
    }

    /// The set for `Threat::None` is toggled along with the others, and means nothing.
    #[inline(always)]
    fn move_threats(&mut self, point: Point, from: [Threat; 2], to: [Threat; 2]) {
        if from != to {
            for colour in 0..2 {
                self.threats[colour][from[colour] as usize].toggle(point);
                self.threats[colour][to[colour] as usize].toggle(point);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use folkplay_core::Rng;

    use super::*;

    fn summary(field: &Field) -> impl PartialEq + std::fmt::Debug + use<> {
        let spots: Vec<_> = field.empty.iter().map(|point| field.spots[point.index()]).collect();
        let threats = field.threats.each_ref().map(|by_threat| by_threat[1..].to_vec());
        (field.key, field.values, field.empty_count, spots, threats)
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
