//! What goes into a table, and what comes out.

use std::time::Duration;

use folkplay_core::Rng;
use serde::{Deserialize, Serialize};

use crate::messages::{Action, SeatSetup};
use crate::{Choice, Job, Token};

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
    /// A [`Job`] is done.
    Thought {
        /// The job's ticket.
        ticket: Ticket,
        /// The move, unless the player failed.
        choice: Option<Choice>,
        /// How long that took.
        took: Duration,
    },
    /// The time of an [`Effect::Wake`] has passed. If a deal is due, this generator makes it.
    Woke(Ticket, Rng),
    /// The time of the [alarm](crate::Table::alarm) has come.
    Alarm,
}

/// What the host is to do next. Each effect but `Hurry` replaces the one before, so any thinking can stop.
pub enum Effect {
    /// Nothing, until a person acts.
    Rest,
    /// Run this job.
    Think(Box<Job>),
    /// End the job that is running, with its best move so far.
    Hurry,
    /// Send [`Event::Woke`] after this long.
    Wake(Ticket, Duration),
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
