//! Thinking, packed up to be done anywhere.

use folkplay_core::{Limits, Result, Rng, Seat, Task, Watch};
use folkplay_games::{Game, Kind, View};

use crate::{Event, Ticket};

/// A move that a player chose.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The move.
    pub mv: String,
    /// The mover's expected result, from 0 to 1.
    pub value: f64,
    /// Whether it takes the game for decided, and would gladly stop after this move.
    pub offers_to_stop: bool,
    /// Its reasons, in the family's own type.
    pub why: Option<serde_json::Value>,
}

impl Choice {
    /// The mover's expected result, if it offers to stop.
    pub(crate) fn offer(&self) -> Option<f64> {
        self.offers_to_stop.then_some(self.value)
    }
}

/// Work for a player.
pub struct Job {
    pub(crate) ticket: Ticket,
    pub(crate) work: Work,
}

pub(crate) enum Work {
    Move(Request),
    /// Each of these players goes over the finished game, from its seat.
    Study(Game, Vec<(Seat, String)>),
}

/// A move to be found.
pub(crate) struct Request {
    pub kind: Kind,
    pub player: String,
    /// What it learned from earlier games at this table.
    pub memory: Option<Vec<u8>>,
    pub view: View,
    pub limits: Limits,
    pub rng: Rng,
}

impl Request {
    fn answer(self, watch: &dyn Watch) -> Result<Choice> {
        let mut player = self.kind.player_at_a_table(&self.player)?;
        self.memory.iter().for_each(|memory| player.recall(memory));
        let found = player.think(&self.view, Task::new(self.limits, watch, self.rng))?;
        Ok(Choice {
            mv: found.best_move().clone(),
            value: found.best().value,
            offers_to_stop: player.offer_to_stop().is_some(),
            why: player.explain().map(|it| it.data),
        })
    }
}

impl Job {
    /// Thinks, and returns the event to hand back to the table. A study is brief, and is not stopped.
    pub fn run(self, watch: &dyn Watch) -> Event {
        let choice = match self.work {
            Work::Move(request) => request.answer(watch).ok(),
            Work::Study(game, players) => {
                for (seat, player) in players {
                    let player = game.kind().player_at_a_table(&player);
                    player.into_iter().for_each(|mut player| player.study(&game, seat));
                }
                None
            }
        };
        Event::Thought { ticket: self.ticket, choice, took: watch.elapsed() }
    }

    /// The event to hand back if [`Job::run`] never returns.
    pub fn failure(&self) -> Event {
        Event::Thought { ticket: self.ticket, choice: None, took: Default::default() }
    }
}
