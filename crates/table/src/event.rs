//! What goes into a table.

use std::time::Duration;

use folkplay_core::Rng;
use serde::{Deserialize, Serialize};

use crate::messages::{Action, SeatSetup};
use crate::token::Token;

/// Matches a job's result or a wake-up to the effect that asked for it, so a stale one is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub(crate) u64);

/// Something that happens to a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A person did this.
    Act(Token, Action),
    /// A person who has claimed this name said this.
    MemberSaid(Token, String, String),
    /// This person has deleted their data.
    Forget(Token),
    /// This organiser has settled its pairing another way, so it is not rated. Their own game still is.
    Overruled(Token),
    /// A socket client did this.
    Socket(Token, SocketAction),
    /// A [job](crate::Job) is done.
    JobDone {
        /// The job's ticket.
        ticket: Ticket,
        /// The move, unless the player failed.
        best_move: Option<EngineMove>,
        /// How long that took.
        took: Duration,
    },
    /// A [wake-up](crate::Effect::Wake) has come. If a deal is due, this generator makes it.
    Woke(Ticket, Rng),
    /// The time of the [alarm](crate::Table::alarm) has come.
    Alarm,
}

/// What only a socket client does. That is a miniTruco app or bot, as opposed to a page.
#[derive(Clone, Debug, PartialEq)]
pub enum SocketAction {
    /// Takes the first open seat, under this name.
    Sit(String),
    /// Gives each seat to whoever had the seat with this index.
    Arrange([usize; 4]),
    /// Clears a finished game away, and starts with these bots once all such clients have said so.
    Ready(Vec<SeatSetup>),
    /// Brings everyone back to the waiting room, and so calls off a game in play.
    Reopen,
    /// Goes for good. In a game, a bot takes the seat.
    Quit,
}

/// A move that a player chose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EngineMove {
    /// The move.
    pub mv: String,
    /// The mover's expected result, from 0 to 1.
    pub value: f64,
    /// Whether it thinks the game is decided, and offers a draw or a count with this move.
    pub offers_to_stop: bool,
    /// Its reasons, in the family's own type.
    pub why: Option<serde_json::Value>,
}

impl EngineMove {
    pub(crate) fn unexplained(mv: String, value: f64) -> Self {
        Self { mv, value, offers_to_stop: false, why: None }
    }

    /// The mover's expected result, if it offers to stop.
    pub(crate) fn offer(&self) -> Option<f64> {
        self.offers_to_stop.then_some(self.value)
    }
}
