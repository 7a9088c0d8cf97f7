//! Which rows win.

use strum::VariantNames;

use super::{Cell, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Rule {
    Freestyle,
    Standard,
    Caro,
    CaroExact,
    Renju,
}

impl Rule {
    pub const ALL: [Self; 5] =
        [Self::Freestyle, Self::Standard, Self::Caro, Self::CaroExact, Self::Renju];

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
        Self::ALL.into_iter().find(|rule| rule.code() == code)
    }

    /// Whether this colour has forbidden moves.
    pub fn restricts(self, stone: Stone) -> bool {
        self == Self::Renju && stone == Stone::Black
    }
}

/// A rule with the house rules of caro, which are off wherever they change nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub rule: Rule,
    pub edge_blocks: bool,
    pub closed_overline_fails: bool,
}

impl From<Rule> for Rules {
    fn from(rule: Rule) -> Self {
        Self { rule, edge_blocks: false, closed_overline_fails: false }
    }
}

impl Rules {
    /// Above every [`number`](Self::number).
    pub const COUNT: usize = 4 * Rule::ALL.len();

    /// Tells the rules apart. Books and lessons are stored under it, so it may not change.
    pub fn number(self) -> usize {
        4 * self.rule as usize
            + 2 * usize::from(self.closed_overline_fails)
            + usize::from(self.edge_blocks)
    }

    /// Whether this cell, at the end of a run of `stone`, blocks it.
    #[inline]
    pub fn blocks(self, cell: Cell, stone: Stone) -> bool {
        cell == (!stone).into() || (cell == Cell::Wall && self.edge_blocks)
    }

    /// Whether an unbroken run wins. It is `closed` if both its ends are blocked.
    #[inline]
    pub fn wins(self, stone: Stone, length: usize, closed: bool) -> bool {
        match (self.rule, stone) {
            (Rule::Freestyle, _) | (Rule::Renju, Stone::White) => length >= 5,
            (Rule::Standard, _) | (Rule::Renju, Stone::Black) => length == 5,
            (Rule::Caro, _) if length > 5 => !(closed && self.closed_overline_fails),
            (Rule::Caro | Rule::CaroExact, _) => length == 5 && !closed,
        }
    }

    pub fn restricts(self, stone: Stone) -> bool {
        self.rule.restricts(stone)
    }
}
