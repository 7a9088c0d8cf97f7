//! What comes out of a table: effects, and the jobs that the host runs for it.

use std::borrow::Cow;
use std::time::Duration;

use folkplay_catalog::{Game, Learning, Player};
use folkplay_core::{Analysis, Limits, Result, Rng, Seat, Task, Watch};

use crate::event::{EngineMove, Event, Ticket};
use crate::player_cache::{Continuation, PlayerCache};
use crate::signals::Signals;

/// What the host is to do next. Each effect but `Hurry` cancels the one before, and its search.
pub enum Effect {
    /// Nothing, until a person acts.
    Idle,
    /// Run this job.
    Think(Box<Job>),
    /// End the job that is running, with its best move so far.
    Hurry,
    /// Send [`Event::Woke`] after this long.
    Wake(Ticket, Duration),
}

impl Effect {
    /// Shows a search the signals that its seat has seen.
    pub(crate) fn with_signals(mut self, signals: &Signals) -> Self {
        if let Self::Think(job) = &mut self
            && let Work::Move(search) = &mut job.work
        {
            search.signals = signals.seen_by(search.seat);
        }
        self
    }
}

/// Work for a player.
pub struct Job {
    /// The ticket for its [`Event::JobDone`].
    pub ticket: Ticket,
    pub(crate) learning: Learning,
    pub(crate) work: Work,
}

#[allow(clippy::large_enum_variant)] // A table has one at a time.
pub(crate) enum Work {
    Move(MoveSearch),
    /// Each of these players learns from the finished game, as seen from its seat.
    Learn {
        game: Game,
        players: Vec<(Seat, Cow<'static, str>)>,
        /// The indexes of the moves that they chose.
        bot_moves: Vec<usize>,
    },
}

/// A move to be found.
pub(crate) struct MoveSearch {
    pub game: Game,
    pub seat: Seat,
    /// Borrowed if `--bot` named it. Only such a player may be another program.
    pub player: Cow<'static, str>,
    /// `None` for a hint or an answer to a draw offer, whose player is not cached.
    pub continuation: Option<Continuation>,
    /// What it learned from earlier games at this table.
    pub memory: Option<Vec<u8>>,
    /// Those that its seat has seen in this hand, each with its maker.
    pub signals: Vec<(Seat, String)>,
    pub limits: Limits,
    pub rng: Rng,
}

impl MoveSearch {
    fn new_player(&self, learning: Learning) -> Result<Player> {
        let mut player = self.game.kind().player_at_a_table(&self.player, learning)?;
        self.memory.iter().for_each(|memory| player.recall(memory));
        Ok(player)
    }

    fn answer(
        self,
        player: &mut Player,
        watch: &dyn Watch,
        report: &dyn Fn(EngineMove),
    ) -> Result<EngineMove> {
        let mut view = self.game.view(Some(self.seat));
        self.signals.iter().for_each(|(maker, gesture)| view.see_gesture(*maker, gesture));
        let unexplained = |found: &Analysis<String>| {
            EngineMove::unexplained(found.best_move().clone(), found.best().value)
        };
        let report = |found: &Analysis<String>| report(unexplained(found));
        let found = player
            .think(&view, Task { limits: self.limits, watch, rng: self.rng, report: &report })?;
        Ok(EngineMove {
            offers_to_stop: player.offer_to_stop().is_some(),
            why: player.explain().map(|it| it.data),
            ..unexplained(&found)
        })
    }
}

impl Job {
    /// Thinks, and returns the event to hand back to the table. Learning is brief, and is not stopped.
    pub fn run(self, cache: &PlayerCache, watch: &dyn Watch) -> Event {
        let (ticket, best_move) = (self.ticket, self.choose(cache, watch, &|_| {}));
        Event::JobDone { ticket, best_move, took: watch.elapsed() }
    }

    /// Thinks, and reports the best move so far as it goes.
    pub fn choose(
        self,
        cache: &PlayerCache,
        watch: &dyn Watch,
        report: &dyn Fn(EngineMove),
    ) -> Option<EngineMove> {
        match self.work {
            Work::Move(search) => {
                let MoveSearch { continuation, seat, .. } = search;
                let kept = continuation.and_then(|it| cache.take(it, seat));
                let mut player = kept.or_else(|| search.new_player(self.learning).ok())?;
                let best_move = search.answer(&mut player, watch, report).ok()?;
                if let Some(Continuation { table, .. }) = continuation {
                    cache.put(table, seat, self.ticket, player);
                }
                Some(best_move)
            }
            Work::Learn { game, players, bot_moves } => {
                for (seat, player) in players {
                    if let Ok(mut player) = game.kind().player_at_a_table(&player, self.learning) {
                        player.learn_from_game(&game, seat, |ply| bot_moves.contains(&ply));
                    }
                }
                None
            }
        }
    }

    /// Whether it is worth finishing even if the table has moved on.
    pub fn is_background(&self) -> bool {
        matches!(self.work, Work::Learn { .. })
    }

    /// Caps its search time.
    pub fn hurry(&mut self, most: Duration) {
        if let Work::Move(search) = &mut self.work {
            search.limits.time = search.limits.time.map(|time| time.min(most));
        }
    }

    /// If this is for another program, which only the host can run: the player, the turn and the limits.
    pub fn external_program(&self) -> Option<(&'static str, (&Game, Seat), Limits)> {
        let Work::Move(search) = &self.work else { return None };
        let Cow::Borrowed(player) = search.player else { return None };
        search.game.kind().program(player)?;
        Some((player, (&search.game, search.seat), search.limits))
    }

    /// The event to hand back for a move found some other way, or for none.
    pub fn answered(&self, mv: Option<String>, took: Duration) -> Event {
        let best_move = mv.map(|mv| EngineMove::unexplained(mv, 0.5));
        Event::JobDone { ticket: self.ticket, best_move, took }
    }
}
