//! Other people's programs as players.

mod group;
mod log;
mod process;
mod regulars;

use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

use folkplay_catalog::Game;
use folkplay_core::{Ask, Heard, Manager, ProtocolKind, Seat};

pub use self::group::allow_more_files;
pub use self::log::Log;
use self::process::Process;
pub use self::regulars::Regulars;
use crate::contestant::{Answer, Call};
use crate::{Cause, Conditions, Fault};

/// A program behind a protocol. It is started when first needed, and again after a forfeit.
pub struct Program<'a> {
    name: &'a str,
    protocol: &'static ProtocolKind,
    command: &'a str,
    conditions: &'a Conditions,
    running: Option<Running<'a>>,
}

struct Running<'a> {
    process: Process<'a>,
    manager: Box<dyn Manager>,
    /// Until a program has said something, it may still be starting.
    has_spoken: bool,
}

impl<'a> Program<'a> {
    pub fn new(
        name: &'a str,
        protocol: &'static ProtocolKind,
        command: &'a str,
        conditions: &'a Conditions,
    ) -> Self {
        Self { name, protocol, command, conditions, running: None }
    }

    pub fn begin(&mut self, game: &Game, number: u64, seat: Seat) -> Result<(), Fault> {
        let running = match &mut self.running {
            Some(running) => running,
            idle => {
                let process = Process::start(self.command, self.conditions)?;
                idle.insert(Running {
                    process,
                    manager: (self.protocol.manage)(),
                    has_spoken: false,
                })
            }
        };
        running.process.label = format!("game {number}, seat {seat}, {}", self.name);
        let Some(greeting) = running.manager.begin(&game.spec()) else { return Ok(()) };
        let ready = |heard| (heard == Heard::Ready).then_some(());
        running.exchange(&greeting, self.conditions.startup, ready).map_err(as_failed_start)
    }

    pub fn answer(&mut self, mut call: Call<'_>) -> Result<Answer, Fault> {
        let running =
            self.running.as_mut().ok_or_else(|| Cause::Start.because("it was never started"))?;
        if let Some(mv) = running.manager.promised() {
            return Ok(Answer { mv: Some(mv), nodes: None, took: Duration::ZERO });
        }
        let (game, view) = (call.game, call.game.view(Some(call.seat)));
        let request = running.manager.ask(&Ask {
            game: &game.spec(),
            position: game.position(),
            seat: call.seat,
            moves: game.seen_by(Some(call.seat)).into_iter().map(|ply| ply.mv).collect(),
            legal: &|| view.legal(),
            view: &|| view.board(),
            limits: call.limits,
            // Small enough for a language whose numbers are all floats.
            seed: call.is_seeded.then(|| call.rng.bits() >> 33),
        });
        let request = request.map_err(|error| Cause::Start.because(error))?;

        // A protocol with no greeting gets its start-up allowance with its first move.
        let startup = if running.has_spoken { Duration::ZERO } else { self.conditions.startup };
        let asked = call.watch.elapsed();
        let (mv, nodes) =
            running.exchange(&request, call.patience + startup, |heard| match heard {
                Heard::Move { mv, nodes } => Some((Some(mv), nodes)),
                Heard::Resignation => Some((None, None)),
                _ => None,
            })?;
        Ok(Answer { mv, nodes, took: call.watch.elapsed().saturating_sub(asked + startup) })
    }

    pub fn kill(&mut self) {
        self.running = None;
    }
}

impl Running<'_> {
    /// Sends `text`, and reads until something is `wanted`. Its questions are answered on the way.
    fn exchange<T>(
        &mut self,
        text: &str,
        patience: Duration,
        wanted: impl Fn(Heard) -> Option<T>,
    ) -> Result<T, Fault> {
        let Self { process, manager, has_spoken } = self;
        let (started, mut text) = (Instant::now(), text.to_string());
        *has_spoken = true;
        loop {
            let hear = |line: &str| match manager.hear(line) {
                Heard::Question(reply) => Some(Continue(reply)),
                Heard::Refusal(why) => Some(Break(Err(Cause::Illegal.because(why)))),
                heard => wanted(heard).map(|found| Break(Ok(found))),
            };
            match process.exchange(&text, started, patience, hear)? {
                Continue(reply) => text = reply,
                Break(found) => return found,
            }
        }
    }
}

fn as_failed_start(fault: Fault) -> Fault {
    if fault.cause == Cause::Flood { fault } else { Cause::Start.because(fault.detail) }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        if let Some(Running { process, manager, .. }) = self.running.take() {
            process.quit(manager.farewell());
        }
    }
}
