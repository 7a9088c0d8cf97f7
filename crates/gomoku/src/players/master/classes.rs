//! Pattern classes: what the four line shapes through a point amount to, for one colour.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable, cast};

use super::patterns::{Pattern, Shape};

/// What playing on a point threatens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr)]
#[repr(u8)]
pub enum Threat {
    #[default]
    None,
    /// Two open threes: it wins unless the opponent has a four to play.
    DoubleThree,
    /// A four that can be parried.
    Four,
    /// An open four, or two fours: it wins unless the opponent has a five to play.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;
}

/// A point's four shapes for one colour, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct ShapeCode(u16);

impl ShapeCode {
    const COUNT: usize = 1 << 16;

    fn of(shapes: [Shape; 4]) -> Self {
        Self(shapes.into_iter().rev().fold(0, |bits, shape| bits << 4 | shape as u16))
    }

    /// Both colours' codes, with the shapes of these patterns along one line. They share a word.
    #[inline(always)]
    pub fn both_with(codes: [Self; 2], line: usize, patterns: [Pattern; 2]) -> [Self; 2] {
        const SHAPES: u32 = 0x000f_000f;
        let (codes, patterns): (u32, u32) = (cast(codes), cast(patterns));
        cast(codes & !(SHAPES << (4 * line)) | (patterns & SHAPES) << (4 * line))
    }

    #[inline]
    pub fn shapes(self) -> [Shape; 4] {
        [0, 4, 8, 12].map(|shift| Shape::from_bits(self.0 >> shift))
    }
}

/// The ways to choose four shapes, in no order. The number of one is a point's *class*.
pub static CLASSES: LazyLock<Vec<[Shape; 4]>> = LazyLock::new(|| {
    let rising = (0..=u16::MAX).map(ShapeCode).filter(|code| {
        let bits = [0, 4, 8, 12].map(|shift| usize::from(code.0 >> shift & 15));
        bits.is_sorted() && bits[3] < Shape::COUNT
    });
    rising.map(ShapeCode::shapes).collect()
});

/// A class, and above it the threat and whether renju may forbid the move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct PatternClass(u16);

impl PatternClass {
    /// Above every class.
    pub const CLASSES: usize = 1 << Self::THREAT_SHIFT;
    const THREAT_SHIFT: u16 = 12;
    const MAY_BE_FORBIDDEN: u16 = 1 << 15;

    fn new(class: usize, restricted: bool) -> Self {
        let shapes = CLASSES[class];
        let count = |holds: fn(Shape) -> bool| shapes.into_iter().filter(|&it| holds(it)).count();
        let fours = count(|shape| matches!(shape, Shape::Four | Shape::OpenFour));
        let threes = count(Shape::is_open_three);
        let is_five = shapes.contains(&Shape::Five);
        let is_foul = restricted && !is_five && (fours > 1 || shapes.contains(&Shape::Foul));
        let may_be_forbidden = is_foul || (restricted && !is_five && threes > 1);
        let threat = match (fours, threes) {
            _ if is_five => Threat::Five,
            _ if is_foul => Threat::None,
            (1.., _) if may_be_forbidden => Threat::Four,
            _ if fours > 1 || shapes.contains(&Shape::OpenFour) => Threat::OpenFour,
            (1, _) => Threat::Four,
            (_, 2..) if !may_be_forbidden => Threat::DoubleThree,
            _ => Threat::None,
        };
        let flag = u16::from(may_be_forbidden) * Self::MAY_BE_FORBIDDEN;
        Self(class as u16 | (threat as u16) << Self::THREAT_SHIFT | flag)
    }

    #[inline]
    pub fn class(self) -> usize {
        usize::from(self.0) % Self::CLASSES
    }

    #[inline]
    pub fn threat(self) -> Threat {
        Threat::from_repr((self.0 >> Self::THREAT_SHIFT & 7) as u8).unwrap_or_default()
    }

    /// Whether each colour's threat is the same in both pairs.
    #[inline(always)]
    pub fn same_threats(a: [Self; 2], b: [Self; 2]) -> bool {
        const THREATS: u32 = 0x0007_0007 << PatternClass::THREAT_SHIFT;
        (cast::<_, u32>(a) ^ cast::<_, u32>(b)) & THREATS == 0
    }

    /// Whether renju may forbid the move. Only the rules can say for sure.
    #[inline]
    pub fn may_be_forbidden(self) -> bool {
        self.0 & Self::MAY_BE_FORBIDDEN != 0
    }
}

/// The class of every shape code.
pub struct ClassTable {
    by_code: Box<[PatternClass; ShapeCode::COUNT]>,
    /// By class: its two best shapes, the best last.
    best: Box<[[Shape; 2]; PatternClass::CLASSES]>,
}

impl ClassTable {
    /// For a colour that is `restricted` as Black is in renju, or is not.
    pub fn new(restricted: bool) -> Self {
        let (mut by_code, mut best) = (boxed::<PatternClass, _>(), boxed::<[Shape; 2], _>());
        for (class, &shapes) in CLASSES.iter().enumerate() {
            by_code[usize::from(ShapeCode::of(shapes).0)] = PatternClass::new(class, restricted);
            best[class] = [shapes[2], shapes[3]];
        }
        for index in 0..ShapeCode::COUNT {
            let mut shapes = ShapeCode(index as u16).shapes();
            shapes.sort_unstable();
            by_code[index] = by_code[usize::from(ShapeCode::of(shapes).0)];
        }
        Self { by_code, best }
    }

    #[inline]
    pub fn of(&self, code: ShapeCode) -> PatternClass {
        self.by_code[usize::from(code.0)]
    }

    /// The second best shape of a point, and the best.
    #[inline]
    pub fn best_shapes(&self, class: PatternClass) -> [Shape; 2] {
        self.best[class.class()]
    }
}

/// An array too large to pass through the stack.
pub fn boxed<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().ok().expect("it has the length asked for")
}
