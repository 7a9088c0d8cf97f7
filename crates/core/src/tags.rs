//! What a file says of a game or a move, and the rules do not need.

use std::fmt::{self, Write};

use ecow::EcoString;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Tags, in order. A name may repeat.
///
/// A file may spend one byte on a tag, so all are packed into one string. Each name and value is a
/// number and a sign: `2:PB` is a name, `3=Ana` a value, and `1#` the name at that index of
/// `USUAL_NAMES`.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Tags(EcoString);

/// Long names for what a file writes briefly.
const USUAL_NAMES: [&str; 5] = ["comment", "mark", "glyph", "before", "after"];

/// One tag, under the name that its format gives it.
#[derive(Clone, Copy)]
pub struct Tag<'a> {
    /// Its name.
    pub name: &'a str,
    /// What follows the name in its [`Tags`].
    rest: &'a str,
}

impl Tags {
    /// Just one tag, with one value.
    pub fn of(name: &str, value: &str) -> Self {
        let mut tags = Self::default();
        tags.push(name, value);
        tags
    }

    /// Adds a tag with one value.
    pub fn push(&mut self, name: &str, value: &str) {
        self.push_list(name, [value]);
    }

    /// Adds a tag with any number of values.
    pub fn push_list(&mut self, name: &str, values: impl IntoIterator<Item: AsRef<str>>) {
        match USUAL_NAMES.iter().position(|usual| *usual == name) {
            Some(index) => self.pack(index, '#', ""),
            None => self.pack(name.len(), ':', name),
        }
        values.into_iter().for_each(|value| self.pack(value.as_ref().len(), '=', value.as_ref()));
    }

    /// Puts other tags ahead of these.
    pub fn prepend(&mut self, mut first: Self) {
        if !first.is_empty() {
            first.0.push_str(&self.0);
            *self = first;
        }
    }

    /// Keeps only the tags that are wanted.
    pub fn retain(&mut self, is_wanted: impl FnMut(&Tag<'_>) -> bool) {
        *self = self.iter().filter(is_wanted).collect();
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each tag in turn.
    pub fn iter(&self) -> impl Iterator<Item = Tag<'_>> + Clone {
        let names = unpack(&self.0).filter(|(sign, ..)| *sign != b'=');
        names.map(|(_, name, rest)| Tag { name, rest })
    }

    fn pack(&mut self, number: usize, sign: char, text: &str) {
        // Writing to a string cannot fail.
        let _ = write!(self.0, "{number}{sign}{text}");
    }
}

/// Each name and value: its sign, its text and all that follows it.
fn unpack(mut packed: &str) -> impl Iterator<Item = (u8, &str, &str)> + Clone {
    std::iter::from_fn(move || {
        let digits = packed.bytes().position(|byte| !byte.is_ascii_digit())?;
        let (number, sign) = (packed[..digits].parse().ok()?, packed.as_bytes()[digits]);
        let (text, rest) = match (sign, &packed[digits + 1..]) {
            (b'#', rest) => (USUAL_NAMES[number], rest),
            (_, rest) => rest.split_at(number),
        };
        packed = rest;
        Some((sign, text, rest))
    })
}

impl<'a> Tag<'a> {
    /// Its values; mostly one.
    pub fn values(self) -> impl Iterator<Item = &'a str> + Clone {
        unpack(self.rest).take_while(|(sign, ..)| *sign == b'=').map(|(_, value, _)| value)
    }

    /// Its values, with spaces between.
    pub fn text(self) -> String {
        self.values().flat_map(|value| [" ", value]).skip(1).collect()
    }
}

impl<'a> Extend<Tag<'a>> for Tags {
    fn extend<I: IntoIterator<Item = Tag<'a>>>(&mut self, tags: I) {
        tags.into_iter().for_each(|tag| self.push_list(tag.name, tag.values()));
    }
}

impl<'a> FromIterator<Tag<'a>> for Tags {
    fn from_iter<I: IntoIterator<Item = Tag<'a>>>(tags: I) -> Self {
        let mut all = Self::default();
        all.extend(tags);
        all
    }
}

impl fmt::Debug for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter().map(|it| (it.name, Vec::from_iter(it.values())))).finish()
    }
}

#[derive(Serialize, Deserialize)]
struct StoredTag<T> {
    name: T,
    values: Vec<T>,
}

impl Serialize for Tags {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored =
            self.iter().map(|it| StoredTag { name: it.name, values: it.values().collect() });
        serializer.collect_seq(stored)
    }
}

impl<'de> Deserialize<'de> for Tags {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct List;

        impl<'de> Visitor<'de> for List {
            type Value = Tags;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list of tags")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Tags, A::Error> {
                let mut tags = Tags::default();
                while let Some(tag) = list.next_element::<StoredTag<String>>()? {
                    tags.push_list(&tag.name, tag.values);
                }
                Ok(tags)
            }
        }

        deserializer.deserialize_seq(List)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_names_and_values_come_back_as_they_were() {
        let json = r##"[{"name":"mark","values":["1#"]},{"name":"","values":[]},{"name":"2:é","values":["","3=\u0000","a long value, of two digits"]}]"##;
        let tags: Tags = serde_json::from_str(json).unwrap();
        assert_eq!(serde_json::to_string(&tags).unwrap(), json);
        assert!(tags.iter().map(|tag| tag.name).eq(["mark", "", "2:é"]));
    }
}
