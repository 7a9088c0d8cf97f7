//! Thinking, packed up to be done anywhere.

use folkplay_core::{Limits, Result, Rng, Task, Watch};
use folkplay_games::{Kind, View};

use crate::{Event, Ticket};

/// A move to be found.
pub struct Job {
    pub(crate) ticket: Ticket,
    pub(crate) kind: Kind,
    pub(crate) player: String,
    pub(crate) view: View,
    pub(crate) limits: Limits,
    pub(crate) rng: Rng,
}

impl Job {
    /// Thinks, and returns the event to hand back to the table.
    pub fn run(self, watch: &dyn Watch) -> Event {
        let think = || -> Result<String> {
            let task = Task::new(self.limits, watch, self.rng);
            Ok(self.kind.player(&self.player)?.think(&self.view, task)?.best_move().clone())
        };
        Event::Thought { ticket: self.ticket, mv: think().ok(), took: watch.elapsed() }
    }

    /// The event to hand back if [`Job::run`] never returns.
    pub fn failure(&self) -> Event {
        Event::Thought { ticket: self.ticket, mv: None, took: Default::default() }
    }
}
