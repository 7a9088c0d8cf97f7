//! The initiator's end: it asks a follower for games.
//!
//! A game is requested at the follower's first turn, from the position then. Its own last move is
//! sent only with the next request for a move, so the follower is always waiting when a game ends.

use std::mem;

use folkplay_core::{EngineReply, GameResult, Limits, Manager, MoveRequest, Result, Spec};

use super::message::{self, ACCEPTED, Message, Request};
use super::{VARIANT, start};
use crate::rules::Position;

/// More than either side makes in a game. A follower may stop at the stated number.
const ENOUGH_MOVES: f64 = 300.0;
/// Both of a request's numbers have three digits.
const MOST: f64 = 999.0;

#[derive(Default)]
pub struct Initiator {
    /// While a game is open: how many of the plies the follower knows, once it has answered.
    known: Option<usize>,
    /// What would start a game from the position that it was last asked about.
    asked: Option<Request>,
    /// Whether it has ended a game in place of the move that it now owes.
    has_claimed: bool,
    /// Whether it has ended the game, and waits for the answer.
    is_waiting: bool,
    /// How many answers to an end are still to come.
    ends_due: usize,
}

fn end(result: Option<f64>) -> String {
    format!("{}\n", Message::End { result, is_last: false })
}

/// DXP has only whole minutes, for the game or for so many moves.
fn request(position: Position, limits: &Limits) -> Request {
    let (minutes, moves) = match limits.clock.filter(|_| limits.time.is_none()) {
        Some(clock) => ((clock.as_secs_f64() / 60.0).floor().clamp(1.0, MOST), 0.0),
        None => {
            let each = limits.move_time().unwrap_or(Limits::DEFAULT_TIME).as_secs_f64() / 60.0;
            let minutes = (each * ENOUGH_MOVES).ceil().clamp(1.0, MOST);
            (minutes, (minutes / each).ceil().min(MOST))
        }
    };
    Request { follower: position.mover, minutes, moves: moves as u64, position: Some(position) }
}

impl Initiator {
    /// What ends the open game, if there is one.
    fn close(&mut self, result: Option<f64>) -> String {
        self.ends_due += usize::from(self.known.is_some());
        let is_due = self.known.take().is_some() | mem::take(&mut self.is_waiting);
        if is_due { end(result) } else { String::new() }
    }

    fn hear(&mut self, message: Message) -> Result<EngineReply> {
        let Some(asked @ Request { position: Some(position), .. }) = self.asked else {
            let is_answer =
                matches!(message, Message::End { .. }) && mem::take(&mut self.ends_due) > 0;
            return Ok(if is_answer { EngineReply::Ready } else { EngineReply::Ignored });
        };
        Ok(match message {
            Message::Answer(code) if code != ACCEPTED => {
                EngineReply::Refusal(format!("it refused the game, with the code {code}"))
            }
            Message::Move { squares, .. } => {
                let mv = message::find_move(&squares, &position)?;
                let mv = position.notate(mv, &position.legal(VARIANT), VARIANT).to_string();
                EngineReply::Move { mv, nodes: None }
            }
            Message::End { .. } if self.ends_due > 0 => {
                self.ends_due -= 1;
                EngineReply::Ignored
            }
            Message::End { result: Some(0.0), .. } => {
                (self.known, self.is_waiting) = (None, true);
                EngineReply::Resignation
            }
            // The referee's rules count, so it must play on, in what is to it a new game.
            Message::End { .. } if !mem::replace(&mut self.has_claimed, true) => {
                EngineReply::Question(format!("{}{}\n", end(None), Message::Request(asked)))
            }
            Message::End { .. } => EngineReply::Refusal("it ended a game that is not over".into()),
            Message::TakeBack { .. } => {
                EngineReply::Question(format!("{}\n", Message::TakeBackAnswer(message::REFUSED)))
            }
            _ => EngineReply::Ignored,
        })
    }
}

impl Manager for Initiator {
    fn begin(&mut self, _: &Spec) -> Option<String> {
        // No number of plies follows this one.
        self.known = self.known.map(|_| usize::MAX);
        None
    }

    fn ask(&mut self, ask: &MoveRequest<'_>) -> Result<String> {
        let (mut position, mut last) = (start(ask.game, ask.position)?.position, None);
        for text in &ask.moves {
            position = position.after(*last.insert(position.read_move(text, VARIANT)?.mv));
        }
        let request = request(position, &ask.limits);
        let text = match last.filter(|_| self.known == Some(ask.moves.len() - 1)) {
            Some(last) => format!("{}\n", Message::of_move(last, 0)),
            None => format!("{}{}\n", self.close(None), Message::Request(request)),
        };
        (self.known, self.asked) = (Some(ask.moves.len() + 1), Some(request));
        self.has_claimed = false;
        Ok(text)
    }

    /// One that has resigned is answered with the next request.
    fn tell_result(&mut self, _: &MoveRequest<'_>, result: GameResult) -> Option<String> {
        self.asked = None;
        self.known.is_some().then(|| self.close(Some(1.0 - result.result)))
    }

    fn read_reply(&mut self, line: &str) -> EngineReply {
        let heard = Message::read(line).and_then(|message| self.hear(message));
        heard.unwrap_or_else(|error| EngineReply::Refusal(error.to_string()))
    }

    fn quit_command(&self) -> &'static str {
        if self.is_waiting { "E01\n" } else { "" }
    }
}
