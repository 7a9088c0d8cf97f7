//! What people type: names, and lines of chat.

use folkplay_core::{Error, Message, Result, message};

const MAX_NAME_LENGTH: usize = 25;

/// In place of the name of a person who has deleted their data.
pub const FORGOTTEN_NAME: &str = "?";

/// Refuses what cannot be a person's name.
pub fn check_name(name: &str) -> Result<()> {
    check_line(name, MAX_NAME_LENGTH, |most| {
        message!("name-length", "a name must be 1 to {most} characters on one line", most)
    })
}

/// Refuses whatever could end a protocol's line, or turn the text beside it round.
pub fn check_line(text: &str, longest: usize, why: fn(usize) -> Message) -> Result<()> {
    let is_unfit =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if (1..=longest).contains(&text.trim().chars().count()) && !text.contains(is_unfit) {
        return Ok(());
    }
    Err(Error::usage(why(longest)))
}
