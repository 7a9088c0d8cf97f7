//! Fuzzification, and the firing strength of each rule.
//!
//! All conditions become one straight list of operations. Each one fills a register, and a part
//! that several rules share is computed once.

use std::collections::HashMap;

use crate::System;
use crate::operator::Operator;
use crate::rule::{Clause, Condition};
use crate::shape::Shape;

// The registers hold these two constants, then the degree of each input's terms, then the ops.
const NEVER: usize = 0;
const ALWAYS: usize = 1;
const FIRST_DEGREE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Op {
    Not(usize),
    /// The NOT of an AND or an OR.
    NotJoined(usize),
    Join(Operator, usize, usize),
}

#[derive(Debug)]
pub struct CompiledConditions {
    /// Each term, with its input.
    terms: Vec<(usize, Shape)>,
    ops: Vec<Op>,
    /// Each rule's register and weight.
    rules: Vec<(usize, f64)>,
}

impl CompiledConditions {
    pub fn new(system: &System) -> Self {
        let (mut terms, mut first_degrees) = (Vec::new(), Vec::new());
        for (index, input) in system.inputs.iter().enumerate() {
            first_degrees.push(FIRST_DEGREE + terms.len());
            terms.extend(input.terms.iter().map(|term| (index, term.shape.clone())));
        }
        let first_op = FIRST_DEGREE + terms.len();
        let mut compiler = Compiler { first_degrees, first_op, ..Compiler::default() };
        let rules = system.rules.iter().map(|it| (compiler.compile(&it.condition), it.weight));
        Self { terms, rules: rules.collect(), ops: compiler.ops }
    }

    pub fn registers(&self) -> Vec<f64> {
        let mut registers = vec![0.0; FIRST_DEGREE + self.terms.len() + self.ops.len()];
        registers[ALWAYS] = 1.0;
        registers
    }

    #[inline(always)]
    pub fn run(&self, inputs: &[f64], registers: &mut [f64], strengths: &mut [f64]) {
        for (degree, (input, shape)) in registers[FIRST_DEGREE..].iter_mut().zip(&self.terms) {
            *degree = shape.membership(inputs[*input]);
        }
        for (op, register) in self.ops.iter().zip(FIRST_DEGREE + self.terms.len()..) {
            registers[register] = match *op {
                Op::Not(a) => 1.0 - registers[a],
                // `1 + b - b` can miss 1 by a rounding error, which must not make a rule fire.
                Op::NotJoined(a) if registers[a] >= 1.0 - f64::EPSILON => 0.0,
                Op::NotJoined(a) => 1.0 - registers[a],
                Op::Join(operator, a, b) => operator.apply(registers[a], registers[b]),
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
    first_op: usize,
    ops: Vec<Op>,
    known: HashMap<Op, usize>,
}

impl Compiler {
    /// The register that will hold the condition's degree.
    fn compile(&mut self, condition: &Condition) -> usize {
        match condition {
            &Condition::Is(Clause { variable, term, negated }) => {
                let degree = self.first_degrees[variable] + term;
                if negated { self.add(Op::Not(degree)) } else { degree }
            }
            Condition::Not(inner) => {
                let inner = self.compile(inner);
                self.add(Op::NotJoined(inner))
            }
            Condition::Join(operator, parts) => {
                let parts: Vec<_> = parts.iter().map(|part| self.compile(part)).collect();
                let joined = parts.into_iter().reduce(|a, b| self.add(Op::Join(*operator, a, b)));
                joined.unwrap_or(if operator.is_and() { ALWAYS } else { NEVER })
            }
        }
    }

    fn add(&mut self, op: Op) -> usize {
        *self.known.entry(op).or_insert_with(|| {
            self.ops.push(op);
            self.first_op + self.ops.len() - 1
        })
    }
}
