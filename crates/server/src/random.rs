//! The operating system's randomness, for deals, ids and tokens.

use folkplay_core::Rng;
use folkplay_table::Token;

fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    // The standard library's hash maps could not have started without it.
    getrandom::fill(&mut bytes).expect("the system gives randomness");
    bytes
}

/// A generator that owes nothing to any other.
pub fn rng() -> Rng {
    Rng::from_bytes(bytes())
}

pub fn token() -> Token {
    Token(u128::from_le_bytes(bytes()))
}

/// For a table or a tournament. Whoever knows it may come.
pub fn id() -> String {
    format!("{:016x}", u64::from_le_bytes(bytes()))
}
