//! What goes into a table.

use std::time::Duration;

use folkplay_core::Rng;
use serde::{Deserialize, Serialize};

use crate::messages::{Action, SeatSetup};
use crate::token::Token;

/// Ties a thought or a wake-up to the request for it, so that a late one is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub(crate) u64);

/// Something that happens to a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A person did this.
    Act(Token, Action),
    /// A client of another protocol did this.
    Order(Token, Order),
    /// A [job](crate::Job) is done.
    Thought {
        /// The job's ticket.
        ticket: Ticket,
        /// The move, unless the player failed.
        choice: Option<Choice>,
        /// How long that took.
        took: Duration,
    },
    /// The time of an [wake-up](crate::Effect::Wake) has passed. If a deal is due, this generator makes it.
    Woke(Ticket, Rng),
    /// The time of the [alarm](crate::Table::alarm) has come.
    Alarm,
}

/// What only a client of another protocol does.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Takes the first open seat, under this name.
    Sit(String),
    /// Gives each seat to whoever had the seat with this index.
    Arrange([usize; 4]),
    /// Clears a finished game away, and starts with these bots once all such clients have said so.
    Ready(Vec<SeatSetup>),
    /// Brings everyone back to the waiting room, and so calls off a game in play.
    Recall,
    /// Goes for good. In a game, a bot takes the seat.
    Quit,
}

/// A move that a player chose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// The move.
    pub mv: String,
    /// The mover's expected result, from 0 to 1.
    pub value: f64,
    /// Whether it takes the game for decided, and would gladly stop after this move.
    pub offers_to_stop: bool,
    /// Its reasons, in the family's own type.
    pub why: Option<serde_json::Value>,
}

impl Choice {
    pub(crate) fn bare(mv: String, value: f64) -> Self {
        Self { mv, value, offers_to_stop: false, why: None }
    }

    /// The mover's expected result, if it offers to stop.
    pub(crate) fn offer(&self) -> Option<f64> {
        self.offers_to_stop.then_some(self.value)
    }
}
