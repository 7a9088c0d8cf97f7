//! From the tokens of a game to its record.

use folkplay_core::{Record, Result, Spec, Tag};
use folkplay_text::Place;

use super::games::Game;
use super::line::{Board, Line, Played, outermost};
use super::tokens::Kind;
use super::{COMMENT, notes, tags};
use crate::formats::inference::{self, Fit, Misfit, Source};
use crate::rules::{DRAWS, Position, Variant};

/// A main line that could be played.
struct Reading {
    start: Position,
    board: Board,
    played: Vec<Played>,
}

impl Source for Game<'_> {
    fn read(&self, given: &Spec) -> Result<Fit> {
        let place = Place::line(self.line);
        let stated = tags::variant(self.tag(tags::GAME_TYPE), self.tag("Variant"));
        let stated = stated.map_err(|error| error.at(place))?;
        self.check()?;
        let mut given = given.clone();
        if let Some(draws) = self.tag(tags::DRAW_RULES) {
            given = given.with(DRAWS.name, draws);
            given.choice::<String>(&DRAWS).map_err(|error| error.at(place))?;
        }

        // A record has one start, so it begins at the last set-up.
        let setups = outermost(&self.text).filter_map(|(at, token)| match token.kind {
            Kind::Setup(fen) => Some((at, Some(fen))),
            _ => None,
        });
        let (earlier, fen, line) = match setups.last() {
            Some((at, fen)) => (&self.text[..at], fen, Line::new(&self.text[at + 1..])),
            None => {
                (&[][..], self.tag(tags::FEN).filter(|it| !it.is_empty()), Line::new(&self.text))
            }
        };
        let candidates = match stated {
            Some(variant) => vec![variant],
            None => inference::candidates(&given, line.opening().or(fen).unwrap_or_default())?,
        };
        let record = |variant, Reading { start, board, played }| {
            let is_usual = fen.is_none() && start == Position::start(variant);
            let mut tags = self.kept_tags();
            tags.extend((!earlier.is_empty()).then(|| Tag::new(COMMENT, notes::in_words(earlier))));
            tags.extend(notes::preface(&line, COMMENT));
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
        inference::fit(candidates, place, |variant| attempt(&line, fen, variant, place), record)
    }
}

impl Game<'_> {
    fn kept_tags(&self) -> Vec<Tag> {
        let is_kept =
            |name: &str| !tags::OF_THE_GAME.iter().any(|it| it.eq_ignore_ascii_case(name));
        let tag = |&(name, value): &(&str, &str)| {
            let mut tag = Tag::new(name, unescape(value));
            tag.name[..1].make_ascii_uppercase();
            tag
        };
        let mut kept: Vec<_> = self.tags.iter().filter(|it| is_kept(it.0)).map(tag).collect();
        // Only the tag holds the result when the game is written again.
        if let Some(result) = self.result
            && self.tag(tags::RESULT).is_none_or(|stated| ["", "*", "?"].contains(&stated))
        {
            kept.retain(|tag| !tag.name.eq_ignore_ascii_case(tags::RESULT));
            kept.push(Tag::new(tags::RESULT, result));
        }
        kept
    }
}

fn unescape(value: &str) -> String {
    if !value.contains('\\') {
        return value.into();
    }
    value.split(r"\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\")
}

/// Reads the main line as it stands, and failing that in the other ways that the text leaves open.
fn attempt(
    line: &Line<'_>,
    fen: Option<&str>,
    variant: Variant,
    place: Place,
) -> std::result::Result<Reading, Misfit> {
    let start = fen.map_or(Ok(Position::start(variant)), |fen| Position::read(fen, variant));
    let start =
        start.map_err(|error| Misfit { reached: 0, error: error.within("FEN").at(place) })?;
    let follow = |start, is_turned| {
        let board = Board { variant, is_turned };
        line.follow(start, board).map(|played| Reading { start, board, played })
    };
    let mut furthest = match follow(start, false) {
        Ok(reading) => return Ok(reading),
        Err(misfit) => misfit,
    };
    let may_be_passed = fen.is_some_and(|fen| fen.starts_with('?'))
        || line.preface.iter().any(|token| matches!(token.kind, Kind::Number(_, true)));
    // Some sites name English squares with the first mover at the bottom.
    let may_be_turned = variant == Variant::English
        && line.opening().is_some_and(|mv| mv.starts_with(char::is_alphabetic));
    let others =
        [may_be_passed.then_some((start.passed(), false)), may_be_turned.then_some((start, true))];
    for (start, is_turned) in others.into_iter().flatten() {
        match follow(start, is_turned) {
            Ok(reading) => return Ok(reading),
            Err(misfit) if misfit.reached > furthest.reached => furthest = misfit,
            Err(_) => {}
        }
    }
    Err(furthest)
}
