//! From an SGF tree to the moves and tags of a record.

use folkplay_text::sgf::{Branch, MAX_NESTING, Property, Tree};
use folkplay_text::{Argument, quote};

use super::{COLOURS, REASONS, STONES};
use crate::{Ending, Error, Reason, Result, Side, Step, Tags, Variation, message};

/// These are not kept as tags before the first move, because writing a file states them anew.
const REWRITTEN: [&str; 9] = ["FF", "GM", "CA", "AP", "SZ", "PL", "AB", "AW", "AE"];

/// A game's own part of reading. It follows one line of play, and is cloned for each variation.
pub trait Reader: Clone {
    /// How deep variations may stand within variations. Each depth holds a clone.
    const MAX_DEPTH: usize = MAX_NESTING;

    /// Whether this is the move of its node.
    fn is_move(property: &Property<'_>) -> bool;

    /// Adds the moves that a property stands for, and says whether that is all there is to it.
    /// If not, it is kept as a tag.
    fn read(&mut self, property: &Property<'_>, steps: &mut Vec<Step>) -> Result<bool>;
}

/// A line of play that has been read.
pub struct MoveLine<R> {
    /// As it stands after the last move.
    pub reader: R,
    /// The tags before the first move.
    pub tags: Tags,
    /// The moves, with their variations.
    pub steps: Vec<Step>,
}

impl<R: Reader> MoveLine<R> {
    /// Follows the first branch at each fork; the other branches become variations of its move.
    pub fn read(game: &Tree<'_>, reader: R) -> Result<Self> {
        let mut line = Self::read_branch(game.root(), reader, 0)?;
        line.tags.retain(|tag| !REWRITTEN.contains(&tag.name));
        Ok(line)
    }

    fn read_branch(branch: Branch<'_>, reader: R, depth: usize) -> Result<Self> {
        if depth > R::MAX_DEPTH {
            let most = R::MAX_DEPTH;
            let why =
                message!("sgf-nested", "variations of variations may go {most} deep at most", most);
            return Err(Error::syntax(why));
        }
        let mut line = Self { reader, tags: Tags::default(), steps: Vec::new() };
        let mut forks = Vec::new();
        // The reader of the variation that carries this line on, should it have no further move.
        let mut heir = None;
        for branch in branch.first_branches() {
            branch.nodes().try_for_each(|node| line.add_node(node))?;
            let (played, mut variations) = (line.steps.len(), Vec::new());
            for other in branch.children().skip(1) {
                let Self { reader, tags, mut steps } =
                    Self::read_branch(other, line.reader.clone(), depth + 1)?;
                let Some(first) = steps.first_mut() else { continue };
                first.tags.prepend(tags);
                heir = heir.filter(|&(at, _)| at == played).or(Some((played, reader)));
                variations.push(Variation::from(steps));
            }
            forks.extend((!variations.is_empty()).then_some((played, variations)));
        }
        if let Some((_, reader)) = heir.filter(|&(at, _)| at == line.steps.len()) {
            line.reader = reader;
        }
        for (played, variations) in forks {
            for variation in variations {
                match line.steps.get_mut(played) {
                    Some(step) => step.add_variation(variation),
                    // The first branch had no move, so this one carries the line on.
                    None => line.steps.extend(Vec::from(variation)),
                }
            }
        }
        Ok(line)
    }

    fn add_node(&mut self, node: &[Property<'_>]) -> Result<()> {
        // A comment belongs to its node's move wherever it stands, except in one that sets up.
        let sets_up = node.iter().any(|it| it.is_in_root() || STONES.contains(&it.name.as_str()));
        let first_move = node.iter().position(R::is_move).filter(|_| !sets_up);
        let (before, after) = node.split_at(first_move.unwrap_or(0));
        for property in after.iter().take(1).chain(before).chain(after.iter().skip(1)) {
            let read = self.reader.read(property, &mut self.steps);
            if !read.map_err(|error| error.at(property.place()))? {
                let tags = self.steps.last_mut().map_or(&mut self.tags, |step| &mut step.tags);
                tags.push_list(&property.name, property.values());
            }
        }
        Ok(())
    }
}

/// Refuses a game whose `GM` is not among `numbers`, of which the first is the proper one.
pub fn check_game(game: &Tree<'_>, title: impl Into<Argument>, numbers: &[&str]) -> Result<()> {
    match game.find("GM").filter(|stated| !numbers.contains(&&*stated.value())) {
        Some(stated) => {
            let (number, proper) = (quote(&stated.value()), numbers[0]);
            let message = message!(
                "sgf-game",
                "GM {number} is not {what}, which is GM[{proper}]",
                number,
                what = title.into(),
                proper
            );
            Err(Error::syntax(message).at(stated.place()))
        }
        None => Ok(()),
    }
}

/// The winner that `RE` names, and in capitals what follows the `+`.
pub fn read_winner(result: &str) -> Option<(Side, String)> {
    let (winner, how) = result.split_once('+')?;
    let winner = COLOURS.iter().position(|colour| colour.eq_ignore_ascii_case(winner.trim()))?;
    Some((Side::from_index(winner), how.trim().to_uppercase()))
}

/// The ending off the board that `RE` states, if it states one.
pub fn read_ending(result: &str) -> Option<Ending> {
    if result == "0" || result.eq_ignore_ascii_case("draw") {
        return Some(Ending { winner: None, reason: Reason::Agreement });
    }
    let (winner, how) = read_winner(result)?;
    let (reason, _) = REASONS.into_iter().find(|(_, letter)| how.starts_with(letter))?;
    Some(Ending { winner: Some(winner), reason })
}
