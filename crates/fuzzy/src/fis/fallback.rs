//! FCL's `DEFAULT` in a format whose only default is the middle of the range.

use folkplay_text::quote;

use super::shapes::spike;
use crate::Warning;
use crate::error::{Result, bail};
use crate::number::Exact;
use crate::operator::Operator::*;
use crate::rule::{Clause, Condition, Rule};
use crate::shape::Shape;
use crate::system::{Defuzzifier, Fallback, System, Term, Variable};

/// The weight of a rule that is lost in rounding wherever another one fires.
const NEGLIGIBLE: f64 = 1e-200;

pub fn adapt(system: &mut System, notes: &mut Vec<String>) -> Result<()> {
    for output in 0..system.outputs.len() {
        let (variable, method) = (&mut system.outputs[output], system.methods[output]);
        let (name, (low, high), middle) =
            (quote(&variable.name), variable.range, variable.middle());
        let default = match method.fallback {
            Fallback::Middle => continue,
            Fallback::Value(value) if (value - middle).abs() <= 1e-14 * (high - low) => continue,
            Fallback::Value(value) if method.is_crisp => {
                // A Sugeno output's range has no other effect.
                let reach = (value - low).abs().max((value - high).abs());
                variable.range = (value - reach, value + reach);
                notes.push(format!(
                    "The range of {name} is widened to have its DEFAULT in the middle."
                ));
                continue;
            }
            Fallback::Value(value) => Some(value),
            Fallback::Previous(_) => None,
        };
        if always_fires(system, output) {
            continue;
        }
        let Some(default) = default else {
            bail!("DEFAULT := NC for {name}: where no rule fires, MATLAB gives {}", Exact(middle));
        };
        let (value, middle) = (Exact(default), Exact(middle));
        if add_default_rules(system, output, default).is_none() {
            bail!(
                "DEFAULT := {value} for {name}: where no rule fires, MATLAB gives {middle}, \
                 and no rule can give {value} instead"
            );
        }
        notes.push(format!(
            "The rules of weight about {NEGLIGIBLE:e} give {name} its DEFAULT of {value} where no other \
             rule fires, at 101 sample points. Without them it would be {middle}."
        ));
    }
    Ok(())
}

/// Adds rules of negligible weight that always fire, for the sample points on either side of the
/// default.
fn add_default_rules(system: &mut System, output: usize, default: f64) -> Option<()> {
    let (low, high) = system.outputs[output].range;
    let step = (high - low) / (System::SAMPLES - 1) as f64;
    let steps =
        Some((default - low) / step).filter(|_| low < high && (low..=high).contains(&default))?;
    let shares = if (steps - steps.round()).abs() < 1e-10 {
        vec![(steps.round(), 1.0)]
    } else if system.methods[output].defuzzifier == Defuzzifier::Centroid {
        vec![(steps.floor(), 1.0 - steps.fract()), (steps.ceil(), steps.fract())]
    } else {
        return None;
    };

    let (anything, terms) = (Shape::Points(vec![(0.0, 1.0)]), &mut system.inputs[0].terms);
    let term = terms.iter().position(|term| term.shape == anything).unwrap_or_else(|| {
        terms.push(Term { name: "anything".into(), shape: anything });
        terms.len() - 1
    });
    let always = Clause { variable: 0, term, negated: false };
    let implication = system.rules.first().map_or(Min, |rule| rule.implication);
    for ((steps, share), name) in shares.into_iter().zip(["otherwise", "otherwise2"]) {
        let terms = &mut system.outputs[output].terms;
        terms.push(Term { name: name.into(), shape: spike(low + steps * step, step) });
        let (number, term) = (system.rules.len() + 1, terms.len() - 1);
        system.rules_mut().push(Rule {
            number,
            label: name.into(),
            condition: Condition::Is(always),
            conclusions: vec![Clause { variable: output, term, negated: false }],
            weight: NEGLIGIBLE * share,
            implication,
        });
    }
    Some(())
}

/// Whether it can be shown that some rule fires for the output, whatever the inputs.
///
/// Under the usual operators that depends only on which degrees are 0 and which are 1. With
/// straight-sided terms, that is the same throughout each cell between their corners.
fn always_fires(system: &System, output: usize) -> bool {
    const MAX_WORK: usize = 20_000_000;
    let mut operators = system.rules.iter().flat_map(|rule| rule.condition.operators());
    let is_usual = operators.all(|it| matches!(it, Min | Max | Product | ProbabilisticSum));
    let Some(probes) = system.inputs.iter().map(probes).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let cells = probes.iter().fold(1, |cells: usize, it| cells.saturating_mul(it.len()));
    let mut size: usize =
        system.inputs.iter().chain(&system.outputs).map(|it| it.terms.len()).sum();
    system.rules.iter().for_each(|rule| rule.condition.walk(&mut |_| size += 1));
    if !is_usual || cells.saturating_mul(size) > MAX_WORK / system.outputs.len() {
        return false;
    }
    let (mut evaluator, mut values) = (system.compile(), vec![0.0; system.outputs.len()]);
    (0..cells).all(|mut cell| {
        let pick = |probes: &Vec<f64>| {
            let x = probes[cell % probes.len()];
            cell /= probes.len();
            x
        };
        let warnings = evaluator.eval(&Vec::from_iter(probes.iter().map(pick)), &mut values);
        warnings.is_ok_and(|all| all.iter().all(|it| it != Warning::NoRuleFired { output }))
    })
}

/// Each corner, a value between each two, and one beyond each end.
fn probes(input: &Variable) -> Option<Vec<f64>> {
    let corners =
        input.terms.iter().map(|term| term.shape.corners()).collect::<Option<Vec<_>>>()?;
    let mut corners = corners.concat();
    corners.push(input.range.0);
    corners.sort_by(f64::total_cmp);
    corners.dedup();
    let between = corners.windows(2).map(|pair| pair[0].midpoint(pair[1]));
    let beyond = [corners[0].next_down(), corners[corners.len() - 1].next_up()];
    Some(corners.iter().copied().chain(between).chain(beyond).collect())
}
