//! From the tokens of a game to its record.

use folkplay_core::{Record, Result, Spec, Tags};

use super::games::GameText;
use super::line::{LineState, MoveText, Played, outermost};
use super::tokens::TokenKind;
use super::{COMMENT, notes, tags};
use crate::formats::inference::{self, Clues, Fit, Mismatch, Source};
use crate::rules::{DRAWS, Position, Variant};

/// A main line that could be played.
struct ParsedLine {
    start: Position,
    board: LineState,
    played: Vec<Played>,
}

impl Source for GameText<'_> {
    fn read(&self, given: &Spec, usual: Option<Variant>) -> Result<Fit> {
        let place = self.place();
        let stated = tags::variant(self.tag(tags::GAME_TYPE), self.tag(tags::VARIANT));
        let stated = stated.map_err(|error| error.at(place))?;
        self.check()?;
        let mut given = given.clone();
        if let Some(draws) = self.tag(tags::DRAW_RULES) {
            given = given.with(DRAWS.name, draws);
            given.choice::<String>(&DRAWS).map_err(|error| error.at(place))?;
        }

        // A record has one start, so it begins at the last set-up.
        let setups = outermost(&self.text).filter(|(_, token)| token.kind == TokenKind::Setup);
        let (earlier, fen, moves) = match setups.last() {
            Some((at, it)) => {
                (&self.text[..at], Some(it.content(self.source)), &self.text[at + 1..])
            }
            None => (&[][..], self.tag(tags::FEN).filter(|it| !it.is_empty()), &self.text[..]),
        };
        let line = MoveText::new(self, moves);
        let candidates = match stated {
            Some(variant) => vec![variant],
            None => {
                let has_two_points =
                    self.tag(tags::RESULT).or(self.result).is_some_and(tags::has_two_points);
                inference::candidates(
                    &given,
                    &Clues { opening: line.word(0), fen, has_two_points },
                )?
            }
        };
        let record = |variant, ParsedLine { start, board, played }| {
            let is_usual = fen.is_none() && start == Position::start(variant);
            let mut tags = self.kept_tags();
            if !earlier.is_empty() {
                tags.push(COMMENT, &notes::in_words(earlier, self.source));
            }
            tags.extend(notes::preface(&line, COMMENT).iter());
            let ending = |result| tags::ending(result, self.tag(tags::TERMINATION));
            Record {
                game: inference::spec(&given, variant),
                position: (!is_usual).then(|| start.fen(variant)),
                moves: notes::steps(&line, &played, start, board),
                ending: self.tag(tags::RESULT).and_then(ending).or(self.result.and_then(ending)),
                players: Vec::new(),
                tags,
            }
        };
        inference::fit(candidates, usual, place, |variant| attempt(&line, fen, variant), record)
    }
}

impl GameText<'_> {
    fn kept_tags(&self) -> Tags {
        // Only the tag holds the result when the game is written again.
        let is_unstated = self.tag(tags::RESULT).is_none_or(|it| ["", "*", "?"].contains(&it));
        let result = self.result.filter(|_| is_unstated);
        let dropped = || tags::OF_THE_GAME.into_iter().chain(result.and(Some(tags::RESULT)));
        let mut kept = Tags::default();
        for &(name, value) in &self.tags {
            if !dropped().any(|it| it.eq_ignore_ascii_case(name)) {
                kept.push(&(name[..1].to_ascii_uppercase() + &name[1..]), &unescape(value));
            }
        }
        result.into_iter().for_each(|result| kept.push(tags::RESULT, result));
        kept
    }
}

fn unescape(value: &str) -> String {
    if !value.contains('\\') {
        return value.into();
    }
    let parts = value.split(r"\\").map(|part| part.replace("\\\"", "\""));
    parts.reduce(|text, part| text + "\\" + &part).unwrap_or_default()
}

/// Reads the main line as it stands, and failing that in the other ways that the text leaves open.
fn attempt(
    line: &MoveText<'_>,
    fen: Option<&str>,
    variant: Variant,
) -> std::result::Result<ParsedLine, Mismatch> {
    let start = fen.map_or(Ok(Position::start(variant)), |fen| Position::read(fen, variant));
    let start = start.map_err(|error| Mismatch {
        reached: 0,
        error: error.within("FEN").at(line.game.place()),
    })?;
    let follow = |start, is_turned| {
        let board = LineState { variant, is_turned };
        let played = line.follow(start, board).map_err(|fault| line.mismatch(fault))?;
        Ok::<_, Mismatch>(ParsedLine { start, board, played })
    };
    let mut furthest = match follow(start, false) {
        Ok(reading) => return Ok(reading),
        Err(mismatch) => mismatch,
    };
    let may_be_passed = fen.is_some_and(|fen| fen.starts_with('?'))
        || line.preface().iter().any(|it| matches!(it.number(line.game.source), Some((_, true))));
    // Some sites name English squares with the first mover at the bottom.
    let may_be_turned = variant == Variant::English
        && line.word(0).is_some_and(|mv| mv.starts_with(char::is_alphabetic));
    let others =
        [may_be_passed.then_some((start.passed(), false)), may_be_turned.then_some((start, true))];
    for (start, is_turned) in others.into_iter().flatten() {
        match follow(start, is_turned) {
            Ok(reading) => return Ok(reading),
            Err(mismatch) if mismatch.reached > furthest.reached => furthest = mismatch,
            Err(_) => {}
        }
    }
    Err(furthest)
}
