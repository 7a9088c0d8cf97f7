//! Singletons and other crisp outputs as `.fis` can hold them.
//!
//! A Sugeno system adds its rules up, one row each. FCL can do otherwise, and its singletons then
//! become narrow Mamdani sets, each on one of the sample points.

use std::collections::HashSet;

use folkplay_text::quote;

use super::{rows, shapes};
use crate::error::{Result, bail};
use crate::operator::Operator;
use crate::shape::Shape;
use crate::system::{Defuzzifier, Fallback, System, span};

pub fn adapt(system: &mut System, notes: &mut Vec<String>) -> Result<()> {
    let crisp: Vec<_> =
        (0..system.outputs.len()).filter(|&it| system.methods[it].is_crisp).collect();
    let Some(obstacle) = crisp.iter().find_map(|&output| obstacle(system, output)) else {
        return Ok(());
    };
    for output in crisp {
        let (variable, method) = (&mut system.outputs[output], &mut system.methods[output]);
        let (name, values) = (quote(&variable.name), Vec::from_iter(variable.constants()));
        let range = grid(&values, method.fallback).filter(|_| values.len() == variable.terms.len());
        let Some((low, high)) = range else {
            bail!(
                "the output {name}: it is not Sugeno, because {obstacle}, \
                 and its terms do not all fall on the 101 points of a Mamdani output"
            );
        };
        if method.fallback == Fallback::Middle {
            method.fallback = Fallback::Value(variable.middle());
        }
        for (term, value) in variable.terms.iter_mut().zip(values) {
            term.shape = shapes::spike(value, (high - low) / STEPS as f64);
        }
        (variable.range, method.is_crisp) = ((low, high), false);
        notes.push(format!(
            "The singletons of {name} are narrow Mamdani sets, exact at 101 sample points, \
             because {obstacle}."
        ));
    }
    Ok(())
}

/// What keeps a crisp output from being a Sugeno one.
fn obstacle(system: &System, output: usize) -> Option<String> {
    let (variable, method) = (&system.outputs[output], system.methods[output]);
    if !system.methods.iter().all(|method| method.is_crisp) {
        return Some("another output has fuzzy sets".into());
    }
    if !matches!(method.defuzzifier, Defuzzifier::Centroid | Defuzzifier::WeightedSum) {
        return Some("the method is not a weighted mean".into());
    }
    let mut concluded = HashSet::new();
    for rule in system.rules.iter() {
        let clauses: Vec<_> = rule.conclusions.iter().filter(|it| it.variable == output).collect();
        if clauses.len() != 1 && !method.omitted_is_zero {
            return Some(format!("rule {} does not conclude each output once", rule.label));
        }
        if method.aggregation == Operator::Sum {
            continue;
        }
        if rows::as_row(&rule.condition).is_none() {
            return Some(format!(
                "rule {} takes several rows, which Sugeno would add up",
                rule.label
            ));
        }
        for clause in clauses {
            let term = &variable.terms[clause.term];
            let point = match term.shape {
                Shape::Constant(value) => Ok(value.to_bits()),
                _ => Err(clause.term),
            };
            if !concluded.insert(point) {
                let (term, accumulation) = (quote(&term.name), method.aggregation);
                return Some(format!(
                    "the rules for {term} are joined by {accumulation}, not added"
                ));
            }
        }
    }
    None
}

const STEPS: usize = System::SAMPLES - 1;

/// A range whose sample points include all the values and, if possible, has the default in its middle.
fn grid(values: &[f64], fallback: Fallback) -> Option<(f64, f64)> {
    let step_from = |origin: f64, most_steps: usize| {
        let reach = values.iter().map(|value| (value - origin).abs()).fold(0.0, f64::max);
        let reach = if reach > 0.0 { reach } else { 1.0 };
        (1..=most_steps).rev().map(|steps| reach / steps as f64).find(|step| {
            let mut steps = values.iter().map(|value| (value - origin) / step);
            steps.all(|steps| (steps - steps.round()).abs() < 1e-10)
        })
    };
    if let Fallback::Value(middle) = fallback
        && let Some(step) = step_from(middle, STEPS / 2)
    {
        let half = step * (STEPS / 2) as f64;
        return Some((middle - half, middle + half));
    }
    let (low, _) = span(values.iter().copied())?;
    Some((low, low + step_from(low, STEPS)? * STEPS as f64))
}
