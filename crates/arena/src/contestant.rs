//! Whoever fills one seat: one of our players, or another program.

use std::time::Duration;

use folkplay_catalog::{Game, Kind, Player};
use folkplay_core::{Limits, Rng, Seat, Task, Watch};

use crate::external::Program;
use crate::{Cause, Conditions, Entrant, Fault};

/// A request for one move.
pub struct Call<'a> {
    pub game: &'a Game,
    pub seat: Seat,
    pub limits: Limits,
    pub rng: Rng,
    /// Whether other programs are given a seed.
    pub is_seeded: bool,
    pub watch: &'a dyn Watch,
    /// When to stop waiting for another program.
    pub patience: Duration,
}

pub struct Answer {
    /// `None` if it resigns.
    pub mv: Option<String>,
    pub nodes: Option<u64>,
    /// The time to charge for it.
    pub took: Duration,
}

pub enum Contestant<'a> {
    BuiltIn { spec: &'a str, player: Option<Player>, memory: Option<Vec<u8>> },
    External(Box<Program<'a>>),
}

impl<'a> Contestant<'a> {
    pub fn new(entrant: &'a Entrant, kind: &Kind, conditions: &'a Conditions) -> Self {
        match kind.program(&entrant.player) {
            Some((protocol, command)) => {
                Self::External(Box::new(Program::new(&entrant.name, protocol, command, conditions)))
            }
            None => Self::BuiltIn { spec: &entrant.player, player: None, memory: None },
        }
    }

    /// Gives one of our players a memory to start its next game with.
    pub fn remind(&mut self, of: Option<Vec<u8>>) {
        if let Self::BuiltIn { memory, .. } = self {
            *memory = of;
        }
    }

    /// What one of our players remembers after a game, if it learns.
    pub fn learn(&mut self, game: &Game, seat: Seat) -> Option<Vec<u8>> {
        match self {
            Self::BuiltIn { player, .. } => player.as_mut()?.learn(&game.view(Some(seat))),
            Self::External(_) => None,
        }
    }

    /// Lets one of our players keep a lesson from a game, if its options ask for that. The moves of
    /// the opening were not its choice.
    pub fn study(&mut self, game: &Game, seat: Seat, opening: &Game) {
        if let Self::BuiltIn { player: Some(player), .. } = self {
            player.study(game, seat, |ply| ply >= opening.plies());
        }
    }

    /// Readies it for a game. Our players start afresh, so that a game depends on no other unless
    /// they are reminded of it.
    pub fn begin(&mut self, game: &Game, number: u64, seat: Seat) -> Result<(), Fault> {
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

    pub fn answer(&mut self, call: Call<'_>) -> Result<Answer, Fault> {
        match self {
            Self::BuiltIn { player: Some(player), .. } => {
                let task = Task::new(call.limits, call.watch, call.rng);
                let found = player.think(&call.game.view(Some(call.seat)), task);
                let mut found = found.map_err(|error| Cause::Crash.because(error))?;
                let mv = Some(found.lines.swap_remove(0).pv.swap_remove(0));
                Ok(Answer { mv, nodes: Some(found.nodes), took: call.watch.elapsed() })
            }
            Self::BuiltIn { player: None, .. } => Err(Cause::Start.because("it was never started")),
            Self::External(program) => program.answer(call),
        }
    }

    /// The result that one of our players expects, if it offers to stop.
    pub fn offer_to_stop(&self) -> Option<f64> {
        match self {
            Self::BuiltIn { player, .. } => player.as_ref()?.offer_to_stop(),
            Self::External(_) => None,
        }
    }

    /// Ends a program that has forfeited. The next game starts it again.
    pub fn dismiss(&mut self) {
        if let Self::External(program) = self {
            program.kill();
        }
    }
}
