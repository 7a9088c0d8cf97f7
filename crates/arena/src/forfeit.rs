//! The ways to forfeit a game.

use std::fmt;

use folkplay_core::{Ending, Error, Reason, Side};
use serde::{Deserialize, Serialize};

/// Why a player forfeited.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    /// The grounds.
    pub cause: Cause,
    /// What happened, for the player's author.
    pub detail: String,
}

/// The grounds for a forfeit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Cause {
    /// It could not be started, or was not ready in time.
    Start,
    /// It exited, or closed its output.
    Crash,
    /// It had no time limit, and never answered.
    Hang,
    /// It printed too much.
    Flood,
    /// It used too much memory.
    Memory,
    /// It overstepped its time.
    Time,
    /// Its answer was not a legal move.
    Illegal,
}

impl Forfeit {
    /// The ending that it gives the game.
    pub(crate) fn ending(&self, winner: Side) -> Ending {
        let reason = if self.cause == Cause::Time { Reason::Time } else { Reason::Forfeit };
        Ending { winner: Some(winner), reason }
    }
}

impl Cause {
    pub(crate) fn because(self, detail: impl fmt::Display) -> Forfeit {
        Forfeit { cause: self, detail: detail.to_string().replace(char::is_control, " ") }
    }
}

impl From<Forfeit> for Error {
    fn from(forfeit: Forfeit) -> Self {
        Self::unavailable(forfeit.detail)
    }
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.cause, self.detail.replace(char::is_control, " "))
    }
}
