//! FCL's words, numbers and symbols, and a cursor over them.

use folkplay_text::quote;

use crate::error::{Error, Result, bail, parse_keyword};
use crate::number;
use crate::shape::HUGE;
use crate::system::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    Number,
    Symbol,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub line: usize,
    /// From a `(* name: ... *)` comment that follows: the name that the word stands for.
    alias: Option<&'a str>,
}

impl Token<'_> {
    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    /// What people call the thing that this word declares.
    pub fn name(&self) -> String {
        let alias = self.alias.map(printable).filter(|alias| !alias.is_empty());
        alias.unwrap_or_else(|| printable(self.text))
    }

    pub fn error(&self, message: impl Into<String>) -> Error {
        Error::new(message).at(self.line)
    }
}

/// Reads tokens as they are asked for. An error with no line is at [`Tokens::line`].
#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
    rest_line: usize,
    /// The text from the start of `next`.
    from_next: &'a str,
    pub next: Token<'a>,
    /// The line of the token last taken.
    pub line: usize,
    /// Whether the file is in fuzzylite's dialect.
    pub is_fuzzylite: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let next = Token { kind: TokenKind::End, text: "", line: 1, alias: None };
        let mut tokens =
            Self { rest: text, rest_line: 1, from_next: text, next, line: 1, is_fuzzylite: false };
        tokens.skip_blanks();
        tokens.take();
        tokens
    }

    pub fn take(&mut self) -> Token<'a> {
        let (kind, length) = next_token(self.rest);
        let following = self.scan(kind, length);
        self.line = self.next.line;
        std::mem::replace(&mut self.next, following)
    }

    fn scan(&mut self, kind: TokenKind, length: usize) -> Token<'a> {
        let line = if kind == TokenKind::End { self.next.line } else { self.rest_line };
        self.from_next = self.rest;
        Token { kind, text: self.advance(length), line, alias: self.skip_blanks() }
    }

    /// Takes `length` bytes as one word, however many tokens they are.
    fn take_word(&mut self, length: usize) -> Token<'a> {
        (self.rest, self.rest_line) = (self.from_next, self.next.line);
        self.next = self.scan(TokenKind::Word, length);
        self.take()
    }

    /// Takes the name of a variable or a term, which may hold hyphens and dots, or be a number.
    pub fn name(&mut self, what: &str) -> Result<Token<'a>> {
        if !matches!(self.next.kind, TokenKind::Word | TokenKind::Number) {
            return Err(self.unexpected(what));
        }
        let end = self.from_next.find(|c| !is_letter(c) && c != '-' && c != '.');
        Ok(self.take_word(end.unwrap_or(self.from_next.len())))
    }

    /// Takes a block's name, if its body does not start at once. fuzzylite's may be any text, so
    /// it runs to the end of its line.
    pub fn title(&mut self, is_at_body: impl Fn(&Self) -> bool) -> Option<Token<'a>> {
        let (mut ahead, mut length) = (self.clone(), 0);
        while ahead.next.line == self.next.line
            && !["", ";", "(*", "/*"].contains(&ahead.next.text)
            && !is_at_body(&ahead)
            && (length == 0 || self.next.line == self.line)
        {
            length = self.from_next.len() - ahead.from_next.len() + ahead.take().text.len();
        }
        (length > 0).then(|| self.take_word(length))
    }

    /// Whether this symbol is the token that comes `distance` after the next.
    pub fn is_ahead(&self, distance: usize, sign: &str) -> bool {
        let mut ahead = self.clone();
        (0..distance).for_each(|_| _ = ahead.take());
        ahead.next.is(sign)
    }

    /// Takes the next token if it is this keyword or symbol.
    pub fn eat(&mut self, text: &str) -> bool {
        self.next.is(text) && self.take().is(text)
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        // A missing semicolon belongs to the line before.
        let line = if text == ";" { self.line } else { self.next.line };
        if self.eat(text) { Ok(()) } else { Err(self.mismatch(&quote(text)).at(line)) }
    }

    pub fn unexpected(&self, wanted: &str) -> Error {
        self.mismatch(wanted).at(self.next.line)
    }

    fn mismatch(&self, wanted: &str) -> Error {
        Error::new(match self.next {
            Token { kind: TokenKind::End, .. } => format!("expected {wanted}, but the file ends"),
            Token { text: "(*" | "/*", .. } => "the comment is never closed".into(),
            Token { text, .. } => format!("expected {wanted}, but found {}", quote(text)),
        })
    }

    pub fn word(&mut self, what: &str) -> Result<Token<'a>> {
        if self.next.kind == TokenKind::Word { Ok(self.take()) } else { Err(self.unexpected(what)) }
    }

    pub fn is_at_number(&self) -> bool {
        self.next.kind == TokenKind::Number || ["-", "\u{2212}", "+"].contains(&self.next.text)
    }

    pub fn number(&mut self) -> Result<f64> {
        self.signed(Self::digits)
    }

    /// A number, or `inf`.
    pub fn bound(&mut self) -> Result<f64> {
        self.signed(|tokens| if tokens.eat("inf") { Ok(HUGE) } else { tokens.digits() })
    }

    fn signed(&mut self, magnitude: fn(&mut Self) -> Result<f64>) -> Result<f64> {
        let is_negative = !self.eat("+") && (self.eat("-") || self.eat("\u{2212}"));
        magnitude(self).map(|value| if is_negative { 0.0 - value } else { value })
    }

    fn digits(&mut self) -> Result<f64> {
        if self.next.kind != TokenKind::Number {
            return Err(self.unexpected("a number"));
        }
        number::parse(self.take().text)
    }

    /// Takes `:` or `:=`, which people mix up.
    pub fn assignment(&mut self, usual: &str) -> Result<()> {
        if self.eat(":") || self.eat(":=") { Ok(()) } else { self.expect(usual) }
    }

    /// Reads the `: MIN;` of `AND : MIN;`.
    pub fn setting<T: Copy>(&mut self, what: &str, table: &[(&str, T)]) -> Result<T> {
        self.assignment(":")?;
        let value = parse_keyword(what, self.word(what)?.text, table)?;
        self.expect(";").map(|()| value)
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let text;
        (text, self.rest) = self.rest.split_at(length);
        self.rest_line += text.matches('\n').count();
        text
    }

    /// Skips spaces and comments, and returns any name that a comment gives.
    fn skip_blanks(&mut self) -> Option<&'a str> {
        let mut alias = None;
        loop {
            self.advance(self.rest.len() - self.rest.trim_start().len());
            let rest = self.rest;
            let closed_by = |end: &str| rest[2..].find(end).map(|at| at + 4);
            let length = match rest.as_bytes() {
                [b'/', b'/', ..] | [b'#', ..] => rest.find('\n').or(Some(rest.len())),
                [b'/', b'*', ..] => closed_by("*/"),
                [b'(', b'*', ..] => closed_by("*)"),
                _ => None,
            };
            let Some(length) = length else { return alias };
            let named = self.advance(length).strip_prefix("(* name:");
            alias = alias.or(named.and_then(|name| name.strip_suffix("*)")));
        }
    }
}

/// The kind and the length of the token that a text starts with.
fn next_token(text: &str) -> (TokenKind, usize) {
    let Some(first) = text.chars().next() else { return (TokenKind::End, 0) };
    let word = text.find(|c| !is_letter(c)).unwrap_or(text.len());
    match number_length(text) {
        0 if word > 0 => (TokenKind::Word, word),
        0 if [":=", "..", "(*", "/*"].iter().any(|it| text.starts_with(it)) => {
            (TokenKind::Symbol, 2)
        }
        0 => (TokenKind::Symbol, first.len_utf8()),
        number if number < word => (TokenKind::Word, word),
        number => (TokenKind::Number, number),
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || ('\u{300}'..'\u{370}').contains(&c)
}

fn number_length(text: &str) -> usize {
    let digits = |from: usize| from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    if text[end..].starts_with('.') && !text[end..].starts_with("..") {
        end = digits(end + 1);
    }
    if matches!(&text[..end], "" | ".") {
        return 0;
    }
    match text.as_bytes()[end..] {
        [b'e' | b'E', b'0'..=b'9', ..] => digits(end + 1),
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => digits(end + 2),
        _ => end,
    }
}

/// One level further into brackets.
pub fn deeper(depth: usize) -> Result<usize> {
    if depth == crate::limits::NESTING {
        bail!("brackets and NOTs are nested too deeply; the limit is {depth}");
    }
    Ok(depth + 1)
}
