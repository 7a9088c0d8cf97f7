//! Warnings from an evaluation.

use folkplay_text::quote;

use crate::System;
use crate::limits::VARIABLES;
use crate::number::Exact;

/// Something that MATLAB warns of too. Variables are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Warning {
    /// An input lies outside its range. It was used as it is.
    OutOfRange {
        /// Which input.
        input: usize,
    },
    /// No rule gave an output any weight. It has the middle of its range, or FCL's `DEFAULT`.
    NoRuleFired {
        /// Which output.
        output: usize,
    },
}

impl Warning {
    /// The warning in words, given the system and the values of the evaluation that gave it.
    pub fn describe(self, system: &System, inputs: &[f64], outputs: &[f64]) -> String {
        let words = || match self {
            Self::OutOfRange { input } => {
                let (variable, value) = (system.inputs.get(input)?, Exact(*inputs.get(input)?));
                let (name, (low, high)) = (quote(&variable.name), variable.range);
                let range = format!("{} to {}", Exact(low), Exact(high));
                Some(format!("{name} is {value}, outside its range of {range}"))
            }
            Self::NoRuleFired { output } => {
                let name = quote(&system.outputs.get(output)?.name);
                Some(format!("no rule fired for {name}, so it is {}", Exact(*outputs.get(output)?)))
            }
        };
        words().unwrap_or_else(|| format!("{self:?}"))
    }
}

/// The warnings of one evaluation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Warnings {
    out_of_range: u128,
    unfired: u128,
}

const _: () = assert!(VARIABLES <= u128::BITS as usize);

impl Warnings {
    /// Whether all was well.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Each warning: the inputs' first, then the outputs'.
    pub fn iter(&self) -> impl Iterator<Item = Warning> + use<> {
        let members = |set: u128| {
            (0..(u128::BITS - set.leading_zeros()) as usize).filter(move |bit| set >> bit & 1 == 1)
        };
        let inputs = members(self.out_of_range).map(|input| Warning::OutOfRange { input });
        inputs.chain(members(self.unfired).map(|output| Warning::NoRuleFired { output }))
    }

    pub(super) fn add(&mut self, warning: Warning) {
        match warning {
            Warning::OutOfRange { input } => self.out_of_range |= 1 << input,
            Warning::NoRuleFired { output } => self.unfired |= 1 << output,
        }
    }
}
