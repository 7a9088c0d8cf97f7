//! A process pool for a server's bots, where many games share a few processes.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Duration;

use folkplay_catalog::Game;
use folkplay_core::{Limits, Ply, Rng, Seat, Spec, Watch};

use super::engine::ExternalEngine;
use super::process::Program;
use crate::request::TimedRequest;
use crate::{Cause, Conditions, Forfeit};

/// A person is waiting, and a little lateness does no harm.
static CONDITIONS: LazyLock<Conditions> = LazyLock::new(|| Conditions {
    margin: Duration::from_secs(2),
    startup: Duration::from_secs(10),
    hang_after: Duration::from_secs(30),
    memory: None,
    suspend: false,
    log: None,
    stop: Arc::default(),
});

/// Processes that are kept between moves: for each program and seat, as many as have thought at
/// once. A process keeps to one seat, so that it is never shown two hands of one deal.
#[derive(Default)]
pub struct ProcessPool(Mutex<Vec<IdleProcess>>);

struct IdleProcess {
    player: &'static str,
    program: ExternalEngine<'static>,
    /// The game and the seat of its last move, and the moves before that one.
    place: (Spec, Seat),
    seen: Vec<Ply<String>>,
}

impl ProcessPool {
    /// Asks `PROTOCOL:COMMAND` for a legal move. A process that fails is not used again.
    pub fn ask(
        &self,
        player: &'static str,
        (game, seat): (&Game, Seat),
        limits: Limits,
        watch: &dyn Watch,
    ) -> Result<String, Forfeit> {
        let (place, seen) = ((game.spec(), seat), game.seen_by(Some(seat)));
        let continues_game = |idle: &IdleProcess| {
            idle.place == place && idle.seen.len() < seen.len() && seen.starts_with(&idle.seen)
        };
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let idle = {
            let mut all = lock();
            let is_own = |idle: &IdleProcess| idle.player == player && idle.place.1 == seat;
            let own = all.iter().enumerate().filter(|(_, idle)| is_own(idle));
            let best = own.max_by_key(|(_, idle)| continues_game(idle)).map(|(index, _)| index);
            best.map(|index| all.swap_remove(index))
        };
        let is_begun = idle.as_ref().is_some_and(continues_game);
        let mut program = match (idle, game.kind().program(player)) {
            (Some(idle), _) => idle.program,
            (None, Some((protocol, command))) => {
                ExternalEngine::new(player, protocol, Program::Command(command), &CONDITIONS)
            }
            (None, None) => return Err(Cause::Start.because("it does not play this game")),
        };
        if !is_begun {
            program.begin(game, 0, seat)?;
        }
        let time_limit = limits.time.map_or(CONDITIONS.hang_after, |time| time + CONDITIONS.margin);
        let rng = Rng::new(0);
        let request = TimedRequest { game, seat, limits, rng, is_seeded: false, watch, time_limit };
        let reply = program.request_move(request)?;
        let mv = reply.mv.ok_or_else(|| Cause::Illegal.because("it resigned"))?;
        let mv = game.clone().play_offered(seat, &mv).map_err(|it| Cause::Illegal.because(it))?;
        lock().push(IdleProcess { player, program, place, seen });
        Ok(mv)
    }
}
