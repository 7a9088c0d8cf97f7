//! A line of Hub: a command, then `name=value` pairs and bare flags.

use std::str::FromStr;

use folkplay_core::{Error, Result};
use folkplay_text::quote;

pub struct HubLine<'a> {
    pub command: &'a str,
    /// A flag has an empty value.
    arguments: Vec<(&'a str, &'a str)>,
}

impl<'a> HubLine<'a> {
    /// Any text is a message. An open quote runs to the end of the line.
    pub fn read(line: &'a str) -> Self {
        let word = |text: &'a str| text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let (command, mut rest) = word(line);
        let mut arguments = Vec::new();
        while let text = rest.trim_start()
            && !text.is_empty()
        {
            let end = text.find(|c: char| c == '=' || c.is_whitespace()).unwrap_or(text.len());
            let (name, after) = text.split_at(end);
            let value;
            (value, rest) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
                None => ("", after),
                Some(text) => match text.strip_prefix('"') {
                    Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                    None => word(text),
                },
            };
            arguments.push((name, value));
        }
        Self { command, arguments }
    }

    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.arguments.iter().find(|&&(given, _)| given == name).map(|&(_, value)| value)
    }

    pub fn count<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        self.parse(name, "a whole number", |text| text.parse().ok())
    }

    /// They may be negative: a clock is sent without the increment that is due.
    pub fn seconds(&self, name: &str) -> Result<Option<f64>> {
        const YEAR: f64 = 365.0 * 24.0 * 3600.0;
        self.parse(name, "seconds, such as 0.5", |text| {
            Some(text.parse::<f64>().ok()?.clamp(-YEAR, YEAR)).filter(|it| !it.is_nan())
        })
    }

    fn parse<T>(&self, name: &str, wanted: &str, read: fn(&str) -> Option<T>) -> Result<Option<T>> {
        let refuse = |text| Error::syntax(format!("{name} is {}; give {wanted}", quote(text)));
        self.get(name).map(|text| read(text).ok_or_else(|| refuse(text))).transpose()
    }
}
