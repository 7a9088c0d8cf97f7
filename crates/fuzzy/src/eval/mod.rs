//! A system compiled for evaluation.

mod conditions;
mod defuzzify;
mod output;
#[cfg(test)]
mod tests;
mod vector;
mod warnings;

use std::sync::Arc;

use fearless_simd::{Level, Simd, dispatch};
use folkplay_text::quote;

pub use warnings::{Warning, Warnings};

use self::conditions::CompiledConditions;
use self::output::{CompiledOutput, OutputBuffers};
use crate::System;
use crate::error::{Error, Result, bail};
use crate::limits::{MAGNITUDE, SAMPLED_VALUES};
use crate::system::Fallback;

/// Evaluates a [`System`]. Clones share the compiled tables, so give each thread its own.
///
/// ```
/// use folkplay_fuzzy::{System, Warning};
/// # let bytes = include_bytes!("../../examples/tipper.fis");
/// let mut evaluator = System::read(bytes)?.compile();
/// let mut tip = [0.0];
/// let warnings = evaluator.eval(&[12.0, 9.0], &mut tip)?;
/// assert!((tip[0] - 20.0).abs() < 0.01);
/// assert!(warnings.iter().eq([Warning::OutOfRange { input: 0 }]));
/// assert!(evaluator.eval(&[f64::NAN, 9.0], &mut tip).is_err());
/// # Ok::<(), folkplay_fuzzy::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Evaluator {
    compiled: Arc<Compiled>,
    level: Level,
    registers: Vec<f64>,
    /// Each rule's firing strength in the last evaluation.
    pub(crate) strengths: Vec<f64>,
    buffers: Vec<OutputBuffers>,
    /// Each output's value if no rule fires now.
    fallbacks: Vec<f64>,
}

#[derive(Debug)]
struct Compiled {
    system: System,
    conditions: CompiledConditions,
    outputs: Vec<CompiledOutput>,
}

impl System {
    /// Prepares for evaluation, with each Mamdani output sampled at [`SAMPLES`](Self::SAMPLES) points.
    pub fn compile(&self) -> Evaluator {
        Evaluator::new(self, Self::SAMPLES)
    }

    /// Like [`compile`](Self::compile), with 2 or more points: MATLAB's `NumSamplePoints`.
    pub fn compile_with_samples(&self, samples: usize) -> Result<Evaluator> {
        let outputs = self.outputs.iter().zip(&self.methods);
        let sampled = outputs.filter(|(_, method)| !method.is_crisp);
        let terms: usize = sampled.map(|(output, _)| output.terms.len().max(1)).sum();
        let most = (SAMPLED_VALUES / terms.max(1)).max(Self::SAMPLES);
        if !(2..=most).contains(&samples) {
            bail!("this system can be sampled at 2 to {most} points, not {samples}");
        }
        Ok(Evaluator::new(self, samples))
    }
}

impl Evaluator {
    fn new(system: &System, samples: usize) -> Self {
        let conditions = CompiledConditions::new(system);
        let outputs: Vec<_> = (0..system.outputs.len())
            .map(|index| CompiledOutput::new(system, index, samples))
            .collect();
        let fallbacks = system.outputs.iter().zip(&system.methods).map(|(output, method)| {
            match method.fallback {
                Fallback::Value(value) | Fallback::Previous(Some(value)) => value,
                Fallback::Middle | Fallback::Previous(None) => output.middle(),
            }
        });
        Self {
            level: Level::new(),
            registers: conditions.registers(),
            strengths: vec![0.0; system.rules.len()],
            buffers: outputs.iter().map(CompiledOutput::buffers).collect(),
            fallbacks: fallbacks.collect(),
            compiled: Arc::new(Compiled { system: system.clone(), conditions, outputs }),
        }
    }

    /// The system that it evaluates.
    pub fn system(&self) -> &System {
        &self.compiled.system
    }

    /// Computes the outputs from the inputs, both in the system's order.
    ///
    /// A slice of the wrong length, or an input that is NaN or beyond
    /// [`MAGNITUDE`], is an error and leaves `outputs` as it was. Only an error allocates.
    pub fn eval(&mut self, inputs: &[f64], outputs: &mut [f64]) -> Result<Warnings> {
        let system = self.system();
        if inputs.len() != system.inputs.len()
            || outputs.len() != system.outputs.len()
            || !inputs.iter().all(is_usable)
        {
            return Err(input_error(system, inputs, outputs.len()));
        }
        let level = self.level;
        Ok(dispatch!(level, simd => self.run(simd, inputs, outputs)))
    }

    // Everything below is inlined, so that it is compiled once for each instruction set.
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, inputs: &[f64], values: &mut [f64]) -> Warnings {
        let Compiled { system, conditions, outputs } = &*self.compiled;
        let mut warnings = Warnings::default();
        for (input, (variable, &x)) in system.inputs.iter().zip(inputs).enumerate() {
            if variable.is_range_stated && (x < variable.range.0 || x > variable.range.1) {
                warnings.add(Warning::OutOfRange { input });
            }
        }
        conditions.run(inputs, &mut self.registers, &mut self.strengths);
        for (index, (output, value)) in outputs.iter().zip(values).enumerate() {
            let found = output.value(simd, inputs, &self.strengths, &mut self.buffers[index]);
            *value = found.unwrap_or(self.fallbacks[index]);
            if found.is_none() {
                warnings.add(Warning::NoRuleFired { output: index });
            } else if matches!(output.method.fallback, Fallback::Previous(_)) {
                self.fallbacks[index] = *value;
            }
        }
        warnings
    }
}

fn is_usable(input: &f64) -> bool {
    input.abs() <= MAGNITUDE
}

#[cold]
fn input_error(system: &System, inputs: &[f64], outputs: usize) -> Error {
    let (wanted, given) = (system.inputs.len(), inputs.len());
    Error::new(match system.inputs.iter().zip(inputs).find(|(_, x)| !is_usable(x)) {
        _ if wanted != given => format!("the system has {wanted} inputs, but was given {given}"),
        Some((input, x)) => {
            format!("{} must be a number within {MAGNITUDE:e} of 0, not {x:e}", quote(&input.name))
        }
        None => format!("the system has {} outputs, not {outputs}", system.outputs.len()),
    })
}
