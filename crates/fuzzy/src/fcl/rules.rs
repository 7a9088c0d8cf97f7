//! Reading a `RULEBLOCK`.

use folkplay_text::quote;

use super::keywords::{ACCUMULATIONS, ANDS, ORS};
use super::tokens::{TokenKind, Tokens, deeper};
use super::variables::Declarations;
use crate::error::{Result, bail};
use crate::limits;
use crate::operator::Operator::{self, Min};
use crate::rule::{self, Clause, Condition, Rule};

/// The rules of the blocks that have been read.
#[derive(Default)]
pub struct Rules {
    pub all: Vec<Rule>,
    /// The lines of those that mix AND and OR without brackets.
    pub unbracketed: Vec<usize>,
    /// The size of the conditions that were copied for separately weighed conclusions.
    copied: usize,
}

/// What a block says beside its rules.
#[derive(Default)]
struct Operators {
    and: Option<Operator>,
    or: Option<Operator>,
    implication: Option<Operator>,
    accumulation: Option<Operator>,
}

impl Operators {
    /// Reads a block's statements up to its end, and leaves what follows each `RULE` to `rule`.
    fn read<'a>(
        tokens: &mut Tokens<'a>,
        mut rule: impl FnMut(&mut Tokens<'a>) -> Result<()>,
    ) -> Result<Self> {
        let mut found = Self::default();
        // A rule may have run into the end of the file, and its own error says more.
        while !tokens.eat("END_RULEBLOCK") && tokens.next.kind != TokenKind::End {
            if tokens.eat("AND") {
                found.and = Some(tokens.setting("AND", ANDS)?);
            } else if tokens.eat("OR") {
                found.or = Some(tokens.setting("OR", ORS)?);
            } else if tokens.eat("ACT") {
                found.implication = Some(tokens.setting("ACT", ANDS)?);
            } else if tokens.eat("ACCU") {
                found.accumulation = Some(tokens.setting("ACCU", ACCUMULATIONS)?);
            } else if tokens.eat("RULE") {
                rule(tokens)?;
            } else {
                return Err(tokens.unexpected("RULE, AND, OR, ACT, ACCU or END_RULEBLOCK"));
            }
        }
        Ok(found)
    }
}

fn is_at_statement(tokens: &Tokens) -> bool {
    let is_operator = ["AND", "OR", "ACT", "ACCU"].iter().any(|it| tokens.next.is(it));
    tokens.next.is("END_RULEBLOCK")
        || tokens.next.is("RULE") && tokens.is_ahead(2, ":")
        || is_operator && (tokens.is_ahead(1, ":") || tokens.is_ahead(1, ":="))
}

/// fuzzylite ends a rule with no semicolon.
fn is_past_rule(tokens: &Tokens) -> bool {
    tokens.is_fuzzylite && is_at_statement(tokens)
}

fn skip_rule(tokens: &mut Tokens) -> Result<()> {
    while !tokens.eat(";") && tokens.next.kind != TokenKind::End && !is_past_rule(tokens) {
        tokens.take();
    }
    Ok(())
}

impl Rules {
    /// Reads what follows `RULEBLOCK`.
    pub fn read_block(
        &mut self,
        tokens: &mut Tokens,
        inputs: &Declarations,
        outputs: &mut Declarations,
    ) -> Result<()> {
        // On a line of its own, a keyword is a broken statement rather than a name.
        let line = tokens.line;
        let is_keyword =
            |it: &Tokens| ["AND", "OR", "ACT", "ACCU", "RULE"].iter().any(|word| it.next.is(word));
        tokens.title(|it| is_at_statement(it) || it.next.line > line && is_keyword(it));
        // Operators may stand below the rules, so a first pass reads them alone.
        let mut ahead = tokens.clone();
        let Operators { and, or, implication, accumulation } =
            Operators::read(&mut ahead, skip_rule).map_err(|error| error.at(ahead.line))?;
        let ((and, or), first) = (Operator::and_or(and, or), self.all.len());
        Operators::read(tokens, |tokens| {
            let (number, line) = (self.all.last().map_or(1, |it| it.number + 1), tokens.line);
            let mut reader = RuleParser { tokens, inputs, outputs, and, or, is_unbracketed: false };
            self.all.extend(reader.rule(number, implication.unwrap_or(Min), &mut self.copied)?);
            self.unbracketed.extend(reader.is_unbracketed.then_some(line));
            limits::check(self.all.len(), limits::RULES, "rules")
        })?;
        if let Some(operator) = accumulation {
            for clause in self.all[first..].iter().flat_map(|rule| &rule.conclusions) {
                outputs.builders[clause.variable].accumulate_by(operator)?;
            }
        }
        Ok(())
    }
}

struct RuleParser<'a, 'b> {
    tokens: &'b mut Tokens<'a>,
    inputs: &'b Declarations<'b>,
    outputs: &'b Declarations<'b>,
    and: Operator,
    or: Operator,
    is_unbracketed: bool,
}

impl RuleParser<'_, '_> {
    /// Reads what follows `RULE`. Conclusions with weights of their own become rules of their own.
    fn rule(
        &mut self,
        number: usize,
        implication: Operator,
        copied: &mut usize,
    ) -> Result<Vec<Rule>> {
        if !matches!(self.tokens.next.kind, TokenKind::Word | TokenKind::Number) {
            return Err(self.tokens.unexpected("the rule's number"));
        }
        let label = self.tokens.take().text;
        self.tokens.expect(":")?;
        self.tokens.expect("IF")?;
        let condition = self.condition(0)?;
        self.tokens.expect("THEN")?;
        let mut weighed = vec![self.conclusion()?];
        while !is_past_rule(self.tokens) && (self.tokens.eat(",") || self.tokens.eat("AND")) {
            weighed.push(self.conclusion()?);
            limits::check(weighed.len(), limits::VARIABLES, "conclusions in the rule")?;
        }
        if !is_past_rule(self.tokens) {
            self.tokens.expect(";")?;
        }

        let weights = weighed.iter().filter(|it| it.1.is_some()).count();
        let is_shared = weights == usize::from(weighed[weighed.len() - 1].1.is_some());
        if !is_shared {
            limits::check(weighed.len(), limits::WEIGHTS, "separately weighed conclusions")?;
            condition.walk(&mut |_| *copied += weighed.len() - 1);
            let what = "clauses repeated for separately weighed conclusions";
            limits::check(*copied, limits::COPIED_CLAUSES, what)?;
        }
        let rule = |conclusions, weight: Option<f64>| {
            let (label, condition, weight) =
                (label.into(), condition.clone(), weight.unwrap_or(1.0));
            Rule { number, label, condition, conclusions, weight, implication }
        };
        Ok(match weighed.last().filter(|_| is_shared) {
            Some(last) => vec![rule(weighed.iter().map(|it| it.0).collect(), last.1)],
            None => weighed.iter().map(|&(clause, weight)| rule(vec![clause], weight)).collect(),
        })
    }

    fn conclusion(&mut self) -> Result<(Clause, Option<f64>)> {
        let is_bracketed = self.tokens.eat("(");
        let clause = clause(self.tokens, self.outputs, "output")?;
        if clause.negated && self.outputs.builders[clause.variable].is_crisp() {
            bail!("a rule cannot conclude NOT a singleton");
        }
        if is_bracketed {
            self.tokens.expect(")")?;
        }
        let weight = self.tokens.eat("WITH").then(|| self.tokens.number().and_then(rule::weight));
        Ok((clause, weight.transpose()?))
    }

    /// AND binds tighter than OR.
    fn condition(&mut self, depth: usize) -> Result<Condition> {
        let (mut disjuncts, mut has_and) = (Vec::new(), false);
        while disjuncts.is_empty() || self.tokens.eat("OR") {
            let mut parts = vec![self.operand(depth)?];
            while self.tokens.eat("AND") {
                parts.push(self.operand(depth)?);
                has_and = true;
            }
            disjuncts.push(Condition::join(self.and, parts));
        }
        self.is_unbracketed |= has_and && disjuncts.len() > 1;
        Ok(Condition::join(self.or, disjuncts))
    }

    fn operand(&mut self, depth: usize) -> Result<Condition> {
        if self.tokens.eat("NOT") {
            return Ok(self.operand(deeper(depth)?)?.negate());
        }
        if self.tokens.eat("(") {
            let inner = self.condition(deeper(depth)?)?;
            return self.tokens.expect(")").map(|()| inner);
        }
        let word = self.tokens.clone().name("an input")?;
        if self.inputs.scope.get(word.text).is_none() && self.outputs.scope.get(word.text).is_some()
        {
            let name = quote(word.text);
            return Err(
                word.error(format!("{name} is an output; a condition can test only inputs"))
            );
        }
        clause(self.tokens, self.inputs, "input").map(Condition::Is)
    }
}

const HEDGES: [&str; 5] = ["any", "extremely", "seldom", "somewhat", "very"];

/// Reads `variable IS [NOT] term`.
fn clause(tokens: &mut Tokens, side: &Declarations, what: &str) -> Result<Clause> {
    let variable = side.scope.find(what, tokens.name(&format!("an {what}"))?)?;
    tokens.expect("IS")?;
    let negated = tokens.eat("NOT");
    let (builder, word) = (&side.builders[variable], tokens.name("a term")?);
    let term = match builder.scope.get(word.text) {
        Some(term) => term,
        None if HEDGES.iter().any(|it| word.is(it)) => {
            bail!("{} is a hedge; hedges are not supported", quote(word.text))
        }
        None => builder.scope.find(&format!("{} term", builder.word.text), word)?,
    };
    Ok(Clause { variable, term, negated })
}
