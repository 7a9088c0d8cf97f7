//! DXP's messages. Each is a letter, and fields of fixed widths.

use std::fmt;

use folkplay_core::{Error, Result};
use folkplay_text::quote;

use super::VARIANT;
use crate::protocol::notation;
use crate::rules::{Colour, Move, Position, squares};

const VERSION: &str = "01";
const NAME: &str = concat!("Folkplay ", env!("CARGO_PKG_VERSION"));

/// In an answer to a request, or to a takeback.
pub const ACCEPTED: char = '0';
pub const WRONG_VERSION: char = '1';
pub const REFUSED: char = '2';

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Request(Request),
    Answer(char),
    Move {
        seconds: u64,
        /// From, to, and what it captures.
        squares: Vec<u64>,
    },
    End {
        /// The sender's: 1 if it has won, 0.5 for a draw.
        result: Option<f64>,
        is_last: bool,
    },
    Chat(String),
    TakeBack {
        number: u64,
        mover: Colour,
    },
    TakeBackAnswer(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    pub follower: Colour,
    pub minutes: f64,
    /// How many moves those minutes are for, or 0 for the whole game.
    pub moves: u64,
    /// Unless it is the usual start.
    pub position: Option<Position>,
}

const RESULTS: [Option<f64>; 4] = [None, Some(0.0), Some(0.5), Some(1.0)];

fn letter(colour: Colour) -> char {
    if colour == Colour::White { 'W' } else { 'Z' }
}

fn colour(letter: &str) -> Option<Colour> {
    [("W", Colour::White), ("Z", Colour::Black)].iter().find(|it| it.0 == letter).map(|it| it.1)
}

pub fn has_known_version(request: &str) -> bool {
    request.get(1..3) == Some(VERSION)
}

impl Message {
    pub fn of_move(mv: Move, seconds: u64) -> Self {
        let named = [mv.from, mv.to].into_iter().chain(squares(mv.captured));
        Self::Move { seconds, squares: named.map(|it| VARIANT.number(it).into()).collect() }
    }

    pub fn read(text: &str) -> Result<Self> {
        Self::fields(text)
            .unwrap_or_else(|| Err(Error::syntax(format!("{} is no DXP message", quote(text)))))
    }

    fn fields(text: &str) -> Option<Result<Self>> {
        let number = |at: usize, width: usize| text.get(at..at + width)?.trim().parse::<u64>().ok();
        Some(Ok(match text.get(..1)? {
            "R" => return Some(Request::read(text)?.map(Self::Request)),
            "A" => Self::Answer(text[1..].chars().next_back()?),
            "M" => {
                let places = [5, 7].into_iter().chain((11..).step_by(2).take(number(9, 2)? as _));
                let squares = places.map(|at| number(at, 2)).collect::<Option<_>>()?;
                Self::Move { seconds: number(1, 4)?, squares }
            }
            "E" => Self::End {
                result: *RESULTS.get(number(1, 1)? as usize)?,
                is_last: number(2, 1)? == 1,
            },
            "C" => Self::Chat(text[1..].into()),
            "B" => Self::TakeBack { number: number(1, 3)?, mover: colour(text.get(4..5)?)? },
            "K" => Self::TakeBackAnswer(text[1..].chars().next()?),
            _ => return None,
        }))
    }
}

/// The legal move that has these squares.
pub fn find_move(squares: &[u64], position: &Position) -> Result<Move> {
    let numbers: Vec<_> = squares.iter().map(u64::to_string).collect();
    let sign = if squares.len() > 2 { "x" } else { "-" };
    notation::read_move(&numbers.join(sign), position, VARIANT)
}

impl Request {
    /// It is read from its end, since a name's width is in bytes of any encoding.
    fn read(text: &str) -> Option<Result<Self>> {
        let set_up = if text.ends_with('A') { 0 } else { 1 + VARIANT.squares() };
        let fields = text.get(text.len().checked_sub(8 + set_up)?..).filter(|it| it.is_ascii())?;
        let position = match (&fields[7..8], &fields[8..]) {
            ("A", "") => Ok(None),
            ("B", board) => {
                notation::read_position(&board.replace('z', "b").replace('Z', "B"), VARIANT)
                    .map(Some)
            }
            _ => return None,
        };
        let (follower, moves) = (colour(&fields[..1])?, fields[4..7].trim().parse().ok()?);
        let minutes = fields[1..4].trim().parse().ok().filter(|it| (0.0..1e3).contains(it))?;
        Some(position.map(|position| Self { follower, minutes, moves, position }))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Request(Request { follower, minutes, moves, position }) => {
                write!(f, "R{VERSION}{NAME:32}{}{minutes:03}{moves:03}", letter(*follower))?;
                let Some(position) = position else { return f.write_str("A") };
                let board = notation::write_position(position, VARIANT);
                write!(f, "B{}", board.replace('b', "z").replace('B', "Z"))
            }
            Self::Answer(code) => write!(f, "A{NAME:32}{code}"),
            Self::Move { seconds, squares } => {
                let (ends, captured) = squares.split_at(2);
                write!(f, "M{:04}{:02}{:02}", seconds.min(&9999), ends[0], ends[1])?;
                write!(f, "{:02}", captured.len())?;
                captured.iter().try_for_each(|square| write!(f, "{square:02}"))
            }
            Self::End { result, is_last } => {
                let code = RESULTS.iter().position(|it| it == result).unwrap_or(0);
                write!(f, "E{code}{}", u8::from(*is_last))
            }
            Self::Chat(text) => write!(f, "C{text}"),
            Self::TakeBack { number, mover } => write!(f, "B{number:03}{}", letter(*mover)),
            Self::TakeBackAnswer(code) => write!(f, "K{code}"),
        }
    }
}
