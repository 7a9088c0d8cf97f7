//! From a record to an SGF tree.

use std::collections::HashMap;

use folkplay_text::quote;
use folkplay_text::sgf::{MAX_NESTING, Node, Property, Tree};

use super::{COLOURS, REASONS};
use crate::{Ending, Error, Outcome, Record, Result, Step, Tag};

/// What a game has to say in the first node.
pub struct Root<'a> {
    /// For `GM`.
    pub game: &'a str,
    /// `15` or `39x32`.
    pub size: String,
    /// For `RU`.
    pub rules: String,
    /// Whether a file's own words for the rules say as much, so that they can stay.
    pub names_the_rules: &'a dyn Fn(&str) -> bool,
    /// The set-up, and whatever else holds from the start. A list with no values is left out.
    pub start: Node,
    /// For `RE`, unless the record has that tag.
    pub result: Option<String>,
}

/// Writes a game. `play` gives the properties for each move of a line in turn, and is cloned for
/// each variation.
pub fn write(
    record: &Record,
    root: Root<'_>,
    play: impl FnMut(&str) -> Result<Node> + Clone,
) -> Result<String> {
    let mut tree = line(&record.moves, false, 0, play)?;
    tree.nodes.insert(0, first_node(record, root)?);
    Ok(format!("{tree}\n"))
}

/// A property with one value.
pub fn property(name: &str, value: impl ToString) -> Property {
    Property::new(name, [value.to_string()])
}

/// The value of `RE`. `score` is what the winner won by on the board, in a game that counts.
pub fn write_result(outcome: Outcome, ending: Option<Ending>, score: &str) -> String {
    let reason = REASONS.iter().find(|(reason, _)| ending.is_some_and(|end| end.reason == *reason));
    let how = reason.map_or(score, |(_, letter)| letter);
    let winner = outcome.winner().and_then(|side| COLOURS.get(side.index()));
    winner.map_or("0".into(), |winner| format!("{winner}+{how}"))
}

fn first_node(record: &Record, root: Root<'_>) -> Result<Node> {
    let size = root.size.replace('x', ":");
    let header = [("GM", root.game), ("FF", "4"), ("CA", "UTF-8"), ("SZ", &size)];
    let mut node: Node = header.map(|(name, value)| property(name, value)).into();
    let mut tags = record.tags.clone();
    let names_the_rules = |tag: &Tag| tag.values.iter().any(|it| (root.names_the_rules)(it));
    if !tags.iter().any(|tag| tag.name == "RU" && names_the_rules(tag)) {
        let own_words = tags.iter().position(|tag| tag.name == "RU").map(|at| tags.remove(at));
        let note = own_words.map_or(String::new(), |tag| format!(" ({})", tag.values.join(" ")));
        node.push(property("RU", root.rules + &note));
    }
    node.extend(root.start.into_iter().filter(|property| !property.values.is_empty()));
    let result = root.result.iter().map(|result| ("RE", result));
    let known = result.chain(["PB", "PW"].into_iter().zip(&record.players));
    let untold = known.filter(|(name, _)| tags.iter().all(|tag| tag.name != *name));
    node.extend(untold.map(|(name, value)| property(name, value)));
    add_tags(&mut node, &tags)?;
    Ok(node)
}

/// A name stands once in a node, so the values of a repeated tag are gathered.
fn add_tags(node: &mut Node, tags: &[Tag]) -> Result<()> {
    let mut places: HashMap<String, usize> =
        node.iter().map(|property| property.name.clone()).zip(0..).collect();
    for Tag { name, values } in tags.iter().filter(|tag| !tag.values.is_empty()) {
        let is_name = !name.is_empty() && name.bytes().all(|c| c.is_ascii_uppercase());
        if !is_name || COLOURS.contains(&name.as_str()) {
            return Err(Error::illegal(format!("SGF cannot hold a tag named {}", quote(name))));
        }
        let place = *places.entry(name.clone()).or_insert(node.len());
        match node.get_mut(place) {
            Some(comment) if name == "C" => {
                comment.values[0] += &format!("\n{}", values.join("\n"))
            }
            Some(property) => property.values.extend(values.iter().cloned()),
            None => node.push(Property::new(name, values.iter().cloned())),
        }
    }
    Ok(())
}

/// Writes a line up to its first fork, and the branches from there. `forked` says that the
/// caller writes the variations of the first step.
fn line(
    steps: &[Step],
    forked: bool,
    depth: usize,
    mut play: impl FnMut(&str) -> Result<Node> + Clone,
) -> Result<Tree> {
    if depth > MAX_NESTING {
        return Err(Error::illegal(format!("the variations nest more than {MAX_NESTING} deep")));
    }
    let mut tree = Tree::default();
    for (index, step) in steps.iter().enumerate() {
        if !step.variations.is_empty() && (index > 0 || !forked) {
            let mut first = line(&steps[index..], true, depth + 1, play.clone())?;
            // A move may need no writing, but a branch needs a node.
            first.nodes.extend(first.nodes.is_empty().then(Node::new));
            tree.branches.push(first);
            for variation in &step.variations {
                match line(variation, false, depth + 1, play.clone())? {
                    fork if fork.nodes.is_empty() => tree.branches.extend(fork.branches),
                    branch => tree.branches.push(branch),
                }
            }
            break;
        }
        let mut node = play(&step.mv)?;
        add_tags(&mut node, &step.tags)?;
        tree.nodes.extend(Some(node).filter(|node| !node.is_empty()));
    }
    Ok(tree)
}
