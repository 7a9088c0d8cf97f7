//! Identifiers: looking them up when reading, and making them up when writing.

use std::collections::{HashMap, HashSet};

use folkplay_text::quote;

use super::tokens::Token;
use crate::error::{Error, Result};

/// Identifiers in the order of their declaration. Letter case counts only where it tells two apart.
#[derive(Default)]
pub struct Scope<'a> {
    declared: Vec<&'a str>,
    exact: HashMap<&'a str, usize>,
    caseless: HashMap<String, Option<usize>>,
}

impl<'a> Scope<'a> {
    pub fn declare(&mut self, word: Token<'a>) -> Result<()> {
        let index = self.declared.len();
        if self.exact.insert(word.text, index).is_some() {
            return Err(word.error(format!("{} is declared twice", quote(word.text))));
        }
        let alike = self.caseless.entry(word.text.to_lowercase());
        alike.and_modify(|ambiguous| *ambiguous = None).or_insert(Some(index));
        self.declared.push(word.text);
        Ok(())
    }

    pub fn get(&self, name: &str) -> Option<usize> {
        self.exact.get(name).copied().or_else(|| *self.caseless.get(&name.to_lowercase())?)
    }

    pub fn find(&self, what: &str, word: Token) -> Result<usize> {
        let unknown = || Error::unknown(what, word.text, self.declared.iter().copied());
        self.get(word.text).ok_or_else(|| unknown().at(word.line))
    }

    pub fn len(&self) -> usize {
        self.declared.len()
    }
}

/// What jFuzzyLogic does not take for a name.
const RESERVED: &str = "abs accu act and asum bdif bsum coa cog cogf cogs cos cosine default \
    defuzzify dmax dmin dsigm einstein end_defuzzify end_function_block end_fuzzify end_ruleblock \
    end_var exp function function_block fuzzify gauss gauss2 gbell hamacher if is lm ln log max \
    method min mm nc nipmax nipmin not nsum or probor prod range real rm rule ruleblock sigm sin \
    singletons sum tan term then trape trian var var_input var_output with";

/// Makes up identifiers that differ from each other in more than letter case.
#[derive(Default)]
pub struct Identifiers {
    taken: HashSet<String>,
    repeats: usize,
}

impl Identifiers {
    pub fn generate(&mut self, name: &str) -> String {
        let ascii = deunicode::deunicode(name);
        let words = ascii.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let mut stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
        if !stem.starts_with(|c: char| c.is_ascii_alphabetic()) {
            stem.insert(0, 'x');
        }
        if RESERVED.split(' ').any(|word| word.eq_ignore_ascii_case(&stem)) {
            stem.push('_');
        }
        let mut identifier = stem.clone();
        while !self.taken.insert(identifier.to_lowercase()) {
            self.repeats += 1;
            identifier = format!("{stem}_{}", self.repeats + 1);
        }
        identifier
    }
}

/// The identifier, followed by the name if that is different.
pub fn declaration(identifier: &str, name: &str) -> String {
    if identifier == name || name.is_empty() {
        return identifier.into();
    }
    format!("{identifier} (* name: {} *)", name.replace("*)", "* )"))
}
