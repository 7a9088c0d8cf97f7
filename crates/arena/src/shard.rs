//! Splitting work between machines.

use std::fmt;
use std::str::FromStr;

use folkplay_core::{Error, Result};
use folkplay_text::quote;
use serde::{Deserialize, Serialize};

/// A fixed part of a match: `2/8` is every eighth block of games, from the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    pub(crate) number: u64,
    pub(crate) count: u64,
}

impl Shard {
    /// The whole match.
    pub const ALL: Self = Self { number: 1, count: 1 };

    /// Whether the piece of work with this index, from 0, is in this part.
    pub fn holds(self, index: u64) -> bool {
        index % self.count + 1 == self.number
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = || {
            let (number, count) = text.split_once('/')?;
            let (number, count): (u32, u32) =
                (number.trim().parse().ok()?, count.trim().parse().ok()?);
            (1..=count)
                .contains(&number)
                .then_some(Self { number: number.into(), count: count.into() })
        };
        let wanted = "write I/N with I from 1 to N";
        read().ok_or_else(|| Error::usage(format!("{} is not a shard; {wanted}", quote(text))))
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}
