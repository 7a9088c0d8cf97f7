//! The reasons for refusing a move that every Truco has.

use std::fmt::Display;

use folkplay_core::{Error, Message, Seat, message};

use super::Card;

/// Says why an action is not allowed, and which are.
pub fn refusal(why: Message, seat: Seat, allowed: &[impl Display]) -> Error {
    let allowed: Vec<_> = allowed.iter().map(ToString::to_string).collect();
    Error::illegal(message!(
        "truco-choose-from",
        "{why}; seat {seat} may choose from: {choices}",
        why,
        seat,
        choices = allowed.join(", ")
    ))
}

pub fn deal_is_due(example: impl Display) -> Error {
    Error::illegal(message!("truco-deal-due", "a deal is due, such as {example}", example))
}

pub fn hand_is_not_over() -> Error {
    Error::illegal(message!("truco-hand-not-over", "the hand in play is not over"))
}

pub fn not_held(card: Card) -> Message {
    message!("truco-not-held", "{card} is not in the hand", card)
}

pub fn raised_twice() -> Message {
    message!("truco-raise-twice", "a side may not raise twice in a row")
}
