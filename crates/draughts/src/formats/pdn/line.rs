//! A line of written moves, held against the board.

use arrayvec::ArrayVec;
use folkplay_core::{Error, Result};
use folkplay_text::{Place, quote};

use super::tokens::{Kind, Token};
use crate::formats::inference::Misfit;
use crate::rules::{Notated, Position, Square, Variant};

/// How often a line is tried again with another meaning for an ambiguous capture.
const MAX_RETRIES: usize = 256;
const CAPTURES: [char; 4] = ['x', 'X', ':', '×'];

pub struct Line<'a> {
    /// What stands before the first move.
    pub preface: &'a [Token<'a>],
    pub words: Vec<Word<'a>>,
}

/// What stands in the place of a move.
pub struct Word<'a> {
    token: &'a Token<'a>,
    /// The last move number before it.
    number: Option<u32>,
    /// What follows, up to the next move.
    pub notes: &'a [Token<'a>],
}

/// How to understand a game's squares.
#[derive(Clone, Copy)]
pub struct Board {
    pub variant: Variant,
    /// Whether they are named from Black's side.
    pub is_turned: bool,
}

pub struct Played {
    pub mv: Notated,
    /// How many words are used up with it.
    pub end: usize,
}

/// The tokens that are not inside a variation, each with its index.
pub fn outermost<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = (usize, &'a Token<'a>)> {
    let mut depth = 0;
    tokens.iter().enumerate().filter(move |(_, token)| {
        depth -= i32::from(token.kind == Kind::Close);
        let is_outermost = depth == 0;
        depth += i32::from(token.kind == Kind::Open);
        is_outermost
    })
}

impl<'a> Line<'a> {
    /// It ends at the first unknown move; the rest is among the last move's notes.
    pub fn new(tokens: &'a [Token<'a>]) -> Self {
        let mut line = Self { preface: tokens, words: Vec::with_capacity(tokens.len()) };
        let (mut number, mut notes_start) = (None, 0);
        for (at, token) in outermost(tokens) {
            match token.kind {
                Kind::Unknown => break,
                Kind::Number(written, _) => number = Some(written),
                Kind::Move | Kind::Junk | Kind::Setup(_) => {
                    let notes = line.words.last_mut().map_or(&mut line.preface, |it| &mut it.notes);
                    *notes = &tokens[notes_start..at];
                    notes_start = at + 1;
                    line.words.push(Word { token, number, notes: &tokens[notes_start..] });
                }
                _ => {}
            }
        }
        line
    }

    /// The first move, as written.
    pub fn opening(&self) -> Option<&str> {
        self.words.first().map(|word| word.token.text)
    }

    /// Plays every move. Of captures that are written alike, it keeps the one that the rest fits.
    pub fn follow(
        &self,
        start: Position,
        board: Board,
    ) -> std::result::Result<Vec<Played>, Misfit> {
        let (mut played, mut position) = (Vec::<Played>::with_capacity(self.words.len()), start);
        let (mut forks, mut retries, mut furthest) = (Vec::new(), 0, None::<Misfit>);
        while let next = played.last().map_or(0, |last| last.end)
            && next < self.words.len()
        {
            let fork = |other| forks.push((played.len(), position, other));
            let chosen = match self.choose(next, &position, board, fork) {
                Ok(chosen) => chosen,
                Err(error) => {
                    let misfit = furthest.take().filter(|misfit| misfit.reached > next);
                    let misfit = misfit.unwrap_or_else(|| self.misfit(next, error));
                    let Some((plies, before, other)) =
                        forks.pop().filter(|_| retries < MAX_RETRIES)
                    else {
                        return Err(misfit);
                    };
                    played.truncate(plies);
                    (position, furthest, retries) = (before, Some(misfit), retries + 1);
                    other
                }
            };
            position = position.after(chosen.mv.mv);
            played.push(chosen);
        }
        Ok(played)
    }

    /// The likeliest meaning of the move that starts at a word. Any others go to `fork`.
    fn choose(
        &self,
        at: usize,
        position: &Position,
        board: Board,
        fork: impl FnMut(Played),
    ) -> Result<Played> {
        let (variant, legal) = (board.variant, position.legal(board.variant));
        let (mut path, mut end) = (board.path(self.words[at].token.text)?, at + 1);
        // Some sites write each jump as a move. No opponent could start where the last one ended.
        while legal.first().is_some_and(|mv| mv.is_capture())
            && let Some(word) = self.words.get(end).filter(|it| it.token.text.contains(CAPTURES))
            && let Ok(jump) = board.path(word.token.text)
            && path.last() == jump.first()
            && path.try_extend_from_slice(&jump[1..]).is_ok()
        {
            end += 1;
        }
        let played = |&mv| Played { mv: position.notate(mv, &legal, variant), end };
        let fitting = position.moves_along(&path, &legal, variant);
        let [likeliest, others @ ..] = &fitting[..] else {
            return Err(position.refusal(&path, &legal, variant));
        };
        others.iter().rev().map(played).for_each(fork);
        Ok(played(likeliest))
    }

    fn misfit(&self, at: usize, error: Error) -> Misfit {
        let Word { token, number, .. } = self.words[at];
        let number = number.map_or(at / 2 + 1, |number| number as usize);
        let error = error.within(format!("move {number} ({})", quote(token.text)));
        Misfit { reached: at + 1, error: error.at(Place::line(token.line)) }
    }
}

impl Board {
    fn path(self, text: &str) -> Result<ArrayVec<Square, 32>> {
        let mut path = self.variant.read_path(text)?;
        if self.is_turned {
            path.iter_mut().for_each(|it| *it = Square::first_of(self.variant.turned(it.bit())));
        }
        Ok(path)
    }
}
