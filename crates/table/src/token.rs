//! What a seat belongs to.

use serde::{Deserialize, Serialize};

/// 128 random bits that only one browser or one socket knows. No snapshot holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token(pub u128);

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
