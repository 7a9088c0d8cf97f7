//! What a seat belongs to.

use serde::{Deserialize, Serialize};

/// 128 bits that stand for one person. On a server they are the hash of a browser's secret. No
/// snapshot holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token(pub u128);

impl Token {
    /// Has no seat anywhere, and so sees what a spectator sees.
    pub const NOBODY: Self = Self(0);
    /// In place of each person who has deleted their data.
    pub const FORGOTTEN: Self = Self(u128::MAX);
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bits = u128::from_str_radix(&text, 16).ok().filter(|_| text.len() == 32);
        bits.map(Self).ok_or("a token is 32 hexadecimal digits")
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        format!("{:032x}", token.0)
    }
}
