//! A running player in one seat: a built-in player, a function, or an external engine.

use std::sync::{Mutex, MutexGuard, PoisonError};

use folkplay_catalog::{Bot, Chances, Game, GameKind, JSON_PROTOCOL, Player, Request};
use folkplay_core::{Limits, Rng, Seat, Stopwatch, Task};

use crate::external::{ExternalEngine, Program};
use crate::request::{MoveReply, TimedRequest};
use crate::{Cause, Conditions, Entrant, Forfeit, Source};

pub enum PlayerInstance<'a> {
    BuiltIn { spec: &'a str, player: Option<Player>, memory: Option<Vec<u8>> },
    Function(&'a Mutex<dyn Bot + Send>),
    External(Box<ExternalEngine<'a>>),
}

fn lock<T: ?Sized>(bot: &Mutex<T>) -> MutexGuard<'_, T> {
    bot.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> PlayerInstance<'a> {
    pub fn new(entrant: &'a Entrant, kind: &GameKind, conditions: &'a Conditions) -> Self {
        let (protocol, program) = match (&entrant.source, kind.program(&entrant.player)) {
            (Source::Function(bot), _) => return Self::Function(&**bot),
            (Source::Submission(it), _) => {
                (it.protocol().unwrap_or(&JSON_PROTOCOL), Program::Submission(it))
            }
            (Source::Spec, Some((protocol, command))) => (protocol, Program::Command(command)),
            (Source::Spec, None) => {
                return Self::BuiltIn { spec: &entrant.player, player: None, memory: None };
            }
        };
        let engine = ExternalEngine::new(&entrant.name, protocol, program, conditions);
        Self::External(Box::new(engine.measured(entrant.usage.as_ref())))
    }

    /// Sets the opponent model that a built-in player starts its next game with.
    pub fn set_memory(&mut self, new: Option<Vec<u8>>) {
        if let Self::BuiltIn { memory, .. } = self {
            *memory = new;
        }
    }

    /// The opponent model of a built-in player after a game, if it learns.
    pub fn learn(&mut self, game: &Game, seat: Seat) -> Option<Vec<u8>> {
        match self {
            Self::BuiltIn { player, .. } => player.as_mut()?.learn(&game.view(Some(seat))),
            Self::Function(_) | Self::External(_) => None,
        }
    }

    /// Shows it a finished game, if it wants that. The moves of the opening were not its choice.
    pub fn game_over(&mut self, game: &Game, seat: Seat, opening: &Game) {
        match (self, game.result_for(seat)) {
            (Self::BuiltIn { player: Some(player), .. }, _) => {
                player.learn_from_game(game, seat, |ply| ply >= opening.plies());
            }
            (Self::Function(bot), Some(result)) if lock(bot).wants_results() => {
                // The game stands, whatever the function makes of it.
                let _ =
                    game.as_seen_by(seat).and_then(|seen| lock(bot).game_over(seen, seat, result));
            }
            (Self::External(program), Some(result)) => program.tell_result(game, seat, result),
            _ => {}
        }
    }

    /// Starts a game. A built-in player is built afresh, so only `set_memory` carries anything over
    /// from an earlier game.
    pub fn begin(&mut self, game: &Game, number: u64, seat: Seat) -> Result<(), Forfeit> {
        match self {
            Self::BuiltIn { spec, player, memory } => {
                let made = game.kind().player(spec).map_err(|error| Cause::Start.because(error))?;
                let player = player.insert(made);
                memory.iter().for_each(|memory| player.recall(memory));
                Ok(())
            }
            Self::Function(_) => Ok(()),
            Self::External(program) => program.begin(game, number, seat),
        }
    }

    pub fn request_move(&mut self, request: TimedRequest<'_>) -> Result<MoveReply, Forfeit> {
        match self {
            Self::BuiltIn { player: Some(player), .. } => {
                let TimedRequest { game, seat, limits, watch, .. } = request;
                let view = match player.wants_signals {
                    true => game.view_with_signals(seat),
                    false => game.view(Some(seat)),
                };
                let found = player.think(&view, Task::new(limits, watch, request.rng));
                let mut found = found.map_err(|error| Cause::Crash.because(error))?;
                let mv = Some(found.lines.swap_remove(0).pv.swap_remove(0));
                Ok(MoveReply { mv, nodes: Some(found.nodes), took: request.watch.elapsed() })
            }
            Self::BuiltIn { player: None, .. } => Err(Cause::Start.because("it was never started")),
            Self::Function(bot) => {
                let TimedRequest { game, seat, limits, mut rng, watch, .. } = request;
                let choice = game.as_seen_by(seat).and_then(|game| {
                    lock(bot).choose(Request { game, seat, limits, rng: rng.fork() })
                });
                let choice = choice.map_err(|error| Cause::Crash.because(error))?;
                let mv = choice.sample(&mut rng).map_err(|error| Cause::Illegal.because(error))?;
                Ok(MoveReply { mv: Some(mv), nodes: None, took: watch.elapsed() })
            }
            Self::External(program) => program.request_move(request),
        }
    }

    /// The chance of each move, in a game that holds only what the seat has seen.
    pub fn request_policy(
        &mut self,
        game: &Game,
        seat: Seat,
        limits: Limits,
    ) -> folkplay_core::Result<Chances> {
        match self {
            Self::BuiltIn { spec, .. } => game.kind().player(spec)?.policy(
                &game.view(Some(seat)),
                &limits,
                &Stopwatch::start(),
            ),
            Self::Function(bot) => {
                let request = Request { game: game.clone(), seat, limits, rng: Rng::new(0) };
                lock(bot).choose(request)?.chances()
            }
            Self::External(program) => Ok(program.request_policy(game, seat, limits)?),
        }
    }

    /// The result that a built-in player expects, if it offers to stop.
    pub fn offer_to_stop(&self) -> Option<f64> {
        match self {
            Self::BuiltIn { player, .. } => player.as_ref()?.offer_to_stop(),
            Self::Function(_) | Self::External(_) => None,
        }
    }

    /// Ends a program that has forfeited. The next game starts it again.
    pub fn kill(&mut self) {
        if let Self::External(program) = self {
            program.kill();
        }
    }
}
