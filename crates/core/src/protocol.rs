//! Both ends of a line protocol, as state machines with no I/O.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Analysis, Error, Limits, Reason, Record, Result, Seat, Side, Spec};

/// A request for a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchRequest {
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

impl From<SearchRequest> for Response {
    fn from(request: SearchRequest) -> Self {
        Self::Think(Box::new(request))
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
    Think(Box<SearchRequest>),
    /// This reply at once, and then a search.
    SayAndThink(String, Box<SearchRequest>),
    /// The chance of each move, which only `json` can ask for.
    Policy(Box<SearchRequest>),
    /// A new player, made now so that no move pays for it.
    Prepare {
        /// What it is to play.
        game: Spec,
        /// What to say once it is made.
        then: Option<&'static str>,
    },
    /// The end of the session.
    Quit,
    /// This reply, and then the end of the session.
    SayAndQuit(String),
}

/// What a line means to a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// It needs only this reply, at once.
    Echo(&'static str),
    /// The search that it starts is in the opponent's time, so its clock waits.
    HoldClock,
    /// The search that it starts goes on until another line comes, or the input ends.
    UntilNextLine,
    /// The search's time runs from now.
    StartClock,
    /// The answer is wanted now.
    Stop,
    /// The searches that it starts have this name.
    Named(u64),
    /// The answer is wanted now, if the search has this name.
    StopNamed(u64),
    /// The session is to end soon.
    Quit,
}

/// Turns a manager's lines into requests, and moves into replies.
pub trait Protocol {
    /// Sets the name that the engine gives for itself.
    fn rename(&mut self, _name: &str) -> Result<()> {
        Err(Error::usage("this protocol cannot report another name; gtp and katago can"))
    }

    /// What to print before reading anything.
    fn greeting(&self) -> Option<String> {
        None
    }

    /// What to print on standard error before reading anything.
    fn startup_log(&self) -> Option<String> {
        None
    }

    /// Takes one line, trimmed and not blank.
    fn receive(&mut self, line: &str) -> Response;

    /// What to say about the best answer so far, this long into a search.
    fn progress(&self, _found: &Analysis<String>, _elapsed: Duration) -> Option<String> {
        None
    }

    /// Takes what was found, this long after the line came. A line that needs several moves gives
    /// the request for the next.
    fn follow_up(
        &mut self,
        _found: &Analysis<String>,
        _elapsed: Duration,
    ) -> Option<SearchRequest> {
        None
    }

    /// Is offered the player's [ownership](crate::Player::ownership) of the position just searched.
    fn note_ownership(&mut self, _ownership: &dyn Fn() -> Option<Vec<f32>>) {}

    /// The reply to the last [`Response::Think`].
    fn answer(&mut self, found: Result<Analysis<String>>) -> String;

    /// What else the last line calls for, once a reply is made. Each search has its own clock.
    fn resume(&mut self, _is_stopped: &dyn Fn() -> bool) -> Option<Response> {
        None
    }
}

/// What a manager knows when it asks for a move.
pub struct MoveRequest<'a> {
    /// The full spec.
    pub game: &'a Spec,
    /// The start, unless it is the usual one.
    pub position: Option<&'a str>,
    /// Who is to move.
    pub seat: Seat,
    /// The game so far, as that seat saw it.
    pub moves: Vec<String>,
    /// The seat's moves now, for a protocol that sends them.
    pub legal: &'a dyn Fn() -> Vec<String>,
    /// The seat's view, for a protocol that sends it.
    pub view: &'a dyn Fn() -> serde_json::Value,
    /// What it may spend.
    pub limits: Limits,
    /// Set when the answer must be repeatable.
    pub seed: Option<u64>,
}

/// How a game ended, for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// 1 for a win, 0.5 for a draw, 0 for a loss.
    pub result: f64,
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why it ended, if not on the board.
    pub reason: Option<Reason>,
}

/// What an engine's line means to its manager.
#[derive(Clone, Debug, PartialEq)]
pub enum EngineReply {
    /// Nothing that needs an answer.
    Ignored,
    /// It waits for these lines before it goes on.
    Question(String),
    /// It can start a game.
    Ready,
    /// Its move.
    Move {
        /// In the game's notation, but not yet checked.
        mv: String,
        /// How many nodes it says that it searched.
        nodes: Option<u64>,
    },
    /// The chance of each of its moves.
    Policy(Vec<(String, f64)>),
    /// It gives the game up.
    Resignation,
    /// It will give no move, for this reason.
    Refusal(String),
}

/// Drives one run of another program. What it sends is whole lines.
pub trait Manager: Send {
    /// What starts a game, if the engine is to answer with [`EngineReply::Ready`].
    fn begin(&mut self, game: &Spec) -> Option<String>;

    /// A move that the engine has given already, with an earlier one.
    fn queued_move(&mut self) -> Option<String> {
        None
    }

    /// What asks for a move. Fails if the protocol cannot express the position.
    fn ask(&mut self, ask: &MoveRequest<'_>) -> Result<String>;

    /// What asks for [the chance of each move](EngineReply::Policy).
    fn ask_policy(&mut self, _ask: &MoveRequest<'_>) -> Result<String> {
        Err(Error::usage("only the json protocol can give the chances of a program's moves"))
    }

    /// What tells how the game ended for the seat, if the engine wants to know. It then answers
    /// with [`EngineReply::Ready`].
    fn tell_result(&mut self, _end: &MoveRequest<'_>, _result: GameResult) -> Option<String> {
        None
    }

    /// Takes one line, trimmed and not blank.
    fn read_reply(&mut self, line: &str) -> EngineReply;

    /// What tells the engine to exit.
    fn quit_command(&self) -> &'static str;
}
