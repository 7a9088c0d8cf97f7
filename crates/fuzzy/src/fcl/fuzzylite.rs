//! What is particular to fuzzylite's exports: how to recognise one, and its shapes.

use super::tokens::{TokenKind, Tokens};
use crate::error::{Result, bail, parse_keyword};
use crate::number::Exact;
use crate::shape::Curve::{self, *};
use crate::shape::{HUGE, Shape};

/// How many parameters a shape has, and the shape that they make.
type Constructor = (usize, fn([f64; 4]) -> Result<Shape>);

const SHAPES: &[(&str, Constructor)] = &[
    ("Triangle", (3, |it| Triangle.with(&it))),
    ("Trapezoid", (4, |it| Trapezoid.with(&it))),
    ("Rectangle", (2, |[a, b, ..]| Trapezoid.with(&[a.min(b), a.min(b), a.max(b), a.max(b)]))),
    ("Ramp", (2, |[zero, one, ..]| ramp(zero, one))),
    ("Binary", (2, |[edge, towards, ..]| step(edge, towards))),
    ("Gaussian", (2, |[mean, width, ..]| Gaussian.with(&[width, mean]))),
    ("GaussianProduct", (4, |[a, b, c, d]| TwoGaussians.with(&[b, a, d, c]))),
    ("Bell", (3, |[centre, width, slope, _]| Bell.with(&[width, slope, centre]))),
    ("Sigmoid", (2, |[centre, gain, ..]| Sigmoid.with(&[gain, centre]))),
    ("SigmoidDifference", (4, |it| sigmoids(SigmoidDifference, it))),
    ("SigmoidProduct", (4, |it| sigmoids(SigmoidProduct, it))),
    ("SShape", (2, |it| S.with(&it))),
    ("ZShape", (2, |it| Z.with(&it))),
    ("PiShape", (4, |it| Pi.with(&it))),
    ("Cosine", (2, |[centre, width, ..]| Cosine.with(&[width / 2.0, centre]))),
    ("Concave", (2, |it| Concave.with(&it))),
    ("Spike", (2, |it| Spike.with(&it))),
];

/// Whether the file has fuzzylite's first line, or a value that only fuzzylite writes. It matters,
/// because jFuzzyLogic has a `Cosine` too, with other parameters.
pub fn is_export(text: &str) -> bool {
    let first = text.trim_start().lines().next().unwrap_or_default();
    if first.starts_with("//Code automatically generated with") && first.contains("fuzzylite") {
        return true;
    }
    let mut tokens = Tokens::new(text);
    while tokens.next.kind != TokenKind::End {
        let (sign, value) = (tokens.take(), tokens.next);
        let is_own = || value.is("nan") || value.is("Linear") || has_shape(value.text);
        if sign.is(":=") && !value.is("Cosine") && is_own() {
            return true;
        }
    }
    false
}

pub fn names() -> impl Iterator<Item = &'static str> {
    SHAPES.iter().map(|it| it.0)
}

pub fn has_shape(name: &str) -> bool {
    names().any(|it| it.eq_ignore_ascii_case(name))
}

/// A number after the parameters is the shape's height.
pub fn shape(name: &str, given: &[f64]) -> Result<Shape> {
    let (count, make) = parse_keyword("shape", name, SHAPES)?;
    match given.get(count..) {
        Some([] | [1.0]) => make(std::array::from_fn(|at| given.get(at).copied().unwrap_or(0.0))),
        Some(&[height]) => bail!("a shape's height must be 1, not {}", Exact(height)),
        _ => bail!("the shape needs {count} numbers, but has {}", given.len()),
    }
}

/// A factor for each input, and perhaps a constant.
pub fn linear(given: &[f64], inputs: usize) -> Result<Shape> {
    match given.split_at_checked(inputs) {
        Some((factors, [])) => Ok(Shape::Linear(factors.into(), 0.0)),
        Some((factors, &[constant])) => Ok(Shape::Linear(factors.into(), constant)),
        _ => bail!("the term needs {} numbers, but has {}", inputs + 1, given.len()),
    }
}

fn ramp(zero: f64, one: f64) -> Result<Shape> {
    if zero == one {
        return Ok(Shape::Points(vec![(zero, 0.0)]));
    }
    if zero < one { RampUp.with(&[zero, one]) } else { RampDown.with(&[one, zero]) }
}

fn step(edge: f64, towards: f64) -> Result<Shape> {
    let (low, high) = if towards > edge { (edge, HUGE) } else { (-HUGE, edge) };
    Trapezoid.with(&[low, low, high, high])
}

fn sigmoids(curve: Curve, [left, rise, fall, right]: [f64; 4]) -> Result<Shape> {
    curve.with(&[rise, left, fall, right])
}
