//! Names that a line of the protocol can hold.

use folkplay_table::messages::SeatSetup;

use crate::random;

const MAX_LENGTH: usize = 25;
/// What marks an empty seat.
pub const NOBODY: &str = "bot";

/// A name as miniTruco cleans it, unless nothing is left.
pub fn clean(name: &str) -> Option<String> {
    let is_kept =
        |c: &char| c.is_ascii_alphanumeric() || ('\u{c0}'..='\u{ff}').contains(c) || *c == ' ';
    let kept: String = name.replace(['-', '_'], " ").chars().filter(is_kept).collect();
    let name: String =
        kept.split_whitespace().collect::<Vec<_>>().join("_").chars().take(MAX_LENGTH).collect();
    match name.trim_end_matches('_') {
        "" => None,
        NOBODY => Some("bot_1".into()),
        name => Some(name.into()),
    }
}

pub fn anonymous() -> String {
    format!("sem_nome_{}", 1 + random::rng().below(999))
}

/// A name from anywhere, for a list.
pub fn listed(name: &str) -> String {
    clean(name).unwrap_or("sem_nome".into())
}

/// By seat: who fills it if it is open.
pub fn bots() -> Vec<SeatSetup> {
    let bot = |name| SeatSetup { name: format!("Robô {name}"), player: None };
    ["Cida", "Tião", "Bia", "Zeca"].map(bot).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_word_that_is_not_taken_for_an_empty_seat() {
        for (typed, cleaned) in [
            ("joão da-silva!!", Some("joão_da_silva")),
            (" a|b\r\nI  c_", Some("abI_c")),
            ("abcdefghijklmnopqrstuvwx yz", Some("abcdefghijklmnopqrstuvwx")),
            ("bot!", Some("bot_1")),
            ("李 -", None),
        ] {
            assert_eq!(clean(typed).as_deref(), cleaned);
        }
    }
}
