//! The names that a `.fis` file gives to operators, methods and shapes.

use crate::operator::Operator::{self, *};
use crate::shape::Curve;
use crate::system::Defuzzifier::{self, *};

// MATLAB's names come first. The long ones are those of Octave's toolkit.
pub const ANDS: &[(&str, Operator)] =
    &[("min", Min), ("prod", Product), ("algebraic_product", Product)];
pub const ORS: &[(&str, Operator)] =
    &[("max", Max), ("probor", ProbabilisticSum), ("algebraic_sum", ProbabilisticSum)];
pub const AGGREGATIONS: &[(&str, Operator)] = &[
    ("max", Max),
    ("sum", Sum),
    ("probor", ProbabilisticSum),
    ("algebraic_sum", ProbabilisticSum),
];

pub const MAMDANI: &[(&str, Defuzzifier)] = &[
    ("centroid", Centroid),
    ("bisector", Bisector),
    ("mom", MeanOfMaxima),
    ("som", SmallestOfMaxima),
    ("lom", LargestOfMaxima),
];
pub const SUGENO: &[(&str, Defuzzifier)] = &[("wtaver", Centroid), ("wtsum", WeightedSum)];

pub const CURVES: &[(&str, Curve)] = &[
    ("trimf", Curve::Triangle),
    ("trapmf", Curve::Trapezoid),
    ("linsmf", Curve::RampUp),
    ("linzmf", Curve::RampDown),
    ("gaussmf", Curve::Gaussian),
    ("gauss2mf", Curve::TwoGaussians),
    ("gbellmf", Curve::Bell),
    ("sigmf", Curve::Sigmoid),
    ("dsigmf", Curve::SigmoidDifference),
    ("psigmf", Curve::SigmoidProduct),
    ("smf", Curve::S),
    ("zmf", Curve::Z),
    ("pimf", Curve::Pi),
];

/// MATLAB's name for a curve.
pub fn curve_name(curve: Curve) -> &'static str {
    crate::error::keyword_for(curve, CURVES).unwrap_or("shape")
}
