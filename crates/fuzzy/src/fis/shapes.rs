//! Shapes as MATLAB's membership functions.

use folkplay_text::quote;

use super::keywords::CURVES;
use crate::error::{Error, Result, bail, keyword_for};
use crate::rule::Clause;
use crate::shape::{Curve, HUGE, Shape, complement};
use crate::system::{Defuzzifier, System, Term, Variable};

/// Replaces each term that is the complement of a trapezoid by the NOT of that trapezoid.
pub fn adapt(system: &mut System, notes: &mut Vec<String>) {
    // This can change the last bit. That can break a tie, but a centroid has none.
    if system.methods.iter().any(|method| method.defuzzifier != Defuzzifier::Centroid) {
        return;
    }
    let mut turn = |Variable { name, terms, .. }: &mut Variable| -> Vec<bool> {
        let is_turned = |term: &mut Term| {
            let Shape::Points(points) = &mut term.shape else { return false };
            if trapezoid(points).is_some() || trapezoid(&complement(points)).is_none() {
                return false;
            }
            *points = complement(points);
            let opposite = format!("not_{}", term.name);
            let old = std::mem::replace(&mut term.name, opposite);
            let [old, name, new] = [&old, &*name, &term.name].map(|it| quote(it));
            notes.push(format!("The term {old} of {name} is written as NOT {new}."));
            true
        };
        terms.iter_mut().map(is_turned).collect()
    };
    let inputs: Vec<_> = system.inputs.iter_mut().map(&mut turn).collect();
    let outputs: Vec<_> = system.outputs.iter_mut().map(&mut turn).collect();
    let negate = |it: &mut Clause, turned: &[Vec<bool>]| it.negated ^= turned[it.variable][it.term];
    for rule in system.rules_mut() {
        rule.condition.for_each_clause(&mut |clause| negate(clause, &inputs));
        rule.conclusions.iter_mut().for_each(|clause| negate(clause, &outputs));
    }
}

/// The type and the parameters.
pub fn write(shape: &Shape) -> Result<(&'static str, Vec<f64>)> {
    Ok(match *shape {
        Shape::Constant(value) => ("constant", vec![value]),
        Shape::Linear(ref factors, constant) => ("linear", [factors, &[constant][..]].concat()),
        Shape::Points(ref points) => match trapezoid(points) {
            Some([a, b, c, d]) if b == c => ("trimf", vec![a, b, d]),
            Some(corners) => ("trapmf", corners.to_vec()),
            None => bail!("its points are not a triangle, trapezoid or shoulder of height 1"),
        },
        // With equal gains one sigmoid stays above the other.
        Shape::Curve(Curve::SigmoidExcess, [a, b, c, d]) if a == c && a * (d - b) >= 0.0 => {
            ("dsigmf", vec![a, b, c, d])
        }
        Shape::Curve(Curve::SigmoidExcess, _) => {
            bail!("DSIGM is 0 where the second sigmoid is the higher, and dsigmf is not")
        }
        Shape::Curve(curve, parameters) => {
            let lacking = || Error::new(format!("MATLAB has no {curve:?} shape"));
            (keyword_for(curve, CURVES).ok_or_else(lacking)?, parameters[..curve.arity()].to_vec())
        }
    })
}

/// The corners of the trapezoid that the points draw, if they draw one.
fn trapezoid(points: &[(f64, f64)]) -> Option<[f64; 4]> {
    if points.iter().all(|point| point.1 == 0.0) {
        return Some([HUGE; 4]);
    }
    let first = points.iter().position(|point| point.1 == 1.0)?;
    let last = points.iter().rposition(|point| point.1 == 1.0)?;
    let is_foot = |point: &&(f64, f64)| point.1 == 0.0;
    let (a, b) = match first {
        0 => (-2.0 * HUGE, -HUGE),
        _ => (points[..first].iter().rfind(is_foot)?.0, points[first].0),
    };
    let (c, d) = match &points[last + 1..] {
        [] => (HUGE, 2.0 * HUGE),
        after => (points[last].0, after.iter().find(is_foot)?.0),
    };
    // At an upright rising edge the points give 0, where equal corners would give 1.
    let b = if a == b { b.next_up() } else { b };
    let corners = [a, b, c.max(b), d.max(b)];

    // Both are straight between the points, so a few probes in each stretch settle it.
    let (drawn, trapezoid) =
        (Shape::Points(points.to_vec()), Shape::Curve(Curve::Trapezoid, corners));
    let within =
        |pair: &[(f64, f64)]| [0.25, 0.75].map(|t| pair[0].0 + t * (pair[1].0 - pair[0].0));
    let beyond = points[points.len() - 1].0.next_up();
    let mut probes = points
        .iter()
        .map(|point| point.0)
        .chain([beyond])
        .chain(points.windows(2).flat_map(within));
    probes.all(|x| (drawn.membership(x) - trapezoid.membership(x)).abs() < 1e-12).then_some(corners)
}

/// A set that holds one sample point and none of its neighbours, which are `step` away.
pub fn spike(x: f64, step: f64) -> Shape {
    Shape::Curve(Curve::Trapezoid, [-0.5, -0.25, 0.25, 0.5].map(|offset| x + offset * step))
}
