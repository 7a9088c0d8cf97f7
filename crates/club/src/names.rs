//! Which names count as the same, and which can be claimed.

use folkplay_core::{Error, Result, message};
use folkplay_table::check_name;
use unicode_normalization::UnicodeNormalization;

/// What is left of a name without its case, spaces, punctuation and invisible characters. Accents
/// stay, since they tell Vietnamese names apart. The server stores this.
pub fn folded(name: &str) -> String {
    name.nfkc().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric()).collect()
}

/// The same for a text however a keyboard composes its accents.
pub fn normalised(text: &str) -> String {
    text.nfc().collect()
}

/// The name as it is kept. Those that the page gives to seats belong to nobody.
pub fn claimable(name: &str) -> Result<String> {
    check_name(name)?;
    let folded = folded(name);
    if ["", "you", "player", "level", "bot"].contains(&folded.trim_end_matches(char::is_numeric)) {
        return Err(Error::usage(message!("name-reserved", "that name cannot be claimed")));
    }
    Ok(normalised(name.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_the_same_however_it_is_typed() {
        for typed in ["João Paulo", " JOA\u{303}O  paulo", "João\u{200b}_Paulo", "Ｊoão-Paulo."]
        {
            assert_eq!(folded(typed), "joãopaulo");
        }
        assert_ne!(folded("Mai"), folded("Mại"));
        assert!(["You", "Player 2", "level7", "?", "12"].iter().all(|it| claimable(it).is_err()));
        assert_eq!(claimable(" Joa\u{303}o 2 ").unwrap(), "João 2");
    }
}
