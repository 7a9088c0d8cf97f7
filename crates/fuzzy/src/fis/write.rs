//! Writing a `.fis` file. An error here completes the sentence ".fis cannot express ...".

use std::fmt::Write;

use folkplay_text::quote;

use super::keywords::{AGGREGATIONS, ANDS, MAMDANI, ORS, SUGENO};
use super::{fallback, rows, shapes, singletons};
use crate::error::{Error, Result, bail, keyword_for};
use crate::number::{Exact, spaced};
use crate::operator::Operator::{self, *};
use crate::rule::{Clause, Condition, Rule};
use crate::system::{System, Variable};

pub fn write(mut system: System, notes: &mut Vec<String>) -> Result<String> {
    shapes::adapt(&mut system, notes);
    singletons::adapt(&mut system, notes)?;
    fallback::adapt(&mut system, notes)?;
    rows::adapt(&mut system, notes)?;

    let mut text = head(&system)?;
    for (kind, variables) in [("Input", &system.inputs), ("Output", &system.outputs)] {
        for (variable, number) in variables.iter().zip(1..) {
            text += &format!("\n[{kind}{number}]\n{}", section(variable)?);
        }
    }
    text += "\n[Rules]\n";
    text.extend(system.rules.iter().map(|rule| row(rule, &system)));
    Ok(text)
}

fn head(system: &System) -> Result<String> {
    let System { name, inputs, outputs, methods, rules, .. } = system;
    let is_sugeno = methods[0].is_crisp;
    let joins = || rules.iter().flat_map(|rule| rule.condition.operators());
    let and = shared("AND operators", joins().filter(|it| it.is_and()))?;
    let or = shared("OR operators", joins().filter(|it| !it.is_and()))?;
    let (and, or) = Operator::and_or(and, or);
    let (implication, aggregation) = if is_sugeno {
        (Some(Product), Some(Sum))
    } else {
        let implication = shared("ACT operators", rules.iter().map(|rule| rule.implication))?;
        (implication, shared("ACCU operators", methods.iter().map(|it| it.aggregation))?)
    };
    let defuzzifier = shared("defuzzification methods", methods.iter().map(|it| it.defuzzifier))?;
    let defuzzifier =
        defuzzifier.and_then(|it| keyword_for(it, if is_sugeno { SUGENO } else { MAMDANI }));

    let name = if name.is_empty() { "system" } else { name };
    let kind = if is_sugeno { "sugeno" } else { "mamdani" };
    let mut text = format!("[System]\nName='{name}'\nType='{kind}'\nVersion=2.0\n");
    let _ = writeln!(text, "NumInputs={}\nNumOutputs={}", inputs.len(), outputs.len());
    let _ = writeln!(text, "NumRules={}", rules.len());
    for (key, operator, table) in [
        ("AndMethod", and, ANDS),
        ("OrMethod", or, ORS),
        ("ImpMethod", implication.unwrap_or(Min), ANDS),
        ("AggMethod", aggregation.unwrap_or(Max), AGGREGATIONS),
    ] {
        let Some(name) = keyword_for(operator, table) else {
            bail!("the operator {operator}: MATLAB has no such {key}");
        };
        let _ = writeln!(text, "{key}='{name}'");
    }
    Ok(text + &format!("DefuzzMethod='{}'\n", defuzzifier.unwrap_or("centroid")))
}

/// The one value that a setting has throughout, if it has any.
fn shared<T: PartialEq>(what: &str, mut values: impl Iterator<Item = T>) -> Result<Option<T>> {
    let first = values.next();
    if values.any(|value| Some(value) != first) {
        bail!("two different {what} in one system");
    }
    Ok(first)
}

fn section(Variable { name, range, terms, .. }: &Variable) -> Result<String> {
    let range = spaced(&[range.0, range.1]);
    let mut text = format!("Name='{name}'\nRange=[{range}]\nNumMFs={}\n", terms.len());
    for (term, number) in terms.iter().zip(1..) {
        let (kind, parameters) = shapes::write(&term.shape).map_err(|error| {
            Error::new(format!("the term {} of {}: {error}", quote(&term.name), quote(name)))
        })?;
        let _ = writeln!(text, "MF{number}='{}':'{kind}',[{}]", term.name, spaced(&parameters));
    }
    Ok(text)
}

fn row(rule: &Rule, system: &System) -> String {
    let mut premises = Vec::new();
    rule.condition.walk(&mut |part| {
        if let Condition::Is(clause) = part {
            premises.push(*clause);
        }
    });
    let is_or = matches!(rule.condition, Condition::Join(operator, _) if !operator.is_and());
    let (inputs, outputs) = (system.inputs.len(), system.outputs.len());
    let (premises, conclusions) = (indices(&premises, inputs), indices(&rule.conclusions, outputs));
    format!("{premises}, {conclusions} ({}) : {}\n", Exact(rule.weight), 1 + u8::from(is_or))
}

fn indices(clauses: &[Clause], variables: usize) -> String {
    let mut indices = vec![0.0; variables];
    for clause in clauses {
        indices[clause.variable] =
            (clause.term + 1) as f64 * if clause.negated { -1.0 } else { 1.0 };
    }
    spaced(&indices)
}
