//! The tags that mean something to the rules: the variant, the draw rules and the result.

use folkplay_core::{Ending, Error, Outcome, Reason, Result, Side, message};
use folkplay_text::quote;

use crate::rules::Variant;

pub const GAME_TYPE: &str = "GameType";
pub const VARIANT: &str = "Variant";
pub const FEN: &str = "FEN";
/// Folkplay's own, for draw rules other than the variant's.
pub const DRAW_RULES: &str = "DrawRules";
/// A record holds these in its spec and its start, not among its tags.
pub const OF_THE_GAME: [&str; 3] = [GAME_TYPE, FEN, DRAW_RULES];
pub const RESULT: &str = "Result";
pub const TERMINATION: &str = "Termination";

/// The standard's numbers, each with the names that sites put in a `Variant` tag.
const GAME_TYPES: [(&str, &[&str], Option<Variant>); 18] = [
    ("20", &["International"], Some(Variant::International)),
    ("21", &["English", "American", "American/English", "Checkers"], Some(Variant::English)),
    ("25", &["Russian"], Some(Variant::Russian)),
    ("26", &["Brazilian"], Some(Variant::Brazilian)),
    ("22", &["Italian"], None),
    ("23", &["Pool"], None),
    ("24", &["Spanish"], None),
    ("27", &["Canadian"], None),
    ("28", &["Portuguese"], None),
    ("29", &["Czech"], None),
    ("30", &["Turkish"], None),
    ("31", &["Thai"], None),
    ("40", &["Frisian"], None),
    ("41", &["Spantsiretti"], None),
    ("", &["Frysk!", "Frysk"], None),
    ("", &["Antidraughts"], None),
    ("", &["Breakthrough"], None),
    ("", &["Dameo"], None),
];

/// The variant that a `GameType` states, or else a `Variant` tag. Only a type's number is trusted.
pub fn variant(game_type: Option<&str>, name: Option<&str>) -> Result<Option<Variant>> {
    let game_type = game_type.and_then(|it| it.split(',').next()).map(str::trim);
    let game_type = game_type.filter(|it| !["", "?"].contains(it));
    let Some(key) = game_type.or(name).filter(|key| !key.is_empty()) else { return Ok(None) };
    let is_named = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(key));
    let what = match GAME_TYPES.iter().find(|(number, names, _)| *number == key || is_named(names))
    {
        Some((.., Some(variant))) => return Ok(Some(*variant)),
        Some(("", names, None)) => {
            message!("draughts-variant", "the variant {text}", text = names[0])
        }
        Some((number, names, None)) => message!(
            "draughts-named-type",
            "{kind} draughts (GameType {number})",
            kind = names[0],
            number
        ),
        None if game_type.is_some() => {
            message!("draughts-game-type", "GameType {text}", text = quote(key))
        }
        None => return Ok(None),
    };
    Err(Error::syntax(message!(
        "draughts-unsupported",
        "{what} is not supported; Folkplay plays 20 (International), 21 \
         (English), 25 (Russian) and 26 (Brazilian)",
        what
    )))
}

pub fn game_type(variant: Variant) -> &'static str {
    GAME_TYPES.iter().find(|it| it.2 == Some(variant)).map_or("", |it| it.0)
}

/// A result gives the first mover's points first. Other scores, such as `4-6`, name no winner.
pub fn ending(result: &str, termination: Option<&str>) -> Option<Ending> {
    let winner = match plain(result).as_str() {
        "1-0" | "2-0" => Some(Side::from_index(0)),
        "0-1" | "0-2" => Some(Side::from_index(1)),
        "1-1" | "1/2-1/2" | "1/2" | "½-½" | "½" => None,
        _ => return None,
    };
    let termination = termination.unwrap_or_default().to_lowercase();
    let says = |words: &[&str]| words.iter().any(|word| termination.contains(word));
    let reason = match winner {
        None => Reason::Agreement,
        _ if says(&["time"]) => Reason::Time,
        _ if says(&["infraction", "forfeit", "abandon"]) => Reason::Forfeit,
        _ => Reason::Resignation,
    };
    Some(Ending { winner, reason })
}

/// Whether a result shares out two points, as International does and English never.
pub fn has_two_points(result: &str) -> bool {
    ["2-0", "0-2", "1-1"].contains(&plain(result).as_str())
}

fn plain(result: &str) -> String {
    result.replace(' ', "").replace([':', '–'], "-")
}

pub fn result(outcome: Outcome, variant: Variant) -> &'static str {
    let results =
        if variant.size() == 8 { ["1-0", "0-1", "1/2-1/2"] } else { ["2-0", "0-2", "1-1"] };
    results[outcome.winner().map_or(2, Side::index)]
}

pub fn termination(reason: Reason) -> Option<&'static str> {
    match reason {
        Reason::Time => Some("Time forfeit"),
        Reason::Forfeit => Some("Rules infraction"),
        Reason::Resignation | Reason::Agreement => None,
    }
}
