//! From a record to SGF.

use folkplay_core::sgf::{self, COLOURS, Root, letters, property, write_result};
use folkplay_core::{Ending, Record, Result};
use folkplay_text::sgf::Property;

use super::GAME;
use super::read::read_rules;
use crate::rules::{Gomoku, Stone};

pub fn write(record: &Record) -> Result<String> {
    let mut game = Gomoku::start(&record.game, record.position.as_deref())?;
    let (size, rules, mut mover) = (game.board().size(), game.rules(), game.to_move());
    let stones = |stone| {
        Property::new(&format!("A{}", colour(stone)), game.board().points_with(stone).map(letters))
    };
    let mut start = Vec::from(Stone::BOTH.map(stones));
    start.extend(record.position.is_some().then(|| property("PL", colour(mover))));
    for step in &record.moves {
        game.place(game.board().read_empty_point(&step.mv)?);
    }
    let outcome = game.outcome().or(record.ending.map(Ending::outcome));
    let root = Root {
        game: GAME,
        size: size.to_string(),
        rules: rules.to_string(),
        names_the_rules: &|words| read_rules(words) == Some(rules),
        start,
        result: outcome.map(|outcome| write_result(outcome, record.ending, "")),
    };
    sgf::write(record, root, move |mv| {
        let node = vec![property(colour(mover), letters(size.read_point(mv)?))];
        mover = !mover;
        Ok(node)
    })
}

fn colour(stone: Stone) -> &'static str {
    COLOURS[stone.side().index()]
}
