//! Numbers in files.

use std::fmt;

use folkplay_text::quote;

use crate::error::{Result, bail};
use crate::limits::MAGNITUDE;

pub fn parse(text: &str) -> Result<f64> {
    match text.replace('\u{2212}', "-").parse::<f64>() {
        // Adding zero turns -0 into 0, so that equal corners are 0 apart and never -0.
        Ok(value) if value.abs() <= MAGNITUDE => Ok(value + 0.0),
        Ok(value) if !value.is_nan() => {
            bail!("{} is too large; the limit is {MAGNITUDE:e}", quote(text))
        }
        _ => bail!("{} is not a number", quote(text)),
    }
}

/// Prints the shortest text that reads back as the same number.
pub struct Exact(pub f64);

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 + 0.0 {
            value if value == 0.0 || (1e-7..1e16).contains(&value.abs()) => write!(f, "{value}"),
            value => write!(f, "{value:e}"),
        }
    }
}

/// The numbers, with spaces between.
pub fn spaced(numbers: &[f64]) -> String {
    numbers.iter().map(|&number| Exact(number).to_string()).collect::<Vec<_>>().join(" ")
}
