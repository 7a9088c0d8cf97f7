//! The state machine. It routes each event to the parts that it concerns, and then says what the
//! game needs next.

use std::sync::Arc;
use std::time::Duration;

use folkplay_catalog::{Game, View};
use folkplay_core::{Ending, Error, Reason, Result, Rng, Seat, Turn, message};

use crate::engines::EngineAnswer;
use crate::event::{Event, SocketAction};
use crate::job::Effect;
use crate::messages::{Action, Claim, Listing, Offer, Snapshot};
use crate::negotiation::Granted;
use crate::occupant::{Occupant, Role};
use crate::offers::{offers, ply_to_undo};
use crate::player_cache::TableKey;
use crate::saved::{self, SavedState};
use crate::settings::ServerSettings;
use crate::signals::deal_of;
use crate::snapshot;
use crate::state::TableState;
use crate::timeouts::{Timeout, absent_opponent, claims, timeouts};
use crate::token::Token;

/// A series of games between the same seats. Nothing runs until somebody is
/// [present](Table::set_present).
///
/// `now` is the host's monotonic time, from any fixed moment.
#[derive(Clone)]
pub struct Table {
    pub(crate) state: TableState,
}

fn not_now() -> Error {
    Error::illegal(message!("not-now", "that cannot be done now"))
}

impl Table {
    /// Takes an event. `None` means that the last effect goes on; an error changes nothing.
    pub fn handle(&mut self, event: Event, now: Duration) -> Result<Option<Effect>> {
        self.state.clock.advance(now, &self.state.people_on_the_clock());
        if let Some(Timeout::Flag(seat)) = self.timeout_due() {
            self.state.game.lose(seat, Reason::Time);
            return Ok(self.apply_timeouts(true, None));
        }
        let effect = match event {
            Event::Act(who, action) => self.act(who, action)?,
            Event::MemberSaid(who, name, text) => {
                self.say(who, &name, true, &text).map(|()| None)?
            }
            Event::Forget(who) => {
                self.state.forget(who);
                Some(self.schedule_next())
            }
            Event::Overruled(organiser) => {
                self.state.config.is_rated &= self.is_over() || self.members().contains(&organiser);
                None
            }
            Event::Socket(who, action) => {
                self.act_for_socket(who, action).map(|()| Some(self.schedule_next()))?
            }
            Event::JobDone { ticket, best_move, took } if self.state.engines.is_current(ticket) => {
                let TableState { engines, game, seating, .. } = &mut self.state;
                let answer = engines.answer(game, seating, best_move, took);
                Some(self.apply_answer(answer))
            }
            Event::Woke(ticket, dealer) if self.state.engines.is_current(ticket) => {
                Some(self.wake(dealer))
            }
            Event::JobDone { .. } | Event::Woke(..) | Event::Alarm => None,
        };
        Ok(self.apply_timeouts(false, effect))
    }

    /// Says who is connected now. `None` means that the last effect goes on.
    pub fn set_present(&mut self, present: &[Token], now: Duration) -> Option<Effect> {
        self.state.clock.advance(now, &self.state.people_on_the_clock());
        let was_suspended = self.state.is_suspended();
        let has_changed = self.state.attendance.set_present(present)
            || was_suspended != self.state.is_suspended();
        self.apply_timeouts(has_changed, None)
    }

    /// When it wants [`Event::Alarm`], if nothing else happens first.
    pub fn alarm(&self) -> Option<Duration> {
        let is_open_claim =
            |&(at, it): &_| matches!(it, Timeout::Claim(_)) && at <= self.state.clock.now();
        timeouts(&self.state).into_iter().filter(|it| !is_open_claim(it)).map(|(at, _)| at).min()
    }

    /// Charges nobody for the time since the last event. For when the host has failed.
    pub fn skip_time(&mut self, now: Duration) {
        self.state.clock.advance(now, &[]);
    }

    /// Removes the socket clients from a restored table, since none of them can come back.
    pub fn dismiss_sockets(&mut self) {
        let seating = &self.state.seating;
        let sockets =
            seating.seats_where(Occupant::is_socket).filter_map(|it| seating.token_at(it));
        sockets.collect::<Vec<_>>().into_iter().for_each(|who| self.state.remove_person(who));
    }

    /// The table as JSON, secrets included.
    pub fn save(&self) -> String {
        saved::write(&self.state.game, self.state.to_saved())
    }

    /// Reads what [`save`](Self::save) gave, in this release or an earlier one.
    pub fn restore(text: &str, settings: Arc<ServerSettings>, rng: Rng) -> Result<Self> {
        saved::read(text).map(|(game, state)| Self::new(game, state, settings, rng))
    }

    /// Everything that a page needs, and no card that its seat may not see. All who are not
    /// [members](Self::members) get the same.
    pub fn snapshot(&self, who: Token) -> Snapshot {
        snapshot::live(&self.state, who, self.state.seating.viewer(who))
    }

    /// Its line in the lobby, if it is public and its host or a member is there.
    pub fn listing(&self, id: &str) -> Option<Listing> {
        snapshot::listing(&self.state, id)
    }

    /// The view that is on the screen of `who`.
    pub fn view(&self, who: Token) -> View {
        self.state.game.view(self.state.seating.viewer(who))
    }

    /// Those who have a seat, and the host of a table that is for bots alone.
    pub fn members(&self) -> Vec<Token> {
        self.state.seating.members()
    }

    /// What its players are kept under in a [`PlayerCache`](crate::PlayerCache).
    pub fn key(&self) -> TableKey {
        self.state.engines.table
    }

    /// Counts the games at this table, from 0.
    pub fn round(&self) -> u32 {
        self.state.round.number()
    }

    /// Whether its game has yet to start.
    pub fn is_waiting(&self) -> bool {
        self.state.seating.is_waiting()
    }

    /// Whether its game is finished.
    pub fn is_over(&self) -> bool {
        self.state.is_over()
    }

    /// Whether people at other screens may sit at it.
    pub fn is_online(&self) -> bool {
        self.state.is_online()
    }

    /// Whether its games are rated.
    pub fn is_rated(&self) -> bool {
        self.state.config.is_rated
    }

    /// Whether its games are matches of the study.
    pub fn is_in_study(&self) -> bool {
        self.state.config.study.is_some()
    }

    pub(crate) fn new(
        game: Game,
        saved: SavedState,
        settings: Arc<ServerSettings>,
        rng: Rng,
    ) -> Self {
        Self { state: TableState::new(game, saved, settings, rng) }
    }

    fn act(&mut self, who: Token, action: Action) -> Result<Option<Effect>> {
        let offered = |offer: Offer| offers(&self.state, who).contains(&offer);
        let seating = &self.state.seating;
        let (own, is_waiting) = (seating.seats_of(who).next(), seating.is_waiting());
        match (action, seating.viewer(who)) {
            (Action::Move { plies: Some(plies), .. }, _) if plies != self.state.game.plies() => {
                return Ok(None);
            }
            (Action::Move { mv, .. }, Some(seat)) if !is_waiting => {
                self.state.play(seat, &mv)?;
                self.state.round.note_person_move();
            }
            (Action::Undo, _) if offered(Offer::Undo) => return Ok(self.propose(who, Offer::Undo)),
            (Action::Hint, _) if offered(Offer::Hint) => return Ok(self.propose(who, Offer::Hint)),
            (Action::Stop, _) if offered(Offer::Stop) => return Ok(self.propose(who, Offer::Stop)),
            (Action::Rematch, _) if offered(Offer::Rematch) => {
                return Ok(self.propose(who, Offer::Rematch));
            }
            (Action::Agree { to }, _) => {
                return Ok(self.state.negotiation.agree(who, to, seating).map(|it| self.grant(it)));
            }
            (Action::Decline, _) => {
                self.state.negotiation.decline(who, seating);
                return Ok(None);
            }
            (Action::Resign, Some(seat)) if offered(Offer::Resign) => {
                self.state.game.lose(seat, Reason::Resignation);
                self.state.round.note_resignation(seat);
            }
            (Action::Claim { what }, Some(seat)) => match absent_opponent(&self.state, who) {
                Some(gone) => self.claim(seat, gone, what)?,
                // A second tap, or the opponent is back.
                None => return Ok(None),
            },
            (Action::Explain { ply }, _) if who == seating.host() => {
                return self.state.engines.explanations.open(ply, &self.state.game).map(|()| None);
            }
            (Action::Hurry, _) => return Ok(offered(Offer::Hurry).then_some(Effect::Hurry)),
            (Action::Pause, _) if offered(Offer::Pause) => self.state.clock.set_paused(true),
            (Action::Resume, _) if offered(Offer::Resume) => self.state.clock.set_paused(false),
            (Action::Reveal, None) if seating.due_of(who, &self.state.game).is_some() => {
                self.state.seating.show(seating.due_of(who, &self.state.game));
            }
            (
                Action::Sit { .. } | Action::Leave | Action::Free { .. } | Action::Start { .. },
                _,
            ) if self.state.config.pairing.is_some() => {
                return Err(not_now());
            }
            (Action::Sit { seat, name }, _) => {
                self.state.seating.sit(who, seat, &name)?;
                self.state.negotiation.note_newcomer();
            }
            (Action::Leave, _) if is_waiting => self.state.seating.vacate(who),
            (Action::Free { seat }, _) if is_waiting && who == seating.host() => {
                let chosen = seating.people().find(|it| it.number() == seat);
                let guest = chosen.and_then(|seat| seating.token_at(seat));
                guest.into_iter().for_each(|guest| self.state.seating.vacate(guest));
            }
            (Action::Start { bots }, _) if is_waiting && own.is_some() => self.state.fill(bots)?,
            (Action::Signal { gesture, deal }, Some(seat)) => {
                if deal == deal_of(&self.state.game) && self.state.game.turn().first().is_some() {
                    self.state.signal(seat, &gesture);
                }
                return Ok(None);
            }
            (Action::Say { name, text }, _) => {
                return self.say(who, &name, false, &text).map(|()| None);
            }
            // A double tap on any of these is not an error.
            (Action::Start { .. }, _) if !is_waiting => return Ok(None),
            (Action::Reveal | Action::Pause | Action::Resume | Action::Rematch, _) => {
                return Ok(None);
            }
            _ => return Err(not_now()),
        }
        Ok(Some(self.schedule_next()))
    }

    fn say(&mut self, who: Token, name: &str, is_member: bool, text: &str) -> Result<()> {
        let seating = &self.state.seating;
        let own = seating.seats_of(who).next().and_then(|seat| seating.occupant(seat));
        let name = own.filter(|_| !is_member).map_or(name, |it| &it.name);
        match self.is_online() {
            true => self.state.chat.say(who, name, own.is_some(), is_member, text),
            false => Err(not_now()),
        }
    }

    fn act_for_socket(&mut self, who: Token, action: SocketAction) -> Result<()> {
        let (own, is_waiting) = (self.state.seating.seats_of(who).next(), self.is_waiting());
        match (action, own) {
            (SocketAction::Sit(name), None) if !self.state.config.is_rated => {
                self.state.seating.admit(who, &name)?
            }
            (SocketAction::Arrange(order), Some(_))
                if is_waiting && self.state.game.seats() == order.len() =>
            {
                self.state.seating.arrange(order);
            }
            (SocketAction::Ready(bots), Some(seat)) if is_waiting || self.is_over() => {
                self.state.reopen_room();
                if self.state.seating.mark_ready(seat) {
                    self.state.fill(bots)?;
                }
            }
            (SocketAction::Reopen, Some(_)) => self.state.reopen_room(),
            (SocketAction::Quit, Some(_)) => self.state.remove_person(who),
            _ => return Err(not_now()),
        }
        Ok(())
    }

    fn propose(&mut self, who: Token, what: Offer) -> Option<Effect> {
        self.state.negotiation.propose(who, what, &self.state.seating).map(|it| self.grant(it))
    }

    /// Carries out a proposal that everyone has agreed to.
    fn grant(&mut self, Granted(who, what): Granted) -> Effect {
        let seating = &self.state.seating;
        let seat = seating.viewer(who).or(seating.seats_of(who).next());
        match (what, seat) {
            (Offer::Hint, Some(seat)) if self.state.people_due().contains(&seat) => {
                return self
                    .state
                    .engines
                    .ask_hint(&self.state.game, seat)
                    .with_signals(&self.state.signals);
            }
            (Offer::Stop, Some(seat)) => {
                let answer = self.state.engines.ask_stop(&self.state.game, seating, seat);
                return self.apply_answer(answer);
            }
            (Offer::Undo, _) => {
                ply_to_undo(&self.state, who).into_iter().for_each(|it| self.state.take_back(it))
            }
            (Offer::Rematch, _) => self.state.rematch(),
            _ => {}
        }
        self.schedule_next()
    }

    /// Claims a win, a draw or a stand-in, once the opponent has been gone for the whole wait.
    fn claim(&mut self, seat: Seat, gone: Token, what: Claim) -> Result<()> {
        if !claims(&self.state).contains(&what) {
            return Err(not_now());
        }
        let TableState { game, attendance, seating, .. } = &mut self.state;
        match what {
            Claim::Win => {
                seating.stop_waiting();
                game.end(Ending { winner: Some(game.side(seat)), reason: Reason::Forfeit })
            }
            Claim::Draw => game.end(Ending { winner: None, reason: Reason::Agreement }),
            Claim::Bot => attendance.stand_in_for(gone),
        }
        Ok(())
    }

    /// Acts on the result of a job.
    fn apply_answer(&mut self, answer: EngineAnswer) -> Effect {
        match answer {
            EngineAnswer::Effect(effect) => return effect,
            EngineAnswer::Failure(seat) => self.state.game.lose(seat, Reason::Forfeit),
            EngineAnswer::Stop(Ok(())) => {
                self.state.game.stop();
                // Between people, any game may be drawn.
                self.state.game.end(Ending { winner: None, reason: Reason::Agreement });
            }
            EngineAnswer::Stop(Err(refusal)) => {
                let effect = self.schedule_next();
                self.state.engines.note_refusal(refusal);
                return effect;
            }
        }
        self.schedule_next()
    }

    /// Plays the engine's move that was held back, or deals.
    fn wake(&mut self, mut dealer: Rng) -> Effect {
        if let Some((seat, best_move)) = self.state.engines.move_due() {
            let role = self.state.seating.occupant(seat).map(|it| &it.role);
            let is_stand_in = !matches!(role, Some(Role::Bot { is_stand_in: false, .. }));
            if self.state.play(seat, &best_move.mv).is_err() {
                return self.apply_answer(EngineAnswer::Failure(seat));
            }
            if is_stand_in {
                self.state.round.note_stand_in_move(self.state.game.plies() - 1, seat);
            } else {
                self.state.round.note_bot_move(self.state.game.plies() - 1);
            }
            self.state.engines.note_move(&mut self.state.game, seat, best_move);
        } else if self.state.deal(&mut dealer) {
            // Everyone may have been looking at the end of the last hand.
            self.state.seating.show(None);
            self.state.negotiation.note_move(None);
        }
        self.schedule_next()
    }

    /// Starts a game that is ready, and applies the timeouts that are due. If that changes the
    /// table, or the caller `has_changed` it, this returns a new effect in place of `effect`.
    fn apply_timeouts(&mut self, mut has_changed: bool, effect: Option<Effect>) -> Option<Effect> {
        loop {
            has_changed |=
                self.state.seating.start_if_ready(|who| self.state.attendance.is_present(who));
            let TableState { seating, attendance, config, .. } = &self.state;
            let is_waited_for = match seating.is_waiting() {
                // Nobody is late for a tournament's game until somebody has come.
                true => {
                    config.pairing.is_none() || seating.tokens().any(|it| attendance.is_present(it))
                }
                false => !(self.state.is_suspended() || self.is_over()),
            };
            let people = self.state.seating.tokens().filter(|_| is_waited_for);
            self.state.attendance.wait_for(people, self.state.clock.now());
            match self.timeout_due() {
                Some(Timeout::Flag(seat)) => self.state.game.lose(seat, Reason::Time),
                Some(Timeout::Vacate(who)) => self.state.seating.vacate(who),
                Some(Timeout::StandIn(who)) => self.state.attendance.stand_in_for(who),
                Some(Timeout::Replace(who)) => self.state.remove_person(who),
                Some(Timeout::CallOff) => self.state.call_off(),
                Some(Timeout::Claim(_)) | None => break,
            }
            has_changed = true;
        }
        if has_changed { Some(self.schedule_next()) } else { effect }
    }

    /// The earliest timeout that has passed. A claim is left to the person who may make it.
    fn timeout_due(&self) -> Option<Timeout> {
        let is_due =
            |&(at, it): &_| at <= self.state.clock.now() && !matches!(it, Timeout::Claim(_));
        timeouts(&self.state).into_iter().filter(is_due).min_by_key(|&(at, _)| at).map(|(_, it)| it)
    }

    /// Cancels the pending effect, and returns the next: a search, a deal, learning, or nothing.
    fn schedule_next(&mut self) -> Effect {
        let state = &mut self.state;
        state.engines.interrupt();
        state.engines.set_scope(state.settings.lesson_scope(&state.seating));
        state.seating.follow(&state.game);
        match state.game.turn() {
            Turn::Over(_) => {
                state.attendance.dismiss_stand_ins();
                state.negotiation.keep_only(Some(Offer::Rematch));
                state.engines.learn(&state.game, state.bots(), state.round.bot_moves())
            }
            // An engine lets its human partner answer first.
            _ if state.is_suspended() || !state.people_due().is_empty() => Effect::Idle,
            Turn::Deal => state.engines.await_deal(&state.game),
            Turn::Seats(due) => state.player_at(due[0]).map_or(Effect::Idle, |player| {
                let memory = state.seating.occupant(due[0]).and_then(Occupant::memory);
                state
                    .engines
                    .ask_move((&state.game, due[0]), player, memory)
                    .with_signals(&state.signals)
            }),
        }
    }
}
