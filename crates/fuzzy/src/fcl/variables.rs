//! Reading `VAR_INPUT`, `VAR_OUTPUT`, `FUZZIFY` and `DEFUZZIFY`.

use folkplay_text::quote;

use super::keywords::{ACCUMULATIONS, METHODS};
use super::names::Scope;
use super::shapes;
use super::tokens::{Token, Tokens};
use crate::error::{Result, bail, parse_keyword};
use crate::limits;
use crate::operator::Operator;
use crate::shape::{Curve, HUGE, Shape};
use crate::system::{self, Defuzzifier, Fallback, OutputMethod, Term, Variable, span};

/// The inputs or the outputs, as far as they have been read.
#[derive(Default)]
pub struct Declarations<'a> {
    pub scope: Scope<'a>,
    pub builders: Vec<VariableBuilder<'a>>,
}

pub struct VariableBuilder<'a> {
    pub word: Token<'a>,
    pub scope: Scope<'a>,
    pub terms: Vec<Term>,
    accumulation: Option<Operator>,
    range: Option<(f64, f64)>,
    defuzzifier: Defuzzifier,
    /// `COGS`, `COGSS` or `COGF`, which take no fuzzy sets.
    crisp_method: Option<Token<'a>>,
    fallback: Fallback,
}

/// The terms of the whole file so far.
#[derive(Default)]
pub struct TermCount {
    terms: usize,
    /// Each of these is stored with a factor for every input.
    linear: usize,
}

impl TermCount {
    pub fn check(&self, inputs: usize) -> Result<()> {
        limits::check(self.terms, limits::TERMS, "terms")?;
        limits::check(self.linear * inputs, limits::FACTORS, "linear terms times inputs")
    }
}

const TYPES: &[(&str, ())] = &[("REAL", ()), ("LREAL", ()), ("INT", ()), ("DINT", ())];

impl<'a> Declarations<'a> {
    pub fn finish(self) -> Result<Vec<Variable>> {
        self.builders.into_iter().map(VariableBuilder::finish).collect()
    }

    /// Reads declarations, up to and with `END_VAR`.
    pub fn declare(&mut self, tokens: &mut Tokens<'a>) -> Result<()> {
        while !tokens.eat("END_VAR") {
            let first = self.builders.len();
            while self.builders.len() == first || tokens.eat(",") {
                let word = tokens.name("a variable or END_VAR")?;
                self.scope.declare(word)?;
                self.builders.push(VariableBuilder::new(word));
                limits::check(self.builders.len(), limits::VARIABLES, "variables")?;
            }
            tokens.expect(":")?;
            parse_keyword("type", tokens.word("REAL")?.text, TYPES)?;
            tokens.expect(";")?;
            // jFuzzyLogic takes an input's range here, and a variable may be called `range`.
            let mut ahead = tokens.clone();
            if ahead.eat("RANGE") && ahead.next.is(":=") {
                *tokens = ahead;
                let range = range(tokens)?;
                self.builders[first..].iter_mut().for_each(|builder| builder.range = range);
            }
        }
        Ok(())
    }
}

impl<'a> VariableBuilder<'a> {
    fn new(word: Token<'a>) -> Self {
        Self {
            word,
            scope: Scope::default(),
            terms: Vec::new(),
            accumulation: None,
            range: None,
            defuzzifier: Defuzzifier::Centroid,
            crisp_method: None,
            fallback: Fallback::Middle,
        }
    }

    /// Reads the body of a `FUZZIFY` or `DEFUZZIFY` block.
    pub fn define(
        &mut self,
        tokens: &mut Tokens<'a>,
        is_output: bool,
        inputs: &Scope,
        count: &mut TermCount,
    ) -> Result<()> {
        while !tokens.eat(if is_output { "END_DEFUZZIFY" } else { "END_FUZZIFY" }) {
            if tokens.eat("TERM") {
                let term = self.term(tokens, is_output, inputs)?;
                count.terms += 1;
                count.linear += usize::from(matches!(term.shape, Shape::Linear(..)));
                count.check(inputs.len())?;
                self.terms.push(term);
            } else if tokens.eat("RANGE") {
                self.range = range(tokens)?;
            } else if !is_output {
                return Err(tokens.unexpected("TERM, RANGE or END_FUZZIFY"));
            } else if tokens.eat("METHOD") {
                let mut ahead = tokens.clone();
                ahead.take();
                self.crisp_method = Some(ahead.next)
                    .filter(|it| ["COGS", "COGSS", "COGF"].iter().any(|name| it.is(name)));
                self.defuzzifier = tokens.setting("METHOD", METHODS)?;
            } else if tokens.eat("ACCU") {
                self.accumulate_by(tokens.setting("ACCU", ACCUMULATIONS)?)?;
            } else if tokens.eat("DEFAULT") {
                self.fallback = fallback(tokens)?;
            } else {
                return Err(tokens.unexpected("TERM, METHOD, DEFAULT, RANGE or END_DEFUZZIFY"));
            }
        }
        Ok(())
    }

    fn term(&mut self, tokens: &mut Tokens<'a>, is_output: bool, inputs: &Scope) -> Result<Term> {
        let word = tokens.name("the term's name")?;
        self.scope.declare(word)?;
        tokens.assignment(":=")?;
        let shape = match shapes::read(tokens, inputs)? {
            // In fuzzylite, an input's constant is its degree everywhere.
            Shape::Constant(y @ 0.0..=1.0) if !is_output && tokens.is_fuzzylite => {
                Shape::Points(vec![(0.0, y)])
            }
            Shape::Constant(x) if !is_output => Curve::Triangle.with(&[x; 3])?,
            Shape::Linear(..) if !is_output => bail!("only an output's term can be a FUNCTION"),
            shape => shape,
        };
        if self.terms.first().is_some_and(|first| first.shape.is_crisp() != shape.is_crisp()) {
            bail!("an output's terms must be all singletons or all fuzzy sets");
        }
        tokens.expect(";").map(|()| Term { name: word.name(), shape })
    }

    pub fn is_crisp(&self) -> bool {
        self.terms.first().is_some_and(|term| term.shape.is_crisp())
    }

    pub fn accumulate_by(&mut self, operator: Operator) -> Result<()> {
        if self.accumulation.replace(operator).is_some_and(|other| other != operator) {
            bail!("{} has two different ACCU operators", quote(self.word.text));
        }
        Ok(())
    }

    pub fn method(&self, is_fuzzylite: bool) -> Result<OutputMethod> {
        let (name, is_crisp) = (quote(self.word.text), self.is_crisp());
        if self.terms.is_empty() {
            return Err(self.word.error(format!("{name} has no DEFUZZIFY block with terms")));
        }
        if let Some(method) = self.crisp_method.filter(|_| !is_crisp) {
            return Err(method.error(format!("{name} has fuzzy sets, not singletons; use COG")));
        }
        let has_functions = self.terms.iter().any(|term| matches!(term.shape, Shape::Linear(..)));
        let is_weighted =
            matches!(self.defuzzifier, Defuzzifier::Centroid | Defuzzifier::WeightedSum);
        if has_functions && !is_weighted {
            return Err(self.word.error(format!("{name} has FUNCTION terms; use METHOD : COGF")));
        }
        let Self { accumulation, defuzzifier, fallback, .. } = *self;
        // fuzzylite's weighted methods add the rules up, whatever ACCU says.
        let is_added = is_fuzzylite && self.crisp_method.is_some();
        let aggregation = accumulation.filter(|_| !is_added).unwrap_or(Operator::Sum);
        Ok(OutputMethod { is_crisp, aggregation, defuzzifier, fallback, omitted_is_zero: false })
    }

    pub fn finish(self) -> Result<Variable> {
        let spanned = || span(self.terms.iter().flat_map(|term| term.shape.extent()));
        let (low, high) = self.range.or_else(spanned).unwrap_or((0.0, 1.0));
        let endless = |_| self.word.error("the variable's terms have no end; give it a RANGE");
        let (name, range) = (self.word.name(), system::range(low, high).map_err(endless)?);
        Ok(Variable { name, range, is_range_stated: self.range.is_some(), terms: self.terms })
    }
}

/// Reads `:= (0 .. 10);`. A range that reaches to `inf` is as good as none.
fn range(tokens: &mut Tokens) -> Result<Option<(f64, f64)>> {
    tokens.assignment(":=")?;
    tokens.expect("(")?;
    let low = tokens.bound()?;
    tokens.expect("..")?;
    let (low, high) = system::range(low, tokens.bound()?)?;
    tokens.expect(")")?;
    tokens.expect(";").map(|()| (low != -HUGE && high != HUGE).then_some((low, high)))
}

/// Reads `:= 5;`, `:= NC;` or `:= 5 | NC;`. With `nan` for the number, there is none.
fn fallback(tokens: &mut Tokens) -> Result<Fallback> {
    tokens.assignment(":=")?;
    let value =
        if tokens.next.is("NC") || tokens.eat("nan") { None } else { Some(tokens.number()?) };
    let is_kept =
        if tokens.eat("|") { tokens.expect("NC").map(|()| true)? } else { tokens.eat("NC") };
    tokens.expect(";")?;
    let stated = value.map_or(Fallback::Middle, Fallback::Value);
    Ok(if is_kept { Fallback::Previous(value) } else { stated })
}
