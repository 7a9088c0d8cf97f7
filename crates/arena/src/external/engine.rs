//! An external engine: a process, and the protocol that it speaks.

use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

use folkplay_catalog::Game;
use folkplay_core::{EngineReply, Manager, MoveRequest, ProtocolKind, Seat};

use super::process::Process;
use crate::request::{MoveReply, TimedRequest};
use crate::{Cause, Conditions, Forfeit};

/// A program behind a protocol. It is started when first needed, and again after a forfeit.
pub struct ExternalEngine<'a> {
    name: &'a str,
    protocol: &'static ProtocolKind,
    command: &'a str,
    conditions: &'a Conditions,
    connection: Option<Connection<'a>>,
}

struct Connection<'a> {
    process: Process<'a>,
    manager: Box<dyn Manager>,
    /// Until a program has said something, it may still be starting.
    has_started: bool,
}

impl<'a> ExternalEngine<'a> {
    pub fn new(
        name: &'a str,
        protocol: &'static ProtocolKind,
        command: &'a str,
        conditions: &'a Conditions,
    ) -> Self {
        Self { name, protocol, command, conditions, connection: None }
    }

    pub fn begin(&mut self, game: &Game, number: u64, seat: Seat) -> Result<(), Forfeit> {
        let connection = match &mut self.connection {
            Some(connection) => connection,
            idle => {
                let process = Process::start(self.command, self.conditions)?;
                let manager = (self.protocol.manage)();
                idle.insert(Connection { process, manager, has_started: false })
            }
        };
        connection.process.label = format!("game {number}, seat {seat}, {}", self.name);
        let Some(greeting) = connection.manager.begin(&game.spec()) else { return Ok(()) };
        let ready = |heard| (heard == EngineReply::Ready).then_some(());
        connection.exchange(&greeting, self.conditions.startup, ready).map_err(as_failed_start)
    }

    pub fn request_move(&mut self, mut request: TimedRequest<'_>) -> Result<MoveReply, Forfeit> {
        let connection = self.connection.as_mut();
        let connection = connection.ok_or_else(|| Cause::Start.because("it was never started"))?;
        if let Some(mv) = connection.manager.queued_move() {
            return Ok(MoveReply { mv: Some(mv), nodes: None, took: Duration::ZERO });
        }
        let (game, view) = (request.game, request.game.view(Some(request.seat)));
        let message = connection.manager.ask(&MoveRequest {
            game: &game.spec(),
            position: game.position(),
            seat: request.seat,
            moves: game.seen_by(Some(request.seat)).into_iter().map(|ply| ply.mv).collect(),
            legal: &|| view.legal(),
            view: &|| view.board(),
            limits: request.limits,
            // Small enough for a language whose numbers are all floats.
            seed: request.is_seeded.then(|| request.rng.bits() >> 33),
        });
        let message = message.map_err(|error| Cause::Start.because(error))?;

        // If the protocol has no handshake, the start-up time is added to the first move.
        let startup = if connection.has_started { Duration::ZERO } else { self.conditions.startup };
        let asked = request.watch.elapsed();
        let (mv, nodes) =
            connection.exchange(&message, request.time_limit + startup, |heard| match heard {
                EngineReply::Move { mv, nodes } => Some((Some(mv), nodes)),
                EngineReply::Resignation => Some((None, None)),
                _ => None,
            })?;
        Ok(MoveReply { mv, nodes, took: request.watch.elapsed().saturating_sub(asked + startup) })
    }

    pub fn kill(&mut self) {
        self.connection = None;
    }
}

impl Connection<'_> {
    /// Sends `text`, and reads until something is `wanted`. Its questions are answered on the way.
    fn exchange<T>(
        &mut self,
        text: &str,
        time_limit: Duration,
        wanted: impl Fn(EngineReply) -> Option<T>,
    ) -> Result<T, Forfeit> {
        let Self { process, manager, has_started } = self;
        let (started, mut text) = (Instant::now(), text.to_string());
        *has_started = true;
        loop {
            let read_reply = |line: &str| match manager.read_reply(line) {
                EngineReply::Question(reply) => Some(Continue(reply)),
                EngineReply::Refusal(why) => Some(Break(Err(Cause::Illegal.because(why)))),
                heard => wanted(heard).map(|found| Break(Ok(found))),
            };
            match process.exchange(&text, started, time_limit, read_reply)? {
                Continue(reply) => text = reply,
                Break(found) => return found,
            }
        }
    }
}

fn as_failed_start(forfeit: Forfeit) -> Forfeit {
    if forfeit.cause == Cause::Flood { forfeit } else { Cause::Start.because(forfeit.detail) }
}

impl Drop for ExternalEngine<'_> {
    fn drop(&mut self) {
        if let Some(Connection { process, manager, .. }) = self.connection.take() {
            process.quit(manager.quit_command());
        }
    }
}
