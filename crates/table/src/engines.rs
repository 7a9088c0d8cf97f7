//! The engines' turns: what has been asked of them, what they answered, and whether they would stop.

use std::borrow::Cow;
use std::time::Duration;

use folkplay_catalog::{Game, Learning, LessonScope};
use folkplay_core::{Limits, MAX_SEATS, Outcome, Rng, Seat};

use crate::config::{Permissions, TableConfig};
use crate::event::{EngineMove, Ticket};
use crate::explanations::Explanations;
use crate::job::{Effect, Job, MoveSearch, Work};
use crate::messages::{Pace, StopOffer};
use crate::player_cache::{Continuation, TableKey};
use crate::seating::Seating;

/// An engine agrees to no draw before this, unless the game began from a set-up position.
const OPENING_PLIES: usize = 30;
/// How much of its expected result an engine will give up to end the game.
const DRAW_TOLERANCE: f64 = 0.05;

#[derive(Clone)]
pub struct Engines {
    pub table: TableKey,
    limits: Limits,
    pace: Pace,
    permissions: Permissions,
    rng: Rng,
    awaited: Awaited,
    ticket: Ticket,
    /// For one seat's eyes.
    hint: Option<(Seat, String)>,
    /// Their answer to an offer to stop on this turn.
    refusal: Option<StopOffer>,
    /// By seat: an engine's last move.
    last_moves: [Option<EngineMove>; MAX_SEATS],
    /// By seat: the job that chose that move.
    last_jobs: [Option<Ticket>; MAX_SEATS],
    /// Whose lessons they use.
    scope: LessonScope,
    pub explanations: Explanations,
    /// Whether they have learned from this game since it ended.
    have_learned: bool,
}

/// The one thing that a table is waiting for, besides people.
#[derive(Clone, Debug, PartialEq)]
enum Awaited {
    Nothing,
    Hint(Seat),
    AnswerToStop,
    Search(Seat),
    /// The move is known, but people are still taking in the last one.
    TimeToMove(Seat, EngineMove, Ticket),
    TimeToDeal,
}

/// What the table must do about a job's result.
pub enum EngineAnswer {
    /// Nothing changes; the host carries out this effect.
    Effect(Effect),
    /// The engine in this seat gave no move.
    Failure(Seat),
    /// The engines take or refuse an offer to stop.
    Stop(Result<(), StopOffer>),
}

impl Pace {
    /// The pause before an engine's move or a deal, so that people can follow the game.
    fn move_delay(self, game: &Game) -> Duration {
        let beat = match self {
            Self::Relaxed => 550,
            Self::Normal => 320,
            Self::Brisk => 100,
            Self::Instant => 0,
        };
        Duration::from_millis(beat) * game.viewing_time()
    }
}

pub fn strongest(game: &Game) -> &'static str {
    game.kind().players()[0].name
}

/// Moves, deals and hints.
impl Engines {
    pub fn new(game: &Game, config: &TableConfig, rng: Rng) -> Self {
        Self {
            table: TableKey::unique(),
            limits: Limits::time(Duration::from_millis(config.think_ms.into())),
            pace: config.pace,
            permissions: config.permissions,
            rng,
            awaited: Awaited::Nothing,
            ticket: Ticket(0),
            hint: None,
            refusal: None,
            last_moves: Default::default(),
            last_jobs: Default::default(),
            scope: LessonScope::Nobody,
            explanations: Explanations::default(),
            have_learned: game.turn().outcome().is_some(),
        }
    }

    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    pub fn fork_rng(&mut self) -> Rng {
        self.rng.fork()
    }

    pub fn set_scope(&mut self, scope: LessonScope) {
        self.scope = scope;
    }

    /// Cancels the pending search or timer, and clears this turn's hint and refusal.
    pub fn interrupt(&mut self) {
        self.await_next(Awaited::Nothing);
        (self.hint, self.refusal) = (None, None);
    }

    fn await_next(&mut self, awaited: Awaited) -> Ticket {
        self.awaited = awaited;
        self.ticket.0 += 1;
        self.ticket
    }

    pub fn is_current(&self, ticket: Ticket) -> bool {
        ticket == self.ticket
    }

    pub fn await_deal(&mut self, game: &Game) -> Effect {
        Effect::Wake(self.await_next(Awaited::TimeToDeal), self.pace.move_delay(game))
    }

    /// `memory` is what the player has learned from earlier games at this table.
    pub fn ask_move(
        &mut self,
        (game, seat): (&Game, Seat),
        player: Cow<'static, str>,
        memory: Option<&[u8]>,
    ) -> Effect {
        self.think(Awaited::Search(seat), (game, seat), player, memory)
    }

    pub fn ask_hint(&mut self, game: &Game, seat: Seat) -> Effect {
        self.think(Awaited::Hint(seat), (game, seat), strongest(game).into(), None)
    }

    fn think(
        &mut self,
        awaited: Awaited,
        (game, seat): (&Game, Seat),
        player: Cow<'static, str>,
        memory: Option<&[u8]>,
    ) -> Effect {
        // The answer to an offer to stop goes by the value, and not by the move.
        let limits = Limits { is_analysis: awaited == Awaited::AnswerToStop, ..self.limits };
        let continuation = Continuation { table: self.table, after: self.last_jobs[seat.index()] };
        let work = Work::Move(MoveSearch {
            game: game.clone(),
            seat,
            player,
            continuation: (awaited == Awaited::Search(seat)).then_some(continuation),
            memory: memory.map(Vec::from),
            signals: Vec::new(),
            limits,
            rng: self.rng.fork(),
        });
        self.await_next(awaited);
        self.job(work)
    }

    fn job(&self, work: Work) -> Effect {
        let learning = Learning { is_casual: self.permissions.lessons, scope: self.scope };
        Effect::Think(Box::new(Job { ticket: self.ticket, learning, work }))
    }

    /// Takes the result of the current job.
    pub fn answer(
        &mut self,
        game: &Game,
        seating: &Seating,
        best_move: Option<EngineMove>,
        took: Duration,
    ) -> EngineAnswer {
        match (&self.awaited, best_move) {
            (&Awaited::Search(seat), Some(best_move)) => {
                let time = self.pace.move_delay(game).saturating_sub(took);
                let ticket = self.await_next(Awaited::TimeToMove(seat, best_move, self.ticket));
                EngineAnswer::Effect(Effect::Wake(ticket, time))
            }
            (&Awaited::Search(seat), None) => EngineAnswer::Failure(seat),
            (Awaited::AnswerToStop, best_move) => {
                let accepts = self.accept_stop(game, seating, best_move.map(|it| it.value));
                EngineAnswer::Stop(accepts.then_some(()).ok_or(StopOffer::Declined))
            }
            (&Awaited::Hint(seat), hint) => {
                (self.awaited, self.hint) = (Awaited::Nothing, hint.map(|it| (seat, it.mv)));
                EngineAnswer::Effect(Effect::Idle)
            }
            _ => EngineAnswer::Effect(Effect::Idle),
        }
    }

    /// The move that is to be made now, unless the wait was for a deal.
    pub fn move_due(&self) -> Option<(Seat, EngineMove)> {
        let Awaited::TimeToMove(seat, best_move, _) = &self.awaited else { return None };
        Some((*seat, best_move.clone()))
    }

    /// Keeps what an engine thought of the move that it has just made, and ends a game that only
    /// engines play if they all agree on its result.
    pub fn note_move(&mut self, game: &mut Game, seat: Seat, mut best_move: EngineMove) {
        self.explanations
            .add(game.plies() - 1, best_move.why.take().filter(|_| self.permissions.reasons));
        self.last_moves[seat.index()] = Some(best_move);
        if let Awaited::TimeToMove(.., job) = self.awaited {
            self.last_jobs[seat.index()] = Some(job);
        }
        game.stop_if_all_offer(|seat| self.offer_of(seat));
    }

    pub fn rewind(&mut self, plies: usize) {
        self.explanations.rewind(plies);
        (self.last_moves, self.last_jobs, self.have_learned) = Default::default();
    }

    /// Has these bots learn from a finished game, once, if its family keeps lessons.
    pub fn learn(
        &mut self,
        game: &Game,
        players: Vec<(Seat, Cow<'static, str>)>,
        bot_moves: &[usize],
    ) -> Effect {
        let have_learned = std::mem::replace(&mut self.have_learned, true);
        if have_learned || players.is_empty() || game.kind().info().lessons.is_none() {
            return Effect::Idle;
        }
        self.job(Work::Learn { game: game.clone(), players, bot_moves: bot_moves.into() })
    }

    /// Whether a search for a move is running.
    pub fn is_searching(&self) -> bool {
        matches!(self.awaited, Awaited::Search(_))
    }

    /// Whether this seat's move is being found, or held back so that people can follow.
    pub fn is_thinking(&self, seat: Seat) -> bool {
        matches!(self.awaited, Awaited::Search(busy) | Awaited::TimeToMove(busy, ..) if busy == seat)
    }

    pub fn is_hinting(&self, seat: Seat) -> bool {
        self.awaited == Awaited::Hint(seat)
    }

    pub fn hint_for(&self, seat: Seat) -> Option<&str> {
        self.hint.as_ref().filter(|(asker, _)| *asker == seat).map(|(_, mv)| mv.as_str())
    }
}

/// Whether every side has a person on it. If so, no engine is asked about stopping.
pub fn do_people_decide(game: &Game, seating: &Seating) -> bool {
    let has_person = |side| seating.people().any(|seat| game.side(seat) == side);
    seating.bots().all(|seat| has_person(game.side(seat)))
}

/// Offers to stop. Stopping is a draw, or in some games a count.
impl Engines {
    /// Asks the engines about the offer of the person on turn in `seat`. All the people have agreed.
    pub fn ask_stop(&mut self, game: &Game, seating: &Seating, seat: Seat) -> EngineAnswer {
        let is_opening = game.position().is_none() && game.plies() < OPENING_PLIES;
        if do_people_decide(game, seating) || self.offer_stop(game, seating) {
            EngineAnswer::Stop(Ok(()))
        } else if is_opening && game.outcome_of_stopping() == Some(Outcome::Drawn) {
            EngineAnswer::Stop(Err(StopOffer::Early))
        } else {
            let player = strongest(game).into();
            EngineAnswer::Effect(self.think(Awaited::AnswerToStop, (game, seat), player, None))
        }
    }

    pub fn note_refusal(&mut self, refusal: StopOffer) {
        self.refusal = Some(refusal);
    }

    /// The offer of this turn, and what has become of it.
    pub fn stop_offer(
        &self,
        game: &Game,
        seating: &Seating,
        is_person_due: bool,
    ) -> Option<StopOffer> {
        let is_made =
            || is_person_due && !do_people_decide(game, seating) && self.offer_stop(game, seating);
        let pending = (self.awaited == Awaited::AnswerToStop).then_some(StopOffer::Pending);
        pending.or(self.refusal).or_else(|| is_made().then_some(StopOffer::Made))
    }

    fn offer_of(&self, seat: Seat) -> Option<f64> {
        self.last_moves[seat.index()].as_ref()?.offer()
    }

    /// Whether all the engines offer to stop. None offers a count that is worse than playing on.
    fn offer_stop(&self, game: &Game, seating: &Seating) -> bool {
        bots_accept(game, seating, |seat| self.offer_of(seat))
    }

    /// Answers by the person's expected result, if the search gave one.
    fn accept_stop(&self, game: &Game, seating: &Seating, person_value: Option<f64>) -> bool {
        // That does not say how several rivals share the rest, so each goes by its own last move.
        bots_accept(game, seating, |seat| match &self.last_moves[seat.index()] {
            Some(best_move) if game.seats() > 2 => Some(best_move.value),
            _ => person_value.map(|person_value| 1.0 - person_value),
        })
    }
}

/// Whether stopping gives each bot no less than it expects by playing on.
fn bots_accept(game: &Game, seating: &Seating, expected: impl Fn(Seat) -> Option<f64>) -> bool {
    let given = |seat| Some(game.outcome_of_stopping()?.value_for(game.side(seat)));
    let suits = |seat| Some(expected(seat)? <= given(seat)? + DRAW_TOLERANCE);
    seating.bots().all(|seat| suits(seat) == Some(true))
}
