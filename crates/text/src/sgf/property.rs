//! `NAME[value][value]`, and the escapes within a value.

use std::borrow::Cow;

use ecow::EcoString;

use crate::Place;

/// A property as it was read.
#[derive(Clone, Debug)]
pub struct Property<'a> {
    /// In capitals.
    pub name: EcoString,
    /// The values as written, in their brackets.
    pub(super) written: &'a str,
    /// Counts from 0 through the game.
    pub(super) node: u32,
    pub(super) line: u32,
    pub(super) column: u32,
}

impl<'a> Property<'a> {
    /// Where it was read.
    pub fn place(&self) -> Place {
        Place { line: self.line as usize, column: self.column as usize }
    }

    /// Whether it is of the game's first node.
    pub fn is_in_root(&self) -> bool {
        self.node == 0
    }

    /// The values, without escapes.
    pub fn values(&self) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        let mut rest = self.written;
        std::iter::from_fn(move || {
            let inside = rest.trim_start().strip_prefix('[')?;
            let length = value_length(inside)?;
            rest = &inside[length + 1..];
            Some(unescape(&inside[..length]))
        })
    }

    /// The first value, trimmed.
    pub fn value(&self) -> Cow<'a, str> {
        match self.values().next().unwrap_or_default() {
            Cow::Borrowed(value) => value.trim().into(),
            Cow::Owned(value) => value.trim().to_owned().into(),
        }
    }
}

/// How many bytes stand before the bracket that closes a value.
pub(super) fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}

fn unescape(written: &str) -> Cow<'_, str> {
    if !written.contains('\\') {
        return written.into();
    }
    let (mut value, mut chars) = (String::new(), written.chars());
    while let Some(c) = chars.next() {
        value.extend(if c == '\\' { chars.next().filter(|&it| it != '\n') } else { Some(c) });
    }
    value.into()
}

/// Adds a property to a text.
pub fn write_property(text: &mut String, name: &str, values: impl Iterator<Item: AsRef<str>>) {
    text.push_str(name);
    for value in values {
        text.push('[');
        for c in value.as_ref().chars() {
            text.extend(matches!(c, '\\' | ']').then_some('\\'));
            text.push(c);
        }
        text.push(']');
    }
}
