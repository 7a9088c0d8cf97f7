//! What an empty point is worth to one colour, from its shapes along the four lines.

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

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(8))]
pub struct Worth {
    /// Its part in the evaluation when its colour is to move, and when it is not.
    pub value: [i16; 2],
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

// In the order of `Shape`: dead, two ones, four twos, three threes, two fours, five, foul.
const VALUE_ON_TURN: Weights = Weights {
    alone: [0, 0, 1, 2, 4, 6, 8, 8, 18, 24, 20, 100, 100, 0],
    crossing: [0, 0, 0, 3, 7, 8, 9, 12, 24, 28, 28, 28, 0, 0],
};
const VALUE_OFF_TURN: Weights = Weights {
    alone: [0, 0, 1, 2, 3, 5, 6, 6, 12, 15, 14, 25, 50, 0],
    crossing: [0, 0, 0, 2, 5, 6, 7, 8, 14, 16, 16, 16, 0, 0],
};
const URGENCY_TO_PLAY: Weights = Weights {
    alone: [0, 1, 2, 4, 9, 12, 15, 13, 28, 36, 20, 200, 250, 0],
    crossing: [0, 0, 0, 3, 7, 8, 9, 11, 18, 20, 24, 0, 0, 0],
};
const URGENCY_TO_DENY: Weights = Weights {
    alone: [0, 0, 1, 2, 5, 7, 9, 7, 20, 26, 16, 60, 200, 0],
    crossing: [0, 0, 0, 2, 5, 6, 7, 8, 16, 18, 18, 0, 0, 0],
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
        value: [VALUE_ON_TURN, VALUE_OFF_TURN].map(|weights| sum(weights) as i16),
        urgency: [URGENCY_TO_PLAY, URGENCY_TO_DENY].map(|weights| sum(weights).clamp(0, 255) as u8),
        threat,
        flags: (u8::from(threes > 0) * Worth::OPEN_THREE)
            | (u8::from(has_follow_up) * Worth::FOLLOW_UP)
            | (u8::from(is_suspect) * Worth::SUSPECT),
    }
}
