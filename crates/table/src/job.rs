//! Thinking, packed up to be done anywhere.

use std::borrow::Cow;
use std::time::Duration;

use folkplay_catalog::{Game, Kind, Player};
use folkplay_core::{Analysis, Limits, Result, Rng, Seat, Task, Watch};
use serde::{Deserialize, Serialize};

use crate::{Event, Ticket};

/// A move that a player chose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    fn bare(mv: String, value: f64) -> Self {
        Self { mv, value, offers_to_stop: false, why: None }
    }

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
    Review {
        game: Game,
        players: Vec<(Seat, Cow<'static, str>)>,
        is_casual: bool,
    },
}

/// A move to be found.
pub(crate) struct Request {
    pub game: Game,
    pub seat: Seat,
    /// Borrowed if it is one of the house's bots.
    pub player: Cow<'static, str>,
    /// Whether it may use its lessons unasked.
    pub is_casual: bool,
    /// What it learned from earlier games at this table.
    pub memory: Option<Vec<u8>>,
    pub limits: Limits,
    pub rng: Rng,
}

impl Request {
    fn answer(self, watch: &dyn Watch, tell: &dyn Fn(Choice)) -> Result<Choice> {
        let mut player = build(self.game.kind(), &self.player, self.is_casual)?;
        self.memory.iter().for_each(|memory| player.recall(memory));
        let view = self.game.view(Some(self.seat));
        let bare =
            |found: &Analysis<String>| Choice::bare(found.best_move().clone(), found.best().value);
        let report = |found: &Analysis<String>| tell(bare(found));
        let found = player
            .think(&view, Task { limits: self.limits, watch, rng: self.rng, report: &report })?;
        Ok(Choice {
            offers_to_stop: player.offer_to_stop().is_some(),
            why: player.explain().map(|it| it.data),
            ..bare(&found)
        })
    }
}

fn build(kind: &Kind, player: &str, is_casual: bool) -> Result<Player> {
    if is_casual { kind.player_at_a_table(player) } else { kind.player(player) }
}

impl Job {
    /// Thinks, and returns the event to hand back to the table. A review is brief, and is not stopped.
    pub fn run(self, watch: &dyn Watch) -> Event {
        let (ticket, choice) = (self.ticket, self.choose(watch, &|_| {}));
        Event::Thought { ticket, choice, took: watch.elapsed() }
    }

    /// What the event that it leads to must carry.
    pub fn ticket(&self) -> Ticket {
        self.ticket
    }

    /// Thinks, and tells of the best move so far now and then.
    pub fn choose(self, watch: &dyn Watch, tell: &dyn Fn(Choice)) -> Option<Choice> {
        match self.work {
            Work::Move(request) => request.answer(watch, tell).ok(),
            Work::Review { game, players, is_casual } => {
                for (seat, player) in players {
                    let player = build(game.kind(), &player, is_casual);
                    player.into_iter().for_each(|mut player| player.study(&game, seat));
                }
                None
            }
        }
    }

    /// Whether it is worth finishing even if the table has moved on.
    pub fn outlasts_its_effect(&self) -> bool {
        matches!(self.work, Work::Review { .. })
    }

    /// Cuts its time down to this.
    pub fn hurry(&mut self, most: Duration) {
        if let Work::Move(request) = &mut self.work {
            request.limits.time = request.limits.time.map(|time| time.min(most));
        }
    }

    /// If this is for another program, which only the host can run: the player, the turn and the limits.
    pub fn for_a_program(&self) -> Option<(&'static str, (&Game, Seat), Limits)> {
        let Work::Move(request) = &self.work else { return None };
        let Cow::Borrowed(player) = request.player else { return None };
        request.game.kind().program(player)?;
        Some((player, (&request.game, request.seat), request.limits))
    }

    /// The event to hand back for a move found some other way, or for none.
    pub fn answered(&self, mv: Option<String>, took: Duration) -> Event {
        let choice = mv.map(|mv| Choice::bare(mv, 0.5));
        Event::Thought { ticket: self.ticket, choice, took }
    }
}
