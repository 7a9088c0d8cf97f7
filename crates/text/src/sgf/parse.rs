//! A forgiving SGF reader that knows the place of every property and every fault.

use super::{Node, Property, Tree};
use crate::{Error, Place, quote};

/// How deep variations may nest. Some programs open one for every move.
pub const MAX_NESTING: usize = 1000;

/// Whether the text holds the start of an SGF game.
pub fn is_sgf(text: &str) -> bool {
    Reader::new(text).skip_to(opens_tree)
}

/// Reads every game. Text between games is skipped, and a broken game spoils no other.
pub fn parse(text: &str) -> impl Iterator<Item = Result<Tree, Error>> {
    let mut reader = Reader::new(text);
    std::iter::from_fn(move || {
        let game = reader.skip_to(opens_tree).then(|| reader.tree(0))?;
        if game.is_err() {
            reader.skip_to(opens_game);
        }
        Some(game)
    })
}

/// The name of the first property, if `text` opens a tree.
fn first_property(text: &str) -> Option<&str> {
    let node = text.strip_prefix('(')?.trim_start();
    let node = node.strip_prefix(';').unwrap_or(node).trim_start();
    let (name, rest) = node.split_at(node.find(|c: char| !c.is_ascii_alphabetic())?);
    rest.trim_start().starts_with('[').then_some(name)
}

fn opens_tree(text: &str) -> bool {
    opens_game(text)
        || text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

/// Tells a game from a variation by a first property that only a root has.
fn opens_game(text: &str) -> bool {
    first_property(text).is_some_and(|name| {
        ["GM", "FF", "SZ", "CA", "AP"].iter().any(|root| name.eq_ignore_ascii_case(root))
    })
}

struct Reader<'a> {
    rest: &'a str,
    place: Place,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        Self { rest: text, place: Place::line(1) }
    }

    fn next(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        match next {
            '\n' => self.place = Place::line(self.place.line + 1),
            _ => self.place.column += 1,
        }
        Some(next)
    }

    /// Skips white space and returns the next character without taking it.
    fn peek(&mut self) -> Option<char> {
        self.skip_to(|rest| !rest.starts_with(char::is_whitespace));
        self.rest.chars().next()
    }

    fn skip_to(&mut self, found: impl Fn(&str) -> bool) -> bool {
        while !found(self.rest) {
            if self.next().is_none() {
                return false;
            }
        }
        true
    }

    fn tree(&mut self, depth: usize) -> Result<Tree, Error> {
        let opened = self.place;
        self.next();
        if depth > MAX_NESTING {
            return fault(opened, format!("variations nest more than {MAX_NESTING} deep"));
        }
        let mut tree = Tree::default();
        loop {
            match self.peek() {
                Some(')') => {
                    self.next();
                    return Ok(tree);
                }
                Some('(') if !opens_game(self.rest) => tree.branches.push(self.tree(depth + 1)?),
                Some('(') | None => return fault(opened, "this '(' is never closed with ')'"),
                Some(c) if tree.branches.is_empty() && (c == ';' || c.is_ascii_alphabetic()) => {
                    tree.nodes.push(self.node()?);
                }
                Some(c) => {
                    let wanted = if tree.branches.is_empty() { "';', a property, " } else { "" };
                    let found = quote(&c.to_string());
                    return fault(
                        self.place,
                        format!("expected {wanted}'(' or ')', found {found}"),
                    );
                }
            }
        }
    }

    fn node(&mut self) -> Result<Node, Error> {
        if self.peek() == Some(';') {
            self.next();
        }
        let mut node = Node::new();
        while self.peek().is_some_and(|c| c.is_ascii_alphabetic()) {
            node.push(self.property()?);
        }
        Ok(node)
    }

    fn property(&mut self) -> Result<Property, Error> {
        let (place, start) = (self.place, self.rest);
        self.skip_to(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()));
        let written = &start[..start.len() - self.rest.len()];
        // Old SGF spells names out, as in `AddBlack`; only the capitals count.
        let name = match written.len() {
            ..=2 => written.to_ascii_uppercase(),
            _ if written.bytes().all(|c| c.is_ascii_lowercase()) => written.to_ascii_uppercase(),
            _ => written.chars().filter(char::is_ascii_uppercase).collect(),
        };
        let mut values = Vec::new();
        while self.peek() == Some('[') {
            values.push(self.value()?);
        }
        if values.is_empty() {
            return fault(place, format!("{} needs a value in [brackets]", quote(written)));
        }
        Ok(Property { name, values, place: Some(place) })
    }

    fn value(&mut self) -> Result<String, Error> {
        let opened = self.place;
        self.next();
        let mut value = String::new();
        loop {
            match self.next() {
                Some(']') => return Ok(value),
                Some('\\') => value.extend(self.next().filter(|&escaped| escaped != '\n')),
                Some(c) => value.push(c),
                None => return fault(opened, "this '[' is never closed with ']'"),
            }
        }
    }
}

fn fault<T>(place: Place, message: impl Into<String>) -> Result<T, Error> {
    Err(Error { message: message.into(), place: Some(place) })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn reread(text: &str) -> Vec<String> {
        let written = |game: Result<Tree, Error>| match game {
            Ok(tree) => tree.to_string().replace('\n', ""),
            Err(error) => error.to_string(),
        };
        parse(text).map(written).collect()
    }

    #[test]
    fn variations_escapes_and_old_names_are_read() {
        let text = "a (note)\n( ;GaMe[4] C[a\\]b\\\\\\\nc] ;b[aa] (;W[bb]) (;W[cc] [dd]))";
        assert_eq!(reread(text), [r"(;GM[4]C[a\]b\\c];B[aa](;W[bb])(;W[cc][dd]))"]);
    }

    #[test]
    fn a_broken_game_has_a_place_and_spoils_no_other() {
        let text = "(;GM[4];B[aa]\n(;GM[4];B[bb])\n(;GM[4];B?(;W[aa]))\n(;GM[4];C[cut";
        let expected = [
            "line 1: this '(' is never closed with ')'",
            "(;GM[4];B[bb])",
            "line 3, column 9: 'B' needs a value in [brackets]",
            "line 4, column 10: this '[' is never closed with ']'",
        ];
        assert_eq!(reread(text), expected);
    }

    #[test]
    fn nesting_is_limited() {
        let nested = |depth| "(;B[aa]".repeat(depth) + &")".repeat(depth);
        assert_eq!(reread(&nested(MAX_NESTING)), [nested(MAX_NESTING)]);
        assert!(reread(&nested(100_000))[0].contains("nest more than 1000 deep"));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn whatever_is_read_survives_a_round_trip(text in r"(\(;|[();é \n]|[BW]\[[a\\\]]{0,2}\]){0,30}") {
            for tree in parse(&text).flatten().filter(|tree| !tree.nodes.is_empty()) {
                let written = tree.to_string();
                let again: Vec<_> = parse(&written).map(|tree| tree.unwrap().to_string()).collect();
                prop_assert_eq!(again, [written]);
            }
        }
    }
}
