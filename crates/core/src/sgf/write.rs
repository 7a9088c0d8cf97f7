//! From a record to SGF.

use std::collections::HashMap;

use folkplay_text::quote;
use folkplay_text::sgf::{MAX_NESTING, write_property};

use super::{COLOURS, REASONS};
use crate::{Ending, Error, Outcome, Record, Result, Step, Tag, Tags, message};

/// What a game has to say in the first node.
pub struct RootNode<'a> {
    /// For `GM`.
    pub game: &'a str,
    /// `15` or `39x32`.
    pub size: String,
    /// For `RU`.
    pub rules: String,
    /// Whether a file's own words for the rules say as much, so that they can stay.
    pub names_the_rules: &'a dyn Fn(&str) -> bool,
    /// The set-up, and whatever else holds from the start. A list with no values is left out.
    pub start: Tags,
    /// By colour, for `PB` and `PW`, unless the record has those tags.
    pub players: Vec<String>,
    /// For `RE`, unless the record has that tag.
    pub result: Option<String>,
}

/// Writes a game. `play` gives the properties for each move of a line in turn, and is cloned for
/// each variation.
pub fn write(
    record: &Record,
    root: RootNode<'_>,
    play: impl FnMut(&str) -> Result<Tags> + Clone,
) -> Result<String> {
    let mut writer = Writer { text: "(;".into(), nodes: 1 };
    let (own, tags) = first_node(record, root);
    write_node(&mut writer.text, &own, &tags)?;
    writer.line(&record.moves, 0, play)?;
    Ok(writer.text + ")\n")
}

/// The value of `RE`. `score` is what the winner won by on the board, in a game that counts.
pub fn write_result(outcome: Outcome, ending: Option<Ending>, score: &str) -> String {
    let reason = REASONS.iter().find(|(reason, _)| ending.is_some_and(|end| end.reason == *reason));
    let how = reason.map_or(score, |(_, letter)| letter);
    let winner = outcome.winner().and_then(|side| COLOURS.get(side.index()));
    winner.map_or("0".into(), |winner| format!("{winner}+{how}"))
}

/// The properties that the game states, and the record's tags that go with them.
fn first_node(record: &Record, root: RootNode<'_>) -> (Tags, Tags) {
    let (mut node, mut tags) = (Tags::default(), record.tags.clone());
    let size = root.size.replace('x', ":");
    for (name, value) in [("GM", root.game), ("FF", "4"), ("CA", "UTF-8"), ("SZ", &size)] {
        node.push(name, value);
    }
    let mut rules = record.tags.iter().filter(|tag| tag.name == "RU");
    if !rules.clone().flat_map(Tag::values).any(root.names_the_rules) {
        let note = rules.next().map_or(String::new(), |tag| format!(" ({})", tag.text()));
        node.push("RU", &(root.rules + &note));
        let mut is_noted = false;
        tags.retain(|tag| tag.name != "RU" || std::mem::replace(&mut is_noted, true));
    }
    node.extend(root.start.iter());
    let result = root.result.iter().map(|result| ("RE", result));
    let known = result.chain(["PB", "PW"].into_iter().zip(&root.players));
    let untold = known.filter(|(name, _)| tags.iter().all(|tag| tag.name != *name));
    untold.for_each(|(name, value)| node.push(name, value));
    (node, tags)
}

/// Adds a game's `own` properties to a text, and then a record's `tags`. A name stands once in a
/// node, so the values of a repeated one are gathered. A name with no value is left out.
fn write_node(text: &mut String, own: &Tags, tags: &Tags) -> Result<()> {
    let has_value = |tag: &Tag<'_>| tag.values().next().is_some();
    let is_name = |name: &str| !name.is_empty() && name.bytes().all(|c| c.is_ascii_uppercase());
    let is_unfit = |tag: &Tag<'_>| !is_name(tag.name) || COLOURS.contains(&tag.name);
    if let Some(tag) = tags.iter().filter(has_value).find(is_unfit) {
        let why = message!("sgf-tag", "SGF cannot hold a tag named {text}", text = quote(tag.name));
        return Err(Error::illegal(why));
    }
    let mut all: Vec<_> = own.iter().chain(tags.iter()).filter(has_value).collect();
    if all.len() > 2 {
        let mut ranks = HashMap::new();
        for tag in &all {
            let next = ranks.len() as u32;
            ranks.entry(tag.name).or_insert(next);
        }
        all.sort_by_cached_key(|tag| ranks[tag.name]);
    }
    for alike in all.chunk_by(|a, b| a.name == b.name) {
        let values = alike.iter().flat_map(|tag| tag.values());
        if alike[0].name == "C" && alike.len() > 1 {
            let comment: String = values.flat_map(|value| ["\n", value]).skip(1).collect();
            write_property(text, "C", std::iter::once(comment));
        } else {
            write_property(text, alike[0].name, values);
        }
    }
    Ok(())
}

struct Writer {
    text: String,
    /// How many the branch that is being written has.
    nodes: usize,
}

impl Writer {
    /// Writes a line into the branch that is open, and returns how many nodes that branch got
    /// before it forked.
    fn line(
        &mut self,
        steps: &[Step],
        depth: usize,
        mut play: impl FnMut(&str) -> Result<Tags> + Clone,
    ) -> Result<usize> {
        // A move's variations come after all the rest of its line. They are written as it is
        // reached and kept as text, which is smaller than a clone of `play`.
        let (mut forks, mut first_nodes) = (Vec::new(), None);
        for step in steps {
            if !step.variations().is_empty() {
                let depth = depth + forks.len() + 1;
                forks.push(Self::variations(step, depth, &play)?);
                if first_nodes.is_some() {
                    self.ensure_node();
                }
                first_nodes.get_or_insert(self.nodes);
                self.open_branch();
            }
            self.node(&play(&step.mv)?, &step.tags)?;
        }
        for variations in forks.into_iter().rev() {
            self.ensure_node();
            self.text.extend([")", &variations]);
        }
        Ok(first_nodes.unwrap_or(self.nodes))
    }

    fn variations(
        step: &Step,
        depth: usize,
        play: &(impl FnMut(&str) -> Result<Tags> + Clone),
    ) -> Result<String> {
        if depth > MAX_NESTING {
            let most = MAX_NESTING;
            let why = message!("sgf-too-deep", "the variations nest more than {most} deep", most);
            return Err(Error::illegal(why));
        }
        let mut writer = Self { text: String::new(), nodes: 0 };
        for variation in step.variations() {
            let start = writer.text.len();
            writer.open_branch();
            let opening = start..writer.text.len();
            match writer.line(variation, depth, play.clone())? {
                // With no node of its own, its branches take its place.
                0 => writer.text.replace_range(opening, ""),
                _ => writer.text.push(')'),
            }
        }
        Ok(writer.text)
    }

    fn open_branch(&mut self) {
        self.text.push_str("\n(");
        self.nodes = 0;
    }

    /// A move may need no writing, but a branch needs a node.
    fn ensure_node(&mut self) {
        if self.nodes == 0 {
            self.text.push(';');
            self.nodes = 1;
        }
    }

    fn node(&mut self, own: &Tags, tags: &Tags) -> Result<()> {
        const NODES_A_LINE: usize = 12;
        if own.iter().chain(tags.iter()).flat_map(Tag::values).next().is_none() {
            return Ok(());
        }
        self.text.push_str(if self.nodes % NODES_A_LINE == 1 { "\n;" } else { ";" });
        self.nodes += 1;
        write_node(&mut self.text, own, tags)
    }
}
