//! A forgiving SGF reader that knows the place of every property and every error.

use ecow::EcoString;

use super::property::{Property, value_length};
use super::tree::{Extent, Tree};
use crate::{Error, Message, Place, message, quote};

/// How deep variations may nest. Some programs open one for every move.
pub const MAX_NESTING: usize = 1000;
/// The most properties and variations in one game: room for a large opening library.
const MAX_PARTS: usize = 8_000_000;

/// Whether the text holds the start of an SGF game.
pub fn is_sgf(text: &str) -> bool {
    Parser::new(text).skip_to(opens_tree)
}

/// Reads every game. Text between games is skipped, and a broken game spoils no other.
pub fn parse(text: &str) -> impl Iterator<Item = Result<Tree<'_>, Error>> {
    let mut parser = Parser::new(text);
    std::iter::from_fn(move || {
        let game = parser.skip_to(opens_tree).then(|| parser.game())?;
        if game.is_err() {
            parser.skip_to(opens_game);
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

struct Parser<'a> {
    rest: &'a str,
    place: Place,
    /// The game so far, and how many nodes it has.
    tree: Tree<'a>,
    nodes: u32,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        Self { rest: text, place: Place::line(1), tree: Tree::default(), nodes: 0 }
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

    fn game(&mut self) -> Result<Tree<'a>, Error> {
        self.nodes = 0;
        let read = self.branch(0);
        let mut tree = std::mem::take(&mut self.tree);
        tree.properties.shrink_to_fit();
        read.map(|()| tree)
    }

    fn check_size(&self) -> Result<(), Error> {
        if self.tree.properties.len() + self.tree.branches.len() < MAX_PARTS {
            return Ok(());
        }
        let most = MAX_PARTS;
        let why =
            message!("sgf-parts", "a game may have {most} properties and variations at most", most);
        error_at(self.place, why)
    }

    fn branch(&mut self, depth: usize) -> Result<(), Error> {
        let opened = self.place;
        self.next();
        if depth > MAX_NESTING {
            let why =
                message!("sgf-deep", "variations nest more than {most} deep", most = MAX_NESTING);
            return error_at(opened, why);
        }
        self.check_size()?;
        let (index, first) = (self.tree.branches.len(), self.tree.properties.len() as u32);
        self.tree.branches.push(Extent { properties: first..first, end: 0 });
        loop {
            let has_forked = self.tree.branches.len() > index + 1;
            match self.peek() {
                Some(')') => {
                    self.next();
                    self.tree.branches[index].end = self.tree.branches.len() as u32;
                    return Ok(());
                }
                Some('(') if !opens_game(self.rest) => self.branch(depth + 1)?,
                Some('(') | None => {
                    let why = message!("sgf-open-tree", "this '(' is never closed with ')'");
                    return error_at(opened, why);
                }
                Some(c) if !has_forked && (c == ';' || c.is_ascii_alphabetic()) => {
                    self.node()?;
                    self.tree.branches[index].properties.end = self.tree.properties.len() as u32;
                }
                Some(c) => {
                    let text = quote(&c.to_string());
                    let why = match has_forked {
                        true => message!("sgf-expected", "expected '(' or ')', found {text}", text),
                        false => message!(
                            "sgf-expected-more",
                            "expected ';', a property, '(' or ')', found {text}",
                            text
                        ),
                    };
                    return error_at(self.place, why);
                }
            }
        }
    }

    fn node(&mut self) -> Result<(), Error> {
        if self.peek() == Some(';') {
            self.next();
        }
        while self.peek().is_some_and(|c| c.is_ascii_alphabetic()) {
            self.check_size()?;
            let property = self.property()?;
            self.tree.properties.push(property);
        }
        self.nodes += 1;
        Ok(())
    }

    fn property(&mut self) -> Result<Property<'a>, Error> {
        let (place, start) = (self.place, self.rest);
        self.skip_to(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()));
        let (word, values) = start.split_at(start.len() - self.rest.len());
        // Old SGF spells names out, as in `AddBlack`; only the capitals count.
        let name = match word.len() <= 2 || word.bytes().all(|c| c.is_ascii_lowercase()) {
            true => EcoString::from(word).to_ascii_uppercase(),
            false => word.chars().filter(char::is_ascii_uppercase).collect(),
        };
        if self.peek() != Some('[') {
            let why =
                message!("sgf-value", "{text} needs a value in [brackets]", text = quote(word));
            return error_at(place, why);
        }
        while self.peek() == Some('[') {
            self.skip_value()?;
        }
        let written = &values[..values.len() - self.rest.len()];
        let (line, column) = (place.line as u32, place.column as u32);
        Ok(Property { name, written, node: self.nodes, line, column })
    }

    fn skip_value(&mut self) -> Result<(), Error> {
        let (opened, length) = (self.place, value_length(self.rest));
        let left = length.map_or(0, |length| self.rest.len() - length - 1);
        self.skip_to(|rest| rest.len() == left);
        length.map_or_else(
            || error_at(opened, message!("sgf-open-value", "this '[' is never closed with ']'")),
            |_| Ok(()),
        )
    }
}

fn error_at<T>(place: Place, message: Message) -> Result<T, Error> {
    Err(Error::new(message).at(place))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::{Branch, write_property};
    use super::*;

    fn written(branch: Branch<'_>) -> String {
        let mut text = String::from("(;");
        for (index, node) in branch.nodes().enumerate() {
            text.extend((index > 0).then_some(';'));
            node.iter().for_each(|it| write_property(&mut text, &it.name, it.values()));
        }
        text.extend(branch.children().map(written));
        text + ")"
    }

    fn reread(text: &str) -> Vec<String> {
        let games = parse(text);
        games.map(|it| it.map_or_else(|error| error.to_string(), |it| written(it.root()))).collect()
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

    #[test]
    fn the_size_of_a_game_is_limited() {
        let text = format!("(;{})(;GM[4])", "()".repeat(MAX_PARTS));
        let games = reread(&text);
        assert!(games[0].ends_with("8000000 properties and variations at most"));
        assert_eq!(games[1], "(;GM[4])");
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn whatever_is_read_survives_a_round_trip(text in r"(\(;|[();é \n]|[BW]\[[a\\\]]{0,2}\]){0,30}") {
            for tree in parse(&text).flatten() {
                let written = written(tree.root());
                prop_assert_eq!(reread(&written), [written]);
            }
        }
    }
}
