//! An external engine: a process, and the protocol that it speaks.

use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

use folkplay_catalog::{Chances, Game};
use folkplay_core::{EngineReply, GameResult, Limits, Manager, MoveRequest, ProtocolKind, Seat};

use super::process::{Process, Program};
use super::socket::Socket;
use super::usage::SharedUsage;
use crate::request::{MoveReply, TimedRequest};
use crate::{Cause, Conditions, Forfeit};

/// A program behind a protocol. It is started when first needed, and again after a forfeit.
pub struct ExternalEngine<'a> {
    name: &'a str,
    protocol: &'static ProtocolKind,
    program: Program<'a>,
    conditions: &'a Conditions,
    usage: Option<&'a SharedUsage>,
    connection: Option<Connection<'a>>,
}

enum Transport<'a> {
    Process(Box<Process<'a>>),
    Socket(Socket<'a>),
}

struct Connection<'a> {
    transport: Transport<'a>,
    manager: Box<dyn Manager>,
    /// Until a program has said something, it may still be starting.
    has_started: bool,
}

impl<'a> ExternalEngine<'a> {
    pub fn new(
        name: &'a str,
        protocol: &'static ProtocolKind,
        program: Program<'a>,
        conditions: &'a Conditions,
    ) -> Self {
        Self { name, protocol, program, conditions, usage: None, connection: None }
    }

    /// Adds its use of the machine to `usage`, if there is one.
    pub fn measured(mut self, usage: Option<&'a SharedUsage>) -> Self {
        self.usage = usage;
        self
    }

    pub fn begin(&mut self, game: &Game, number: u64, seat: Seat) -> Result<(), Forfeit> {
        let connection = match &mut self.connection {
            Some(connection) => connection,
            idle => {
                let transport = match (self.protocol.port, self.program) {
                    (Some(port), Program::Command(address)) => {
                        Transport::Socket(Socket::connect(address, port, self.conditions)?)
                    }
                    (_, program) => Transport::Process(Box::new(Process::start(
                        program,
                        self.conditions,
                        self.usage,
                    )?)),
                };
                let manager = (self.protocol.manage)();
                idle.insert(Connection { transport, manager, has_started: false })
            }
        };
        *match &mut connection.transport {
            Transport::Process(process) => &mut process.label,
            Transport::Socket(socket) => &mut socket.label,
        } = format!("game {number}, seat {seat}, {}", self.name);
        let Some(greeting) = connection.manager.begin(&game.spec()) else { return Ok(()) };
        connection.exchange(&greeting, self.conditions.startup, is_ready).map_err(as_failed_start)
    }

    fn connection(&mut self) -> Result<&mut Connection<'a>, Forfeit> {
        self.connection.as_mut().ok_or_else(|| Cause::Start.because("it was never started"))
    }

    pub fn request_move(&mut self, mut request: TimedRequest<'_>) -> Result<MoveReply, Forfeit> {
        let (startup, connection) = (self.conditions.startup, self.connection()?);
        if let Some(mv) = connection.manager.queued_move() {
            return Ok(MoveReply { mv: Some(mv), nodes: None, took: Duration::ZERO });
        }
        // Small enough for a language whose numbers are all floats.
        let seed = request.is_seeded.then(|| request.rng.bits() >> 33);
        let message = with_request(request.game, request.seat, request.limits, seed, |it| {
            connection.manager.ask(it)
        });
        let message = message.map_err(|error| Cause::Start.because(error))?;

        // If the protocol has no handshake, the start-up time is added to the first move.
        let has_started = connection.has_started;
        let startup = if has_started { Duration::ZERO } else { startup };
        if let Transport::Process(process) = &connection.transport {
            process.begin_move();
        }
        let asked = request.watch.elapsed();
        let answer =
            connection.exchange(&message, request.time_limit + startup, |heard| match heard {
                EngineReply::Move { mv, nodes } => Some((Some(mv), nodes)),
                EngineReply::Resignation => Some((None, None)),
                _ => None,
            });
        let took = request.watch.elapsed().saturating_sub(asked + startup);
        if let Transport::Process(process) = &mut connection.transport {
            process.end_move(has_started, answer.is_ok());
        }
        answer.map(|(mv, nodes)| MoveReply { mv, nodes, took })
    }

    pub fn request_policy(
        &mut self,
        game: &Game,
        seat: Seat,
        limits: Limits,
    ) -> Result<Chances, Forfeit> {
        let (patience, connection) = (self.conditions.hang_after, self.connection()?);
        let message =
            with_request(game, seat, limits, None, |it| connection.manager.ask_policy(it));
        let message = message.map_err(|error| Cause::Start.because(error))?;
        connection.exchange(&message, patience, |heard| match heard {
            EngineReply::Policy(chances) => Some(chances),
            _ => None,
        })
    }

    /// A program that does not take the result in is started again, but the game stands.
    pub fn tell_result(&mut self, game: &Game, seat: Seat, result: GameResult) {
        let Some(connection) = &mut self.connection else { return };
        let tell = |end: &MoveRequest<'_>| connection.manager.tell_result(end, result);
        if let Some(message) = with_request(game, seat, Limits::default(), None, tell)
            && connection.exchange(&message, self.conditions.startup, is_ready).is_err()
        {
            self.kill();
        }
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
        let Self { transport, manager, has_started } = self;
        let (started, mut text) = (Instant::now(), text.to_string());
        *has_started = true;
        loop {
            let read_reply = |line: &str| match manager.read_reply(line) {
                EngineReply::Question(reply) => Some(Continue(reply)),
                EngineReply::Refusal(why) => Some(Break(Err(Cause::Illegal.because(why)))),
                heard => wanted(heard).map(|found| Break(Ok(found))),
            };
            let heard = match transport {
                Transport::Process(it) => it.exchange(&text, started, time_limit, read_reply),
                Transport::Socket(it) => it.exchange(&text, started, time_limit, read_reply),
            };
            match heard? {
                Continue(reply) => text = reply,
                Break(found) => return found,
            }
        }
    }
}

/// Shows a manager the game as a seat knows it.
fn with_request<T>(
    game: &Game,
    seat: Seat,
    limits: Limits,
    seed: Option<u64>,
    write: impl FnOnce(&MoveRequest<'_>) -> T,
) -> T {
    let view = game.view(Some(seat));
    write(&MoveRequest {
        game: &game.spec(),
        position: game.position(),
        seat,
        moves: game.seen_by(Some(seat)).into_iter().map(|ply| ply.mv).collect(),
        legal: &|| if game.ending().is_none() { view.legal() } else { Vec::new() },
        view: &|| view.board(),
        limits,
        seed,
    })
}

fn is_ready(heard: EngineReply) -> Option<()> {
    (heard == EngineReply::Ready).then_some(())
}

fn as_failed_start(forfeit: Forfeit) -> Forfeit {
    match forfeit.cause {
        Cause::Flood | Cause::Memory => forfeit,
        _ => Cause::Start.because(forfeit.detail),
    }
}

impl Drop for ExternalEngine<'_> {
    fn drop(&mut self) {
        let Some(Connection { transport, manager, .. }) = self.connection.take() else { return };
        match transport {
            Transport::Process(process) => process.quit(manager.quit_command()),
            Transport::Socket(mut socket) => _ = socket.send(manager.quit_command()),
        }
    }
}
