//! A running player in one seat: a built-in player, or an external engine.

use folkplay_catalog::{Game, GameKind, Player};
use folkplay_core::{Seat, Task};

use crate::external::ExternalEngine;
use crate::request::{MoveReply, TimedRequest};
use crate::{Cause, Conditions, Entrant, Forfeit};

pub enum PlayerInstance<'a> {
    BuiltIn { spec: &'a str, player: Option<Player>, memory: Option<Vec<u8>> },
    External(Box<ExternalEngine<'a>>),
}

impl<'a> PlayerInstance<'a> {
    pub fn new(entrant: &'a Entrant, kind: &GameKind, conditions: &'a Conditions) -> Self {
        match kind.program(&entrant.player) {
            Some((protocol, command)) => {
                let engine = ExternalEngine::new(&entrant.name, protocol, command, conditions);
                Self::External(Box::new(engine))
            }
            None => Self::BuiltIn { spec: &entrant.player, player: None, memory: None },
        }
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
            Self::External(_) => None,
        }
    }

    /// Lets one of our players keep a lesson from a game, if its options ask for that. The moves of
    /// the opening were not its choice.
    pub fn learn_from_game(&mut self, game: &Game, seat: Seat, opening: &Game) {
        if let Self::BuiltIn { player: Some(player), .. } = self {
            player.learn_from_game(game, seat, |ply| ply >= opening.plies());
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
            Self::External(program) => program.begin(game, number, seat),
        }
    }

    pub fn request_move(&mut self, request: TimedRequest<'_>) -> Result<MoveReply, Forfeit> {
        match self {
            Self::BuiltIn { player: Some(player), .. } => {
                let task = Task::new(request.limits, request.watch, request.rng);
                let found = player.think(&request.game.view(Some(request.seat)), task);
                let mut found = found.map_err(|error| Cause::Crash.because(error))?;
                let mv = Some(found.lines.swap_remove(0).pv.swap_remove(0));
                Ok(MoveReply { mv, nodes: Some(found.nodes), took: request.watch.elapsed() })
            }
            Self::BuiltIn { player: None, .. } => Err(Cause::Start.because("it was never started")),
            Self::External(program) => program.request_move(request),
        }
    }

    /// The result that a built-in player expects, if it offers to stop.
    pub fn offer_to_stop(&self) -> Option<f64> {
        match self {
            Self::BuiltIn { player, .. } => player.as_ref()?.offer_to_stop(),
            Self::External(_) => None,
        }
    }

    /// Ends a program that has forfeited. The next game starts it again.
    pub fn kill(&mut self) {
        if let Self::External(program) = self {
            program.kill();
        }
    }
}
