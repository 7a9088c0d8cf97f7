//! The ways to combine two degrees.

/// A t-norm (an AND) or a t-conorm (an OR).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "title_case")]
pub enum Operator {
    Min,
    Product,
    BoundedDifference,
    DrasticProduct,
    NilpotentMin,
    HamacherProduct,
    EinsteinProduct,
    Max,
    ProbabilisticSum,
    BoundedSum,
    DrasticSum,
    NilpotentMax,
    EinsteinSum,
    HamacherSum,
    Sum,
}

use Operator::*;

/// Each AND, with the OR that goes with it where a file names only one of the two.
const PAIRS: [(Operator, Operator); 7] = [
    (Min, Max),
    (Product, ProbabilisticSum),
    (BoundedDifference, BoundedSum),
    (DrasticProduct, DrasticSum),
    (NilpotentMin, NilpotentMax),
    (HamacherProduct, EinsteinSum),
    (EinsteinProduct, HamacherSum),
];

impl Operator {
    #[inline(always)]
    pub fn apply(self, a: f64, b: f64) -> f64 {
        let or_else = |holds: bool, value: f64, other: f64| if holds { value } else { other };
        match self {
            Min => min(a, b),
            Product => a * b,
            BoundedDifference => max(a + b - 1.0, 0.0),
            DrasticProduct => or_else(max(a, b) == 1.0, min(a, b), 0.0),
            NilpotentMin => or_else(a + b > 1.0, min(a, b), 0.0),
            HamacherProduct => or_else(a + b > 0.0, a * b / (a + b - a * b), 0.0),
            EinsteinProduct => a * b / (2.0 - (a + b - a * b)),
            Max => max(a, b),
            ProbabilisticSum => a + b - a * b,
            BoundedSum => min(a + b, 1.0),
            DrasticSum => or_else(min(a, b) == 0.0, max(a, b), 1.0),
            NilpotentMax => or_else(a + b < 1.0, max(a, b), 1.0),
            EinsteinSum => (a + b) / (1.0 + a * b),
            HamacherSum => or_else(a * b < 1.0, (a + b - 2.0 * a * b) / (1.0 - a * b), 1.0),
            Sum => a + b,
        }
    }

    pub fn is_and(self) -> bool {
        PAIRS.iter().any(|&(and, _)| and == self)
    }

    /// An AND and an OR. One that is not given is paired with the other, or is min or max.
    pub fn and_or(and: Option<Self>, or: Option<Self>) -> (Self, Self) {
        let and = and.or(or.map(Self::paired)).unwrap_or(Min);
        (and, or.unwrap_or(and.paired()))
    }

    pub fn paired(self) -> Self {
        let pair = PAIRS.iter().find(|&&(and, or)| self == and || self == or);
        pair.map_or(Min, |&(and, or)| if self == and { or } else { and })
    }
}

// Unlike `f64::min` and `f64::max`, these are one instruction each. A NaN in `a` gives `b`.
#[inline(always)]
pub fn min(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline(always)]
pub fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
