//! Rules and their conditions.

use crate::error::{Result, bail};
use crate::number::Exact;
use crate::operator::Operator;

/// "The variable is the term", or is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Clause {
    pub variable: usize,
    pub term: usize,
    pub negated: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Is(Clause),
    Not(Box<Condition>),
    /// An AND of nothing always holds, and an OR of nothing never does.
    Join(Operator, Vec<Condition>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// Its place in the file, from 1.
    pub number: usize,
    /// What the file calls it.
    pub label: String,
    pub condition: Condition,
    pub conclusions: Vec<Clause>,
    pub weight: f64,
    /// A t-norm.
    pub implication: Operator,
}

pub fn weight(value: f64) -> Result<f64> {
    if !(0.0..=1.0).contains(&value) {
        bail!("a rule's weight is from 0 to 1, not {}", Exact(value));
    }
    Ok(value)
}

impl Condition {
    pub fn join(operator: Operator, mut parts: Vec<Self>) -> Self {
        parts.shrink_to_fit();
        if parts.len() == 1 { parts.remove(0) } else { Self::Join(operator, parts) }
    }

    pub fn negate(self) -> Self {
        match self {
            Self::Is(clause) => Self::Is(Clause { negated: !clause.negated, ..clause }),
            other => Self::Not(Box::new(other)),
        }
    }

    /// Calls `visit` with this condition and with each one inside it.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        match self {
            Self::Is(_) => {}
            Self::Not(inner) => inner.walk(visit),
            Self::Join(_, parts) => parts.iter().for_each(|part| part.walk(visit)),
        }
    }

    pub fn for_each_clause(&mut self, change: &mut impl FnMut(&mut Clause)) {
        match self {
            Self::Is(clause) => change(clause),
            Self::Not(inner) => inner.for_each_clause(change),
            Self::Join(_, parts) => parts.iter_mut().for_each(|it| it.for_each_clause(change)),
        }
    }

    /// The distinct operators that join something.
    pub fn operators(&self) -> Vec<Operator> {
        let mut found = Vec::new();
        self.walk(&mut |part| match part {
            Self::Join(operator, parts) if !parts.is_empty() && !found.contains(operator) => {
                found.push(*operator);
            }
            _ => {}
        });
        found
    }
}
