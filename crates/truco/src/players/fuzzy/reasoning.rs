//! Explains a decision: the inputs, the rules that fired, and the probabilities that they gave.

use std::fmt;

use folkplay_core::Explanation;
use folkplay_fuzzy::{Term, Variable};
use serde::Serialize;

use super::controller::{Controller, Role};
use crate::rules::{Action, Card};

/// What is kept of a move, to explain it.
#[derive(Default)]
pub struct Trace {
    pub held: Vec<Card>,
    pub aggression: f64,
    pub consulted: Vec<Role>,
    /// The moves that it might have made, with their chances. The one that it made comes first.
    pub chances: Vec<(Action, f64)>,
}

impl Trace {
    /// Gives a move this share of the chance that the moves considered before it have left.
    pub fn consider(&mut self, action: Action, share: f64) {
        /// A centroid misses 0 and 1 by rounding.
        const NEGLIGIBLE: f64 = 1e-6;
        let left = 1.0 - self.chances.iter().map(|(_, chance)| chance).sum::<f64>();
        let chance = left * if share > 1.0 - NEGLIGIBLE { 1.0 } else { share };
        if chance > NEGLIGIBLE {
            match self.chances.iter_mut().find(|(known, _)| *known == action) {
                Some((_, known)) => *known += chance,
                None => self.chances.push((action, chance)),
            }
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "truco.ts"))]
struct Reasoning {
    /// The cards that the seat held.
    cards: Vec<String>,
    /// The opponents' index, from -12 to 12.
    aggression: f64,
    /// The moves that it might have made, with their chances. The one that it made comes first.
    chances: Vec<(String, f64)>,
    controllers: Vec<Consultation>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "truco.ts"))]
struct Consultation {
    name: String,
    inputs: Vec<Reading>,
    rules: Vec<FiredRule>,
    outputs: Vec<Reading>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "truco.ts"))]
struct Reading {
    name: String,
    value: f64,
    range: (f64, f64),
    terms: Vec<TermReading>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "truco.ts"))]
struct TermReading {
    name: String,
    /// How well an input fits it, or how strongly the rules concluded it.
    degree: f64,
    /// Its membership function, as corners in percent of the range and of full membership.
    outline: Vec<(f64, f64)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "truco.ts"))]
struct FiredRule {
    number: usize,
    text: String,
    strength: f64,
}

pub fn explain(trace: &Trace, controllers: &[Controller]) -> Option<Explanation> {
    let consulted = trace.consulted.iter().map(|&role| &controllers[role as usize]);
    let reasoning = Reasoning {
        cards: trace.held.iter().map(ToString::to_string).collect(),
        aggression: trace.aggression,
        chances: trace.chances.iter().map(|(mv, chance)| (mv.to_string(), *chance)).collect(),
        controllers: consulted.map(consultation).collect::<Option<_>>()?,
    };
    let data = serde_json::to_value(&reasoning).ok().filter(|_| !trace.consulted.is_empty())?;
    Some(Explanation { text: reasoning.to_string(), data })
}

fn consultation(controller: &Controller) -> Option<Consultation> {
    let system = &controller.system;
    let found = system.explain(&controller.readings).ok()?;
    let reading = |(variable, found): (&Variable, &folkplay_fuzzy::Reading)| Reading {
        name: variable.name().into(),
        value: found.value,
        range: variable.range(),
        terms: (variable.terms().iter().zip(&found.terms))
            .map(|(term, found)| TermReading {
                name: term.name().into(),
                degree: found.degree,
                outline: outline(term, variable.range()),
            })
            .collect(),
    };
    let rule = |rule: folkplay_fuzzy::FiredRule| FiredRule {
        number: rule.number,
        text: rule.text,
        strength: rule.strength,
    };
    Some(Consultation {
        name: controller.role.to_string(),
        inputs: system.inputs().iter().zip(&found.inputs).map(reading).collect(),
        outputs: system.outputs().iter().zip(&found.outputs).map(reading).collect(),
        rules: found.rules.into_iter().map(rule).collect(),
    })
}

fn outline(term: &Term, (low, high): (f64, f64)) -> Vec<(f64, f64)> {
    let height = |x: i32| 100.0 * term.membership(low + (high - low) * f64::from(x) / 100.0);
    let is_corner =
        |&x: &i32| x % 100 == 0 || (height(x - 1) + height(x + 1) - 2.0 * height(x)).abs() > 0.01;
    (0..=100).filter(is_corner).map(|x| (x.into(), height(x).round())).collect()
}

impl fmt::Display for Reasoning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Holding {}; aggression index {:+.1}", self.cards.join(" "), self.aggression)?;
        for Consultation { name, inputs, rules, outputs } in &self.controllers {
            write!(f, "\n\n{name}")?;
            inputs.iter().try_for_each(|input| write!(f, "\n  {input}"))?;
            for FiredRule { number, text, strength } in rules {
                write!(f, "\n  rule {number}, at {strength:.2}: {text}")?;
            }
            outputs.iter().try_for_each(|output| write!(f, "\n  so {output}"))?;
        }
        Ok(())
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms = self.terms.iter().filter(|term| term.degree > 0.0);
        let terms: Vec<_> = terms.map(|term| format!("{} {:.2}", term.name, term.degree)).collect();
        // Adding zero turns a rounded -0 into 0.
        let value = (100.0 * self.value).round() / 100.0 + 0.0;
        write!(f, "{} = {value} ({})", self.name, terms.join(", "))
    }
}
