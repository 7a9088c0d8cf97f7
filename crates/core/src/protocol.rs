//! The engine's end of a line protocol, as a state machine with no I/O.

use crate::{Analysis, Limits, Record, Result, Seat};

/// A request for a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    /// The game so far, as the seat saw it.
    pub record: Record,
    /// Who is to move; by default, the first seat due.
    pub seat: Option<Seat>,
    /// When to stop.
    pub limits: Limits,
    /// Set when the answer must be repeatable.
    pub seed: Option<u64>,
    /// Whether the player must remember nothing of earlier requests.
    pub forget: bool,
}

impl From<Query> for Response {
    fn from(query: Query) -> Self {
        Self::Think(Box::new(query))
    }
}

/// What a line calls for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// Nothing.
    Silence,
    /// This reply.
    Say(String),
    /// A search, whose result goes to [`Protocol::answer`].
    Think(Box<Query>),
    /// The end of the session.
    Quit,
}

/// Turns a manager's lines into requests, and moves into replies.
pub trait Protocol {
    /// What to print before reading anything.
    fn greeting(&self) -> Option<String> {
        None
    }

    /// Takes one line, trimmed and not blank.
    fn receive(&mut self, line: &str) -> Response;

    /// The reply to the last [`Response::Think`].
    fn answer(&mut self, found: Result<Analysis<String>>) -> String;
}
