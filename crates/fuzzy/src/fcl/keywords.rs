//! The names that FCL gives to operators and methods.

use crate::operator::Operator::{self, *};
use crate::system::Defuzzifier::{self, *};

// In each table, fuzzylite's own names come last.
pub const ANDS: &[(&str, Operator)] = &[
    ("MIN", Min),
    ("PROD", Product),
    ("BDIF", BoundedDifference),
    ("DMIN", DrasticProduct),
    ("NIPMIN", NilpotentMin),
    ("HAMACHER", HamacherProduct),
    ("DPROD", DrasticProduct),
    ("NMIN", NilpotentMin),
    ("HPROD", HamacherProduct),
    ("EPROD", EinsteinProduct),
];
pub const ORS: &[(&str, Operator)] = &[
    ("MAX", Max),
    ("ASUM", ProbabilisticSum),
    ("PROBOR", ProbabilisticSum),
    ("BSUM", BoundedSum),
    ("DMAX", DrasticSum),
    ("NIPMAX", NilpotentMax),
    ("EINSTEIN", EinsteinSum),
    ("DSUM", DrasticSum),
    ("NMAX", NilpotentMax),
    ("ESUM", EinsteinSum),
    ("HSUM", HamacherSum),
    ("NSUM", BoundedSum),
];
pub const ACCUMULATIONS: &[(&str, Operator)] = &[
    ("MAX", Max),
    ("BSUM", BoundedSum),
    // jFuzzyLogic normalises each point by itself, which comes to the bounded sum.
    ("NSUM", BoundedSum),
    ("PROBOR", ProbabilisticSum),
    ("ASUM", ProbabilisticSum),
    ("SUM", Sum),
    ("DSUM", DrasticSum),
    ("NMAX", NilpotentMax),
    ("ESUM", EinsteinSum),
    ("HSUM", HamacherSum),
    ("UnboundedSum", Sum),
];
pub const METHODS: &[(&str, Defuzzifier)] = &[
    ("COG", Centroid),
    ("COGS", Centroid),
    ("COGF", Centroid),
    ("COA", Bisector),
    ("MM", MeanOfMaxima),
    ("LM", SmallestOfMaxima),
    ("RM", LargestOfMaxima),
    ("COGSS", WeightedSum),
];
