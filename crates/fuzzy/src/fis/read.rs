//! Reading a `.fis` file.

use folkplay_text::quote;

use super::expression;
use super::keywords::{AGGREGATIONS, ANDS, CURVES, MAMDANI, ORS, SUGENO};
use super::sections::{self, NameMap, Section, Settings, SourceText, unquote};
use crate::error::{Error, Result, bail, parse_keyword};
use crate::operator::Operator::{self, *};
use crate::rule::{self, Clause, Condition, Rule};
use crate::shape::Shape;
use crate::system::{self, Fallback, OutputMethod, System, Term, Variable, printable};
use crate::{limits, number};

pub fn read(text: &str) -> Result<System> {
    let mut sections = sections::split(text)?;
    let Some(head) = sections.take("System") else { bail!("the file has no [System] section") };
    let mut head = head.settings()?;
    let is_crisp = head.require("Type")?.parse(is_sugeno)?;
    let [and, or, implication, aggregation] = operators(&mut head, is_crisp)?;
    let defuzzifiers = if is_crisp { SUGENO } else { MAMDANI };
    let defuzzifier = setting(&mut head, "DefuzzMethod", defuzzifiers, defuzzifiers[0].1)?;

    let inputs = variables(&mut sections, &mut head, "Input", &fuzzy_set)?;
    let crisp = |kind: &str, numbers: &[f64]| sugeno_term(kind, numbers, inputs.len());
    let outputs =
        variables(&mut sections, &mut head, "Output", if is_crisp { &crisp } else { &fuzzy_set })?;
    let terms = inputs.iter().chain(&outputs).map(|variable| variable.terms.len()).sum();
    limits::check(terms, limits::TERMS, "terms")?;

    let rows = sections.take("Rules").map_or(Vec::new(), |section| section.lines);
    if let Some(line) = sections.rest().map(|(_, section)| section.title.line).min() {
        let expected = "expected [System], [Input1], [Input2].., [Output1].. or [Rules]";
        return Err(Error::new(format!("unknown section; {expected}")).at(line));
    }
    let reader = RowParser { inputs: &inputs, outputs: &outputs, and, or, implication, is_crisp };
    let mut rules = Vec::with_capacity(rows.len());
    for (row, number) in rows.iter().zip(1..) {
        rules.push(row.parse(|it| reader.rule(it, number))?);
    }
    head.check_count("NumRules", rules.len(), limits::RULES, "rules")?;

    let silent = rules.iter().position(|rule| is_crisp && rule.conclusions.len() < outputs.len());
    let warning = silent.map(|index| {
        let effect = "it counts as concluding 0, as in MathWorks' C engine";
        format!("line {}: this Sugeno rule leaves an output out; {effect}", rows[index].line)
    });
    let fallback = Fallback::Middle;
    let method =
        OutputMethod { is_crisp, aggregation, defuzzifier, fallback, omitted_is_zero: is_crisp };
    Ok(System {
        name: head.values.take("Name").map_or(String::new(), |it| printable(unquote(it.text))),
        methods: vec![method; outputs.len()],
        inputs,
        outputs,
        rules: rules.into(),
        warnings: warning.into_iter().collect(),
    })
}

const TYPE_2: &str = "type-2 systems are not supported; MATLAB's convertToType1 makes a type-1 one";

fn is_sugeno(text: &str) -> Result<bool> {
    if text.contains('2') {
        bail!("{TYPE_2}");
    }
    parse_keyword("Type", unquote(text), &[("mamdani", false), ("sugeno", true)])
}

/// A method that is missing or empty is the `usual` one.
fn setting<T: Copy>(head: &mut Settings, key: &str, table: &[(&str, T)], usual: T) -> Result<T> {
    let chosen = |entry: SourceText| entry.parse(|text| parse_keyword(key, unquote(text), table));
    head.values.take(key).filter(|it| !unquote(it.text).trim().is_empty()).map_or(Ok(usual), chosen)
}

/// AND, OR, implication and aggregation. Sugeno has no choice of the last two.
fn operators(head: &mut Settings, is_sugeno: bool) -> Result<[Operator; 4]> {
    if let Some(entry) = head.values.take("TypeReductionMethod") {
        return Err(Error::new(TYPE_2).at(entry.line));
    }
    let usual = if is_sugeno { Product } else { Min };
    let and = setting(head, "AndMethod", ANDS, usual)?;
    let or = setting(head, "OrMethod", ORS, usual.paired())?;
    if is_sugeno {
        return Ok([and, or, Product, Sum]);
    }
    let implication = setting(head, "ImpMethod", ANDS, Min)?;
    Ok([and, or, implication, setting(head, "AggMethod", AGGREGATIONS, Max)?])
}

type ShapeReader<'a> = &'a dyn Fn(&str, &[f64]) -> Result<Shape>;

fn variables(
    sections: &mut NameMap<Section>,
    head: &mut Settings,
    kind: &str,
    shape: ShapeReader,
) -> Result<Vec<Variable>> {
    let found = sections.take_series(kind);
    let what = format!("[{kind}] sections in sequence");
    head.check_count(&format!("Num{kind}s"), found.len(), limits::VARIABLES, &what)?;
    if found.is_empty() {
        bail!("the file has no [{kind}1] section");
    }
    found.iter().map(|section| variable(section, shape)).collect()
}

fn variable(section: &Section, shape: ShapeReader) -> Result<Variable> {
    let mut settings = section.settings()?;
    let name = settings.values.take("Name").map(|entry| printable(unquote(entry.text)));
    let range = settings.require("Range")?.parse(|text| match numbers(text)?[..] {
        [low, high] => system::range(low, high),
        _ => bail!("a range is two numbers, as in [0 10]"),
    })?;
    let entries = settings.values.take_series("MF");
    let terms = entries.iter().map(|entry| entry.parse(|text| term(text, shape)));
    let terms: Vec<Term> = terms.collect::<Result<_>>()?;
    let strays = settings.values.rest().filter(|(key, _)| key.contains("mf") && *key != "nummfs");
    if let Some((line, key)) = strays.map(|(key, entry)| (entry.line, key)).min() {
        let gap = format!("expected MF{}: terms are numbered in sequence", terms.len() + 1);
        let is_type_2 = key.contains("lower") || key.contains("upper") || key.ends_with(['l', 'u']);
        return Err(Error::new(if is_type_2 { TYPE_2 } else { &gap }).at(line));
    }
    settings.check_count("NumMFs", terms.len(), limits::TERMS, "terms")?;
    let name = name.filter(|name| !name.is_empty());
    let name = name.unwrap_or_else(|| printable(&section.title.text.to_lowercase()));
    Ok(Variable { name, range, is_range_stated: true, terms })
}

/// Reads `'label':'type',[numbers]` from the right, since the label can hold anything.
fn term(text: &str, shape: ShapeReader) -> Result<Term> {
    let parts = text.rsplit_once(':').and_then(|(name, rest)| {
        let (kind, parameters) = rest.split_at(rest.find([',', '['])?);
        Some((name, kind, parameters.trim_start_matches(',')))
    });
    let Some((name, kind, parameters)) = parts else {
        bail!("expected a term of the form 'label':'trimf',[0 5 10]");
    };
    if parameters.matches('[').count() > 1 {
        bail!("the term has a second list of numbers; {TYPE_2}");
    }
    Ok(Term { name: printable(unquote(name)), shape: shape(unquote(kind), &numbers(parameters)?)? })
}

fn numbers(text: &str) -> Result<Vec<f64>> {
    let text = text.trim();
    let list = match text.strip_prefix('[').map(|rest| rest.strip_suffix(']')) {
        Some(Some(list)) => list,
        Some(None) => bail!("the list of numbers must end with ]"),
        None => text,
    };
    // Surplus numbers are ignored, so `[0,5 1,5 2]` would pass for other numbers than were meant.
    let mut words = list.split_whitespace();
    if words.clone().count() > 1 && words.any(|word| word.trim_matches(',').contains(',')) {
        bail!("a comma in {} may be a decimal mark; write 0.5, not 0,5", quote(text));
    }
    expression::list(list)
}

fn fuzzy_set(kind: &str, numbers: &[f64]) -> Result<Shape> {
    parse_keyword("membership function", kind, CURVES)?.with(numbers)
}

fn sugeno_term(kind: &str, numbers: &[f64], inputs: usize) -> Result<Shape> {
    let factors = parse_keyword("Sugeno output", kind, &[("constant", 0), ("linear", inputs)])?;
    match numbers.get(factors) {
        Some(&constant) if factors == 0 => Ok(Shape::Constant(constant)),
        Some(&constant) => Ok(Shape::Linear(numbers[..factors].to_vec(), constant)),
        None => bail!("the term needs {} numbers, but has {}", factors + 1, numbers.len()),
    }
}

struct RowParser<'a> {
    inputs: &'a [Variable],
    outputs: &'a [Variable],
    and: Operator,
    or: Operator,
    implication: Operator,
    is_crisp: bool,
}

impl RowParser<'_> {
    /// Reads `1 -2, 3 (0.5) : 1`.
    fn rule(&self, text: &str, number: usize) -> Result<Rule> {
        let parts = text.split_once('(').and_then(|(indices, rest)| {
            let (weight, rest) = rest.split_once(')')?;
            Some((indices.split_once(',')?, weight, rest.trim().strip_prefix(':')?))
        });
        let Some(((premises, conclusions), weight, connective)) = parts else {
            bail!("expected a rule of the form 1 2, 3 (1) : 1");
        };
        let operator = match number::parse(connective.trim().trim_end_matches(';')) {
            Ok(1.0) => self.and,
            Ok(2.0) => self.or,
            _ => bail!("a rule ends in 1 for AND or 2 for OR, not {}", quote(connective.trim())),
        };
        let premises = clauses(premises, self.inputs, "inputs")?;
        let conclusions = clauses(conclusions, self.outputs, "outputs")?;
        if self.is_crisp && conclusions.iter().any(|clause| clause.negated) {
            bail!("a Sugeno rule cannot conclude NOT");
        }
        Ok(Rule {
            number,
            label: number.to_string(),
            condition: Condition::join(operator, premises.into_iter().map(Condition::Is).collect()),
            conclusions,
            weight: rule::weight(number::parse(weight.trim())?)?,
            implication: self.implication,
        })
    }
}

fn clauses(text: &str, variables: &[Variable], what: &str) -> Result<Vec<Clause>> {
    let (words, count) = (text.split_whitespace(), text.split_whitespace().count());
    if count != variables.len() {
        bail!("the rule has {count} numbers for the system's {} {what}", variables.len());
    }
    let mut clauses = Vec::new();
    for (variable, (word, Variable { name, terms, .. })) in words.zip(variables).enumerate() {
        let index = number::parse(word)?;
        if index.fract() != 0.0 {
            bail!("{} is not a whole number; hedges are not supported", quote(word));
        }
        if index.abs() > terms.len() as f64 {
            bail!("the rule names term {word} of {}, which has {}", quote(name), terms.len());
        }
        if let Some(term) = (index.abs() as usize).checked_sub(1) {
            clauses.push(Clause { variable, term, negated: index < 0.0 });
        }
    }
    clauses.shrink_to_fit();
    Ok(clauses)
}
