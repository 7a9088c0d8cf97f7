//! From an SGF tree to a record.

use folkplay_core::{Ending, Error, Reason, Record, Result, Spec, Step, Tag};
use folkplay_text::quote;
use folkplay_text::sgf::{self, Property, Tree};

use super::{LETTERS, REASONS, colour};
use crate::formats::grid;
use crate::rules::{Board, Cell, Point, RULES, Rules, SIZE, Size, Stone};

/// `QPR` and its like are the opening stones of Gomoku Quest.
const MOVES: [&str; 5] = ["B", "W", "QPR", "QSLB", "QSLW"];
const STONES: [&str; 3] = ["AB", "AW", "AE"];
/// These are not kept as tags, because writing a file states them anew.
const REWRITTEN: [&str; 6] = ["FF", "GM", "CA", "AP", "SZ", "PL"];
/// Renju games are usually labelled by their opening procedure.
const RENJU_OPENINGS: [&str; 6] =
    ["rif", "yamaguchi", "soosyrv", "taraguchi", "tarannikov", "sakata"];

pub fn read(text: &str, game: &Spec) -> Vec<Result<Record>> {
    sgf::parse(text).map(|tree| read_game(&tree?, game)).collect()
}

fn is_move(property: &Property) -> bool {
    MOVES.contains(&property.name.as_str())
}

/// The nodes of the main line.
fn main_line(tree: &Tree) -> impl Iterator<Item = &Vec<Property>> {
    std::iter::successors(Some(tree), |tree| tree.branches.first()).flat_map(|tree| &tree.nodes)
}

fn read_game(tree: &Tree, game: &Spec) -> Result<Record> {
    let properties = || main_line(tree).flatten();
    let find = |name: &str| properties().find(|property| property.name == name);
    if let Some(kind) = find("GM").filter(|kind| !["1", "4", "5"].contains(&kind.value())) {
        let message = format!("GM {} is not five in a row, which is GM[4]", quote(kind.value()));
        return Err(Error::syntax(message).at(kind.place));
    }

    let mut game = game.clone();
    if let Some(size) = find("SZ") {
        let read = size.value().replace(':', "x").parse::<Size>();
        game = game.with(SIZE.name, read.map_err(|error| error.at(size.place))?);
    }
    if let Some(rules) = find("RU").and_then(|rules| read_rules(rules.value())) {
        game = game.with(RULES.name, rules);
    }

    let mut board = Board::new(game.value(&SIZE).parse()?);
    let mut stated_mover = None;
    for property in properties().take_while(|property| !is_move(property)) {
        set_up(&mut board, &mut stated_mover, property)
            .map_err(|error| error.at(property.place))?;
    }
    let first_mover = properties().find(|property| is_move(property)).map(mover);
    let to_move = first_mover.or(stated_mover).unwrap_or(board.due_by_count());
    let mut played = properties().skip_while(|property| !is_move(property));
    if let Some(late) = played.find(|property| STONES.contains(&property.name.as_str())) {
        return Err(Error::illegal("set-up stones must come before the first move").at(late.place));
    }

    let Line { mut opening_tags, steps, .. } = Line::read(tree, board.size(), to_move, true)?;
    opening_tags.retain(|tag| {
        !REWRITTEN.contains(&tag.name.as_str()) && !STONES.contains(&tag.name.as_str())
    });
    let is_usual_start = to_move == Stone::Black && board.stones().next().is_none();
    Ok(Record {
        game,
        position: (!is_usual_start).then(|| grid::write_position(&board, to_move)),
        moves: steps,
        ending: find("RE").and_then(|result| read_ending(result.value())),
        players: Vec::new(),
        tags: opening_tags,
    })
}

/// The rule that `RU` names by its Gomocup number, its name or its opening procedure.
pub fn read_rules(text: &str) -> Option<Rules> {
    let name = text.to_lowercase().replace([' ', '_'], "-").replace("free-style", "freestyle");
    let mut words = name.split(|c: char| !c.is_ascii_alphabetic());
    let by_word = |word: &str| match word {
        _ if RENJU_OPENINGS.contains(&word) => Some(Rules::Renju),
        _ => word.parse().ok(),
    };
    let by_code = name.parse().ok().and_then(Rules::from_code);
    let by_name = || name.split("-(").next()?.parse().ok();
    by_code.or_else(by_name).or_else(|| words.find_map(by_word))
}

fn read_ending(result: &str) -> Option<Ending> {
    let result = result.to_uppercase();
    if result == "0" || result == "DRAW" {
        return Some(Ending { winner: None, reason: Reason::Agreement });
    }
    let (winner, why) = result.split_once('+')?;
    let winner = Stone::BOTH.into_iter().find(|&stone| colour(stone) == winner)?;
    let (reason, _) = REASONS.into_iter().find(|(_, letter)| why.starts_with(letter))?;
    Some(Ending { winner: Some(winner.side()), reason })
}

fn mover(property: &Property) -> Stone {
    if property.name.ends_with('W') { Stone::White } else { Stone::Black }
}

fn read_point(size: Size, text: &str) -> Result<Point> {
    // On a board too small to need capitals, they can only be meant as small letters.
    let needs_capitals = size.width().max(size.height()) > 26;
    let coordinate = |letter: u8| {
        let letter = if needs_capitals { letter } else { letter.to_ascii_lowercase() };
        LETTERS.iter().position(|&known| known == letter)
    };
    match *text.trim().as_bytes() {
        [x, y] => coordinate(x).zip(coordinate(y)),
        _ => None,
    }
    .ok_or_else(|| {
        Error::syntax(format!("{} is not a point; write two letters, as in hh", quote(text)))
    })
    .and_then(|(x, y)| size.point(x, y))
}

fn set_up(board: &mut Board, to_move: &mut Option<Stone>, property: &Property) -> Result<()> {
    let cell = match property.name.as_str() {
        "AB" => Cell::Black,
        "AW" => Cell::White,
        "AE" => Cell::Empty,
        "PL" => {
            let is_white = matches!(property.value(), "W" | "w" | "2");
            *to_move = Some(if is_white { Stone::White } else { Stone::Black });
            return Ok(());
        }
        _ => return Ok(()),
    };
    for value in property.values.iter().filter(|value| !value.trim().is_empty()) {
        // `aa:cc` is a rectangle of points.
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (read_point(board.size(), from)?, read_point(board.size(), to)?);
        for y in from.y().min(to.y())..=from.y().max(to.y()) {
            (from.x().min(to.x())..=from.x().max(to.x()))
                .for_each(|x| board[Point::new(x, y)] = cell);
        }
    }
    Ok(())
}

/// A line of play being read.
struct Line {
    size: Size,
    first_mover: Stone,
    /// The tags before the first move.
    opening_tags: Vec<Tag>,
    steps: Vec<Step>,
}

impl Line {
    /// Follows the first branch at each fork; the other branches become variations of its move.
    fn read(tree: &Tree, size: Size, first_mover: Stone, mut is_root: bool) -> Result<Self> {
        let mut line = Self { size, first_mover, opening_tags: Vec::new(), steps: Vec::new() };
        let mut forks = Vec::new();
        for tree in std::iter::successors(Some(tree), |tree| tree.branches.first()) {
            for node in &tree.nodes {
                // A comment belongs to its node's move wherever it stands, except in the root.
                let first_move = node.iter().position(is_move).filter(|_| !is_root);
                let (before, after) = node.split_at(first_move.unwrap_or(0));
                for property in after.iter().take(1).chain(before).chain(after.iter().skip(1)) {
                    line.add(property).map_err(|error| error.at(property.place))?;
                }
                is_root = false;
            }
            forks.extend(tree.branches.iter().skip(1).map(|branch| (line.steps.len(), branch)));
        }
        for (played, branch) in forks {
            let Self { opening_tags, mut steps, .. } =
                Self::read(branch, size, line.due(played), false)?;
            let Some(first) = steps.first_mut() else { continue };
            first.tags.splice(..0, opening_tags);
            match line.steps.get_mut(played) {
                Some(step) => step.variations.push(steps),
                // The first branch had no move, so this one carries the line on.
                None => line.steps.extend(steps),
            }
        }
        Ok(line)
    }

    fn due(&self, played: usize) -> Stone {
        if played.is_multiple_of(2) { self.first_mover } else { !self.first_mover }
    }

    fn add(&mut self, property: &Property) -> Result<()> {
        if !is_move(property) {
            let tags = self.steps.last_mut().map_or(&mut self.opening_tags, |step| &mut step.tags);
            tags.push(Tag { name: property.name.clone(), values: property.values.clone() });
            return Ok(());
        }
        for text in property.values.iter().flat_map(|value| value.split(',')).map(str::trim) {
            // A pass at the very end is harmless, and any other shows up as a move out of turn.
            if text.is_empty() || (text == "tt" && self.size.point(19, 19).is_err()) {
                continue;
            }
            let due = self.due(self.steps.len());
            if property.name != "QPR" && mover(property) != due {
                let message =
                    format!("{} moves twice, but there is no passing; {due} is due", !due);
                return Err(Error::illegal(message));
            }
            self.steps.push(Step::new(read_point(self.size, text)?.to_string(), property.place));
        }
        Ok(())
    }
}
