//! Rules as sentences, for explanations and for FCL.

use crate::rule::{Clause, Condition, Rule};
use crate::system::{System, Variable};

impl Condition {
    fn text(&self, inputs: &[Variable], cased: fn(&str) -> String) -> String {
        match self {
            Self::Is(clause) => clause.text(inputs, cased),
            Self::Not(inner) => format!("{} ({})", cased("not"), inner.text(inputs, cased)),
            Self::Join(operator, parts) if parts.is_empty() => operator.is_and().to_string(),
            Self::Join(operator, parts) => {
                let bracketed = |part: &Self| match part {
                    Self::Join(..) => format!("({})", part.text(inputs, cased)),
                    _ => part.text(inputs, cased),
                };
                let between = cased(if operator.is_and() { " and " } else { " or " });
                parts.iter().map(bracketed).collect::<Vec<_>>().join(&between)
            }
        }
    }
}

impl Clause {
    fn text(&self, variables: &[Variable], cased: fn(&str) -> String) -> String {
        let variable = &variables[self.variable];
        let verb = cased(if self.negated { "is not" } else { "is" });
        format!("{} {verb} {}", variable.name, variable.terms[self.term].name)
    }
}

impl Rule {
    /// The rule as a sentence, without its weight. `cased` spells the words that are not names.
    pub fn text(&self, system: &System, cased: fn(&str) -> String) -> String {
        let conclusions: Vec<_> =
            self.conclusions.iter().map(|clause| clause.text(&system.outputs, cased)).collect();
        let then = if conclusions.is_empty() { "nothing".into() } else { conclusions.join(", ") };
        let condition = self.condition.text(&system.inputs, cased);
        format!("{} {condition} {} {then}", cased("if"), cased("then"))
    }
}
