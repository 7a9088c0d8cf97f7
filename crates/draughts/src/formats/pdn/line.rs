//! A line of written moves, held against the board.

use arrayvec::ArrayVec;
use folkplay_core::{Error, Result, message};
use folkplay_text::quote;

use super::games::GameText;
use super::tokens::{Token, TokenKind};
use crate::formats::inference::Mismatch;
use crate::rules::{Move, Position, Square, Variant};

/// How often a line is tried again with another meaning for an ambiguous capture.
const MAX_RETRIES: usize = 256;
const CAPTURES: [char; 4] = ['x', 'X', ':', '×'];

pub struct MoveText<'a> {
    pub game: &'a GameText<'a>,
    tokens: &'a [Token],
    /// The index of each word, which is a token that stands in the place of a move.
    words: Vec<usize>,
}

/// How to understand a game's squares.
#[derive(Clone, Copy)]
pub struct LineState {
    pub variant: Variant,
    /// Whether they are named from Black's side.
    pub is_turned: bool,
}

pub struct Played {
    pub mv: Move,
    /// How many words are used up with it.
    pub end: usize,
}

/// The tokens that are not inside a variation, each with its index.
pub fn outermost(tokens: &[Token]) -> impl Iterator<Item = (usize, Token)> {
    let mut depth = 0;
    tokens.iter().copied().enumerate().filter(move |(_, token)| {
        depth -= i32::from(token.kind == TokenKind::Close);
        let is_outermost = depth == 0;
        depth += i32::from(token.kind == TokenKind::Open);
        is_outermost
    })
}

impl<'a> MoveText<'a> {
    /// It ends at the first unknown move; the rest is among the last move's notes.
    pub fn new(game: &'a GameText<'a>, tokens: &'a [Token]) -> Self {
        let known = outermost(tokens).take_while(|(_, token)| token.kind != TokenKind::Unknown);
        let words = known.filter(|(_, it)| {
            matches!(it.kind, TokenKind::Move | TokenKind::Junk | TokenKind::Setup)
        });
        Self { game, tokens, words: words.map(|(at, _)| at).collect() }
    }

    /// What stands before the first move.
    pub fn preface(&self) -> &'a [Token] {
        &self.tokens[..self.start_of(0)]
    }

    /// What follows a word, up to the next.
    pub fn notes(&self, word: usize) -> &'a [Token] {
        &self.tokens[self.words[word] + 1..self.start_of(word + 1)]
    }

    /// A word as written.
    pub fn word(&self, word: usize) -> Option<&'a str> {
        self.words.get(word).map(|&at| self.tokens[at].text(self.game.source))
    }

    fn start_of(&self, word: usize) -> usize {
        self.words.get(word).copied().unwrap_or(self.tokens.len())
    }

    /// Plays every move. Of captures that are written alike, it keeps the one that the rest fits.
    /// An error comes with the index of its word.
    pub fn follow(
        &self,
        start: Position,
        board: LineState,
    ) -> std::result::Result<Vec<Played>, (usize, Error)> {
        let (mut played, mut position) = (Vec::<Played>::with_capacity(self.words.len()), start);
        let (mut forks, mut retries, mut furthest) = (Vec::new(), 0, None);
        while let next = played.last().map_or(0, |last| last.end)
            && next < self.words.len()
        {
            let fork = |other| forks.push((played.len(), position, other));
            let chosen = match self.choose(next, &position, board, fork) {
                Ok(chosen) => chosen,
                Err(error) => {
                    let fault =
                        furthest.take().filter(|&(at, _)| at >= next).unwrap_or((next, error));
                    let Some((plies, before, other)) =
                        forks.pop().filter(|_| retries < MAX_RETRIES)
                    else {
                        return Err(fault);
                    };
                    played.truncate(plies);
                    (position, furthest, retries) = (before, Some(fault), retries + 1);
                    other
                }
            };
            position = position.after(chosen.mv);
            played.push(chosen);
        }
        Ok(played)
    }

    /// The likeliest meaning of the move that starts at a word. Any others go to `fork`.
    fn choose(
        &self,
        at: usize,
        position: &Position,
        board: LineState,
        fork: impl FnMut(Played),
    ) -> Result<Played> {
        let (variant, legal) = (board.variant, position.legal(board.variant));
        let (mut path, mut end) = (board.path(self.word(at).unwrap_or_default())?, at + 1);
        // Some sites write each jump as a move. No opponent could start where the last one ended.
        while legal.first().is_some_and(|mv| mv.is_capture())
            && let Some(word) = self.word(end).filter(|word| word.contains(CAPTURES))
            && let Ok(jump) = board.path(word)
            && path.last() == jump.first()
            && path.try_extend_from_slice(&jump[1..]).is_ok()
        {
            end += 1;
        }
        let played = |&mv| Played { mv, end };
        let fitting = position.moves_along(&path, &legal, variant);
        let [likeliest, others @ ..] = &fitting[..] else {
            return Err(position.refusal(&path, &legal, variant));
        };
        others.iter().rev().map(played).for_each(fork);
        Ok(played(likeliest))
    }

    /// Says where an error of [`MoveText::follow`] is.
    pub fn mismatch(&self, (at, error): (usize, Error)) -> Mismatch {
        let (source, token) = (self.game.source, self.tokens[self.words[at]]);
        let before = outermost(&self.tokens[..self.words[at]]);
        let number = before.filter_map(|(_, token)| token.number(source)).last();
        let number = number.map_or(at / 2 + 1, |(number, _)| number as usize);
        let error = error.within(message!(
            "move",
            "move {number} ({mv})",
            number,
            mv = quote(token.text(source))
        ));
        Mismatch { reached: at + 1, error: error.at(self.game.place_of(token)) }
    }
}

impl LineState {
    fn path(self, text: &str) -> Result<ArrayVec<Square, 32>> {
        let mut path = self.variant.read_path(text)?;
        if self.is_turned {
            path.iter_mut().for_each(|it| *it = Square::first_of(self.variant.turned(it.bit())));
        }
        Ok(path)
    }
}
