//! Thinking, packed up to be done anywhere.

use folkplay_core::{Limits, Result, Rng, Task, Watch};
use folkplay_games::{Kind, View};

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

/// A move to be found.
pub struct Job {
    pub(crate) ticket: Ticket,
    pub(crate) kind: Kind,
    pub(crate) player: String,
    /// What it learned from earlier games at this table.
    pub(crate) memory: Option<Vec<u8>>,
    pub(crate) view: View,
    pub(crate) limits: Limits,
    pub(crate) rng: Rng,
}

impl Job {
    /// Thinks, and returns the event to hand back to the table.
    pub fn run(self, watch: &dyn Watch) -> Event {
        let think = || -> Result<Choice> {
            let mut player = self.kind.player(&self.player)?;
            self.memory.iter().for_each(|memory| player.recall(memory));
            let found = player.think(&self.view, Task::new(self.limits, watch, self.rng))?;
            Ok(Choice {
                mv: found.best_move().clone(),
                value: found.best().value,
                offers_to_stop: player.offer_to_stop().is_some(),
                why: player.explain().map(|it| it.data),
            })
        };
        Event::Thought { ticket: self.ticket, choice: think().ok(), took: watch.elapsed() }
    }

    /// The event to hand back if [`Job::run`] never returns.
    pub fn failure(&self) -> Event {
        Event::Thought { ticket: self.ticket, choice: None, took: Default::default() }
    }
}
