//! What an empty point is worth to one colour, from its shapes along the four lines.

use std::ops::{Add, Sub};

use super::shapes::Shape;

/// What playing on a point threatens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// Two open threes: it wins unless the opponent has a four to play.
    DoubleThree,
    /// A four that can be parried.
    Four,
    /// An open four or two fours: it wins unless the opponent has a five to play.
    Unstoppable,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;
}

/// A point's four shapes for one colour, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cross(u16);

impl Cross {
    #[inline]
    pub fn with(self, line: usize, shape: Shape) -> Self {
        Self(self.0 & !(15 << (4 * line)) | (shape as u16) << (4 * line))
    }

    #[inline]
    pub fn shapes(self) -> [Shape; 4] {
        [0, 4, 8, 12]
            .map(|shift| Shape::from_repr((self.0 >> shift & 15) as u8).unwrap_or_default())
    }
}

/// A point's part in the evaluation when its colour is on turn, and when it is not. The two share
/// a word, so that one addition sums both; that holds for the few points of one line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Value(i32);

impl Value {
    fn new([on_turn, off_turn]: [i32; 2]) -> Self {
        Self(on_turn + (off_turn << 16))
    }

    #[inline]
    pub fn on_turn(self) -> i32 {
        (self.0 as i16).into()
    }

    #[inline]
    pub fn off_turn(self) -> i32 {
        (self.0 - self.on_turn()) >> 16
    }
}

impl Add for Value {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Value {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(8))]
pub struct Worth {
    pub value: Value,
    /// How early to try it as a move of its colour, and as a move that denies it to that colour.
    pub urgency: [u8; 2],
    pub threat: Threat,
    flags: u8,
}

impl Worth {
    const OPEN_THREE: u8 = 1;
    const FOLLOW_UP: u8 = 2;
    const SUSPECT: u8 = 4;

    /// Whether the move makes an open three.
    pub fn makes_three(self) -> bool {
        self.flags & Self::OPEN_THREE != 0
    }

    /// Whether the move, besides a four, makes something that a later four could use.
    pub fn has_follow_up(self) -> bool {
        self.flags & Self::FOLLOW_UP != 0
    }

    /// Whether renju may forbid the move. Only the rules can say for sure.
    pub fn is_suspect(self) -> bool {
        self.flags & Self::SUSPECT != 0
    }
}

/// Each number that a point is given is the sum of a weight for each of its shapes, plus the
/// product of two other weights for each pair of them: threats count most where they cross.
struct Weights {
    alone: [i32; Shape::COUNT],
    crossing: [i32; Shape::COUNT],
}

impl Weights {
    fn sum(&self, shapes: [Shape; 4]) -> i32 {
        let (mut total, mut crossed) = (0, 0);
        for shape in shapes {
            let crossing = self.crossing[shape as usize];
            total += 16 * self.alone[shape as usize] + crossed * crossing;
            crossed += crossing;
        }
        total / 16
    }
}

// Tuned by self-play. In the order of `Shape`: dead, two ones, four twos, three threes, two fours, five, foul.
const VALUE_ON_TURN: Weights = Weights {
    alone: [0, 0, 1, 1, 3, 5, 9, 6, 29, 35, 34, 100, 100, 0],
    crossing: [0, 0, 0, 3, 7, 10, 8, 13, 19, 32, 35, 28, 0, 0],
};
const VALUE_OFF_TURN: Weights = Weights {
    alone: [0, 0, 1, 2, 1, 4, 5, 6, 11, 18, 20, 26, 50, 0],
    crossing: [0, 0, 0, 3, 4, 5, 7, 9, 16, 19, 17, 15, 0, 0],
};
const URGENCY_TO_PLAY: Weights = Weights {
    alone: [0, 1, 0, 1, 11, 10, 21, 15, 25, 37, 23, 200, 250, 0],
    crossing: [0, 0, 2, 3, 8, 13, 12, 12, 26, 31, 34, 0, 0, 0],
};
const URGENCY_TO_DENY: Weights = Weights {
    alone: [0, 0, 0, 2, 6, 9, 9, 5, 20, 29, 25, 60, 200, 0],
    crossing: [0, 0, 0, 1, 3, 9, 7, 11, 15, 13, 21, 0, 0, 0],
};

const CROSSES: usize = 1 << 16;

/// The worth of every cross.
pub struct Worths(Box<[Worth; CROSSES]>);

impl Worths {
    /// For a colour that is `restricted` as Black is in renju, or is not.
    pub fn new(restricted: bool) -> Self {
        let table = (0..CROSSES).map(|cross| worth(Cross(cross as u16).shapes(), restricted));
        Self(table.collect::<Box<[_]>>().try_into().expect("one entry for each cross"))
    }

    #[inline]
    pub fn of(&self, cross: Cross) -> Worth {
        self.0[usize::from(cross.0)]
    }
}

fn worth(shapes: [Shape; 4], restricted: bool) -> Worth {
    let count = |holds: fn(Shape) -> bool| shapes.into_iter().filter(|&shape| holds(shape)).count();
    let fours = count(|shape| matches!(shape, Shape::Four | Shape::OpenFour));
    let threes = count(Shape::is_open_three);
    let is_five = shapes.contains(&Shape::Five);
    let is_foul = restricted && !is_five && (fours > 1 || shapes.contains(&Shape::Foul));
    if is_foul {
        return Worth { flags: Worth::SUSPECT, ..Worth::default() };
    }
    let is_suspect = restricted && !is_five && threes > 1;
    let threat = match (fours, threes) {
        _ if is_five => Threat::Five,
        (1.., _) if is_suspect => Threat::Four,
        _ if fours > 1 || shapes.contains(&Shape::OpenFour) => Threat::Unstoppable,
        (1, _) => Threat::Four,
        (_, 2..) if !is_suspect => Threat::DoubleThree,
        _ => Threat::None,
    };
    // A suspect move is nearly always forbidden.
    let sum = |weights: Weights| if is_suspect { 0 } else { weights.sum(shapes) };
    let has_follow_up = count(|shape| shape >= Shape::Two) > 1 || shapes.contains(&Shape::OpenFour);
    Worth {
        value: Value::new([VALUE_ON_TURN, VALUE_OFF_TURN].map(sum)),
        urgency: [URGENCY_TO_PLAY, URGENCY_TO_DENY].map(|weights| sum(weights).clamp(0, 255) as u8),
        threat,
        flags: (u8::from(threes > 0) * Worth::OPEN_THREE)
            | (u8::from(has_follow_up) * Worth::FOLLOW_UP)
            | (u8::from(is_suspect) * Worth::SUSPECT),
    }
}
