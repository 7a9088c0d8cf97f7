//! The layout of a `.fis` file: `[Section]` lines, and `key=value` lines under them.

use std::collections::HashMap;

use folkplay_text::quote;

use crate::error::{Error, Result, bail};
use crate::limits;

/// Far more than a system needs, so that too many variables get a message of their own.
const MAX_SECTIONS: usize = 8 * limits::VARIABLES;

/// Some text, and the line that it stands on.
#[derive(Clone, Copy)]
pub struct SourceText<'a> {
    pub line: usize,
    pub text: &'a str,
}

impl SourceText<'_> {
    pub fn parse<T>(self, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        parse(self.text).map_err(|error| error.at(self.line))
    }
}

/// Entries by name, in any letter case. Taking one removes it, so what is left is unknown to us.
pub struct NameMap<T>(HashMap<String, T>);

impl<T> NameMap<T> {
    fn insert(&mut self, name: &str, value: T) -> Result<()> {
        if self.0.insert(name.to_lowercase().replace(char::is_whitespace, ""), value).is_some() {
            bail!("{} is given twice", quote(name));
        }
        Ok(())
    }

    pub fn take(&mut self, name: &str) -> Option<T> {
        self.0.remove(&name.to_lowercase())
    }

    /// Takes `{prefix}1`, `{prefix}2` and on, for as long as they last.
    pub fn take_series(&mut self, prefix: &str) -> Vec<T> {
        (1..).map_while(|number| self.take(&format!("{prefix}{number}"))).collect()
    }

    pub fn rest(&self) -> impl Iterator<Item = (&str, &T)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }
}

pub struct Section<'a> {
    pub title: SourceText<'a>,
    pub lines: Vec<SourceText<'a>>,
}

pub struct Settings<'a> {
    title: SourceText<'a>,
    pub values: NameMap<SourceText<'a>>,
}

/// Splits a file at its headings. Whatever stands above the first is a comment.
pub fn split(text: &str) -> Result<NameMap<Section<'_>>> {
    let (mut sections, mut lines) = (Vec::<Section>::new(), 0);
    for (place, line) in folkplay_text::lines(text) {
        let (line, text) = (place.line, without_comment(line));
        if let Some(title) = text.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            sections.push(Section { title: SourceText { line, text: title }, lines: Vec::new() });
        } else if let Some(section) = sections.last_mut().filter(|_| !text.is_empty()) {
            section.lines.push(SourceText { line, text });
            lines += 1;
        }
        let check =
            |count, limit, what| limits::check(count, limit, what).map_err(|it| it.at(line));
        check(sections.len(), MAX_SECTIONS, "sections")?;
        check(lines, limits::LINES, "lines")?;
    }
    let mut named = NameMap(HashMap::new());
    for section in sections {
        section.title.parse(|title| named.insert(title, section))?;
    }
    Ok(named)
}

impl<'a> Section<'a> {
    pub fn settings(&self) -> Result<Settings<'a>> {
        let mut values = NameMap(HashMap::new());
        for &SourceText { line, text } in &self.lines {
            let Some((key, value)) = text.split_once('=') else {
                return Err(Error::new("expected a line of the form key=value").at(line));
            };
            let text = value.trim().trim_end_matches(';').trim_end();
            values.insert(key.trim(), SourceText { line, text }).map_err(|error| error.at(line))?;
        }
        Ok(Settings { title: self.title, values })
    }
}

impl<'a> Settings<'a> {
    pub fn require(&mut self, key: &str) -> Result<SourceText<'a>> {
        let missing = || Error::new(format!("the section has no {key}")).at(self.title.line);
        self.values.take(key).ok_or_else(missing)
    }

    /// Checks a count, where the file states one, against what the file holds.
    pub fn check_count(&mut self, key: &str, found: usize, limit: usize, what: &str) -> Result<()> {
        let stated = self.values.take(key);
        let line = stated.unwrap_or(self.title).line;
        limits::check(found, limit, what).map_err(|error| error.at(line))?;
        stated.map_or(Ok(()), |stated| {
            stated.parse(|text| match crate::number::parse(unquote(text))? {
                count if count == found as f64 => Ok(()),
                _ => bail!("{key} is {}, but there are {found} {what}", unquote(text)),
            })
        })
    }
}

const QUOTES: [char; 6] = ['\'', '"', '\u{2018}', '\u{2019}', '\u{201c}', '\u{201d}'];

pub fn unquote(text: &str) -> &str {
    let text = text.trim();
    text.strip_prefix(QUOTES).and_then(|it| it.strip_suffix(QUOTES)).unwrap_or(text)
}

/// MATLAB does not escape an apostrophe in a name, so a quote closes only where a name can end.
fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    for (at, c) in line.char_indices() {
        if QUOTES.contains(&c) {
            let next = line[at + c.len_utf8()..].trim_start().chars().next();
            is_quoted = !is_quoted || next.is_some_and(|next| !":,;%#".contains(next));
        } else if !is_quoted && (c == '%' || c == '#' || line[at..].starts_with("//")) {
            return line[..at].trim_end();
        }
    }
    line
}
