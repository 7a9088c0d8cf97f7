//! What stands between MATLAB's square brackets: numbers, `pi`, `inf`, and arithmetic on them.

use folkplay_text::quote;

use crate::error::{Result, bail};
use crate::limits::{MAGNITUDE, NESTING};
use crate::number;
use crate::shape::HUGE;

pub fn list(text: &str) -> Result<Vec<f64>> {
    let text = text.replace('\u{2212}', "-");
    let (mut parser, mut values) = (Parser { rest: &text, depth: 0 }, Vec::new());
    loop {
        let start = parser.rest.trim_start_matches(is_separator);
        if start.is_empty() {
            return Ok(values);
        }
        parser.rest = start;
        let value = parser.sum()?;
        if parser.rest.starts_with(|c| !is_separator(c)) {
            bail!("{} is not a number", quote(first_word(start)));
        }
        if value.is_nan() || value.abs() > MAGNITUDE {
            let written = quote(&start[..start.len() - parser.rest.len()]);
            bail!("{written} has no value up to {MAGNITUDE:e}");
        }
        values.push(value + 0.0);
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

fn first_word(text: &str) -> &str {
    text.split(is_separator).next().unwrap_or(text)
}

struct Parser<'a> {
    rest: &'a str,
    /// How many round brackets are open.
    depth: usize,
}

impl Parser<'_> {
    /// Takes the next sign, if it is one of these.
    fn eat(&mut self, signs: &str) -> Option<char> {
        let mut chars = self.rest.trim_start().chars();
        let sign = chars.next().filter(|&sign| signs.contains(sign))?;
        self.rest = chars.as_str();
        Some(sign)
    }

    /// `1 -2` is two numbers. `1 - 2`, `1-2` and `(1 -2)` are one.
    fn is_at_next_element(&self) -> bool {
        let after_sign = self.rest.trim_start().strip_prefix(['+', '-']);
        self.depth == 0
            && self.rest.starts_with(char::is_whitespace)
            && after_sign.is_some_and(|it| !it.starts_with(char::is_whitespace))
    }

    fn sum(&mut self) -> Result<f64> {
        let mut value = self.product()?;
        while !self.is_at_next_element()
            && let Some(sign) = self.eat("+-")
        {
            let term = self.product()?;
            value = if sign == '+' { value + term } else { value - term };
        }
        Ok(value)
    }

    fn product(&mut self) -> Result<f64> {
        let mut value = self.signed(Self::power)?;
        while let Some(sign) = self.eat("*/") {
            let factor = self.signed(Self::power)?;
            value = if sign == '*' { value * factor } else { value / factor };
        }
        Ok(value)
    }

    fn signed(&mut self, operand: fn(&mut Self) -> Result<f64>) -> Result<f64> {
        let is_negative = self.eat("+-") == Some('-');
        operand(self).map(|value| if is_negative { -value } else { value })
    }

    /// MATLAB's `^` goes from left to right.
    fn power(&mut self) -> Result<f64> {
        let mut value = self.atom()?;
        while self.eat("^").is_some() {
            value = libm::pow(value, self.signed(Self::atom)?);
        }
        Ok(value)
    }

    fn atom(&mut self) -> Result<f64> {
        if self.eat("(").is_some() {
            return self.bracketed();
        }
        let (text, mut previous) = (self.rest.trim_start(), ' ');
        let end = text.find(|c: char| {
            let is_in_exponent = matches!(std::mem::replace(&mut previous, c), 'e' | 'E');
            !(c.is_alphanumeric() || c == '.' || is_in_exponent && matches!(c, '+' | '-'))
        });
        let word;
        (word, self.rest) = text.split_at(end.unwrap_or(text.len()));
        match word.to_ascii_lowercase().as_str() {
            "pi" => Ok(std::f64::consts::PI),
            "inf" => Ok(HUGE),
            "" if first_word(text).is_empty() => bail!("a number is missing after a sign"),
            "" => bail!("{} is not a number", quote(first_word(text))),
            _ => number::parse(word),
        }
    }

    fn bracketed(&mut self) -> Result<f64> {
        if self.depth == NESTING {
            bail!("brackets are nested too deeply; the limit is {NESTING}");
        }
        self.depth += 1;
        let value = self.sum()?;
        self.depth -= 1;
        if self.eat(")").is_none() {
            bail!("a round bracket is not closed");
        }
        Ok(value)
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;

    use super::*;

    #[test]
    fn spaces_part_the_elements_as_in_matlab() {
        for (text, values) in [
            ("-pi pi", &[-PI, PI][..]),
            ("-pi/2, 3*pi/4; 2 * pi", &[-PI / 2.0, 3.0 * PI / 4.0, 2.0 * PI]),
            ("1 -2 +3", &[1.0, -2.0, 3.0]),
            ("1 - 2 1-2 (1 -2) 1+2*3", &[-1.0, -1.0, -1.0, 7.0]),
            ("-2^2 2^-1 2^3^2 -(pi+1)", &[-4.0, 0.5, 64.0, -(PI + 1.0)]),
            ("1e-3-1E+1 .5 -Inf", &[1e-3 - 10.0, 0.5, -HUGE]),
        ] {
            assert_eq!(list(text).unwrap(), values, "{text}");
        }
    }

    #[test]
    fn what_is_not_arithmetic_is_refused() {
        for (text, cause) in [
            ("0 2pi", "'2pi' is not a number"),
            ("0 pi(2)", "'pi(2)' is not a number"),
            ("0 pi/", "a number is missing"),
            ("0 (pi", "not closed"),
            ("0 pi/0", "'pi/0' has no value"),
            ("0/0", "'0/0' has no value"),
            (&"(".repeat(100_000), "nested too deeply"),
        ] {
            let refusal = list(text).unwrap_err().to_string();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
