//! Colours, vertices and sizes as KataGoDots writes them.

use std::str::FromStr;

use folkplay_core::{Error, Result, Seat};
use folkplay_text::quote;

use crate::rules::{FIRST, Move, Options, Point, Rules, SECOND, Size};

/// A move in GTP, which calls even a pass a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vertex {
    Dot(Point),
    Ground,
    Resign,
}

impl Vertex {
    /// Reads `X-Y` from 1 at the bottom left, `(x,y)` from 0 at the top left, or Go's `J10`.
    pub fn read(text: &str, size: Size) -> Result<Self> {
        let word = text.to_lowercase();
        match word.as_str() {
            "ground" | "pass" => return Ok(Self::Ground),
            "resign" => return Ok(Self::Resign),
            _ => {}
        }
        let point = coordinates(&word, size).and_then(|(x, y)| size.point(x, y).ok());
        point.map(Self::Dot).ok_or_else(|| {
            let (text, width, height) = (quote(text), size.width(), size.height());
            Error::syntax(format!("{text} is not a vertex; they run from 1-1 to {width}-{height}"))
        })
    }

    pub fn write(self, size: Size) -> String {
        match self {
            Self::Dot(point) => format!("{}-{}", point.x() + 1, size.height() - point.y()),
            Self::Ground => "ground".into(),
            Self::Resign => "resign".into(),
        }
    }

    /// The vertex of a move, if GTP has one.
    pub fn of(mv: &Move) -> Option<Self> {
        match mv {
            Move::Play(dot, _) => dot.map(Self::Dot),
            Move::Ground => Some(Self::Ground),
            Move::Count(_) => None,
        }
    }

    /// The same, for a move in Folkplay's notation.
    pub fn of_text(mv: &str, size: Size) -> Option<Self> {
        Self::of(&Move::read(mv, size).ok()?)
    }

    /// As much of a line of such moves as has vertices.
    pub fn write_line(moves: &[String], size: Size) -> Vec<String> {
        moves.iter().map_while(|mv| Some(Self::of_text(mv, size)?.write(size))).collect()
    }

    /// `None` for a resignation, which is not made on the board.
    pub fn to_move(self) -> Option<Move> {
        match self {
            Self::Dot(point) => Some(Move::dot(point)),
            Self::Ground => Some(Move::Ground),
            Self::Resign => None,
        }
    }
}

fn coordinates(word: &str, size: Size) -> Option<(usize, usize)> {
    const COLUMNS: &str = "abcdefghjklmnopqrstuvwxyz";
    if let Some(pair) = word.strip_prefix('(').and_then(|it| it.strip_suffix(')')) {
        let (x, y) = pair.split_once(',')?;
        return Some((x.parse().ok()?, y.parse().ok()?));
    }
    let (column, row): (usize, _) = match word.split_once('-') {
        Some((column, row)) => (column.parse().ok()?, row),
        None => {
            // After Z come AA, AB and so on.
            let digits = word.find(|c: char| c.is_ascii_digit()).filter(|&at| at <= 2)?;
            let add = |column, letter| Some(column * COLUMNS.len() + COLUMNS.find(letter)? + 1);
            (word[..digits].chars().try_fold(0, add)?, &word[digits..])
        }
    };
    Some((column.checked_sub(1)?, size.height().checked_sub(row.parse().ok()?)?))
}

pub fn read_colour(text: &str) -> Result<Seat> {
    match text.to_lowercase().as_str() {
        "p1" | "b" | "black" | "blue" => Ok(FIRST),
        "p2" | "w" | "white" | "r" | "red" => Ok(SECOND),
        _ => Err(Error::syntax(format!("{} is not a colour; write P1 or P2", quote(text)))),
    }
}

pub fn write_colour(seat: Seat) -> String {
    format!("P{seat}")
}

pub fn read_plays(words: &[&str], size: Size) -> Result<Vec<(Seat, Vertex)>> {
    let (pairs, []) = words.as_chunks() else {
        return Err(Error::syntax("write a colour and a vertex for each dot, as in P1 5-5"));
    };
    pairs.iter().map(|[colour, it]| Ok((read_colour(colour)?, Vertex::read(it, size)?))).collect()
}

pub fn write_plays(plays: impl IntoIterator<Item = (Seat, Vertex)>, size: Size) -> String {
    let write =
        |(seat, play): (Seat, Vertex)| format!("{} {}", write_colour(seat), play.write(size));
    plays.into_iter().map(write).collect::<Vec<_>>().join(" ")
}

pub fn write_dots(dots: &[(Point, Seat)], size: Size) -> String {
    write_plays(dots.iter().map(|&(point, seat)| (seat, Vertex::Dot(point))), size)
}

pub fn write_size(size: Size) -> String {
    size.to_string().replace('x', ":")
}

/// Refuses a game whose moves the protocol cannot carry.
pub fn check_supported(options: &Options) -> Result<()> {
    if options.rules == Rules::Polish || options.seats > 2 {
        return Err(Error::usage(
            "this protocol has two colours and no declared captures; use the protocol json for this game",
        ));
    }
    Ok(())
}

/// Reads an argument, or says that it should be `wanted`.
pub fn argument<T: FromStr>(text: &str, wanted: &str) -> Result<T> {
    let fault = |_| Error::syntax(format!("{} is not {wanted}", quote(text)));
    text.to_lowercase().parse().map_err(fault)
}

/// Refuses a name that an engine cannot report.
pub fn check_name(name: &str) -> Result<()> {
    if name.trim().is_empty() || name.contains(char::is_control) {
        return Err(Error::usage(format!("the name {} is not a line of text", quote(name))));
    }
    Ok(())
}
