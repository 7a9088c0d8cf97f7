//! The state machine: what goes in, what comes out, and what is kept between.

use std::sync::Arc;
use std::time::Duration;

use folkplay_catalog::Game;
use folkplay_core::{Limits, MAX_SEATS, Result, Rng, Seat};

use crate::consent::Proposal;
use crate::decisions::Decisions;
use crate::messages::{Access, Action, StopOffer};
use crate::play::Awaited;
use crate::saved::Lasting;
use crate::{Choice, House, Job, Order, Token};

/// Ties a thought or a wake-up to the request for it, so that a late one is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub(crate) u64);

/// Something that happens to a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A person did this.
    Act(Token, Action),
    /// A client of another protocol did this.
    Order(Token, Order),
    /// A [`Job`] is done.
    Thought {
        /// The job's ticket.
        ticket: Ticket,
        /// The move, unless the player failed.
        choice: Option<Choice>,
        /// How long that took.
        took: Duration,
    },
    /// The time of an [`Effect::Wake`] has passed. If a deal is due, this generator makes it.
    Woke(Ticket, Rng),
    /// The time of the [alarm](Table::alarm) has come.
    Alarm,
}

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

/// One game after another. It stands still until somebody [attends](Table::attend).
///
/// Times are the host's, from any fixed moment.
#[derive(Clone)]
pub struct Table {
    pub(crate) game: Game,
    pub(crate) lasting: Lasting,
    pub(crate) house: Arc<House>,
    pub(crate) limits: Limits,
    /// When the last event came.
    pub(crate) now: Duration,
    /// Everyone who is looking on, seated or not.
    pub(crate) present: Arc<[Token]>,
    pub(crate) awaited: Awaited,
    pub(crate) ticket: Ticket,
    pub(crate) proposal: Option<Proposal>,
    /// For one seat's eyes.
    pub(crate) hint: Option<(Seat, String)>,
    /// The engines' answer to an offer to stop on this turn.
    pub(crate) refusal: Option<StopOffer>,
    /// By seat: an engine's last move.
    pub(crate) last_choices: [Option<Choice>; MAX_SEATS],
    pub(crate) decisions: Decisions,
    /// Of the people who share the host's screen, the one whose view is on it.
    pub(crate) shown: Option<Seat>,
    /// Whether the engines have gone over this game since it ended.
    pub(crate) is_reviewed: bool,
    pub(crate) rng: Rng,
}

impl Table {
    pub(crate) fn lay(game: Game, lasting: Lasting, house: Arc<House>, rng: Rng) -> Self {
        let mut table = Self {
            limits: Limits::time(Duration::from_millis(lasting.terms.think_ms.into())),
            is_reviewed: game.turn().outcome().is_some(),
            game,
            lasting,
            house,
            now: Duration::ZERO,
            present: Arc::default(),
            awaited: Awaited::Nothing,
            ticket: Ticket(0),
            proposal: None,
            hint: None,
            refusal: None,
            last_choices: Default::default(),
            decisions: Decisions::default(),
            shown: None,
            rng,
        };
        table.choose_shown();
        table
    }

    /// Takes an event. `None` leaves the last effect in force; an error changes nothing.
    pub fn handle(&mut self, event: Event, now: Duration) -> Result<Option<Effect>> {
        self.run_clocks(now);
        if self.end_on_time() {
            return Ok(Some(self.go_on()));
        }
        let effect = match event {
            Event::Act(who, action) => self.act(who, action)?,
            Event::Order(who, order) => Some(self.obey(who, order)?),
            Event::Thought { ticket, choice, took } if ticket == self.ticket => {
                Some(self.thought(choice, took))
            }
            Event::Woke(ticket, dealer) if ticket == self.ticket => Some(self.woke(dealer)),
            Event::Thought { .. } | Event::Woke(..) | Event::Alarm => None,
        };
        let effect = if self.call_the_roll() { Some(self.go_on()) } else { effect };
        Ok(self.settle_proposal().or(effect))
    }

    /// Says who is connected now. `None` leaves the last effect in force.
    pub fn attend(&mut self, present: &[Token], now: Duration) -> Option<Effect> {
        self.run_clocks(now);
        let was_still = self.is_still();
        self.present = present.into();
        (self.call_the_roll() || was_still != self.is_still()).then(|| self.go_on())
    }

    /// Counts the games at this table, from 0.
    pub fn round(&self) -> u32 {
        self.lasting.round
    }

    /// Whether its game has yet to start.
    pub fn is_waiting(&self) -> bool {
        self.lasting.is_waiting
    }

    /// Whether people at other screens may sit at it.
    pub fn is_online(&self) -> bool {
        self.lasting.terms.access != Access::Screen
    }
}
