//! What kind of point four shapes make, for one colour.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable, cast};

use super::shapes::{Pattern, Shape};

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
    /// An open four or two fours: it wins unless the opponent has a five to play.
    Unstoppable,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;
}

/// A point's four shapes for one colour, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Cross(u16);

impl Cross {
    const COUNT: usize = 1 << 16;

    fn of(shapes: [Shape; 4]) -> Self {
        Self(shapes.into_iter().rev().fold(0, |bits, shape| bits << 4 | shape as u16))
    }

    /// Both colours' crosses, with the shapes of these patterns along one line. They share a word.
    #[inline(always)]
    pub fn both_with(crosses: [Self; 2], line: usize, patterns: [Pattern; 2]) -> [Self; 2] {
        const SHAPES: u32 = 0x000f_000f;
        let (crosses, patterns): (u32, u32) = (cast(crosses), cast(patterns));
        cast(crosses & !(SHAPES << (4 * line)) | (patterns & SHAPES) << (4 * line))
    }

    #[inline]
    pub fn shapes(self) -> [Shape; 4] {
        [0, 4, 8, 12].map(|shift| Shape::from_bits(self.0 >> shift))
    }
}

/// The ways to choose four shapes, in no order. The number of one is a point's *class*.
pub static CLASSES: LazyLock<Vec<[Shape; 4]>> = LazyLock::new(|| {
    let rising = (0..=u16::MAX).map(Cross).filter(|cross| {
        let bits = [0, 4, 8, 12].map(|shift| usize::from(cross.0 >> shift & 15));
        bits.is_sorted() && bits[3] < Shape::COUNT
    });
    rising.map(Cross::shapes).collect()
});

/// A class, and above it the threat and whether renju may forbid the move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Worth(u16);

impl Worth {
    /// Above every class.
    pub const CLASSES: usize = 1 << Self::THREAT_SHIFT;
    const THREAT_SHIFT: u16 = 12;
    const SUSPECT: u16 = 1 << 15;

    fn new(class: usize, restricted: bool) -> Self {
        let shapes = CLASSES[class];
        let count = |holds: fn(Shape) -> bool| shapes.into_iter().filter(|&it| holds(it)).count();
        let fours = count(|shape| matches!(shape, Shape::Four | Shape::OpenFour));
        let threes = count(Shape::is_open_three);
        let is_five = shapes.contains(&Shape::Five);
        let is_foul = restricted && !is_five && (fours > 1 || shapes.contains(&Shape::Foul));
        let is_suspect = is_foul || (restricted && !is_five && threes > 1);
        let threat = match (fours, threes) {
            _ if is_five => Threat::Five,
            _ if is_foul => Threat::None,
            (1.., _) if is_suspect => Threat::Four,
            _ if fours > 1 || shapes.contains(&Shape::OpenFour) => Threat::Unstoppable,
            (1, _) => Threat::Four,
            (_, 2..) if !is_suspect => Threat::DoubleThree,
            _ => Threat::None,
        };
        let flag = u16::from(is_suspect) * Self::SUSPECT;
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
    pub fn threaten_alike(a: [Self; 2], b: [Self; 2]) -> bool {
        const THREATS: u32 = 0x0007_0007 << Worth::THREAT_SHIFT;
        (cast::<_, u32>(a) ^ cast::<_, u32>(b)) & THREATS == 0
    }

    /// Whether renju may forbid the move. Only the rules can say for sure.
    #[inline]
    pub fn is_suspect(self) -> bool {
        self.0 & Self::SUSPECT != 0
    }
}

/// The worth of every cross.
pub struct Worths {
    by_cross: Box<[Worth; Cross::COUNT]>,
    /// By class: its two best shapes, the best last.
    best: Box<[[Shape; 2]; Worth::CLASSES]>,
}

impl Worths {
    /// For a colour that is `restricted` as Black is in renju, or is not.
    pub fn new(restricted: bool) -> Self {
        let (mut by_cross, mut best) = (boxed::<Worth, _>(), boxed::<[Shape; 2], _>());
        for (class, &shapes) in CLASSES.iter().enumerate() {
            by_cross[usize::from(Cross::of(shapes).0)] = Worth::new(class, restricted);
            best[class] = [shapes[2], shapes[3]];
        }
        for index in 0..Cross::COUNT {
            let mut shapes = Cross(index as u16).shapes();
            shapes.sort_unstable();
            by_cross[index] = by_cross[usize::from(Cross::of(shapes).0)];
        }
        Self { by_cross, best }
    }

    #[inline]
    pub fn of(&self, cross: Cross) -> Worth {
        self.by_cross[usize::from(cross.0)]
    }

    /// The second best shape of a point, and the best.
    #[inline]
    pub fn best_shapes(&self, worth: Worth) -> [Shape; 2] {
        self.best[worth.class()]
    }
}

/// An array too large to pass through the stack.
pub fn boxed<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().ok().expect("it has the length asked for")
}
