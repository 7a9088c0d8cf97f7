//! The state machine.

use std::time::Duration;

use folkplay_core::{Error, Limits, MAX_SEATS, Reason, Result, Rng, Seat, Turn};
use folkplay_games::{Game, Kind};

use crate::decisions::Decisions;
use crate::job::{Request, Work};
use crate::messages::{Action, Occupant, Offer, Pace, Setup, StopOffer};
use crate::{Choice, Job};

/// Ties a thought or a wake-up to the request for it, so that a late one is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

/// Something that happens to a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A person did this.
    Act(Action),
    /// A [`Job`] is done.
    Thought {
        /// The job's ticket.
        ticket: Ticket,
        /// The move, unless the player failed.
        choice: Option<Choice>,
        /// How long that took.
        took: Duration,
    },
    /// The time of an [`Effect::Wake`] has passed.
    Woke(Ticket),
}

/// What the host is to do next. Each effect replaces the one before, so any thinking can stop.
pub enum Effect {
    /// Nothing, until a person acts.
    Rest,
    /// Run this job.
    Think(Box<Job>),
    /// Send [`Event::Woke`] after this long.
    Wake(Ticket, Duration),
}

/// The one thing that a table is waiting for, besides people.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Awaited {
    Nothing,
    Hint,
    AnswerToStop,
    Thought(Seat),
    /// The move is known, but people are still taking in the last one.
    TimeToMove(Seat, Choice),
    TimeToDeal,
}

/// One game after another between the same occupants, on one screen.
pub struct Table {
    pub(crate) game: Game,
    pub(crate) occupants: Vec<Occupant>,
    pub(crate) awaited: Awaited,
    pub(crate) hint: Option<String>,
    /// The engines' answer to an offer to stop on this turn.
    pub(crate) refusal: Option<StopOffer>,
    /// By seat: an engine's last move.
    pub(crate) last_choices: [Option<Choice>; MAX_SEATS],
    pub(crate) decisions: Decisions,
    pub(crate) paused: bool,
    /// The person whose view is on the screen.
    pub(crate) viewer: Option<Seat>,
    /// By seat: what an engine has learned from the games before this one.
    pub(crate) memories: Vec<Option<Vec<u8>>>,
    limits: Limits,
    pace: Pace,
    ticket: Ticket,
    rng: Rng,
}

impl Table {
    /// Lays a table as a page asks, which may use only what the catalog offers.
    pub fn open(setup: Setup, rng: Rng) -> Result<(Self, Effect)> {
        let kind: Kind = setup.game.parse()?;
        setup.check(&kind)?;
        let game = kind.start(setup.position.as_deref().filter(|text| !text.trim().is_empty()))?;
        let limits = Limits::time(Duration::from_millis(setup.think_ms.into()));
        Self::new(game, setup.seats, limits, setup.pace, rng)
    }

    /// Lays a table for any game and any players.
    pub fn new(
        game: Game,
        occupants: Vec<Occupant>,
        limits: Limits,
        pace: Pace,
        rng: Rng,
    ) -> Result<(Self, Effect)> {
        if occupants.len() != game.seats() {
            let (seats, given) = (game.seats(), occupants.len());
            return Err(Error::usage(format!("this game has {seats} seats, not {given}")));
        }
        for player in occupants.iter().filter_map(|occupant| occupant.player.as_ref()) {
            game.kind().player(player)?;
        }
        let (awaited, ticket) = (Awaited::Nothing, Ticket(0));
        let mut table = Self {
            memories: vec![None; game.seats()],
            game,
            occupants,
            awaited,
            hint: None,
            refusal: None,
            last_choices: Default::default(),
            decisions: Decisions::default(),
            paused: false,
            viewer: None,
            limits,
            pace,
            ticket,
            rng,
        };
        let effect = table.go_on();
        Ok((table, effect))
    }

    /// Takes an event. `None` leaves the last effect in force; an error changes nothing.
    pub fn handle(&mut self, event: Event) -> Result<Option<Effect>> {
        Ok(match event {
            Event::Act(action) => self.act(action)?,
            Event::Thought { ticket, choice, took } if ticket == self.ticket => {
                Some(self.thought(choice, took))
            }
            Event::Woke(ticket) if ticket == self.ticket => Some(self.woke()),
            Event::Thought { .. } | Event::Woke(_) => None,
        })
    }

    fn act(&mut self, action: Action) -> Result<Option<Effect>> {
        let offers = self.offers();
        let offered = |offer: Offer| offers.contains(&offer);
        match (action, self.viewer) {
            (Action::Move { plies, .. }, _) if plies != self.game.plies() => return Ok(None),
            (Action::Move { mv, .. }, Some(seat)) => _ = self.game.play_offered(seat, &mv)?,
            (Action::Hint, Some(seat)) if offered(Offer::Hint) => {
                return Ok(Some(self.consult(Awaited::Hint, seat)));
            }
            (Action::Stop, Some(seat)) if offered(Offer::Stop) => {
                return Ok(Some(self.offer_stop(seat)));
            }
            (Action::Explain { ply }, _) => {
                return self.decisions.open(ply, &self.game).map(|()| None);
            }
            (Action::Resign, Some(seat)) if offered(Offer::Resign) => {
                self.game.lose(seat, Reason::Resignation)
            }
            (Action::Undo, _) if offered(Offer::Undo) => {
                self.rewind(self.last_human_ply().unwrap_or(0))
            }
            (Action::Rematch, _) if offered(Offer::Rematch) => {
                self.let_engines_learn();
                self.rewind(0);
                self.occupants.rotate_right(1);
                self.memories.rotate_right(1);
                self.viewer = None;
            }
            (Action::Pause, _) if offered(Offer::Pause) => self.paused = true,
            (Action::Resume, _) if offered(Offer::Resume) => self.paused = false,
            (Action::Reveal, None) if self.person_due().is_some() => {
                self.viewer = self.person_due()
            }
            // A second tap on any of these is no fault.
            (Action::Reveal | Action::Pause | Action::Resume | Action::Rematch, _) => {
                return Ok(None);
            }
            _ => return Err(Error::illegal("that cannot be done now")),
        }
        Ok(Some(self.go_on()))
    }

    fn let_engines_learn(&mut self) {
        for (seat, memory) in Seat::all(self.game.seats()).zip(&mut self.memories) {
            let spec = self.occupants[seat.index()].player.as_ref();
            if let Some(mut player) = spec.and_then(|spec| self.game.kind().player(spec).ok()) {
                memory.iter().for_each(|memory| player.recall(memory));
                *memory = player.learn(&self.game.view(Some(seat)));
            }
        }
    }

    fn rewind(&mut self, plies: usize) {
        self.game.rewind(plies);
        self.decisions.rewind(plies);
        self.last_choices = Default::default();
    }

    fn thought(&mut self, choice: Option<Choice>, took: Duration) -> Effect {
        match (&self.awaited, choice) {
            (&Awaited::Thought(seat), Some(choice)) => {
                let time = self.time_to_look().saturating_sub(took);
                self.wait(Awaited::TimeToMove(seat, choice), time)
            }
            (&Awaited::Thought(seat), None) => {
                self.game.lose(seat, Reason::Forfeit);
                self.go_on()
            }
            (Awaited::AnswerToStop, choice) => self.answer_stop(choice.map(|it| it.value)),
            (_, hint) => {
                (self.awaited, self.hint) = (Awaited::Nothing, hint.map(|it| it.mv));
                Effect::Rest
            }
        }
    }

    fn woke(&mut self) -> Effect {
        if let Awaited::TimeToMove(seat, mut choice) = self.awaited.clone() {
            match self.game.play_offered(seat, &choice.mv) {
                Ok(_) => {
                    self.decisions.add(self.game.plies() - 1, choice.why.take());
                    self.note_choice(seat, choice);
                }
                Err(_) => self.game.lose(seat, Reason::Forfeit),
            }
        } else if self.game.deal(&mut self.rng) {
            // Everyone may have been looking at the end of the last hand.
            self.viewer = None;
        }
        self.go_on()
    }

    /// Drops whatever was awaited, and starts on what the game needs now.
    pub(crate) fn go_on(&mut self) -> Effect {
        self.await_next(Awaited::Nothing);
        (self.hint, self.refusal) = (None, None);
        self.choose_viewer();
        match self.game.turn() {
            // An engine lets its human partner answer first.
            _ if self.paused || self.person_due().is_some() => Effect::Rest,
            Turn::Over(_) => self.study(),
            Turn::Deal => self.wait(Awaited::TimeToDeal, self.time_to_look()),
            Turn::Seats(due) => {
                let player = self.occupants[due[0].index()].player.clone().unwrap_or_default();
                self.think(Awaited::Thought(due[0]), due[0], player)
            }
        }
    }

    /// With secrets and several people, the screen is covered until the next of them asks.
    fn choose_viewer(&mut self) {
        let (due, first) = (self.person_due(), self.people().next());
        if !self.game.has_secrets() || self.people().count() == 1 {
            self.viewer = due.or(self.viewer).or(first);
        } else if due.is_some() && due != self.viewer {
            self.viewer = None;
        }
    }

    fn time_to_look(&self) -> Duration {
        self.pace.beat() * self.game.beats()
    }

    fn await_next(&mut self, awaited: Awaited) -> Ticket {
        self.awaited = awaited;
        self.ticket.0 += 1;
        self.ticket
    }

    fn wait(&mut self, awaited: Awaited, time: Duration) -> Effect {
        Effect::Wake(self.await_next(awaited), time)
    }

    /// Has the game's strongest player think in a person's place.
    pub(crate) fn consult(&mut self, awaited: Awaited, seat: Seat) -> Effect {
        let strongest = self.game.kind().players()[0].name;
        self.think(awaited, seat, strongest.into())
    }

    fn think(&mut self, awaited: Awaited, seat: Seat, player: String) -> Effect {
        let work = Work::Move(Request {
            kind: self.game.kind().clone(),
            player,
            memory: self.memories[seat.index()].clone(),
            view: self.game.view(Some(seat)),
            limits: self.limits,
            rng: self.rng.fork(),
        });
        Effect::Think(Box::new(Job { ticket: self.await_next(awaited), work }))
    }

    /// Lets the engines go over a finished game, in a family that keeps lessons.
    fn study(&self) -> Effect {
        let seats = Seat::all(self.game.seats()).zip(&self.occupants);
        let players: Vec<_> =
            seats.filter_map(|(seat, it)| Some((seat, it.player.clone()?))).collect();
        if players.is_empty() || self.game.kind().info().lessons.is_none() {
            return Effect::Rest;
        }
        let work = Work::Study(self.game.clone(), players);
        Effect::Think(Box::new(Job { ticket: self.ticket, work }))
    }
}
