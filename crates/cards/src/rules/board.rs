//! The tricks and hands, as a page or a terminal shows them.

use std::fmt;

use serde::Serialize;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "cards.ts"))]
pub struct TrickView {
    pub plays: Vec<PlayView>,
    pub done: bool,
    /// A seat; null while the trick is open, or if it is tied.
    pub winner: Option<u8>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "cards.ts"))]
pub struct PlayView {
    pub seat: u8,
    pub card: String,
    pub down: bool,
}

/// A line for each event of a hand, and for each seat that has cards left.
pub fn write_hand(
    f: &mut fmt::Formatter<'_>,
    events: &[impl fmt::Display],
    hands: &[Vec<String>],
) -> fmt::Result {
    events.iter().try_for_each(|event| write!(f, "\n  {event}"))?;
    let mut holding = (1..).zip(hands).filter(|(_, cards)| !cards.is_empty());
    holding.try_for_each(|(seat, cards)| write!(f, "\nSeat {seat} holds {}", cards.join(" ")))
}
