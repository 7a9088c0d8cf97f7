//! Implication and aggregation: from the rules' firing strengths to one output's value.

use std::collections::HashMap;

use fearless_simd::Simd;

use super::defuzzify::defuzzify;
use super::vector::{Block, LANES, aggregate, blocks};
use crate::operator::{Operator, max};
use crate::rule::{Clause, Rule};
use crate::shape::Shape;
use crate::system::{OutputMethod, System, Variable};

#[derive(Debug)]
pub struct CompiledOutput {
    pub method: OutputMethod,
    /// The sample points, or the values of crisp terms.
    positions: Vec<Block>,
    terms: CompiledTerms,
}

#[derive(Debug)]
enum CompiledTerms {
    Sampled {
        curves: Vec<SampledTerm>,
        /// Rules that are aggregated as one, by the strongest, and the curve that they conclude.
        groups: Vec<(Vec<usize>, usize)>,
    },
    Crisp {
        /// Each rule, with the index in `positions` of a term that it concludes.
        conclusions: Vec<(usize, usize)>,
        /// The positions that depend on the inputs, with their factors and constants.
        linear: Vec<(usize, Vec<f64>, f64)>,
    },
}

/// A concluded term at the sample points, without the zeros at both ends.
#[derive(Debug)]
struct SampledTerm {
    first_block: usize,
    degrees: Vec<Block>,
    implication: Operator,
}

/// What evaluating an output writes to.
#[derive(Clone, Debug)]
pub struct OutputBuffers {
    set: Vec<Block>,
    /// Empty unless the terms are crisp.
    positions: Vec<Block>,
}

impl CompiledOutput {
    pub fn new(system: &System, index: usize, samples: usize) -> Self {
        let (variable, method) = (&system.outputs[index], system.methods[index]);
        let rules = system.rules.iter().map(|rule| {
            (rule, rule.conclusions.iter().filter(|it| it.variable == index).copied().collect())
        });
        let (positions, terms) = if method.is_crisp {
            crisp(variable, method, rules)
        } else {
            (blocks(variable.samples(samples)), sampled(variable, method, rules, samples))
        };
        Self { method, positions, terms }
    }

    pub fn buffers(&self) -> OutputBuffers {
        let positions = if self.method.is_crisp { self.positions.clone() } else { Vec::new() };
        OutputBuffers { set: vec![[0.0; LANES]; self.positions.len()], positions }
    }

    /// The value, unless no rule gives the output any weight.
    #[inline(always)]
    pub fn value<S: Simd>(
        &self,
        simd: S,
        inputs: &[f64],
        strengths: &[f64],
        OutputBuffers { set, positions }: &mut OutputBuffers,
    ) -> Option<f64> {
        let OutputMethod { aggregation, defuzzifier, .. } = self.method;
        set.fill([0.0; LANES]);
        let positions = match &self.terms {
            CompiledTerms::Sampled { curves, groups } => {
                for (rules, curve) in groups {
                    let strength = rules.iter().fold(0.0, |most, &rule| max(most, strengths[rule]));
                    if strength > 0.0 {
                        let SampledTerm { first_block, degrees, implication } = &curves[*curve];
                        let set = &mut set[*first_block..];
                        aggregate(simd, set, degrees, strength, *implication, aggregation);
                    }
                }
                &self.positions
            }
            CompiledTerms::Crisp { conclusions, linear } => {
                for &(rule, position) in conclusions {
                    let degree = &mut set.as_flattened_mut()[position];
                    *degree = aggregation.apply(*degree, strengths[rule]);
                }
                for (position, factors, constant) in linear {
                    let sum: f64 = factors.iter().zip(inputs).map(|(factor, x)| factor * x).sum();
                    positions.as_flattened_mut()[*position] = sum + constant;
                }
                &*positions
            }
        };
        defuzzify(simd, defuzzifier, positions, set)
    }
}

/// `rules` pairs each rule with what it concludes of this output.
fn sampled<'a>(
    variable: &Variable,
    method: OutputMethod,
    rules: impl Iterator<Item = (&'a Rule, Vec<Clause>)>,
    samples: usize,
) -> CompiledTerms {
    let (mut curves, mut groups) = (Vec::new(), Vec::<(Vec<usize>, usize)>::new());
    let mut known = HashMap::new();
    for (number, (rule, clauses)) in rules.enumerate() {
        for clause in clauses {
            let curve = *known.entry((clause, rule.implication)).or_insert_with(|| {
                curves.push(SampledTerm::new(variable, clause, rule.implication, samples));
                curves.len() - 1
            });
            // Under max, only the strongest of the rules that conclude a term matters.
            match groups.get_mut(curve).filter(|_| method.aggregation == Operator::Max) {
                Some((rules, _)) => rules.push(number),
                None => groups.push((vec![number], curve)),
            }
        }
    }
    CompiledTerms::Sampled { curves, groups }
}

impl SampledTerm {
    fn new(variable: &Variable, clause: Clause, implication: Operator, samples: usize) -> Self {
        let shape = &variable.terms[clause.term].shape;
        let degrees = variable.samples(samples).map(|x| shape.membership(x));
        let all = blocks(degrees.map(|degree| if clause.negated { 1.0 - degree } else { degree }));
        let is_used = |block: &Block| *block != [0.0; LANES];
        let first_block = all.iter().position(is_used).unwrap_or(0);
        let end = all.iter().rposition(is_used).map_or(0, |last| last + 1);
        Self { first_block, degrees: all[first_block..end].to_vec(), implication }
    }
}

/// The constants come first, in ascending order. Equal ones are one point of the set.
fn crisp<'a>(
    variable: &Variable,
    method: OutputMethod,
    rules: impl Iterator<Item = (&'a Rule, Vec<Clause>)>,
) -> (Vec<Block>, CompiledTerms) {
    let mut constants: Vec<f64> = variable.constants().collect();
    constants.extend(method.omitted_is_zero.then_some(0.0));
    constants.sort_by(f64::total_cmp);
    constants.dedup();
    let place_of = |value: f64| constants.partition_point(|&constant| constant < value);

    let (mut places, mut linear) = (Vec::new(), Vec::new());
    for term in &variable.terms {
        places.push(match &term.shape {
            Shape::Linear(factors, constant) => {
                let place = constants.len() + linear.len();
                linear.push((place, factors.clone(), *constant));
                place
            }
            Shape::Constant(value) => place_of(*value),
            _ => unreachable!("the readers give a crisp output no other terms"),
        });
    }
    let mut conclusions = Vec::new();
    for (number, (_, clauses)) in rules.enumerate() {
        conclusions.extend(clauses.iter().map(|clause| (number, places[clause.term])));
        if clauses.is_empty() && method.omitted_is_zero {
            conclusions.push((number, place_of(0.0)));
        }
    }
    let positions = blocks(constants.iter().copied().chain(linear.iter().map(|_| 0.0)));
    (positions, CompiledTerms::Crisp { conclusions, linear })
}
