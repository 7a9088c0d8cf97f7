//! Why a system gave the values that it gave.

use std::collections::HashMap;

use serde::Serialize;

use crate::error::Result;
use crate::{Evaluator, System, Term, Variable, Warnings};

/// One evaluation, step by step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// Each input, with its degree in each of its terms.
    pub inputs: Vec<Reading>,
    /// The rules whose strength is above 0, in the file's order.
    pub rules: Vec<FiredRule>,
    /// Each output, with how strongly each of its terms was concluded.
    pub outputs: Vec<Reading>,
    /// The evaluation's warnings, in words.
    pub warnings: Vec<String>,
    /// The same warnings, as [`Evaluator::eval`] gives them.
    #[serde(skip)]
    pub flags: Warnings,
}

/// A variable in one evaluation.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// The variable's name.
    pub name: String,
    /// Its value.
    pub value: f64,
    /// Its terms, in the file's order. If rules conclude that an output is not some term,
    /// `not TERM` follows them.
    pub terms: Vec<Degree>,
}

/// How far a term holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Degree {
    /// The term's name.
    pub name: String,
    /// From 0 to 1, or more for an output whose rules are summed.
    pub degree: f64,
}

/// A rule that fired.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FiredRule {
    /// Its place among the file's rules, from 1.
    pub number: usize,
    /// What the file calls it: the number again in `.fis`, and whatever follows `RULE` in FCL.
    pub label: String,
    /// The rule in words.
    pub text: String,
    /// Its weight, from 0 to 1.
    pub weight: f64,
    /// How far its condition holds, times its weight.
    pub strength: f64,
}

impl System {
    /// Evaluates once, and tells which rules fired and how strongly.
    ///
    /// This compiles the system each time; [`Evaluator::explain`] does not.
    ///
    /// ```
    /// # let bytes = include_bytes!("../examples/tipper.fis");
    /// let explanation = folkplay_fuzzy::System::read(bytes)?.explain(&[9.0, 3.5])?;
    /// let rule = &explanation.rules[0];
    /// assert_eq!(rule.text, "if service is poor or food is bland then tip is small");
    /// assert_eq!(rule.strength, 0.5);
    /// assert_eq!(explanation.outputs[0].terms[0].degree, 0.5);
    /// # Ok::<(), folkplay_fuzzy::Error>(())
    /// ```
    pub fn explain(&self, inputs: &[f64]) -> Result<Explanation> {
        self.compile().explain(inputs)
    }
}

impl Evaluator {
    /// Evaluates, and tells which rules fired and how strongly.
    pub fn explain(&mut self, inputs: &[f64]) -> Result<Explanation> {
        let mut outputs = vec![0.0; self.system().outputs.len()];
        let warnings = self.eval(inputs, &mut outputs)?;
        Ok(Explanation::new(self.system(), inputs, &self.strengths, &outputs, warnings))
    }
}

impl Explanation {
    /// From the strength of every rule, and the value of every variable.
    fn new(
        system: &System,
        inputs: &[f64],
        strengths: &[f64],
        outputs: &[f64],
        flags: Warnings,
    ) -> Self {
        let warnings = flags.iter().map(|it| it.describe(system, inputs, outputs)).collect();
        let reading = |variable: &Variable, value: f64, is_input: bool| {
            let degree = |term: &Term| Degree {
                name: term.name.clone(),
                degree: if is_input { term.membership(value) } else { 0.0 },
            };
            let terms = variable.terms.iter().map(degree).collect();
            Reading { name: variable.name.clone(), value, terms }
        };
        let inputs = system.inputs.iter().zip(inputs).map(|(it, &x)| reading(it, x, true));
        let mut outputs: Vec<_> =
            system.outputs.iter().zip(outputs).map(|(it, &y)| reading(it, y, false)).collect();

        let mut rules = Vec::new();
        let mut negations = HashMap::new();
        for (rule, &strength) in system.rules.iter().zip(strengths).filter(|it| *it.1 > 0.0) {
            for clause in &rule.conclusions {
                let terms = &mut outputs[clause.variable].terms;
                let mut index = clause.term;
                if clause.negated {
                    index = *negations.entry(clause).or_insert_with(|| {
                        let name = format!("not {}", terms[index].name);
                        terms.push(Degree { name, degree: 0.0 });
                        terms.len() - 1
                    });
                }
                let aggregation = system.methods[clause.variable].aggregation;
                terms[index].degree = aggregation.apply(terms[index].degree, strength);
            }
            rules.push(FiredRule {
                number: rule.number,
                label: rule.label.clone(),
                text: rule.text(system, str::to_string),
                weight: rule.weight,
                strength,
            });
        }
        Self { inputs: inputs.collect(), rules, outputs, warnings, flags }
    }
}
