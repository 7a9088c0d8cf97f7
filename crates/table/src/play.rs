//! Keeping a game going: deals, the engines' turns, and the pace that people can follow.

use std::borrow::Cow;
use std::time::Duration;

use folkplay_core::{Reason, Result, Rng, Seat, Turn};

use crate::job::{Request, Work};
use crate::messages::Pace;
use crate::sitter::Role;
use crate::{Choice, Effect, Job, Table, Ticket};

/// The one thing that a table is waiting for, besides people.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Awaited {
    Nothing,
    Hint(Seat),
    AnswerToStop,
    Thought(Seat),
    /// The move is known, but people are still taking in the last one.
    TimeToMove(Seat, Choice),
    TimeToDeal,
}

impl Pace {
    /// The time that a person is given to take in one simple thing.
    fn beat(self) -> Duration {
        Duration::from_millis(match self {
            Self::Relaxed => 550,
            Self::Normal => 320,
            Self::Brisk => 100,
            Self::Instant => 0,
        })
    }
}

impl Table {
    /// Drops whatever was awaited, and starts on what the game needs now.
    pub(crate) fn go_on(&mut self) -> Effect {
        self.await_next(Awaited::Nothing);
        (self.hint, self.refusal) = (None, None);
        self.choose_shown();
        self.lapse_proposal();
        match self.game.turn() {
            Turn::Over(_) => self.review(),
            // An engine lets its human partner answer first.
            _ if self.is_still() || self.is_person_due() => Effect::Rest,
            Turn::Deal => self.wait(Awaited::TimeToDeal, self.time_to_look()),
            Turn::Seats(due) => match self.player_at(due[0]) {
                Some(player) => self.think(Awaited::Thought(due[0]), due[0], player),
                None => Effect::Rest,
            },
        }
    }

    pub(crate) fn play(&mut self, seat: Seat, mv: &str) -> Result<()> {
        self.game.play_offered(seat, mv)?;
        self.lasting.seats[seat.index()].iter_mut().for_each(|sitter| sitter.moves += 1);
        Ok(())
    }

    pub(crate) fn rewind(&mut self, plies: usize) {
        self.game.rewind(plies);
        self.decisions.rewind(plies);
        (self.last_choices, self.is_reviewed) = Default::default();
    }

    pub(crate) fn thought(&mut self, choice: Option<Choice>, took: Duration) -> Effect {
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
            (&Awaited::Hint(seat), hint) => {
                (self.awaited, self.hint) = (Awaited::Nothing, hint.map(|it| (seat, it.mv)));
                Effect::Rest
            }
            _ => Effect::Rest,
        }
    }

    pub(crate) fn woke(&mut self, mut dealer: Rng) -> Effect {
        if let Awaited::TimeToMove(seat, mut choice) = self.awaited.clone() {
            match self.play(seat, &choice.mv) {
                Ok(()) => {
                    // Reasons name cards, so they are only for a person who practises alone.
                    let is_practice = !self.is_online() && !self.is_in_study();
                    let why = choice.why.take().filter(|_| is_practice);
                    self.decisions.add(self.game.plies() - 1, why);
                    self.note_choice(seat, choice);
                }
                Err(_) => self.game.lose(seat, Reason::Forfeit),
            }
        } else if self.game.deal(&mut dealer) {
            // Everyone may have been looking at the end of the last hand.
            self.shown = None;
        }
        self.go_on()
    }

    fn time_to_look(&self) -> Duration {
        self.lasting.terms.pace.beat() * self.game.beats()
    }

    fn await_next(&mut self, awaited: Awaited) -> Ticket {
        self.awaited = awaited;
        self.ticket.0 += 1;
        self.ticket
    }

    fn wait(&mut self, awaited: Awaited, time: Duration) -> Effect {
        Effect::Wake(self.await_next(awaited), time)
    }

    pub(crate) fn strongest(&self) -> &'static str {
        self.game.kind().players()[0].name
    }

    /// Who thinks for a seat, unless it is a bot that the house no longer has.
    pub(crate) fn player_at(&self, seat: Seat) -> Option<Cow<'static, str>> {
        let (kind, player) = (self.game.kind(), self.sitter(seat)?.player());
        let player = player.unwrap_or(self.strongest());
        let own = || self.house.has(kind, player).then(|| player.to_owned().into());
        self.house.bot(kind, player).map(Cow::Borrowed).or_else(own)
    }

    /// Has the game's strongest player think in a person's place.
    pub(crate) fn consult(&mut self, awaited: Awaited, seat: Seat) -> Effect {
        self.think(awaited, seat, self.strongest().into())
    }

    fn think(&mut self, awaited: Awaited, seat: Seat, player: Cow<'static, str>) -> Effect {
        let memory = self.sitter(seat).and_then(|sitter| match &sitter.role {
            Role::Bot { memory, .. } => memory.clone(),
            Role::Page(_) | Role::Socket(_) => None,
        });
        let work = Work::Move(Request {
            game: self.game.clone(),
            seat,
            player,
            is_casual: !self.is_in_study(),
            memory,
            limits: self.limits,
            rng: self.rng.fork(),
        });
        Effect::Think(Box::new(Job { ticket: self.await_next(awaited), work }))
    }

    /// Lets the engines go over a finished game, in a family that keeps lessons.
    fn review(&mut self) -> Effect {
        let players: Vec<_> =
            self.engines().filter_map(|seat| Some((seat, self.player_at(seat)?))).collect();
        let is_reviewed = std::mem::replace(&mut self.is_reviewed, true);
        if is_reviewed || players.is_empty() || self.game.kind().info().lessons.is_none() {
            return Effect::Rest;
        }
        let (game, is_casual) = (self.game.clone(), !self.is_in_study());
        let work = Work::Review { game, players, is_casual };
        Effect::Think(Box::new(Job { ticket: self.ticket, work }))
    }

    /// Shows the finished game to the engines that learn their opponents' habits.
    pub(crate) fn let_engines_learn(&mut self) {
        for seat in Seat::all(self.game.seats()) {
            let spec = self.player_at(seat);
            if let Some(Role::Bot { memory, .. }) =
                self.lasting.seats[seat.index()].as_mut().map(|sitter| &mut sitter.role)
                && let Some(mut player) = spec.and_then(|spec| self.game.kind().player(&spec).ok())
            {
                memory.iter().for_each(|memory| player.recall(memory));
                *memory = player.learn(&self.game.view(Some(seat)));
            }
        }
    }
}
