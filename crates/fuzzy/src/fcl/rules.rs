//! Reading a `RULEBLOCK`.

use folkplay_text::quote;

use super::tokens::{Kind, Tokens, deeper};
use super::variables::Side;
use super::{ACCUMULATIONS, ACTIVATIONS, ANDS, ORS};
use crate::error::{Result, refuse};
use crate::limits;
use crate::operator::Operator::{self, Min};
use crate::rule::{self, Clause, Condition, Rule};

/// The rules of the blocks that have been read.
#[derive(Default)]
pub struct Rules {
    pub all: Vec<Rule>,
    /// The lines of those that mix AND and OR without brackets.
    pub unbracketed: Vec<usize>,
}

impl Rules {
    /// Reads what follows `RULEBLOCK`.
    pub fn read_block(
        &mut self,
        tokens: &mut Tokens,
        inputs: &Side,
        outputs: &mut Side,
    ) -> Result<()> {
        // Operators may stand below the rules, so a first pass reads them alone.
        let (mut and, mut or, mut implication, mut accumulation) = (None, None, None, None);
        let mut starts = Vec::new();
        if !["AND", "OR", "ACT", "ACCU", "RULE", "END_RULEBLOCK"]
            .iter()
            .any(|it| tokens.next.is(it))
        {
            tokens.take();
        }
        while !tokens.eat("END_RULEBLOCK") {
            if tokens.eat("AND") {
                and = Some(tokens.setting("AND", ANDS)?);
            } else if tokens.eat("OR") {
                or = Some(tokens.setting("OR", ORS)?);
            } else if tokens.eat("ACT") {
                implication = Some(tokens.setting("ACT", ACTIVATIONS)?);
            } else if tokens.eat("ACCU") {
                accumulation = Some(tokens.setting("ACCU", ACCUMULATIONS)?);
            } else if tokens.eat("RULE") {
                starts.push(tokens.clone());
                limits::check(self.all.len() + starts.len(), limits::RULES, "rules")?;
                while !tokens.eat(";") && tokens.next.kind != Kind::End {
                    tokens.take();
                }
            } else if starts.is_empty() || tokens.next.kind != Kind::End {
                return Err(tokens.unexpected("RULE, AND, OR, ACT, ACCU or END_RULEBLOCK"));
            } else {
                // The last rule may be what ran into the end of the file.
                break;
            }
        }
        let and = and.or(or.map(Operator::partner)).unwrap_or(Min);
        let (or, first) = (or.unwrap_or(and.partner()), self.all.len());
        for tokens in starts {
            let mut reader = Reader { tokens, inputs, outputs, and, or, is_unbracketed: false };
            let (number, line) =
                (self.all.last().map_or(1, |it| it.number + 1), reader.tokens.line);
            let rules = reader.rule(number, implication.unwrap_or(Min));
            self.all.extend(rules.map_err(|error| error.at(reader.tokens.line))?);
            self.unbracketed.extend(reader.is_unbracketed.then_some(line));
        }
        if let Some(operator) = accumulation {
            for clause in self.all[first..].iter().flat_map(|rule| &rule.conclusions) {
                outputs.drafts[clause.variable].accumulate_by(operator)?;
            }
        }
        Ok(())
    }
}

struct Reader<'a, 'b> {
    tokens: Tokens<'a>,
    inputs: &'b Side<'b>,
    outputs: &'b Side<'b>,
    and: Operator,
    or: Operator,
    is_unbracketed: bool,
}

impl Reader<'_, '_> {
    /// Reads what follows `RULE`. Conclusions with weights of their own become rules of their own.
    fn rule(&mut self, number: usize, implication: Operator) -> Result<Vec<Rule>> {
        if !matches!(self.tokens.next.kind, Kind::Word | Kind::Number) {
            return Err(self.tokens.unexpected("the rule's number"));
        }
        let label = self.tokens.take().text;
        self.tokens.expect(":")?;
        self.tokens.expect("IF")?;
        let condition = self.condition(0)?;
        self.tokens.expect("THEN")?;
        let mut weighed = vec![self.conclusion()?];
        while self.tokens.eat(",") || self.tokens.eat("AND") {
            weighed.push(self.conclusion()?);
            limits::check(weighed.len(), limits::VARIABLES, "conclusions in the rule")?;
        }
        self.tokens.expect(";")?;

        let weights = weighed.iter().filter(|it| it.1.is_some()).count();
        let is_shared = weights == usize::from(weighed[weighed.len() - 1].1.is_some());
        if !is_shared {
            limits::check(weighed.len(), limits::WEIGHTS, "separately weighed conclusions")?;
        }
        let rule = |conclusions, weight: Option<f64>| {
            let (label, condition) = (label.into(), condition.clone());
            Rule {
                number,
                label,
                condition,
                conclusions,
                weight: weight.unwrap_or(1.0),
                implication,
            }
        };
        Ok(match weighed.last().filter(|_| is_shared) {
            Some(last) => vec![rule(weighed.iter().map(|it| it.0).collect(), last.1)],
            None => weighed.iter().map(|&(clause, weight)| rule(vec![clause], weight)).collect(),
        })
    }

    fn conclusion(&mut self) -> Result<(Clause, Option<f64>)> {
        let is_bracketed = self.tokens.eat("(");
        let clause = clause(&mut self.tokens, self.outputs, "output")?;
        if clause.negated && self.outputs.drafts[clause.variable].is_crisp() {
            refuse!("a rule cannot conclude NOT a singleton");
        }
        if is_bracketed {
            self.tokens.expect(")")?;
        }
        let weight = self.tokens.eat("WITH").then(|| self.tokens.number().and_then(rule::weight));
        Ok((clause, weight.transpose()?))
    }

    /// AND binds tighter than OR.
    fn condition(&mut self, depth: usize) -> Result<Condition> {
        let (mut alternatives, mut has_and) = (Vec::new(), false);
        while alternatives.is_empty() || self.tokens.eat("OR") {
            let mut parts = vec![self.operand(depth)?];
            while self.tokens.eat("AND") {
                parts.push(self.operand(depth)?);
                has_and = true;
            }
            alternatives.push(Condition::join(self.and, parts));
        }
        self.is_unbracketed |= has_and && alternatives.len() > 1;
        Ok(Condition::join(self.or, alternatives))
    }

    fn operand(&mut self, depth: usize) -> Result<Condition> {
        if self.tokens.eat("NOT") {
            return Ok(self.operand(deeper(depth)?)?.negate());
        }
        if self.tokens.eat("(") {
            let inner = self.condition(deeper(depth)?)?;
            return self.tokens.expect(")").map(|()| inner);
        }
        let word = self.tokens.next;
        if self.inputs.scope.get(word.text).is_none() && self.outputs.scope.get(word.text).is_some()
        {
            let name = quote(word.text);
            return Err(
                word.error(format!("{name} is an output; a condition can test only inputs"))
            );
        }
        clause(&mut self.tokens, self.inputs, "input").map(Condition::Is)
    }
}

/// Reads `variable IS [NOT] term`.
fn clause(tokens: &mut Tokens, side: &Side, what: &str) -> Result<Clause> {
    let variable = side.scope.find(what, tokens.word(&format!("an {what}"))?)?;
    tokens.expect("IS")?;
    let negated = tokens.eat("NOT");
    let (draft, word) = (&side.drafts[variable], tokens.word("a term")?);
    let term = match draft.scope.get(word.text) {
        Some(term) => term,
        None => draft.scope.find(&format!("{} term", draft.word.text), word)?,
    };
    Ok(Clause { variable, term, negated })
}
