//! Marks, glyphs, comments and variations, put on the moves that they are about.

use folkplay_core::{Step, Tags, Variation};

use super::games::GameText;
use super::line::{LineState, MoveText, Played, outermost};
use super::tokens::{Token, TokenKind};
use super::{AFTER, BEFORE, COMMENT, GLYPH, MARK};
use crate::rules::Position;

pub fn steps(
    line: &MoveText<'_>,
    played: &[Played],
    mut position: Position,
    board: LineState,
) -> Vec<Step> {
    let mut start = 0;
    let step = |&Played { mv, end }: &Played| {
        // Only a capture can have the same two ends as another move.
        let rivals = if mv.is_capture() { position.legal(board.variant) } else { Vec::new() };
        let mut step = Step::new(position.notate(mv, &rivals, board.variant), None);
        for word in start..end {
            annotate(&mut step, line.game, line.notes(word), Some((position, board)));
        }
        (position, start) = (position.after(mv), end);
        step
    };
    played.iter().map(step).collect()
}

/// The comments ahead of a line's first move, under this name.
pub fn preface(line: &MoveText<'_>, name: &str) -> Tags {
    let (mut step, mut comments) = (Step::new("", None), Tags::default());
    annotate(&mut step, line.game, line.preface(), None);
    for tag in step.tags.iter().filter(|tag| tag.name == COMMENT) {
        comments.push_list(name, tag.values());
    }
    comments
}

/// Move text that cannot be played is kept as words.
pub fn in_words(tokens: &[Token], source: &str) -> String {
    let words = tokens.iter().map(|token| match token.kind {
        TokenKind::Comment => token.content(source),
        _ => token.text(source),
    });
    words.flat_map(|word| [" ", word]).skip(1).collect()
}

/// `before` is the position in which the step is played.
fn annotate(
    step: &mut Step,
    game: &GameText<'_>,
    notes: &[Token],
    before: Option<(Position, LineState)>,
) {
    let (source, mut opened) = (game.source, 0);
    for (at, token) in outermost(notes) {
        let comment = if step.variations().is_empty() { COMMENT } else { AFTER };
        match token.kind {
            TokenKind::Mark => step.tags.push(MARK, token.content(source)),
            TokenKind::Glyph => step.tags.push(GLYPH, token.content(source)),
            TokenKind::Comment => step.tags.push(comment, token.content(source)),
            TokenKind::Unknown => return step.tags.push(comment, &in_words(&notes[at..], source)),
            TokenKind::Open => opened = at,
            TokenKind::Close => {
                match before.and_then(|it| variation(game, &notes[opened + 1..at], it)) {
                    Some(variation) => step.add_variation(variation),
                    None => step.tags.push(comment, &in_words(&notes[opened..=at], source)),
                }
            }
            _ => {}
        }
    }
}

fn variation(
    game: &GameText<'_>,
    tokens: &[Token],
    (start, board): (Position, LineState),
) -> Option<Variation> {
    let line = MoveText::new(game, tokens);
    let mut steps = steps(&line, &line.follow(start, board).ok()?, start, board);
    steps.first_mut()?.tags.prepend(preface(&line, BEFORE));
    Some(steps.into())
}
