//! What follows `TERM name :=`, in both directions.

use super::names::Scope;
use super::tokens::Tokens;
use super::{function, fuzzylite};
use crate::error::{Error, Result, bail, keyword_for, parse_keyword};
use crate::fis::curve_name;
use crate::number::{Exact, spaced};
use crate::shape::Curve::{self, *};
use crate::shape::{HUGE, Shape};
use crate::system::Variable;

const CURVES: &[(&str, Curve)] = &[
    ("TRIAN", Triangle),
    ("TRAPE", Trapezoid),
    ("GAUSS", Gaussian),
    ("GAUSS2", TwoGaussians),
    ("GBELL", Bell),
    ("SIGM", Sigmoid),
    ("DSIGM", SigmoidExcess),
    ("COSINE", Cosine),
];

/// FCL gives a Gaussian's centre first, and MATLAB its width.
fn swap_order(curve: Curve, parameters: &mut [f64]) {
    if let Gaussian | TwoGaussians = curve {
        parameters.chunks_exact_mut(2).for_each(|pair| pair.swap(0, 1));
    }
}

pub fn read(tokens: &mut Tokens, inputs: &Scope) -> Result<Shape> {
    if tokens.next.is("(") {
        return points(tokens);
    }
    if tokens.is_at_number() {
        return tokens.number().map(Shape::Constant);
    }
    if tokens.eat("FUNCTION") {
        return function::read(tokens, inputs);
    }
    let name = tokens.word("points, a number or a shape")?;
    if name.is("Linear") {
        return fuzzylite::linear(&parameters(tokens)?, inputs.len());
    }
    if tokens.is_fuzzylite && fuzzylite::has_shape(name.text) {
        return fuzzylite::shape(name.text, &parameters(tokens)?);
    }
    let curve =
        parse_keyword("shape", name.text, CURVES).map_err(|error| match tokens.is_fuzzylite {
            true => Error::unknown("shape", name.text, fuzzylite::names()),
            false => error,
        })?;
    let mut parameters = parameters(tokens)?;
    swap_order(curve, &mut parameters);
    curve.with(&parameters)
}

fn parameters(tokens: &mut Tokens) -> Result<Vec<f64>> {
    let mut parameters = Vec::new();
    while tokens.is_at_number() || tokens.next.is("inf") {
        parameters.push(tokens.bound()?);
    }
    if !tokens.next.is(";") && tokens.next.line == tokens.line {
        return Err(tokens.unexpected("a number or ';'"));
    }
    Ok(parameters)
}

fn points(tokens: &mut Tokens) -> Result<Shape> {
    let mut points = Vec::<(f64, f64)>::new();
    while tokens.eat("(") {
        let x = tokens.number()?;
        tokens.expect(",")?;
        let y = tokens.number()?;
        tokens.expect(")")?;
        tokens.eat(",");
        if !(0.0..=1.0).contains(&y) {
            bail!("a point's degree is from 0 to 1, not {}", Exact(y));
        }
        if let Some(&(last, _)) = points.last().filter(|last| last.0 > x) {
            bail!("points run from left to right, but {} follows {}", Exact(x), Exact(last));
        }
        points.push((x, y));
    }
    Ok(Shape::Points(points))
}

/// Uses the standard's points where they are exact, and jFuzzyLogic's shapes elsewhere.
pub fn write(shape: &Shape, inputs: &[Variable]) -> Result<String> {
    if let Some(points) = as_points(shape) {
        let point = |&(x, y): &(f64, f64)| format!("({}, {})", Exact(x), Exact(y));
        return Ok(points.iter().map(point).collect::<Vec<_>>().join(" "));
    }
    let (curve, mut parameters) = match *shape {
        Shape::Constant(value) => return Ok(Exact(value).to_string()),
        Shape::Linear(ref factors, constant) => {
            let products = inputs.iter().zip(factors).filter(|(_, factor)| **factor != 0.0);
            let products =
                products.map(|(input, &it)| format!("({} * {}) + ", input.name, Exact(it)));
            return Ok(format!("FUNCTION {}{}", String::from_iter(products), Exact(constant)));
        }
        Shape::Curve(TwoGaussians, [_, left, _, right]) if left > right => {
            bail!("a gauss2mf whose centres cross has no equal among FCL's shapes")
        }
        // With equal gains one sigmoid stays above the other.
        Shape::Curve(SigmoidDifference, [a, b, c, d]) if a == c => {
            (SigmoidExcess, if a * (d - b) >= 0.0 { [a, b, c, d] } else { [c, d, a, b] })
        }
        Shape::Curve(curve, parameters) => (curve, parameters),
        Shape::Points(_) => unreachable!("points are written as points"),
    };
    let Some(name) = keyword_for(curve, CURVES) else {
        bail!("this {} has no equal among FCL's shapes", curve_name(curve));
    };
    swap_order(curve, &mut parameters);
    Ok(format!("{name} {}", spaced(&parameters[..curve.arity()])))
}

/// The same function as a list of points.
pub fn as_points(shape: &Shape) -> Option<Vec<(f64, f64)>> {
    let mut points = match *shape {
        Shape::Points(ref points) => return Some(points.clone()),
        Shape::Curve(Triangle, [a, b, c, _]) if a < b && b < c => {
            vec![(a, 0.0), (b, 1.0), (c, 0.0)]
        }
        Shape::Curve(Trapezoid, [a, b, c, d]) if b <= c => {
            let rise = if b <= -HUGE { vec![] } else { vec![(a, 0.0), (b, 1.0)] };
            let fall = if c >= HUGE { vec![] } else { vec![(c, 1.0), (d, 0.0)] };
            // Programs differ on the degree at an upright edge.
            if [&rise, &fall].iter().any(|edge| edge.windows(2).any(|it| it[0].0 == it[1].0)) {
                return None;
            }
            [rise, fall].concat()
        }
        Shape::Curve(RampUp, [a, b, ..]) => vec![(a.min(b.next_down()), 0.0), (b, 1.0)],
        Shape::Curve(RampDown, [a, b, ..]) => vec![(a.min(b.next_down()), 1.0), (b, 0.0)],
        _ => return None,
    };
    points.dedup();
    Some(if points.is_empty() { vec![(0.0, 1.0)] } else { points })
}
