//! Cuts PDN into tokens. Nothing fails here: what cannot be read is a token too.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind<'a> {
    /// Its name, and its value with any escapes.
    Tag(&'a str, &'a str),
    BrokenTag,
    Comment(&'a str),
    UnclosedComment,
    /// `/FEN "..."/`
    Setup(&'a str),
    Open,
    Close,
    /// A move's number, and whether dots stand for the first player's move.
    Number(u32, bool),
    Move,
    /// A move that the writer did not know.
    Unknown,
    Mark,
    Glyph(&'a str),
    /// The end of a game, or a forced move.
    Star,
    Result,
    Junk,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub text: &'a str,
    pub line: usize,
    /// The line breaks since the last token.
    pub breaks: usize,
    /// Whether it touches the last token.
    pub is_attached: bool,
}

#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let count_breaks = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count();
        let gap = run(self.rest, |c| c.is_whitespace() || matches!(c, '.' | ',' | ';' | '…'));
        let (gap, rest) = self.rest.split_at(gap);
        let (kind, length) = scan(rest, rest.chars().next()?);
        let (text, breaks) = (&rest[..length], count_breaks(gap));
        let line = self.line + breaks;
        (self.rest, self.line) = (&rest[length..], line + count_breaks(text));
        Some(Token { kind, text, line, breaks, is_attached: gap.is_empty() })
    }
}

/// The length of the start of `text` that is all `wanted`.
fn run(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(wanted).len()
}

/// The kind and the length of the token that `text` starts with.
fn scan(text: &str, first: char) -> (Kind<'_>, usize) {
    let after = &text[first.len_utf8()..];
    let is_mark = |c| c == '!' || c == '?';
    let as_comment = |length: usize| (Kind::Comment(&text[..length]), length);
    let scanned = match first {
        '0'..='9' | 'a'..='j' | 'A'..='J' | '½' => {
            halves(text).or_else(|| number(text)).or_else(|| squares(text))
        }
        '[' if after.starts_with('%') => {
            let length = run(text, |c| c != ']' && c != '\n');
            Some(as_comment(length + usize::from(text[length..].starts_with(']'))))
        }
        '[' => Some(tag(text)),
        '{' => Some(comment(text)),
        '%' | '#' => {
            let length = run(after, |c| c != '\n');
            Some((Kind::Comment(after[..length].trim()), 1 + length))
        }
        '(' => Some(match run(after, is_mark) {
            marks @ 1.. if after[marks..].starts_with(')') => (Kind::Mark, marks + 2),
            _ => (Kind::Open, 1),
        }),
        ')' => Some((Kind::Close, 1)),
        '!' | '?' => Some((Kind::Mark, run(text, is_mark))),
        '$' => {
            let digits = run(after, |c| c.is_ascii_digit());
            (digits > 0).then(|| (Kind::Glyph(&after[..digits]), 1 + digits))
        }
        '*' => Some((Kind::Star, 1)),
        '-' if !after.starts_with('+') => Some((Kind::Unknown, run(text, |c| c == '-'))),
        // Verdicts such as `+-`.
        '+' | '-' | '=' => Some(as_comment(run(text, |c| "+-=".contains(c)))),
        '/' => setup(text),
        _ => None,
    };
    scanned.unwrap_or_else(|| junk(text, first.len_utf8()))
}

/// What was scanned in vain, and the rest of its word.
fn junk(text: &str, scanned: usize) -> (Kind<'_>, usize) {
    (Kind::Junk, scanned + run(&text[scanned..], |c| !c.is_whitespace() && !"(){[".contains(c)))
}

fn halves(text: &str) -> Option<(Kind<'_>, usize)> {
    let draws = ["1/2-1/2", "1/2 - 1/2", "1/2", "½-½", "½ - ½", "½"];
    draws.iter().find(|draw| text.starts_with(**draw)).map(|draw| (Kind::Result, draw.len()))
}

/// `12.`, `12...` or `12. ...`
fn number(text: &str) -> Option<(Kind<'_>, usize)> {
    let (digits, after) = text.split_at(run(text, |c| c.is_ascii_digit()));
    let dots = &after[..run(after, |c| matches!(c, '.' | '…' | ' '))];
    let dots = Some(dots.trim_end()).filter(|dots| dots.starts_with(['.', '…']))?;
    Some((Kind::Number(digits.parse().ok()?, dots != "."), digits.len() + dots.len()))
}

/// A move, a result, or a move's number that has no dot.
fn squares(text: &str) -> Option<(Kind<'_>, usize)> {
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
        _ if is_result(word) => Kind::Result,
        _ if end > first || end == 4 => Kind::Move,
        _ => Kind::Number(word.parse().ok()?, false),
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

/// A value ends at the quote that a bracket follows, so it may hold other quotes and brackets.
fn tag(text: &str) -> (Kind<'_>, usize) {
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
                return (Kind::BrokenTag, start + at);
            }
            continue;
        }
        let value = body[..at].trim_end();
        let value = if quoted.is_some() { value.strip_suffix(QUOTES) } else { Some(value) };
        // An escaped quote ends a value only where the line ends, as in a careless `"C:\"]`.
        let is_escaped = |value: &str| (value.len() - value.trim_end_matches('\\').len()) % 2 == 1;
        if let Some(value) = value.filter(|value| !is_escaped(value) || after.starts_with('\n')) {
            return (
                if is_named { Kind::Tag(name, value) } else { Kind::BrokenTag },
                start + at + 1,
            );
        }
    }
    (Kind::BrokenTag, text.len())
}

/// A comment that has lost its brace ends where the next game seems to start.
fn comment(text: &str) -> (Kind<'_>, usize) {
    let mut start = 1;
    loop {
        let end = start + run(&text[start..], |c| c != '{' && c != '}');
        if text[end..].starts_with('}') {
            return (Kind::Comment(text[1..end].trim()), end + 1);
        }
        let part = &text[start..end];
        let is_tag = |&at: &usize| part[at + 2..].starts_with(|c: char| c.is_ascii_uppercase());
        let next_tag = part.match_indices("\n[").map(|(at, _)| at).find(is_tag);
        match next_tag.or_else(|| part.find("\n\n")) {
            Some(at) => return (Kind::UnclosedComment, start + at),
            None if end == text.len() => return (Kind::UnclosedComment, end),
            None => start = end + 1,
        }
    }
}

fn setup(text: &str) -> Option<(Kind<'_>, usize)> {
    let rest = text[1..].trim_start_matches(' ').strip_prefix("FEN")?;
    let (fen, after) = rest.split_at(run(rest, |c| c != '/'));
    let length = text.len() - after.strip_prefix('/')?.len();
    Some((Kind::Setup(fen.trim().trim_matches('"')), length))
}
