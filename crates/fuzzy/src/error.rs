//! What can go wrong.

use folkplay_text::quote;

/// A file that cannot be read, a system that a format cannot express, or unusable inputs.
///
/// ```
/// let error = folkplay_fuzzy::System::read(b"[System]\nType='tsukamoto'").unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert!(error.to_string().contains("choose from: mamdani, sugeno"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct Error {
    message: String,
    line: Option<usize>,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// The line of the file that is at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), line: None }
    }

    /// Gives the error a line, unless it has one.
    pub(crate) fn at(self, line: usize) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    /// Adds the text of the error's line.
    pub(crate) fn quoting(mut self, text: &str) -> Self {
        let line = self.line.and_then(|line| text.lines().nth(line - 1));
        if let Some(line) = line.filter(|line| !line.trim().is_empty()) {
            self.message += &format!("\n  in {}", quote(&line.trim().replace('\t', " ")));
        }
        self
    }

    pub(crate) fn unknown<'a>(
        what: &str,
        name: &str,
        choices: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        const LISTED: usize = 20;
        let mut choices: Vec<_> = choices.into_iter().take(LISTED + 1).collect();
        if let Some(more) = choices.get_mut(LISTED) {
            *more = "...";
        }
        let choices = if choices.is_empty() { "(none)".into() } else { choices.join(", ") };
        Self::new(format!("unknown {what} {}; choose from: {choices}", quote(name)))
    }
}

/// Returns an error, formatted as by `format!`.
macro_rules! bail {
    ($($message:tt)*) => { return Err($crate::Error::new(format!($($message)*))) };
}
pub(crate) use bail;

/// Looks a keyword up in a table, in any letter case.
pub(crate) fn parse_keyword<T: Copy>(what: &str, name: &str, table: &[(&str, T)]) -> Result<T> {
    let found = table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|it| it.1).ok_or_else(|| Error::unknown(what, name, table.iter().map(|it| it.0)))
}

/// The first keyword that a table has for a value.
pub(crate) fn keyword_for<T: PartialEq>(
    value: T,
    table: &[(&'static str, T)],
) -> Option<&'static str> {
    table.iter().find(|it| it.1 == value).map(|it| it.0)
}
