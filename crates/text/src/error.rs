//! Errors, their place in a text, and quoting the text at fault.

use std::fmt;

use crate::{Message, message};

/// Where something stands in a text. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character within the line.
    pub column: usize,
}

impl Place {
    /// The start of a line.
    pub const fn line(line: usize) -> Self {
        Self { line, column: 1 }
    }

    /// The prefix of an error at this place.
    pub fn message(self) -> Message {
        match self {
            Self { line, column: 0 | 1 } => message!("line", "line {line}", line),
            Self { line, column } => {
                message!("column", "line {line}, column {column}", line, column)
            }
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().text())
    }
}

/// A text that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}", place.map(|place| format!("{place}: ")).unwrap_or_default(), message.text())]
pub struct Error {
    /// The cause, and what would be right.
    pub message: Message,
    /// Where it is, unless the whole text is at fault.
    pub place: Option<Place>,
}

impl Error {
    pub(crate) fn new(message: impl Into<Message>) -> Self {
        Self { message: message.into(), place: None }
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }
}

/// Quotes someone's text for a message: short, on one line, and harmless in a terminal.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut quoted = String::from("'");
    for c in text.chars().take(LONGEST) {
        if c.is_control() {
            quoted.extend(c.escape_default());
        } else {
            quoted.push(c);
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        quoted.push_str("...");
    }
    quoted + "'"
}

/// The lines that are not blank, trimmed, each with its place.
pub fn lines(text: &str) -> impl Iterator<Item = (Place, &str)> + Clone {
    let placed = text.lines().zip(1..).map(|(line, number)| (Place::line(number), line.trim()));
    placed.filter(|(_, line)| !line.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_is_short_and_has_no_control_characters() {
        assert_eq!(quote("a\n\u{1b}é"), r"'a\n\u{1b}é'");
        assert_eq!(quote(&"x".repeat(99)), format!("'{}...'", "x".repeat(60)));
    }
}
