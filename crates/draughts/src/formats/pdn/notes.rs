//! Marks, glyphs, comments and variations, put on the moves that they are about.

use folkplay_core::{Step, Tag};

use super::line::{Board, Line, Played, outermost};
use super::tokens::{Kind, Token};
use super::{AFTER, BEFORE, COMMENT, GLYPH, MARK};
use crate::rules::Position;

pub fn steps(
    line: &Line<'_>,
    played: &[Played],
    mut position: Position,
    board: Board,
) -> Vec<Step> {
    let mut start = 0;
    let step = |&Played { ref mv, end }: &Played| {
        let mut step = Step::new(mv.to_string(), None);
        for word in &line.words[start..end] {
            annotate(&mut step, word.notes, Some((position, board)));
        }
        (position, start) = (position.after(mv.mv), end);
        step
    };
    played.iter().map(step).collect()
}

/// The comments ahead of a line's first move, under this name.
pub fn preface(line: &Line<'_>, name: &str) -> Vec<Tag> {
    let mut step = Step::new("", None);
    annotate(&mut step, line.preface, None);
    step.tags.retain(|tag| tag.name == COMMENT);
    step.tags.into_iter().map(|tag| Tag { name: name.into(), ..tag }).collect()
}

/// Move text that cannot be played is kept as words.
pub fn in_words(tokens: &[Token<'_>]) -> String {
    let words = tokens.iter().map(|token| match token.kind {
        Kind::Comment(text) => text,
        _ => token.text,
    });
    words.collect::<Vec<_>>().join(" ")
}

/// `before` is the position in which the step is played.
fn annotate(step: &mut Step, notes: &[Token<'_>], before: Option<(Position, Board)>) {
    let mut opened = 0;
    for (at, token) in outermost(notes) {
        let comment = if step.variations.is_empty() { COMMENT } else { AFTER };
        match token.kind {
            Kind::Mark => step.tags.push(Tag::new(MARK, token.text)),
            Kind::Glyph(number) => step.tags.push(Tag::new(GLYPH, number)),
            Kind::Comment(text) => step.tags.push(Tag::new(comment, text)),
            Kind::Unknown => return step.tags.push(Tag::new(comment, in_words(&notes[at..]))),
            Kind::Open => opened = at,
            Kind::Close => match before.and_then(|it| variation(&notes[opened + 1..at], it)) {
                Some(variation) => step.variations.push(variation),
                None => step.tags.push(Tag::new(comment, in_words(&notes[opened..=at]))),
            },
            _ => {}
        }
    }
}

fn variation(tokens: &[Token<'_>], (start, board): (Position, Board)) -> Option<Vec<Step>> {
    let line = Line::new(tokens);
    let mut steps = steps(&line, &line.follow(start, board).ok()?, start, board);
    steps.first_mut()?.tags.splice(..0, preface(&line, BEFORE));
    Some(steps)
}
