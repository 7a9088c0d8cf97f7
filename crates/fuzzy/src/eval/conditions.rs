//! From inputs to the strength of each rule.
//!
//! All conditions become one straight list of steps. Each step fills a register, and a part that
//! several rules share is computed once.

use std::collections::HashMap;

use crate::System;
use crate::operator::Operator;
use crate::rule::{Clause, Condition};
use crate::shape::Shape;

// The registers hold these two constants, then the degree of each input's terms, then the steps.
const NEVER: usize = 0;
const ALWAYS: usize = 1;
const FIRST_DEGREE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Not(usize),
    NotJoined(usize),
    Join(Operator, usize, usize),
}

#[derive(Debug)]
pub struct Conditions {
    /// Each term, with its input.
    terms: Vec<(usize, Shape)>,
    steps: Vec<Step>,
    /// Each rule's register and weight.
    rules: Vec<(usize, f64)>,
}

impl Conditions {
    pub fn new(system: &System) -> Self {
        let (mut terms, mut first_degrees) = (Vec::new(), Vec::new());
        for (index, input) in system.inputs.iter().enumerate() {
            first_degrees.push(FIRST_DEGREE + terms.len());
            terms.extend(input.terms.iter().map(|term| (index, term.shape.clone())));
        }
        let first_step = FIRST_DEGREE + terms.len();
        let mut compiler = Compiler { first_degrees, first_step, ..Compiler::default() };
        let rules = system.rules.iter().map(|it| (compiler.compile(&it.condition), it.weight));
        Self { terms, rules: rules.collect(), steps: compiler.steps }
    }

    pub fn registers(&self) -> Vec<f64> {
        let mut registers = vec![0.0; FIRST_DEGREE + self.terms.len() + self.steps.len()];
        registers[ALWAYS] = 1.0;
        registers
    }

    #[inline(always)]
    pub fn run(&self, inputs: &[f64], registers: &mut [f64], strengths: &mut [f64]) {
        for (degree, (input, shape)) in registers[FIRST_DEGREE..].iter_mut().zip(&self.terms) {
            *degree = shape.membership(inputs[*input]);
        }
        for (step, register) in self.steps.iter().zip(FIRST_DEGREE + self.terms.len()..) {
            registers[register] = match *step {
                Step::Not(a) => 1.0 - registers[a],
                // `1 + b - b` can miss 1 by a hair, which must not make a rule fire.
                Step::NotJoined(a) if registers[a] >= 1.0 - f64::EPSILON => 0.0,
                Step::NotJoined(a) => 1.0 - registers[a],
                Step::Join(operator, a, b) => operator.apply(registers[a], registers[b]),
            };
        }
        for (strength, &(register, weight)) in strengths.iter_mut().zip(&self.rules) {
            *strength = weight * registers[register];
        }
    }
}

#[derive(Default)]
struct Compiler {
    first_degrees: Vec<usize>,
    first_step: usize,
    steps: Vec<Step>,
    known: HashMap<Step, usize>,
}

impl Compiler {
    /// The register that will hold the condition's degree.
    fn compile(&mut self, condition: &Condition) -> usize {
        match condition {
            &Condition::Is(Clause { variable, term, negated }) => {
                let degree = self.first_degrees[variable] + term;
                if negated { self.add(Step::Not(degree)) } else { degree }
            }
            Condition::Not(inner) => {
                let inner = self.compile(inner);
                self.add(Step::NotJoined(inner))
            }
            Condition::Join(operator, parts) => {
                let parts: Vec<_> = parts.iter().map(|part| self.compile(part)).collect();
                let joined = parts.into_iter().reduce(|a, b| self.add(Step::Join(*operator, a, b)));
                joined.unwrap_or(if operator.is_and() { ALWAYS } else { NEVER })
            }
        }
    }

    fn add(&mut self, step: Step) -> usize {
        *self.known.entry(step).or_insert_with(|| {
            self.steps.push(step);
            self.first_step + self.steps.len() - 1
        })
    }
}
