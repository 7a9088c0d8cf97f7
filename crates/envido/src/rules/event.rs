//! The public events of a match.

use std::fmt;

use folkplay_cards::{Card, Event as Shared};
use serde::Serialize;

use super::Call;

/// Seats and sides count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "envido.ts", rename = "EnvidoEvent"))]
pub enum Event {
    /// The first of the two seats leads.
    Duel {
        seats: [u8; 2],
    },
    Call {
        seat: u8,
        call: Call,
    },
    /// A seat goes to the deck.
    Leave {
        seat: u8,
    },
    Count {
        seat: u8,
        /// Null for "son buenas".
        count: Option<u8>,
    },
    /// A side scores for envido or for flor.
    Contest {
        winner: u8,
        flor: bool,
        points: u8,
        score: [u8; 2],
    },
    /// At the end of a hand, a card that made a winning count or a flor.
    Show {
        seat: u8,
        #[cfg_attr(test, ts(type = "string"))]
        card: Card,
    },
    #[serde(untagged)]
    #[cfg_attr(test, ts(skip))]
    Shared(Shared),
}

impl From<Shared> for Event {
    fn from(event: Shared) -> Self {
        Self::Shared(event)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut says = |seat: u8, words: &str| write!(f, "Seat {seat}: \"{words}\"");
        match *self {
            Self::Duel { seats: [first, second] } => {
                write!(f, "Seat {first} plays a duel with seat {second}.")
            }
            Self::Call { seat, call } => {
                let shouts = ["Envido", "Real envido", "Falta envido", "Flor", "Contraflor"];
                says(
                    seat,
                    &format!("{}!", shouts.get(call as usize).unwrap_or(&"Contraflor al resto")),
                )
            }
            Self::Leave { seat } => write!(f, "Seat {seat} goes to the deck."),
            Self::Count { seat, count: Some(count) } => says(seat, &format!("{count}.")),
            Self::Count { seat, count: None } => says(seat, "Son buenas."),
            Self::Contest { winner, flor, points, .. } => {
                write!(
                    f,
                    "Side {winner} scores {points} for {}.",
                    if flor { "flor" } else { "envido" }
                )
            }
            Self::Show { seat, card } => write!(f, "Seat {seat} shows {card}."),
            Self::Shared(Shared::Raise { seat, stake }) => {
                says(seat, ["Truco!", "Retruco!", "Vale cuatro!"][usize::from(stake) - 2])
            }
            Self::Shared(event) => event.fmt(f),
        }
    }
}
