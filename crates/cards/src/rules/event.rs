//! The public events that every match of Truco has.

use std::fmt;

use serde::Serialize;

use super::Card;

/// Seats and sides count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "cards.ts", rename = "TrucoEvent"))]
pub enum Event {
    Deal {
        leader: u8,
        #[cfg_attr(test, ts(type = "string | null"))]
        vira: Option<Card>,
    },
    Play {
        seat: u8,
        /// Null for a face-down card.
        #[cfg_attr(test, ts(type = "string | null"))]
        card: Option<Card>,
    },
    Raise {
        seat: u8,
        stake: u8,
    },
    Accept {
        seat: u8,
        stake: u8,
    },
    Fold {
        seat: u8,
    },
    Trick {
        /// A seat; null for a tie.
        winner: Option<u8>,
    },
    Hand {
        /// A side; null after three ties.
        winner: Option<u8>,
        points: u8,
        score: [u8; 2],
    },
}

impl Event {
    /// How much there is to take in, as [`Game::viewing_time`](folkplay_core::Game::viewing_time) counts it.
    pub fn viewing_time(self) -> u32 {
        match self {
            Self::Play { .. } | Self::Accept { .. } | Self::Fold { .. } => 3,
            Self::Deal { .. } | Self::Raise { .. } | Self::Trick { .. } => 5,
            Self::Hand { .. } => 8,
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Deal { leader, .. } => write!(f, "The cards are dealt, and seat {leader} leads."),
            Self::Play { seat, card: Some(card) } => write!(f, "Seat {seat} plays {card}."),
            Self::Play { seat, card: None } => write!(f, "Seat {seat} plays face down."),
            Self::Raise { seat, stake } => {
                let shout = match stake {
                    ..=4 => "Truco",
                    5..=6 => "Seis",
                    7..=9 => "Nove",
                    10 => "Dez",
                    11.. => "Doze",
                };
                write!(f, "Seat {seat}: \"{shout}!\"")
            }
            Self::Accept { seat, stake } => write!(f, "Seat {seat} accepts, for {stake}."),
            Self::Fold { seat } => write!(f, "Seat {seat} folds."),
            Self::Trick { winner: Some(seat) } => write!(f, "Seat {seat} takes the trick."),
            Self::Trick { winner: None } => f.write_str("The trick is tied."),
            Self::Hand { winner: Some(side), points, .. } => {
                write!(f, "Side {side} scores {points}.")
            }
            Self::Hand { winner: None, .. } => f.write_str("Nobody scores."),
        }
    }
}
