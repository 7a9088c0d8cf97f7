//! A fuzzy system, whichever format it came from.

use std::sync::Arc;

use crate::error::{Result, bail};
use crate::limits::MAGNITUDE;
use crate::number::Exact;
use crate::operator::Operator;
use crate::rule::Rule;
use crate::shape::Shape;

/// Inputs, outputs and the rules between them.
///
/// ```
/// # let bytes = include_bytes!("../examples/tipper.fis");
/// let system = folkplay_fuzzy::System::read(bytes)?;
/// let food = &system.inputs()[1];
/// assert_eq!((food.name(), food.range()), ("food", (0.0, 10.0)));
/// assert_eq!(food.terms()[1].name(), "tasty");
/// assert_eq!(food.terms()[1].membership(6.5), 0.5);
/// # Ok::<(), folkplay_fuzzy::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct System {
    pub(crate) name: String,
    pub(crate) inputs: Vec<Variable>,
    pub(crate) outputs: Vec<Variable>,
    /// One for each output.
    pub(crate) methods: Vec<OutputMethod>,
    /// Shared, since they can be most of the memory and each evaluator keeps a copy of its system.
    pub(crate) rules: Arc<Vec<Rule>>,
    pub(crate) warnings: Vec<String>,
}

/// An input or an output.
#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    pub(crate) name: String,
    pub(crate) range: (f64, f64),
    /// Otherwise it is the span of the terms, and a value outside it deserves no warning.
    pub(crate) is_range_stated: bool,
    pub(crate) terms: Vec<Term>,
}

/// A linguistic term, such as "cheap", with its membership function.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub(crate) name: String,
    pub(crate) shape: Shape,
}

/// How an output's value follows from the rules that conclude it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OutputMethod {
    /// The terms are values (Sugeno, singletons) rather than sets (Mamdani).
    pub is_crisp: bool,
    pub aggregation: Operator,
    pub defuzzifier: Defuzzifier,
    pub fallback: Fallback,
    /// A rule that says nothing of this output concludes 0, as in MathWorks' C engine.
    pub omitted_is_zero: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Defuzzifier {
    /// For crisp terms, this is the weighted average.
    Centroid,
    Bisector,
    MeanOfMaxima,
    SmallestOfMaxima,
    LargestOfMaxima,
    WeightedSum,
}

/// The value when no rule fires.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fallback {
    Middle,
    Value(f64),
    /// The last value, which at first is this one, or else the middle.
    Previous(Option<f64>),
}

impl System {
    /// The points at which a Mamdani output is sampled, unless you choose: MATLAB's default.
    pub const SAMPLES: usize = 101;

    /// Its name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The inputs, in the file's order.
    pub fn inputs(&self) -> &[Variable] {
        &self.inputs
    }

    /// The outputs, in the file's order.
    pub fn outputs(&self) -> &[Variable] {
        &self.outputs
    }

    /// What the file says that other programs read differently.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(crate) fn rules_mut(&mut self) -> &mut Vec<Rule> {
        Arc::make_mut(&mut self.rules)
    }
}

impl Variable {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its lowest and highest value. Where FCL states none, this is the span of its terms.
    pub fn range(&self) -> (f64, f64) {
        self.range
    }

    /// Its terms, in the file's order.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    pub(crate) fn middle(&self) -> f64 {
        (self.range.0 + self.range.1) / 2.0
    }

    /// The values of the terms that are constants.
    pub(crate) fn constants(&self) -> impl Iterator<Item = f64> {
        self.terms.iter().filter_map(|term| match term.shape {
            Shape::Constant(value) => Some(value),
            _ => None,
        })
    }

    /// Evenly spaced values, from one end of the range to the other.
    pub(crate) fn samples(&self, count: usize) -> impl Iterator<Item = f64> + Clone + use<> {
        let (low, high) = self.range;
        (0..count).map(move |index| low + index as f64 * (high - low) / (count - 1) as f64)
    }
}

impl Term {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How well it describes `x`, from 0 to 1.
    ///
    /// A constant Sugeno output gives 1 at its value alone. A linear one gives 0 everywhere.
    pub fn membership(&self, x: f64) -> f64 {
        if x.is_nan() { x } else { self.shape.membership(x) }
    }
}

pub(crate) fn range(low: f64, high: f64) -> Result<(f64, f64)> {
    if !(-MAGNITUDE <= low && low <= high && high <= MAGNITUDE) {
        bail!("a range runs from low to high, not from {} to {}", Exact(low), Exact(high));
    }
    Ok((low, high))
}

/// Someone's name for something, made safe to print.
pub(crate) fn printable(name: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    name.replace(is_unsafe, " ").trim().into()
}

/// The lowest and the highest of some values.
pub(crate) fn span(values: impl IntoIterator<Item = f64>) -> Option<(f64, f64)> {
    values.into_iter().map(|x| (x, x)).reduce(|(low, high), (x, _)| (low.min(x), high.max(x)))
}
