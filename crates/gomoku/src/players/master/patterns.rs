//! What a stone would make along one line, looked up from the five cells on either side of it.

use bytemuck::{Pod, Zeroable};

use crate::rules::{Cell, Rule, Rules, Stone};

/// What playing on an empty point makes along one line, weakest first. Each shape is named for
/// the best that one more stone would turn it into: a `Three` can become a `Four`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr)]
#[repr(u8)]
pub enum Shape {
    /// No room for a five.
    #[default]
    Dead,
    One,
    OpenOne,
    Two,
    /// One or two ways to an open three.
    NarrowTwo,
    /// Three ways.
    OpenTwo,
    /// Four ways or more.
    WideTwo,
    Three,
    /// One way to an open four.
    OpenThree,
    /// Two ways.
    WideThree,
    /// Threatens five, and can be parried.
    Four,
    /// Threatens five, and cannot be parried.
    OpenFour,
    Five,
    /// An overline or two fours, where renju forbids those.
    Foul,
}

impl Shape {
    pub const COUNT: usize = Self::Foul as usize + 1;

    /// The shape in the lowest four bits.
    #[inline]
    pub fn from_bits(bits: u16) -> Self {
        Self::from_repr(bits as u8 & 15).unwrap_or_default()
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }
}

/// One colour's line through a point: its shape, and above that a number for just where the stones
/// and the obstacles are. The number is 0 if there is no stone, or no room for a five.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Pattern(u16);

impl Pattern {
    /// Above every number.
    pub const NUMBERS: usize = 2048;

    fn new(Window(halves): Window, shape: Shape) -> Self {
        let [a, b] = halves.map(|half| half.number() / 2);
        let is_blank = shape == Shape::Dead || halves.iter().all(|half| half.own == 0);
        Self((if is_blank { 0 } else { Self::number_of([a, b]) } << 4) as u16 | shape as u16)
    }

    /// For two halves, each a bit for every own stone below a bit for the obstacle.
    pub fn number_of([a, b]: [usize; 2]) -> usize {
        a.max(b) * (a.max(b) - 1) / 2 + a.min(b)
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        usize::from(self.0 >> 4) % Self::NUMBERS
    }
}

/// How far a shape looks to each side.
pub const REACH: usize = 5;

/// Only rules that look past the end of a five need the fifth cell.
pub fn reach(rules: Rules) -> usize {
    REACH - usize::from(rules.rule == Rule::Freestyle)
}

/// The five cells of one side, two bits each.
pub const SIDE_MASK: u64 = (1 << (2 * REACH)) - 1;

/// One side of a point as one colour sees it. Nothing past the first obstacle matters, which
/// leaves 94 different halves and makes the tables small enough to stay in the cache.
#[derive(Clone, Copy)]
struct Half {
    /// A bit for each own stone, the nearest lowest.
    own: u8,
    /// The cells before the obstacle.
    room: u8,
    /// Whether the obstacle would close a row in caro.
    blocked: bool,
}

const HALVES: usize = 128;

impl Half {
    fn seen_by(rules: Rules, stone: Stone, cells: impl Iterator<Item = Cell>) -> Self {
        let mut half = Self { own: 0, room: 0, blocked: false };
        for cell in cells {
            if cell == stone.into() {
                half.own |= 1 << half.room;
            } else if cell != Cell::Empty {
                half.blocked = rules.blocks(cell, stone);
                break;
            }
            half.room += 1;
        }
        half
    }

    /// Adding an own stone always gives a higher number.
    fn number(self) -> usize {
        usize::from((1 << self.room | self.own) << 1 | u8::from(self.blocked))
    }

    /// All of them, highest number first.
    fn all() -> impl Iterator<Item = Self> {
        (2..HALVES as u8).rev().map(|number| {
            let room = (number >> 1).ilog2() as u8;
            Self { own: (number >> 1) ^ 1 << room, room, blocked: number & 1 == 1 }
        })
    }

    fn empty_cells(self) -> impl Iterator<Item = u8> {
        (0..self.room).filter(move |cell| self.own >> cell & 1 == 0)
    }

    fn with_own(self, cell: u8) -> Self {
        Self { own: self.own | 1 << cell, ..self }
    }

    fn with_opposing(self, cell: u8) -> Self {
        Self { own: self.own & ((1 << cell) - 1), room: cell, blocked: true }
    }
}

/// Both sides of a point that holds an own stone.
#[derive(Clone, Copy)]
struct Window([Half; 2]);

impl Window {
    /// The window after a stone on each empty cell, with that cell's bit in a mask of parries.
    fn after(self, stone: fn(Half, u8) -> Half) -> impl Iterator<Item = (u16, Self)> {
        let Self([behind, ahead]) = self;
        let earlier =
            behind.empty_cells().map(move |cell| (4 - cell, [stone(behind, cell), ahead]));
        let later = ahead.empty_cells().map(move |cell| (6 + cell, [behind, stone(ahead, cell)]));
        earlier.chain(later).map(|(bit, halves)| (1 << bit, Self(halves)))
    }

    fn length(self) -> usize {
        1 + self.0.iter().map(|half| half.own.trailing_ones() as usize).sum::<usize>()
    }

    fn wins(self, rules: Rules, stone: Stone) -> bool {
        let is_closed =
            |half: &Half| half.blocked && half.own.trailing_ones() == u32::from(half.room);
        rules.wins(stone, self.length(), self.0.iter().all(is_closed))
    }

    fn ways_to_win(self, rules: Rules, stone: Stone) -> usize {
        self.after(Half::with_own).filter(|(_, next)| next.wins(rules, stone)).count()
    }
}

type ByWindow<T> = [[T; HALVES]; HALVES];

/// The tables of one rule.
pub struct PatternTable {
    /// For the cells behind and the cells ahead: each colour's half.
    halves: [[[u8; 2]; SIDE_MASK as usize + 1]; 2],
    patterns: [ByWindow<Pattern>; 2],
    blocks: [ByWindow<u16>; 2],
}

impl PatternTable {
    pub fn new(rules: Rules) -> Self {
        let half = |side: usize, cells: usize, stone: Stone| {
            let outward = (0..REACH).map(|step| if side == 0 { REACH - 1 - step } else { step });
            let cells = outward.take(reach(rules)).map(|cell| Cell::ALL[cells >> (2 * cell) & 3]);
            Half::seen_by(rules, stone, cells).number() as u8
        };
        let halves = std::array::from_fn(|side| {
            std::array::from_fn(|cells| Stone::BOTH.map(|stone| half(side, cells, stone)))
        });
        let shapes = Stone::BOTH.map(|stone| shapes(rules, stone));
        Self {
            halves,
            blocks: shapes.each_ref().map(blocks),
            patterns: shapes.each_ref().map(patterns),
        }
    }

    #[inline]
    fn look_up<T: Copy>(&self, table: &[ByWindow<T>; 2], window: u64, stone: Stone) -> T {
        let cells = [window & SIDE_MASK, window >> (2 * REACH + 2) & SIDE_MASK];
        let half =
            |side: usize| usize::from(self.halves[side][cells[side] as usize][stone as usize]);
        table[stone as usize][half(0) % HALVES][half(1) % HALVES]
    }

    /// Each colour's pattern at the middle of eleven cells, given two bits each.
    #[inline(always)]
    pub fn patterns(&self, window: u64) -> [Pattern; 2] {
        [Stone::Black, Stone::White].map(|stone| self.look_up(&self.patterns, window, stone))
    }

    /// A bit for each other cell of the eleven where an opposing stone would spoil a four or five.
    #[inline]
    pub fn blocks(&self, window: u64, stone: Stone) -> u16 {
        self.look_up(&self.blocks, window, stone)
    }
}

fn windows() -> impl Iterator<Item = Window> {
    Half::all().flat_map(|behind| Half::all().map(move |ahead| Window([behind, ahead])))
}

fn get<T: Copy>(table: &ByWindow<T>, Window([behind, ahead]): Window) -> T {
    table[behind.number()][ahead.number()]
}

fn set<T>(table: &mut ByWindow<T>, Window([behind, ahead]): Window, value: T) {
    table[behind.number()][ahead.number()] = value;
}

/// Fuller windows come first, so each can look up what one more stone makes.
fn shapes(rules: Rules, stone: Stone) -> ByWindow<Shape> {
    let mut table = [[Shape::Dead; HALVES]; HALVES];
    for window in windows() {
        let mut ways = [0; Shape::COUNT];
        window.after(Half::with_own).for_each(|(_, next)| ways[get(&table, next) as usize] += 1);
        let ways =
            |shapes: &[Shape]| shapes.iter().map(|&shape| ways[shape as usize]).sum::<usize>();
        let is_foul = window.length() > 5 || (ways(&[Shape::Five]) > 1 && window.length() < 4);
        let shape = if window.wins(rules, stone) {
            Shape::Five
        } else if is_foul && rules.restricts(stone) {
            Shape::Foul
        } else if ways(&[Shape::Five]) > 0 {
            let mut replies = window.after(Half::with_opposing);
            let is_parried = replies.any(|(_, reply)| reply.ways_to_win(rules, stone) == 0);
            if is_parried { Shape::Four } else { Shape::OpenFour }
        } else {
            quiet_shape(ways)
        };
        set(&mut table, window, shape);
    }
    table
}

/// The shape that threatens no five, from the number of ways to reach each better one.
fn quiet_shape(ways: impl Fn(&[Shape]) -> usize) -> Shape {
    use Shape::*;
    let (to_open_three, to_open_two) = (&[OpenThree, WideThree], &[NarrowTwo, OpenTwo, WideTwo]);
    match (ways(&[OpenFour]), ways(&[Four]), ways(to_open_three), ways(&[Three])) {
        (2.., ..) => WideThree,
        (1, ..) => OpenThree,
        (_, 1.., ..) => Three,
        (.., 4.., _) => WideTwo,
        (.., 3, _) => OpenTwo,
        (.., 1.., _) => NarrowTwo,
        (.., 1..) => Two,
        _ if ways(to_open_two) > 0 => OpenOne,
        _ if ways(&[Two, OpenOne, One, Foul]) > 0 => One,
        _ => Dead,
    }
}

fn patterns(shapes: &ByWindow<Shape>) -> ByWindow<Pattern> {
    let mut table = [[Pattern::default(); HALVES]; HALVES];
    windows().for_each(|window| set(&mut table, window, Pattern::new(window, get(shapes, window))));
    table
}

fn blocks(shapes: &ByWindow<Shape>) -> ByWindow<u16> {
    let mut table = [[0; HALVES]; HALVES];
    for window in windows().filter(|&window| get(shapes, window) >= Shape::Four) {
        let spoils = |&(_, reply): &(u16, Window)| get(shapes, reply) != get(shapes, window);
        let mask = window.after(Half::with_opposing).filter(spoils).map(|(bit, _)| bit).sum();
        set(&mut table, window, mask);
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Black's shape at the middle of eleven cells, and the parries drawn under them.
    fn look(rule: Rule, cells: &str) -> (Shape, String) {
        let code = |symbol| ".XO#".find(symbol).unwrap_or(0) as u64;
        let window = cells.chars().rev().fold(0, |window, symbol| window << 2 | code(symbol));
        let shapes = PatternTable::new(rule.into());
        let blocks = shapes.blocks(window, Stone::Black);
        let drawn = (0..11).map(|cell| if blocks >> cell & 1 == 1 { '^' } else { ' ' }).collect();
        (Shape::from_bits(shapes.patterns(window)[0].0), drawn)
    }

    #[test]
    fn shapes_depend_on_room_and_on_the_rule() {
        for (rules, cells, shape) in [
            (Rule::Freestyle, ".....*.....", Shape::OpenOne),
            (Rule::Freestyle, "###.X*.O...", Shape::Dead),
            (Rule::Freestyle, "....X*.....", Shape::WideTwo),
            (Rule::Freestyle, "...XX*.....", Shape::WideThree),
            (Rule::Freestyle, "..X.X*.....", Shape::OpenThree),
            (Rule::Freestyle, ".O.XX*.O...", Shape::Three),
            (Rule::Freestyle, "X.XXX*.....", Shape::OpenFour),
            (Rule::Standard, "X.XXX*.....", Shape::Four),
            (Rule::Caro, "..XXX*.O...", Shape::Four),
            (Rule::Caro, "..XXX*.####", Shape::OpenFour),
            (Rule::Renju, "..X.X*X.X..", Shape::Foul),
        ] {
            assert_eq!(look(rules, cells).0, shape, "{rules} {cells}");
        }
    }

    #[test]
    fn a_caro_five_can_be_spoilt_from_beyond_the_gap() {
        let cells = "OXXXX*.....";
        let parry = "      ^    ";
        assert_eq!(look(Rule::CaroExact, cells), (Shape::Five, parry.into()));
        assert_eq!(look(Rule::Standard, cells), (Shape::Five, " ".repeat(11)));
    }
}
