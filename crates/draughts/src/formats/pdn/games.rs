//! Where one game ends and the next begins. This asks nothing of the rules, so a bad game spoils no other.

use std::iter::Peekable;

use folkplay_core::{Error, Message, Result, message};
use folkplay_text::{Place, quote};

use super::MAX_DEPTH;
use super::tokens::{Gap, Token, TokenKind, Tokens};

const MAX_TAGS: usize = 256;
/// The most moves, numbers, comments and the like in one game.
const MAX_TOKENS: usize = 1_000_000;

#[derive(Clone)]
pub struct Games<'a> {
    source: &'a str,
    tokens: Peekable<Tokens<'a>>,
    /// The offset and the line of the last game.
    start: (usize, usize),
}

impl<'a> Games<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, tokens: Tokens::new(source).peekable(), start: (0, 1) }
    }
}

/// The line of a token, counted on from an earlier offset and its line.
fn line_of(token: Token, source: &str, (offset, line): (usize, usize)) -> usize {
    line + source[offset..token.offset()].bytes().filter(|&byte| byte == b'\n').count()
}

impl<'a> Iterator for Games<'a> {
    type Item = GameText<'a>;

    fn next(&mut self) -> Option<GameText<'a>> {
        loop {
            let first = *self.tokens.peek()?;
            self.start = (first.offset(), line_of(first, self.source, self.start));
            let mut game =
                GameText { source: self.source, start: self.start, ..GameText::default() };
            let is_ended = game.take_from(&mut self.tokens);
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
pub struct GameText<'a> {
    /// The whole file.
    pub source: &'a str,
    /// Its offset and its line.
    start: (usize, usize),
    /// Names and values.
    pub tags: Vec<(&'a str, &'a str)>,
    /// The move text. Its brackets match, unless there is a fault.
    pub text: Vec<Token>,
    /// The result that ends the move text.
    pub result: Option<&'a str>,
    fault: Option<Error>,
    /// How many variations are open, and the bracket of the outermost.
    depth: usize,
    opened: Option<Token>,
    has_header: bool,
    has_body: bool,
    has_move: bool,
    has_number: bool,
    has_junk: bool,
}

impl<'a> GameText<'a> {
    /// Fails if the game is not well formed.
    pub fn check(&self) -> Result<()> {
        self.fault.clone().map_or(Ok(()), Err)
    }

    pub fn place(&self) -> Place {
        Place::line(self.start.1)
    }

    pub fn place_of(&self, token: Token) -> Place {
        Place::line(line_of(token, self.source, self.start))
    }

    pub fn tag(&self, name: &str) -> Option<&'a str> {
        let tag = self.tags.iter().find(|(given, _)| given.eq_ignore_ascii_case(name));
        tag.map(|(_, value)| value.trim())
    }

    /// Says whether the game ends with a result or a star.
    fn take_from(&mut self, tokens: &mut Peekable<Tokens<'a>>) -> bool {
        while let Some(mut token) = tokens.next_if(|token| !self.ends_before(token)) {
            let is_last = |next: Option<&Token>| next.is_none_or(|it| self.ends_before(it));
            let text = token.text(self.source);
            match token.kind {
                TokenKind::Star if self.is_move_mark(&token, tokens.peek()) => {
                    token.kind = TokenKind::Glyph;
                }
                // A score such as 2-8 is told from a move by the tag.
                TokenKind::Move
                    if text.len() == 3
                        && self.tag("Result") == Some(text)
                        && is_last(tokens.peek()) =>
                {
                    token.kind = TokenKind::Result;
                }
                _ => {}
            }
            if matches!(token.kind, TokenKind::Result | TokenKind::Star) && self.depth == 0 {
                self.result = Some(text).filter(|_| token.kind == TokenKind::Result);
                self.take_last_comments(tokens);
                return true;
            }
            self.add(token);
        }
        if let Some(bracket) = self.opened.filter(|_| self.depth > 0) {
            let why = message!("draughts-open-variation", "a variation is not closed; add its )");
            self.refuse(bracket, why);
        }
        false
    }

    fn take_last_comments(&mut self, tokens: &mut Peekable<Tokens<'a>>) {
        let is_comment = |token: &Token| token.kind == TokenKind::Comment;
        let nothing_follows = tokens.clone().all(|token| is_comment(&token));
        while let Some(token) =
            tokens.next_if(|it| is_comment(it) && (nothing_follows || it.gap < Gap::BlankLine))
        {
            self.add(token);
        }
    }

    fn ends_before(&self, token: &Token) -> bool {
        let (is_apart, starts_line) = (token.gap == Gap::BlankLine, token.gap >= Gap::LineBreak);
        let is_first_number = || token.number(self.source) == Some((1, false));
        match token.kind {
            TokenKind::Tag | TokenKind::BrokenTag if self.has_body => true,
            TokenKind::Tag | TokenKind::BrokenTag
                if self.has_junk && (is_apart || !self.has_header) =>
            {
                true
            }
            // A game of tags alone ends where they start over.
            TokenKind::Tag => token.tag(self.source).is_some_and(|(name, _)| match is_apart {
                true => self.tag(name).is_some(),
                false => self.tags.first().is_some_and(|&(first, _)| first == name),
            }),
            // So does a game with neither tags nor a result, where its moves do.
            TokenKind::Number if self.has_move && starts_line && is_first_number() => {
                let last = self.text.last().map(|token| token.kind);
                (is_apart || self.depth == 0)
                    && !matches!(last, Some(TokenKind::Open | TokenKind::Setup))
            }
            // And a title.
            TokenKind::Number => {
                self.has_junk && !self.has_header && starts_line && is_first_number()
            }
            _ => false,
        }
    }

    fn is_move_mark(&self, star: &Token, next: Option<&Token>) -> bool {
        let follows_move = self.text.last().is_some_and(|token| token.kind == TokenKind::Move);
        let next = next.filter(|next| follows_move && !self.ends_before(next));
        next.is_some_and(|next| {
            let goes_on =
                next.kind == TokenKind::Move || matches!(next.number(self.source), Some((2.., _)));
            star.gap == Gap::None || goes_on && next.gap < Gap::LineBreak
        })
    }

    fn add(&mut self, token: Token) {
        match token.kind {
            TokenKind::Tag => {
                self.has_header = true;
                return match self.tags.len() {
                    most @ MAX_TAGS => {
                        let why =
                            message!("draughts-tags", "a game may have {most} tags at most", most);
                        self.refuse(token, why)
                    }
                    _ => self.tags.extend(token.tag(self.source)),
                };
            }
            TokenKind::BrokenTag => {
                self.has_header = true;
                let text = quote(token.text(self.source));
                let why = message!(
                    "draughts-not-a-tag",
                    "{text} is not a tag; write [Name \"value\"]",
                    text
                );
                return self.refuse(token, why);
            }
            TokenKind::UnclosedComment => self.refuse(
                token,
                message!("draughts-open-comment", "a comment is not closed; add its }}"),
            ),
            TokenKind::Open => {
                self.opened = if self.depth == 0 { Some(token) } else { self.opened };
                self.depth += 1;
                if self.depth == MAX_DEPTH + 1 {
                    let most = MAX_DEPTH;
                    let why =
                        message!("draughts-deep", "variations may nest {most} deep at most", most);
                    self.refuse(token, why);
                }
            }
            TokenKind::Close if self.depth == 0 => {
                self.refuse(token, message!("draughts-stray-bracket", "a ) closes no variation"))
            }
            TokenKind::Close => self.depth -= 1,
            TokenKind::Number => self.has_number |= token.text(self.source).ends_with('.'),
            TokenKind::Move | TokenKind::Setup => self.has_move = true,
            TokenKind::Junk => self.has_junk = true,
            _ => {}
        }
        self.has_body |= !matches!(token.kind, TokenKind::Comment | TokenKind::Junk);
        match self.text.len() {
            MAX_TOKENS if self.fault.is_some() => {}
            most @ MAX_TOKENS => {
                let why = message!("draughts-words", "a game may have {most} words at most", most);
                self.refuse(token, why)
            }
            _ => self.text.push(token),
        }
    }

    fn refuse(&mut self, token: Token, why: Message) {
        if self.fault.is_none() {
            self.fault = Some(Error::syntax(why).at(self.place_of(token)));
        }
    }
}
