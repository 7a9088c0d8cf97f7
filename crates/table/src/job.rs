//! What comes out of a table: effects, and the jobs that the host runs for it.

use std::borrow::Cow;
use std::time::Duration;

use folkplay_catalog::{Game, Learning, Player};
use folkplay_core::{Analysis, Limits, Result, Rng, Seat, Task, Watch};

use crate::event::{Choice, Event, Ticket};
use crate::player_cache::{Continuation, PlayerCache};

/// What the host is to do next. Each effect but `Hurry` replaces the one before, so any thinking can stop.
pub enum Effect {
    /// Nothing, until a person acts.
    Rest,
    /// Run this job.
    Think(Box<Job>),
    /// End the job that is running, with its best move so far.
    Hurry,
    /// Send [`Event::Woke`] after this long.
    Wake(Ticket, Duration),
}

/// Work for a player.
pub struct Job {
    pub(crate) ticket: Ticket,
    pub(crate) learning: Learning,
    pub(crate) work: Work,
}

pub(crate) enum Work {
    Move(Request),
    /// Each of these players goes over the finished game, from its seat.
    Review {
        game: Game,
        players: Vec<(Seat, Cow<'static, str>)>,
        /// The indexes of the moves that they chose.
        bot_moves: Vec<usize>,
    },
}

/// A move to be found.
pub(crate) struct Request {
    pub game: Game,
    pub seat: Seat,
    /// Borrowed if it is one of the house's bots.
    pub player: Cow<'static, str>,
    /// `None` for advice, whose player is not kept.
    pub continuation: Option<Continuation>,
    /// What it learned from earlier games at this table.
    pub memory: Option<Vec<u8>>,
    pub limits: Limits,
    pub rng: Rng,
}

impl Request {
    fn new_player(&self, learning: Learning) -> Result<Player> {
        let mut player = self.game.kind().player_at_a_table(&self.player, learning)?;
        self.memory.iter().for_each(|memory| player.recall(memory));
        Ok(player)
    }

    fn answer(
        self,
        player: &mut Player,
        watch: &dyn Watch,
        tell: &dyn Fn(Choice),
    ) -> Result<Choice> {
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

impl Job {
    /// Thinks, and returns the event to hand back to the table. A review is brief, and is not stopped.
    pub fn run(self, cache: &PlayerCache, watch: &dyn Watch) -> Event {
        let (ticket, choice) = (self.ticket, self.choose(cache, watch, &|_| {}));
        Event::Thought { ticket, choice, took: watch.elapsed() }
    }

    /// What the event that it leads to must carry.
    pub fn ticket(&self) -> Ticket {
        self.ticket
    }

    /// Thinks, and tells of the best move so far now and then.
    pub fn choose(
        self,
        cache: &PlayerCache,
        watch: &dyn Watch,
        tell: &dyn Fn(Choice),
    ) -> Option<Choice> {
        match self.work {
            Work::Move(request) => {
                let Request { continuation, seat, .. } = request;
                let kept = continuation.and_then(|it| cache.take(it, seat));
                let mut player = kept.or_else(|| request.new_player(self.learning).ok())?;
                let choice = request.answer(&mut player, watch, tell).ok()?;
                if let Some(Continuation { table, .. }) = continuation {
                    cache.put(table, seat, self.ticket, player);
                }
                Some(choice)
            }
            Work::Review { game, players, bot_moves } => {
                for (seat, player) in players {
                    if let Ok(mut player) = game.kind().player_at_a_table(&player, self.learning) {
                        player.study(&game, seat, |ply| bot_moves.contains(&ply));
                    }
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
