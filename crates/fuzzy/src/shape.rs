//! Membership functions.

use libm::{cos, exp2, pow};

use crate::error::{Result, bail};
use crate::number::spaced;
use crate::operator::{max, min};

/// Stands for infinity, in a trapezoid that is open on one side. It is finite, so no NaN arises.
pub const HUGE: f64 = 1e30;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// The parameters are in MATLAB's order, padded with zeros.
    Curve(Curve, [f64; 4]),
    /// Straight lines between points, level beyond the ends. Never empty.
    Points(Vec<(f64, f64)>),
    /// A Sugeno output or a singleton.
    Constant(f64),
    /// A factor for each input, and a constant.
    Linear(Vec<f64>, f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Curve {
    Triangle,
    Trapezoid,
    RampUp,
    RampDown,
    Gaussian,
    TwoGaussians,
    Bell,
    Sigmoid,
    SigmoidDifference,
    /// The difference where it is positive: jFuzzyLogic's `DSIGM`.
    SigmoidExcess,
    SigmoidProduct,
    S,
    Z,
    Pi,
    /// One period, by half its width and its centre.
    Cosine,
    /// A hyperbola, by where it is a half and where it reaches 1.
    Concave,
    /// Exponential decay on both sides, by its centre and its width.
    Spike,
}

use Curve::*;

impl Curve {
    pub fn arity(self) -> usize {
        match self {
            RampUp | RampDown | Gaussian | Sigmoid | S | Z | Cosine | Concave | Spike => 2,
            Triangle | Bell => 3,
            _ => 4,
        }
    }

    /// The shape with these parameters. Surplus ones are ignored.
    pub fn with(self, given: &[f64]) -> Result<Shape> {
        let Some(given) = given.get(..self.arity()) else {
            bail!("the shape needs {} numbers, but has {}", self.arity(), given.len());
        };
        let parameters @ [a, b, c, d] =
            std::array::from_fn(|index| given.get(index).copied().unwrap_or(0.0));
        let (is_ordered, has_width) = match self {
            Triangle => (a <= b && b <= c, true),
            Trapezoid => (a <= b && c <= d, true),
            RampUp | RampDown => (a <= b, true),
            Gaussian | Bell => (true, a != 0.0),
            TwoGaussians => (true, a != 0.0 && c != 0.0),
            Cosine => (true, a > 0.0),
            Concave => (true, a != b),
            Spike => (true, b != 0.0),
            _ => (true, true),
        };
        if !is_ordered {
            bail!("the corners {} must run from left to right", spaced(given));
        }
        if !has_width {
            bail!("the shape has no width");
        }
        Ok(Shape::Curve(self, parameters))
    }

    #[inline(always)]
    fn at(self, &[a, b, c, d]: &[f64; 4], x: f64) -> f64 {
        match self {
            Triangle => min(ramp(x - a, b - a), ramp(c - x, c - b)),
            Trapezoid => min(ramp(x - a, b - a), ramp(d - x, d - c)),
            RampUp => ramp(x - a, b - a),
            RampDown if x >= b => 0.0,
            RampDown => ramp(b - x, b - a),
            Gaussian => gaussian((x - b) / a),
            TwoGaussians => gaussian(min(x - b, 0.0) / a) * gaussian(max(x - d, 0.0) / c),
            Bell => 1.0 / (1.0 + pow(((x - c) / a).abs(), 2.0 * b)),
            Sigmoid => sigmoid(a, b, x),
            SigmoidDifference => (sigmoid(a, b, x) - sigmoid(c, d, x)).abs(),
            SigmoidExcess => max(sigmoid(a, b, x) - sigmoid(c, d, x), 0.0),
            SigmoidProduct => sigmoid(a, b, x) * sigmoid(c, d, x),
            S => spline(a, b, x),
            Z => spline(-b, -a, -x),
            Pi => spline(a, b, x) * spline(-d, -c, -x),
            Cosine if (x - b).abs() >= a => 0.0,
            Cosine => (1.0 + cos(std::f64::consts::PI * ((x - b) / a))) / 2.0,
            Concave => 1.0 / (1.0 + max((b - x) / (b - a), 0.0)),
            Spike => exp(-(10.0 * (x - a) / b).abs()),
        }
    }
}

impl Shape {
    #[inline(always)]
    pub fn membership(&self, x: f64) -> f64 {
        match self {
            Self::Curve(curve, parameters) => curve.at(parameters, x),
            Self::Points(points) => interpolate(points, x),
            Self::Constant(value) => f64::from(x == *value),
            Self::Linear(..) => 0.0,
        }
    }

    /// Whether this is a value rather than a fuzzy set.
    pub fn is_crisp(&self) -> bool {
        matches!(self, Self::Constant(_) | Self::Linear(..))
    }

    /// Where a shape made of straight lines bends.
    pub fn corners(&self) -> Option<Vec<f64>> {
        match self {
            Self::Curve(Trapezoid, [_, b, c, _]) if b > c => None,
            Self::Curve(curve @ (Triangle | Trapezoid | RampUp | RampDown), parameters) => {
                Some(parameters[..curve.arity()].to_vec())
            }
            Self::Points(points) => Some(points.iter().map(|point| point.0).collect()),
            Self::Constant(value) => Some(vec![*value]),
            _ => None,
        }
    }

    /// The values that an FCL shape spans, with the tails cut where jFuzzyLogic cuts them.
    pub fn extent(&self) -> Vec<f64> {
        let around = |centre: f64, reach: f64| vec![centre - reach.abs(), centre + reach.abs()];
        match *self {
            Self::Curve(Gaussian, [width, centre, ..]) => around(centre, 4.0 * width),
            Self::Curve(TwoGaussians, [a, b, c, d]) => vec![b - 4.0 * a.abs(), d + 4.0 * c.abs()],
            Self::Curve(Bell, [a, b, centre, _]) => around(centre, a * pow(999.0, 0.5 / b)),
            Self::Curve(Sigmoid, [gain, centre, ..]) => around(centre, 9.0 / gain),
            Self::Curve(SigmoidExcess | SigmoidDifference | SigmoidProduct, [a, b, c, d]) => {
                [around(b, 9.0 / a), around(d, 9.0 / c)].concat()
            }
            Self::Curve(Cosine, [reach, centre, ..]) => around(centre, reach),
            Self::Curve(Spike, [centre, width, ..]) => around(centre, width),
            Self::Curve(S | Z | Concave, [a, b, ..]) => vec![a, b],
            Self::Curve(Trapezoid | Pi, corners) => corners.to_vec(),
            _ => self.corners().unwrap_or_default(),
        }
    }
}

/// The points of a term's NOT.
pub fn complement(points: &[(f64, f64)]) -> Vec<(f64, f64)> {
    points.iter().map(|&(x, y)| (x, 1.0 - y)).collect()
}

/// `along / length`, within 0 and 1. An upright edge gives 0 / 0 at its foot, which counts as 1.
#[inline(always)]
fn ramp(along: f64, length: f64) -> f64 {
    max(min(along / length, 1.0), 0.0)
}

/// `libm::exp` branches on the size of its argument, which varied inputs make unpredictable.
fn exp(x: f64) -> f64 {
    exp2(x * std::f64::consts::LOG2_E)
}

fn gaussian(widths: f64) -> f64 {
    exp(-widths * widths / 2.0)
}

fn sigmoid(gain: f64, centre: f64, x: f64) -> f64 {
    1.0 / (1.0 + exp(-gain * (x - centre)))
}

fn spline(foot: f64, top: f64, x: f64) -> f64 {
    let middle = (foot + top) / 2.0;
    if foot >= top {
        return f64::from(x >= middle);
    }
    let bend = |along: f64| 2.0 * ramp(along, top - foot) * ramp(along, top - foot);
    if x <= middle { bend(x - foot) } else { 1.0 - bend(top - x) }
}

/// At an upright edge, the first of its points counts.
fn interpolate(points: &[(f64, f64)], x: f64) -> f64 {
    let next = points.partition_point(|point| point.0 < x);
    let ((x0, y0), (x1, y1)) = (points[next.saturating_sub(1)], points[next.min(points.len() - 1)]);
    if y0 == y1 || x == x1 {
        return y1;
    }
    // In this form an edge from 0 to 1 has the same bits as a trapezoid's.
    min((y0 * (x1 - x) + y1 * (x - x0)) / (x1 - x0), 1.0)
}
