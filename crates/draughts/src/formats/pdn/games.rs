//! Where one game ends and the next begins. This asks nothing of the rules, so a bad game spoils no other.

use std::iter::Peekable;

use folkplay_core::{Error, Result};
use folkplay_text::{Place, quote};

use super::MAX_DEPTH;
use super::tokens::{Kind, Token, Tokens};

const MAX_TAGS: usize = 256;
/// The most moves, numbers, comments and the like in one game.
const MAX_TOKENS: usize = 1_000_000;

pub struct Games<'a>(Peekable<Tokens<'a>>);

impl<'a> Games<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(Tokens::new(text).peekable())
    }
}

impl<'a> Iterator for Games<'a> {
    type Item = Game<'a>;

    fn next(&mut self) -> Option<Game<'a>> {
        loop {
            let mut game = Game { line: self.0.peek()?.line, ..Game::default() };
            let is_ended = game.take_from(&mut self.0);
            // A title, a rule between two games or a second result is no game.
            if game.has_header || game.has_number || game.has_move && (is_ended || !game.has_junk) {
                game.text.shrink_to_fit();
                return Some(game);
            }
        }
    }
}

/// The tokens of one game.
#[derive(Default)]
pub struct Game<'a> {
    pub line: usize,
    /// Names and values.
    pub tags: Vec<(&'a str, &'a str)>,
    /// The move text. Its brackets match, unless there is a fault.
    pub text: Vec<Token<'a>>,
    /// The result that ends the move text.
    pub result: Option<&'a str>,
    fault: Option<Error>,
    /// How many variations are open, and the line of the outermost.
    depth: usize,
    opened: usize,
    has_header: bool,
    has_body: bool,
    has_move: bool,
    has_number: bool,
    has_junk: bool,
}

impl<'a> Game<'a> {
    /// Fails if the game is not well formed.
    pub fn check(&self) -> Result<()> {
        self.fault.clone().map_or(Ok(()), Err)
    }

    pub fn tag(&self, name: &str) -> Option<&'a str> {
        let tag = self.tags.iter().find(|(given, _)| given.eq_ignore_ascii_case(name));
        tag.map(|(_, value)| value.trim())
    }

    /// Says whether the game ends with a result or a star.
    fn take_from(&mut self, tokens: &mut Peekable<Tokens<'a>>) -> bool {
        while let Some(mut token) = tokens.next_if(|token| !self.ends_before(token)) {
            let is_last = |next: Option<&Token<'a>>| next.is_none_or(|it| self.ends_before(it));
            match token.kind {
                Kind::Star if self.is_move_mark(&token, tokens.peek()) => {
                    token.kind = Kind::Glyph("7");
                }
                // A score such as 2-8 is told from a move by the tag.
                Kind::Move
                    if token.text.len() == 3
                        && self.tag("Result") == Some(token.text)
                        && is_last(tokens.peek()) =>
                {
                    token.kind = Kind::Result;
                }
                _ => {}
            }
            if matches!(token.kind, Kind::Result | Kind::Star) && self.depth == 0 {
                self.result = Some(token.text).filter(|_| token.kind == Kind::Result);
                self.take_last_comments(tokens);
                return true;
            }
            self.add(token);
        }
        if self.depth > 0 {
            self.refuse(self.opened, "a variation is not closed; add its )");
        }
        false
    }

    fn take_last_comments(&mut self, tokens: &mut Peekable<Tokens<'a>>) {
        let is_comment = |token: &Token<'a>| matches!(token.kind, Kind::Comment(_));
        let nothing_follows = tokens.clone().all(|token| is_comment(&token));
        while let Some(token) =
            tokens.next_if(|it| is_comment(it) && (nothing_follows || it.breaks < 2))
        {
            self.add(token);
        }
    }

    fn ends_before(&self, token: &Token<'a>) -> bool {
        let is_apart = token.breaks > 1;
        match token.kind {
            Kind::Tag(..) | Kind::BrokenTag if self.has_body => true,
            Kind::Tag(..) | Kind::BrokenTag if self.has_junk && (is_apart || !self.has_header) => {
                true
            }
            // A game of tags alone ends where they start over.
            Kind::Tag(name, _) => match is_apart {
                true => self.tag(name).is_some(),
                false => self.tags.first().is_some_and(|&(first, _)| first == name),
            },
            // So does a game with neither tags nor a result, where its moves do.
            Kind::Number(1, false) if self.has_move => {
                let last = self.text.last().map(|token| token.kind);
                (is_apart || token.breaks > 0 && self.depth == 0)
                    && !matches!(last, Some(Kind::Open | Kind::Setup(_)))
            }
            // And a title.
            Kind::Number(1, false) => self.has_junk && !self.has_header && token.breaks > 0,
            _ => false,
        }
    }

    fn is_move_mark(&self, star: &Token<'a>, next: Option<&Token<'a>>) -> bool {
        let follows_move = self.text.last().is_some_and(|token| token.kind == Kind::Move);
        let next = next.filter(|next| follows_move && !self.ends_before(next));
        next.is_some_and(|next| {
            let goes_on = matches!(next.kind, Kind::Move | Kind::Number(2.., _));
            star.is_attached || goes_on && next.breaks == 0
        })
    }

    fn add(&mut self, token: Token<'a>) {
        let line = token.line;
        match token.kind {
            Kind::Tag(name, value) => {
                self.has_header = true;
                return match self.tags.len() {
                    MAX_TAGS => {
                        self.refuse(line, &format!("a game may have {MAX_TAGS} tags at most"))
                    }
                    _ => self.tags.push((name, value)),
                };
            }
            Kind::BrokenTag => {
                self.has_header = true;
                let text = quote(token.text);
                return self.refuse(line, &format!("{text} is not a tag; write [Name \"value\"]"));
            }
            Kind::UnclosedComment => self.refuse(line, "a comment is not closed; add its }"),
            Kind::Open => {
                self.opened = if self.depth == 0 { line } else { self.opened };
                self.depth += 1;
                if self.depth == MAX_DEPTH + 1 {
                    self.refuse(line, &format!("variations may nest {MAX_DEPTH} deep at most"));
                }
            }
            Kind::Close if self.depth == 0 => self.refuse(line, "a ) closes no variation"),
            Kind::Close => self.depth -= 1,
            Kind::Number(..) => self.has_number |= token.text.ends_with('.'),
            Kind::Move | Kind::Setup(_) => self.has_move = true,
            Kind::Junk => self.has_junk = true,
            _ => {}
        }
        self.has_body |= !matches!(token.kind, Kind::Comment(_) | Kind::Junk);
        match self.text.len() {
            MAX_TOKENS if self.fault.is_some() => {}
            MAX_TOKENS => self.refuse(line, &format!("a game may have {MAX_TOKENS} words at most")),
            _ => self.text.push(token),
        }
    }

    fn refuse(&mut self, line: usize, why: &str) {
        self.fault.get_or_insert_with(|| Error::syntax(why).at(Place::line(line)));
    }
}
