//! The five rules, the board, and the game played on it.

mod board;
mod game;
pub mod renju;
#[cfg(test)]
pub mod tests;
mod view;

use folkplay_core::Setting;
pub use folkplay_core::grid::Point;
use strum::VariantNames;

pub use board::{Board, Cell, Run, Stone};
pub use game::Gomoku;
pub use view::View;

pub type Size = folkplay_core::grid::Size<5, 50>;

/// The steps along a row, a column, and the two diagonals.
pub const DIRECTIONS: [i32; 4] = [1, Point::STRIDE as i32, 65, -63];

pub const NAME: &str = "gomoku";

pub const RULES: Setting =
    Setting { name: "rules", about: "Which rows win", choices: Rules::VARIANTS, open: false };

pub const SIZE: Setting = Setting {
    name: "size",
    about: "The board: a side or WIDTHxHEIGHT, from 5 to 50",
    choices: &["15", "12", "20", "30", "50"],
    open: true,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Rules {
    Freestyle,
    Standard,
    Caro,
    CaroExact,
    Renju,
}

impl Rules {
    pub const ALL: [Self; 5] =
        [Self::Freestyle, Self::Standard, Self::Caro, Self::CaroExact, Self::Renju];

    /// Whether an unbroken run wins. It is `closed` if opposing stones stand at both its ends.
    #[inline]
    pub fn wins(self, stone: Stone, length: usize, closed: bool) -> bool {
        match (self, stone) {
            (Self::Freestyle, _) | (Self::Renju, Stone::White) => length >= 5,
            (Self::Standard, _) | (Self::Renju, Stone::Black) => length == 5,
            (Self::Caro, _) => length > 5 || (length == 5 && !closed),
            (Self::CaroExact, _) => length == 5 && !closed,
        }
    }

    /// Whether this colour has forbidden moves.
    pub fn restricts(self, stone: Stone) -> bool {
        self == Self::Renju && stone == Stone::Black
    }

    /// The number that Gomocup gives the rule.
    pub fn code(self) -> u8 {
        match self {
            Self::Freestyle => 0,
            Self::Standard => 1,
            Self::Renju => 4,
            Self::Caro => 8,
            Self::CaroExact => 9,
        }
    }

    pub fn from_code(code: u8) -> Option<Self> {
        // Some managers set "exactly five" along with renju.
        let code = if code == 5 { 4 } else { code };
        Self::ALL.into_iter().find(|rules| rules.code() == code)
    }
}
