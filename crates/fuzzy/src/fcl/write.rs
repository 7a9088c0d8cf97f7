//! Writing an FCL file. An error here completes the sentence "FCL cannot express ...".

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::Arc;

use folkplay_text::quote;

use super::keywords::{ACCUMULATIONS, ANDS, METHODS, ORS};
use super::names::{Identifiers, declaration};
use super::shapes;
use crate::error::{Error, Result, bail, keyword_for};
use crate::number::Exact;
use crate::operator::Operator;
use crate::rule::{Clause, Condition, Rule};
use crate::shape::{Shape, complement};
use crate::system::{Defuzzifier, Fallback, OutputMethod, System, Term, Variable};

pub fn write(mut named: System, notes: &mut Vec<String>) -> Result<String> {
    adapt_conclusions(&mut named, notes);
    adapt_output_shapes(&mut named, notes);
    let system = with_identifiers(&named);
    if (&system.inputs, &system.outputs) != (&named.inputs, &named.outputs) {
        notes.push("Names that FCL cannot spell are respelled, and kept in comments.".into());
    }

    let mut text = format!("FUNCTION_BLOCK {}\n", declaration(&system.name, &named.name));
    let inputs = || system.inputs.iter().zip(&named.inputs);
    let outputs = || system.outputs.iter().zip(&named.outputs);
    text += "\nVAR_INPUT\n";
    for (input, named) in inputs() {
        // jFuzzyLogic refuses a range in FUZZIFY, and takes it here.
        let range =
            if input.is_range_stated { format!(" {}", range(input)) } else { String::new() };
        let _ = writeln!(text, "    {} : REAL;{range}", declaration(&input.name, &named.name));
    }
    text += "END_VAR\n\nVAR_OUTPUT\n";
    for (output, named) in outputs() {
        let _ = writeln!(text, "    {} : REAL;", declaration(&output.name, &named.name));
    }
    text += "END_VAR\n";
    for (input, named) in inputs() {
        let _ =
            writeln!(text, "\nFUZZIFY {}\n{}END_FUZZIFY", input.name, terms(input, named, &[])?);
    }
    for ((output, named), method) in outputs().zip(&system.methods) {
        let body = terms(output, named, &system.inputs)? + &settings(output, method)?;
        let _ = writeln!(text, "\nDEFUZZIFY {}\n{body}END_DEFUZZIFY", output.name);
    }
    Ok(text + &rule_blocks(&system, notes)? + "\nEND_FUNCTION_BLOCK\n")
}

/// Gives a term of its own to each conclusion that FCL cannot express: a NOT, or the 0 that a
/// Sugeno rule concludes for an output that it omits.
fn adapt_conclusions(system: &mut System, notes: &mut Vec<String>) {
    let mut added = HashMap::new();
    for rule in Arc::make_mut(&mut system.rules) {
        for (variable, output) in system.outputs.iter_mut().enumerate() {
            let is_omitted = rule.conclusions.iter().all(|clause| clause.variable != variable);
            if is_omitted && system.methods[variable].omitted_is_zero {
                let term = *added.entry((variable, None)).or_insert_with(|| {
                    output.terms.push(Term { name: "nothing".into(), shape: Shape::Constant(0.0) });
                    output.terms.len() - 1
                });
                rule.conclusions.push(Clause { variable, term, negated: false });
            }
        }
        for clause in rule.conclusions.iter_mut().filter(|clause| clause.negated) {
            let output = &mut system.outputs[clause.variable];
            clause.negated = false;
            clause.term = *added.entry((clause.variable, Some(clause.term))).or_insert_with(|| {
                let Term { name, shape } = &output.terms[clause.term];
                // `1 - y` can change the last bit. That can break a tie, but a centroid has none.
                let is_centroid =
                    system.methods[clause.variable].defuzzifier == Defuzzifier::Centroid;
                let points = shapes::as_points(shape).filter(|_| is_centroid);
                let points = points.unwrap_or_else(|| tabulate(output, clause.term, notes));
                let shape = Shape::Points(complement(&points));
                output.terms.push(Term { name: format!("not_{name}"), shape });
                output.terms.len() - 1
            });
        }
    }
    system.rules_mut().retain(|rule| !rule.conclusions.is_empty());
}

/// An output's sets matter only at the sample points, so a list of those can stand for any shape.
fn adapt_output_shapes(system: &mut System, notes: &mut Vec<String>) {
    for output in &mut system.outputs {
        for term in 0..output.terms.len() {
            if shapes::write(&output.terms[term].shape, &[]).is_err() {
                output.terms[term].shape = Shape::Points(tabulate(output, term, notes));
            }
        }
    }
}

fn tabulate(output: &Variable, term: usize, notes: &mut Vec<String>) -> Vec<(f64, f64)> {
    let Term { name, shape } = &output.terms[term];
    let (name, owner) = (quote(name), quote(&output.name));
    notes.push(format!("The term {name} of {owner} is tabulated, exact at 101 sample points."));
    let all: Vec<_> = output.samples(System::SAMPLES).map(|x| (x, shape.membership(x))).collect();
    let bends =
        all.windows(3).filter(|it| it[0].1 != it[1].1 || it[1].1 != it[2].1).map(|it| it[1]);
    [all[0]].into_iter().chain(bends).chain([all[all.len() - 1]]).collect()
}

fn with_identifiers(named: &System) -> System {
    let (mut system, mut variables) = (named.clone(), Identifiers::default());
    system.name =
        Identifiers::default().generate(if named.name.is_empty() { "system" } else { &named.name });
    for variable in system.inputs.iter_mut().chain(&mut system.outputs) {
        variable.name = variables.generate(&variable.name);
        let mut terms = Identifiers::default();
        variable.terms.iter_mut().for_each(|term| term.name = terms.generate(&term.name));
    }
    system
}

fn range(variable: &Variable) -> String {
    format!("RANGE := ({} .. {});", Exact(variable.range.0), Exact(variable.range.1))
}

fn terms(variable: &Variable, named: &Variable, inputs: &[Variable]) -> Result<String> {
    let line = |(term, Term { name, .. }): (&Term, &Term)| {
        let shape = shapes::write(&term.shape, inputs).map_err(|error| {
            Error::new(format!("the term {} of {}: {error}", quote(name), quote(&named.name)))
        })?;
        Ok(format!("    TERM {} := {shape};\n", declaration(&term.name, name)))
    };
    variable.terms.iter().zip(&named.terms).map(line).collect()
}

fn settings(output: &Variable, method: &OutputMethod) -> Result<String> {
    let name = match keyword_for(method.defuzzifier, METHODS) {
        _ if output.terms.is_empty() => {
            bail!("the output {}, which has no terms", quote(&output.name))
        }
        None | Some("COGSS") => {
            bail!("wtsum: each of its methods divides by the sum of the weights")
        }
        Some(name) if !method.is_crisp || method.defuzzifier != Defuzzifier::Centroid => name,
        Some(_) if output.constants().count() == output.terms.len() => "COGS",
        Some(_) => "COGF",
    };
    let default = match method.fallback {
        Fallback::Middle => Exact(output.middle()).to_string(),
        Fallback::Value(value) => Exact(value).to_string(),
        Fallback::Previous(None) => "NC".into(),
        Fallback::Previous(Some(first)) => format!("{} | NC", Exact(first)),
    };
    Ok(format!("    METHOD : {name};\n    DEFAULT := {default};\n    {}\n", range(output)))
}

/// The operators of a rule block. AND and OR are `None` until a rule uses them.
#[derive(Clone, Copy)]
struct RuleBlock {
    and: Option<Operator>,
    or: Option<Operator>,
    activation: Operator,
    accumulation: Operator,
}

impl RuleBlock {
    fn of(rule: &Rule, system: &System) -> Result<Self> {
        if matches!(&rule.condition, Condition::Join(_, parts) if parts.is_empty()) {
            bail!("rule {}, which names no input", rule.label);
        }
        let accumulation = system.methods[rule.conclusions[0].variable].aggregation;
        if rule.conclusions.iter().any(|it| system.methods[it.variable].aggregation != accumulation)
        {
            bail!("rule {} in one block: its outputs have different ACCU operators", rule.label);
        }
        let operators = rule.condition.operators();
        let find = |is_and: bool| operators.iter().copied().find(|it| it.is_and() == is_and);
        Ok(Self { and: find(true), or: find(false), activation: rule.implication, accumulation })
    }

    fn merged(self, other: Self) -> Option<Self> {
        let agree = |a: Option<Operator>, b| a.zip(b).is_none_or(|(a, b)| a == b);
        let same = (self.activation, self.accumulation) == (other.activation, other.accumulation);
        let merged = Self { and: self.and.or(other.and), or: self.or.or(other.or), ..self };
        (same && agree(self.and, other.and) && agree(self.or, other.or)).then_some(merged)
    }
}

fn rule_blocks(system: &System, notes: &mut Vec<String>) -> Result<String> {
    let mut blocks = Vec::<(RuleBlock, String)>::new();
    for rule in system.rules.iter() {
        let weight = Some(rule.weight).filter(|&weight| weight != 1.0);
        let weight = weight.map_or(String::new(), |weight| format!(" WITH {}", Exact(weight)));
        let words = rule.text(system, str::to_uppercase);
        let line = format!("    RULE {} : {words}{weight};\n", rule.label);
        let own = RuleBlock::of(rule, system)?;
        match blocks.last_mut().and_then(|last| Some((last.0.merged(own)?, last))) {
            Some((merged, (block, lines))) => {
                *block = merged;
                *lines += &line;
            }
            None => blocks.push((own, line)),
        }
    }
    let mut text = String::new();
    for ((block, lines), number) in blocks.iter().zip(1..) {
        let (and, or) = Operator::and_or(block.and, block.or);
        if or != and.paired() {
            notes.push(format!(
                "Block rules{number} pairs {and} with {or}, which jFuzzyLogic does not."
            ));
        }
        let _ = writeln!(text, "\nRULEBLOCK rules{number}");
        for (key, operator, table) in [
            ("AND", and, ANDS),
            ("OR", or, ORS),
            ("ACT", block.activation, ANDS),
            ("ACCU", block.accumulation, ACCUMULATIONS),
        ] {
            let _ =
                writeln!(text, "    {key} : {};", keyword_for(operator, table).unwrap_or_default());
        }
        let _ = writeln!(text, "{lines}END_RULEBLOCK");
    }
    Ok(text)
}
