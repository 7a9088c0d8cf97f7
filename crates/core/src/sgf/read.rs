//! From an SGF tree to the moves and tags of a record.

use folkplay_text::quote;
use folkplay_text::sgf::{Property, Tree};

use super::{COLOURS, REASONS, STONES};
use crate::{Ending, Error, Reason, Result, Side, Step, Tag};

/// These are not kept as tags before the first move, because writing a file states them anew.
const REWRITTEN: [&str; 9] = ["FF", "GM", "CA", "AP", "SZ", "PL", "AB", "AW", "AE"];

/// A game's own part of reading. It follows one line of play, and is cloned for each variation.
pub trait Reader: Clone {
    /// Whether this is the move of its node.
    fn is_move(property: &Property) -> bool;

    /// Adds the moves that a property stands for, and says whether that is all there is to it.
    /// If not, it is kept as a tag.
    fn read(&mut self, property: &Property, steps: &mut Vec<Step>) -> Result<bool>;
}

/// A line of play that has been read.
pub struct Line<R> {
    /// As it stands after the last move.
    pub reader: R,
    /// The tags before the first move.
    pub tags: Vec<Tag>,
    /// The moves, with their variations.
    pub steps: Vec<Step>,
}

impl<R: Reader> Line<R> {
    /// Follows the first branch at each fork; the other branches become variations of its move.
    pub fn read(game: &Tree, reader: R) -> Result<Self> {
        let mut line = Self::read_branch(game, reader, true)?;
        line.tags.retain(|tag| !REWRITTEN.contains(&tag.name.as_str()));
        Ok(line)
    }

    fn read_branch(tree: &Tree, reader: R, mut is_root: bool) -> Result<Self> {
        let mut line = Self { reader, tags: Vec::new(), steps: Vec::new() };
        let mut forks = Vec::new();
        // The reader of the variation that carries this line on, should it have no further move.
        let mut heir = None;
        for tree in tree.first_branches() {
            for node in &tree.nodes {
                // A comment belongs to its node's move wherever it stands, except in one that sets up.
                let sets_up = is_root || node.iter().any(|it| STONES.contains(&it.name.as_str()));
                let first_move = node.iter().position(R::is_move).filter(|_| !sets_up);
                let (before, after) = node.split_at(first_move.unwrap_or(0));
                for property in after.iter().take(1).chain(before).chain(after.iter().skip(1)) {
                    line.add(property).map_err(|error| error.at(property.place))?;
                }
                is_root = false;
            }
            let played = line.steps.len();
            for branch in tree.branches.iter().skip(1) {
                let Self { reader, tags, mut steps } =
                    Self::read_branch(branch, line.reader.clone(), false)?;
                let Some(first) = steps.first_mut() else { continue };
                first.tags.splice(..0, tags);
                heir = heir.filter(|&(at, _)| at == played).or(Some((played, reader)));
                forks.push((played, steps));
            }
        }
        if let Some((_, reader)) = heir.filter(|&(at, _)| at == line.steps.len()) {
            line.reader = reader;
        }
        for (played, steps) in forks {
            match line.steps.get_mut(played) {
                Some(step) => step.variations.push(steps),
                // The first branch had no move, so this one carries the line on.
                None => line.steps.extend(steps),
            }
        }
        Ok(line)
    }

    fn add(&mut self, property: &Property) -> Result<()> {
        if !self.reader.read(property, &mut self.steps)? {
            let tags = self.steps.last_mut().map_or(&mut self.tags, |step| &mut step.tags);
            tags.push(Tag { name: property.name.clone(), values: property.values.clone() });
        }
        Ok(())
    }
}

/// Refuses a game whose `GM` is not among `numbers`, of which the first is the proper one.
pub fn check_game(game: &Tree, title: &str, numbers: &[&str]) -> Result<()> {
    match game.find("GM").filter(|stated| !numbers.contains(&stated.value())) {
        Some(stated) => {
            let (number, proper) = (quote(stated.value()), numbers[0]);
            let message = format!("GM {number} is not {title}, which is GM[{proper}]");
            Err(Error::syntax(message).at(stated.place))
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
