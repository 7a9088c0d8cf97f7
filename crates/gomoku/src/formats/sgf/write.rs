//! From a record to an SGF tree.

use folkplay_core::{Ending, Error, Outcome, Record, Result, Step, Tag};
use folkplay_text::quote;
use folkplay_text::sgf::{Node, Property, Tree};

use super::read::read_rules;
use super::{LETTERS, REASONS, colour};
use crate::rules::{Gomoku, Point, Size, Stone};

pub fn write(record: &Record) -> Result<String> {
    let start = Gomoku::start(&record.game, record.position.as_deref())?;
    let mut tree = line(&record.moves, false, start.board().size(), start.to_move())?;
    tree.nodes.insert(0, root(record, start)?);
    Ok(format!("{tree}\n"))
}

fn one(name: &str, value: impl ToString) -> Property {
    Property::new(name, [value.to_string()])
}

fn letters(point: Point) -> String {
    [point.x(), point.y()].map(|coordinate| char::from(LETTERS[coordinate])).iter().collect()
}

fn root(record: &Record, mut game: Gomoku) -> Result<Node> {
    let size = game.board().size().to_string().replace('x', ":");
    let mut root = vec![one("GM", 4), one("FF", 4), one("CA", "UTF-8"), one("SZ", size)];
    let mut tags = record.tags.clone();
    // The file's own words for the rule stay, as long as they say which one it is.
    let names_the_rule = |tag: &Tag| tag.values.iter().any(|v| read_rules(v) == Some(game.rules()));
    if !tags.iter().any(|tag| tag.name == "RU" && names_the_rule(tag)) {
        let own_words = tags.iter().position(|tag| tag.name == "RU").map(|at| tags.remove(at));
        let note = own_words.map_or(String::new(), |tag| format!(" ({})", tag.values.join(" ")));
        root.push(one("RU", format!("{}{note}", game.rules())));
    }
    for stone in Stone::BOTH {
        let points = game.board().points_with(stone).map(letters);
        let stones = Property::new(&format!("A{}", colour(stone)), points);
        root.extend(Some(stones).filter(|stones| !stones.values.is_empty()));
    }
    if record.position.is_some() {
        root.push(one("PL", colour(game.to_move())));
    }
    if tags.iter().all(|tag| tag.name != "RE") {
        for step in &record.moves {
            game.place(game.board().read_empty_point(&step.mv)?);
        }
        let outcome = game.outcome().or(record.ending.map(Ending::outcome));
        root.extend(outcome.map(|outcome| one("RE", result(outcome, record.ending))));
    }
    for (name, player) in ["PB", "PW"].into_iter().zip(&record.players) {
        root.extend(Some(one(name, player)).filter(|_| tags.iter().all(|tag| tag.name != name)));
    }
    add_tags(&mut root, &tags)?;
    Ok(root)
}

fn result(outcome: Outcome, ending: Option<Ending>) -> String {
    let winner = Stone::BOTH.into_iter().find(|stone| outcome == Outcome::Won(stone.side()));
    let reason = REASONS.iter().find(|(reason, _)| ending.is_some_and(|end| end.reason == *reason));
    let reason = reason.map_or("", |(_, letter)| letter);
    winner.map_or("0".into(), |winner| format!("{}+{reason}", colour(winner)))
}

/// A name stands once in a node, so the values of a repeated tag are gathered.
fn add_tags(node: &mut Node, tags: &[Tag]) -> Result<()> {
    for tag in tags.iter().filter(|tag| !tag.values.is_empty()) {
        let is_name = !tag.name.is_empty() && tag.name.bytes().all(|c| c.is_ascii_uppercase());
        if !is_name || ["B", "W"].contains(&tag.name.as_str()) {
            return Err(Error::illegal(format!(
                "SGF cannot hold a tag named {}",
                quote(&tag.name)
            )));
        }
        match node.iter_mut().find(|property| property.name == tag.name) {
            Some(comment) if tag.name == "C" => {
                comment.values[0] += &format!("\n{}", tag.values.join("\n"))
            }
            Some(property) => property.values.extend(tag.values.iter().cloned()),
            None => node.push(Property::new(&tag.name, tag.values.iter().cloned())),
        }
    }
    Ok(())
}

/// Writes a line up to its first fork, and the branches from there. `forked` says that the
/// caller writes the variations of the first step.
fn line(steps: &[Step], forked: bool, size: Size, mut mover: Stone) -> Result<Tree> {
    let mut tree = Tree::default();
    for (index, step) in steps.iter().enumerate() {
        if !step.variations.is_empty() && (index > 0 || !forked) {
            tree.branches.push(line(&steps[index..], true, size, mover)?);
            for variation in &step.variations {
                match line(variation, false, size, mover)? {
                    fork if fork.nodes.is_empty() => tree.branches.extend(fork.branches),
                    branch => tree.branches.push(branch),
                }
            }
            break;
        }
        let mut node = vec![one(colour(mover), letters(size.read_point(&step.mv)?))];
        add_tags(&mut node, &step.tags)?;
        tree.nodes.push(node);
        mover = !mover;
    }
    Ok(tree)
}
