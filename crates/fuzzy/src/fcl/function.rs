//! jFuzzyLogic's `FUNCTION` terms, as far as they are linear in the inputs.

use super::names::Scope;
use super::tokens::{TokenKind, Tokens, deeper};
use crate::error::{Result, bail};
use crate::limits::MAGNITUDE;
use crate::shape::Shape;

const NOT_LINEAR: &str = "a FUNCTION must be linear in the inputs, as in 2 * x - y + 1";

pub fn read(tokens: &mut Tokens, inputs: &Scope) -> Result<Shape> {
    let mut factors = sum(tokens, inputs, 0)?;
    if !factors.iter().all(|factor| factor.abs() <= MAGNITUDE) {
        bail!("the FUNCTION divides by 0, or has a factor beyond {MAGNITUDE:e}");
    }
    let constant = factors.pop().unwrap_or_default();
    Ok(Shape::Linear(factors, constant))
}

/// A factor for each input, then a constant.
type Linear = Vec<f64>;

fn sum(tokens: &mut Tokens, inputs: &Scope, depth: usize) -> Result<Linear> {
    let mut total = product(tokens, inputs, depth)?;
    // The sign is left for the next term to take.
    while tokens.next.is("+") || tokens.next.is("-") {
        let term = product(tokens, inputs, depth)?;
        total.iter_mut().zip(term).for_each(|(total, term)| *total += term);
    }
    Ok(total)
}

fn product(tokens: &mut Tokens, inputs: &Scope, depth: usize) -> Result<Linear> {
    let constant =
        |it: &Linear| it[..inputs.len()].iter().all(|&it| it == 0.0).then(|| it[inputs.len()]);
    let mut left = factor(tokens, inputs, depth)?;
    while ["*", "/", "^", "%"].contains(&tokens.next.text) {
        let (sign, right) = (tokens.take().text, factor(tokens, inputs, depth)?);
        left = match (constant(&left), sign, constant(&right)) {
            (_, "*", Some(scale)) => left.iter().map(|it| it * scale).collect(),
            (_, "/", Some(scale)) => left.iter().map(|it| it / scale).collect(),
            (Some(scale), "*", _) => right.iter().map(|it| it * scale).collect(),
            _ => bail!("{NOT_LINEAR}"),
        };
    }
    Ok(left)
}

fn factor(tokens: &mut Tokens, inputs: &Scope, depth: usize) -> Result<Linear> {
    let mut sign = 1.0;
    while tokens.next.is("+") || tokens.next.is("-") {
        sign *= if tokens.take().is("-") { -1.0 } else { 1.0 };
    }
    let mut linear = vec![0.0; inputs.len() + 1];
    if tokens.eat("(") {
        linear = sum(tokens, inputs, deeper(depth)?)?;
        tokens.expect(")")?;
    } else if tokens.next.kind == TokenKind::Word {
        let word = tokens.take();
        if tokens.next.is("(") {
            bail!("{NOT_LINEAR}");
        }
        linear[inputs.find("input", word)?] = 1.0;
    } else {
        linear[inputs.len()] = tokens.number()?;
    }
    Ok(linear.iter().map(|it| it * sign + 0.0).collect())
}
