//! The Fuzzy Control Language of IEC 61131-7, with jFuzzyLogic's additions.

mod function;
mod names;
mod read;
mod rules;
mod shapes;
mod tokens;
mod variables;
mod write;

pub use read::read;
pub use write::write;

use crate::operator::Operator::{self, *};
use crate::system::Defuzzifier::{self, *};

const ANDS: &[(&str, Operator)] = &[
    ("MIN", Min),
    ("PROD", Product),
    ("BDIF", BoundedDifference),
    ("DMIN", DrasticProduct),
    ("NIPMIN", NilpotentMin),
    ("HAMACHER", HamacherProduct),
];
const ORS: &[(&str, Operator)] = &[
    ("MAX", Max),
    ("ASUM", ProbabilisticSum),
    ("PROBOR", ProbabilisticSum),
    ("BSUM", BoundedSum),
    ("DMAX", DrasticSum),
    ("NIPMAX", NilpotentMax),
    ("EINSTEIN", EinsteinSum),
];
const ACTIVATIONS: &[(&str, Operator)] = &[("MIN", Min), ("PROD", Product)];
const ACCUMULATIONS: &[(&str, Operator)] = &[
    ("MAX", Max),
    ("BSUM", BoundedSum),
    // jFuzzyLogic normalises each point by itself, which comes to the bounded sum.
    ("NSUM", BoundedSum),
    ("PROBOR", ProbabilisticSum),
    ("ASUM", ProbabilisticSum),
    ("SUM", Sum),
];
const METHODS: &[(&str, Defuzzifier)] = &[
    ("COG", Centroid),
    ("COGS", Centroid),
    ("COGF", Centroid),
    ("COA", Bisector),
    ("MM", MeanOfMaxima),
    ("LM", SmallestOfMaxima),
    ("RM", LargestOfMaxima),
];
