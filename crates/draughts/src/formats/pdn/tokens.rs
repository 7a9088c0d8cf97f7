//! Cuts PDN into tokens. Nothing fails here: what cannot be read is a token too.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Tag,
    BrokenTag,
    Comment,
    UnclosedComment,
    /// `/FEN "..."/`
    Setup,
    Open,
    Close,
    /// A move's number.
    Number,
    Move,
    /// A move that the writer did not know.
    Unknown,
    Mark,
    Glyph,
    /// The end of a game, or a forced move.
    Star,
    Result,
    Junk,
}

/// What stands between a token and the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Space,
    LineBreak,
    BlankLine,
}

/// A game keeps one for as little as a byte of its text, so it only points into that `source`.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed)]
pub struct Token {
    pub kind: TokenKind,
    pub gap: Gap,
    start: u32,
    end: u32,
}

impl Token {
    /// Where it starts.
    pub fn offset(self) -> usize {
        self.start as usize
    }

    pub fn text(self, source: &str) -> &str {
        &source[self.offset()..self.end as usize]
    }

    /// The words of a comment, the number of a glyph, the FEN of a set-up, or else its text.
    pub fn content(self, source: &str) -> &str {
        let text = self.text(source);
        match (self.kind, text.as_bytes()[0]) {
            (TokenKind::Comment, b'{') => text[1..text.len() - 1].trim(),
            (TokenKind::Comment, b'%' | b'#') => text[1..].trim(),
            (TokenKind::Glyph, b'*') => "7",
            (TokenKind::Glyph, _) => &text[1..],
            (TokenKind::Setup, _) => {
                text.trim_matches('/').trim_start()["FEN".len()..].trim().trim_matches('"')
            }
            _ => text,
        }
    }

    /// The name of a tag, and its value with any escapes.
    pub fn tag(self, source: &str) -> Option<(&str, &str)> {
        (self.kind == TokenKind::Tag).then(|| tag(&source[self.offset()..]).0)?
    }

    /// A move's number, and whether dots stand for the first player's move.
    pub fn number(self, source: &str) -> Option<(u32, bool)> {
        let text = (self.kind == TokenKind::Number).then(|| self.text(source))?;
        let (digits, dots) = text.split_at(run(text, |c| c.is_ascii_digit()));
        Some((digits.parse().ok()?, !matches!(dots, "" | ".")))
    }
}

#[derive(Clone)]
pub struct Tokens<'a> {
    source: &'a str,
    offset: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, offset: 0 }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let rest = &self.source[self.offset..];
        let gap = run(rest, |c| c.is_whitespace() || matches!(c, '.' | ',' | ';' | '…'));
        let (start, (gap, rest)) = (self.offset + gap, rest.split_at(gap));
        let (kind, length) = scan(rest, rest.chars().next()?);
        let gap = match gap.bytes().filter(|&byte| byte == b'\n').count() {
            0 if gap.is_empty() => Gap::None,
            0 => Gap::Space,
            1 => Gap::LineBreak,
            _ => Gap::BlankLine,
        };
        self.offset = start + length;
        Some(Token { kind, gap, start: start as u32, end: self.offset as u32 })
    }
}

/// The length of the start of `text` that is all `wanted`.
fn run(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(wanted).len()
}

/// The kind and the length of the token that `text` starts with.
fn scan(text: &str, first: char) -> (TokenKind, usize) {
    let after = &text[first.len_utf8()..];
    let is_mark = |c| c == '!' || c == '?';
    let scanned = match first {
        '0'..='9' | 'a'..='j' | 'A'..='J' | '½' => {
            halves(text).or_else(|| number(text)).or_else(|| squares(text))
        }
        '[' if after.starts_with('%') => {
            let length = run(text, |c| c != ']' && c != '\n');
            Some((TokenKind::Comment, length + usize::from(text[length..].starts_with(']'))))
        }
        '[' => {
            let (parts, length) = tag(text);
            Some((if parts.is_some() { TokenKind::Tag } else { TokenKind::BrokenTag }, length))
        }
        '{' => Some(comment(text)),
        '%' | '#' => Some((TokenKind::Comment, run(text, |c| c != '\n'))),
        '(' => Some(match run(after, is_mark) {
            marks @ 1.. if after[marks..].starts_with(')') => (TokenKind::Mark, marks + 2),
            _ => (TokenKind::Open, 1),
        }),
        ')' => Some((TokenKind::Close, 1)),
        '!' | '?' => Some((TokenKind::Mark, run(text, is_mark))),
        '$' => {
            let digits = run(after, |c| c.is_ascii_digit());
            (digits > 0).then_some((TokenKind::Glyph, 1 + digits))
        }
        '*' => Some((TokenKind::Star, 1)),
        '-' if !after.starts_with('+') => Some((TokenKind::Unknown, run(text, |c| c == '-'))),
        // Verdicts such as `+-`.
        '+' | '-' | '=' => Some((TokenKind::Comment, run(text, |c| "+-=".contains(c)))),
        '/' => setup(text),
        _ => None,
    };
    scanned.unwrap_or_else(|| junk(text, first.len_utf8()))
}

/// What was scanned in vain, and the rest of its word.
fn junk(text: &str, scanned: usize) -> (TokenKind, usize) {
    (
        TokenKind::Junk,
        scanned + run(&text[scanned..], |c| !c.is_whitespace() && !"(){[".contains(c)),
    )
}

fn halves(text: &str) -> Option<(TokenKind, usize)> {
    let draws = ["1/2-1/2", "1/2 - 1/2", "1/2", "½-½", "½ - ½", "½"];
    draws.iter().find(|draw| text.starts_with(**draw)).map(|draw| (TokenKind::Result, draw.len()))
}

/// `12.`, `12...` or `12. ...`
fn number(text: &str) -> Option<(TokenKind, usize)> {
    let (digits, after) = text.split_at(run(text, |c| c.is_ascii_digit()));
    let dots = &after[..run(after, |c| matches!(c, '.' | '…' | ' '))];
    let dots = Some(dots.trim_end()).filter(|dots| dots.starts_with(['.', '…']))?;
    digits.parse::<u32>().is_ok().then_some((TokenKind::Number, digits.len() + dots.len()))
}

/// A move, a result, or a move's number that has no dot.
fn squares(text: &str) -> Option<(TokenKind, usize)> {
    const SEPARATORS: [char; 6] = ['-', 'x', 'X', ':', '×', '–'];
    let square = |text: &str| {
        let letter = usize::from(matches!(text.as_bytes().first()?, b'a'..=b'j' | b'A'..=b'J'));
        let digits = run(&text[letter..], |c| c.is_ascii_digit());
        (digits > 0).then_some(letter + digits)
    };
    let first = square(text)?;
    let mut end = first;
    loop {
        let rest = &text[end..];
        // A hyphen that stands apart from a whole move is the next, unknown, move.
        let joint = if end == first { rest.trim_start_matches(' ') } else { rest };
        let next = joint.strip_prefix(SEPARATORS).map_or(rest, str::trim_start);
        match square(next) {
            Some(length) => end = text.len() - next.len() + length,
            None => break,
        }
    }
    let (word, after) = text.split_at(end);
    if after.starts_with(|c: char| c.is_alphanumeric() || SEPARATORS.contains(&c)) {
        return Some(junk(text, end));
    }
    let kind = match end {
        _ if is_result(word) => TokenKind::Result,
        _ if end > first || end == 4 => TokenKind::Move,
        _ => word.parse::<u32>().is_ok().then_some(TokenKind::Number)?,
    };
    Some((kind, end))
}

/// Scores that could be a move on no board.
fn is_result(word: &str) -> bool {
    let digit = |digit: u8| digit.is_ascii_digit();
    match *word.as_bytes() {
        [a, b'-' | b':', b] | [a, b' ', b'-', b' ', b] if digit(a) && digit(b) => {
            a == b'0'
                || b == b'0'
                || matches!(&[a, b], b"11" | b"55" | b"46" | b"64" | b"19" | b"91")
        }
        _ => matches!(word, "10-0" | "0-10" | "1–0" | "0–1" | "2–0" | "0–2" | "1–1"),
    }
}

/// A tag's name and value, unless it is broken, and its length. A value ends at the quote that a
/// bracket follows, so it may hold other quotes and brackets.
fn tag(text: &str) -> (Option<(&str, &str)>, usize) {
    const QUOTES: [char; 4] = ['"', '“', '”', '\''];
    let inside = text[1..].trim_start_matches(' ');
    let (name, rest) = inside.split_at(run(inside, |c| c.is_ascii_alphanumeric() || c == '_'));
    let rest = rest.trim_start_matches([' ', '\t']);
    let is_named = name.starts_with(|c: char| c.is_ascii_alphabetic());
    let quoted = rest.strip_prefix(QUOTES);
    let body = quoted.unwrap_or(rest);
    let start = text.len() - body.len();
    for (at, found) in body.match_indices([']', '\n']) {
        let after = &body[at + 1..];
        if found == "\n" {
            if quoted.is_none() || after.trim_start_matches(' ').starts_with(['[', '\n']) {
                return (None, start + at);
            }
            continue;
        }
        let value = body[..at].trim_end();
        let value = if quoted.is_some() { value.strip_suffix(QUOTES) } else { Some(value) };
        // An escaped quote ends a value only where the line ends, as in a careless `"C:\"]`.
        let is_escaped = |value: &str| (value.len() - value.trim_end_matches('\\').len()) % 2 == 1;
        if let Some(value) = value.filter(|value| !is_escaped(value) || after.starts_with('\n')) {
            return (is_named.then_some((name, value)), start + at + 1);
        }
    }
    (None, text.len())
}

/// A comment that has lost its brace ends where the next game seems to start.
fn comment(text: &str) -> (TokenKind, usize) {
    let mut start = 1;
    loop {
        let end = start + run(&text[start..], |c| c != '{' && c != '}');
        if text[end..].starts_with('}') {
            return (TokenKind::Comment, end + 1);
        }
        let part = &text[start..end];
        let is_tag = |&at: &usize| part[at + 2..].starts_with(|c: char| c.is_ascii_uppercase());
        let next_tag = part.match_indices("\n[").map(|(at, _)| at).find(is_tag);
        match next_tag.or_else(|| part.find("\n\n")) {
            Some(at) => return (TokenKind::UnclosedComment, start + at),
            None if end == text.len() => return (TokenKind::UnclosedComment, end),
            None => start = end + 1,
        }
    }
}

fn setup(text: &str) -> Option<(TokenKind, usize)> {
    let rest = text[1..].trim_start_matches(' ').strip_prefix("FEN")?;
    let (_, after) = rest.split_once('/')?;
    Some((TokenKind::Setup, text.len() - after.len()))
}
