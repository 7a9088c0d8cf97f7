//! All that a table knows: its parts, the facts that follow from several of them, and the changes
//! that touch several of them. It knows nothing of events or effects.

use std::borrow::Cow;
use std::sync::Arc;

use folkplay_catalog::Game;
use folkplay_core::{Reason, Result, Rng, Seat};

use crate::attendance::Attendance;
use crate::chat::Chat;
use crate::clock::Clock;
use crate::config::TableConfig;
use crate::engines::{Engines, strongest};
use crate::messages::{Access, SeatSetup, SignalRule, StopOffer};
use crate::negotiation::Negotiation;
use crate::occupant::Occupant;
use crate::rated;
use crate::round::Round;
use crate::saved::SavedState;
use crate::seating::Seating;
use crate::settings::ServerSettings;
use crate::signals::Signals;
use crate::token::Token;

#[derive(Clone)]
pub struct TableState {
    pub game: Game,
    pub config: TableConfig,
    pub seating: Seating,
    pub round: Round,
    pub clock: Clock,
    pub negotiation: Negotiation,
    pub chat: Chat,
    pub signals: Signals,
    // The rest is not stored.
    /// How often moves have been taken back.
    pub rewinds: u32,
    pub attendance: Attendance,
    pub engines: Engines,
    pub settings: Arc<ServerSettings>,
}

impl TableState {
    pub fn new(game: Game, saved: SavedState, settings: Arc<ServerSettings>, rng: Rng) -> Self {
        let SavedState { config, mut seating, round, clock, negotiation, chat, signals } = saved;
        seating.follow(&game);
        let (mut engines, attendance) = (Engines::new(&game, &config, rng), Attendance::default());
        engines.set_scope(settings.lesson_scope(&seating));
        Self {
            game,
            config,
            seating,
            round,
            clock,
            negotiation,
            chat,
            signals,
            rewinds: 0,
            attendance,
            engines,
            settings,
        }
    }

    pub fn to_saved(&self) -> SavedState {
        let (config, seating, round) =
            (self.config.clone(), self.seating.clone(), self.round.clone());
        let (clock, negotiation) = (self.clock.clone(), self.negotiation.clone());
        let (chat, signals) = (self.chat.clone(), self.signals.clone());
        SavedState { config, seating, round, clock, negotiation, chat, signals }
    }

    pub fn is_over(&self) -> bool {
        self.game.turn().outcome().is_some()
    }

    pub fn is_online(&self) -> bool {
        self.config.access != Access::Screen
    }

    /// Whether a match of the study has ended by the program's fault. A volunteer cannot forfeit.
    pub fn is_void(&self) -> bool {
        self.game.ending().is_some_and(|ending| ending.reason == Reason::Forfeit)
    }

    /// Whether clocks and engines are stopped. They run only while a seated person is connected, or a
    /// spectator at a table of bots.
    pub fn is_suspended(&self) -> bool {
        let mut people = self.seating.tokens().peekable();
        let is_attended = match people.peek() {
            Some(_) => people.any(|who| self.attendance.is_present(who)),
            None => !self.attendance.present().is_empty(),
        };
        !is_attended || self.seating.is_waiting() || self.clock.is_paused()
    }

    /// The seats that the game waits for a person to play.
    pub fn people_due(&self) -> Vec<Seat> {
        let is_played = |&seat: &Seat| {
            self.seating.token_at(seat).is_some_and(|who| !self.attendance.has_stand_in(who))
        };
        self.game.turn().seats().iter().copied().filter(is_played).collect()
    }

    pub fn people_on_the_clock(&self) -> Vec<Seat> {
        if self.is_suspended() { Vec::new() } else { self.people_due() }
    }

    pub fn stop_offer(&self) -> Option<StopOffer> {
        self.engines.stop_offer(&self.game, &self.seating, !self.people_due().is_empty())
    }

    /// Who thinks for a seat, unless it is a bot that the server no longer offers.
    pub fn player_at(&self, seat: Seat) -> Option<Cow<'static, str>> {
        let player = self.seating.occupant(seat)?.player();
        self.settings.player(self.game.kind(), player.unwrap_or(strongest(&self.game)))
    }

    pub fn bots(&self) -> Vec<(Seat, Cow<'static, str>)> {
        self.seating.bots().filter_map(|seat| Some((seat, self.player_at(seat)?))).collect()
    }

    pub fn play(&mut self, seat: Seat, mv: &str) -> Result<()> {
        self.game.play_offered(seat, mv)?;
        self.clock.press(seat);
        self.negotiation.note_move(self.seating.token_at(seat));
        Ok(())
    }

    /// A socket client can neither send signals nor see them, so at its table nobody does.
    pub fn signal_rule(&self) -> SignalRule {
        if self.seating.has_sockets() { SignalRule::Off } else { self.config.signals }
    }

    /// Deals if a deal is due, and says whether it did. The bots then make their true signals.
    pub fn deal(&mut self, dealer: &mut Rng) -> bool {
        let has_dealt = self.game.deal(dealer);
        if has_dealt {
            self.signals = Signals::default();
            let rule = self.signal_rule();
            for seat in self.seating.bots().filter(|_| rule != SignalRule::Off) {
                self.signals.send((&self.game, seat), rule, dealer, |_, is_true| is_true);
            }
        }
        has_dealt
    }

    pub fn signal(&mut self, seat: Seat, gesture: &str) {
        let (rule, rng) = (self.signal_rule(), &mut self.engines.fork_rng());
        self.signals.send((&self.game, seat), rule, rng, |name, _| name == gesture);
    }

    /// A finished game never changes, so a takeback there goes on in a new one.
    pub fn take_back(&mut self, plies: usize) {
        for seat in self.game.written()[plies..].iter().filter_map(|ply| ply.seat) {
            self.clock.take_back(seat);
        }
        if self.is_over() { self.next_round(plies) } else { self.rewind(plies) }
    }

    fn rewind(&mut self, plies: usize) {
        self.rewinds = self.rewinds.wrapping_add(1);
        self.game.rewind(plies);
        self.engines.rewind(plies);
        self.round.rewind(plies);
        self.negotiation.keep_only(None);
        if plies == 0 {
            self.signals = Signals::default();
        }
    }

    fn next_round(&mut self, plies: usize) {
        let has_won = |&seat: &Seat| self.round.is_won_by(seat, &self.game);
        let winners: Vec<_> = Seat::all(self.game.seats()).filter(has_won).collect();
        self.seating.credit(&winners);
        self.round = self.round.next(&self.game, plies);
        self.rewind(plies);
    }

    /// Bots with an opponent model are shown the last game first.
    pub fn rematch(&mut self) {
        for (seat, spec) in self.bots() {
            let Ok(mut player) = self.game.kind().player(&spec) else { continue };
            let memory = self.seating.occupant(seat).and_then(Occupant::memory);
            memory.into_iter().for_each(|memory| player.recall(memory));
            self.seating.remember(seat, player.learn(&self.game.view(Some(seat))));
        }
        let is_void = self.is_void();
        self.config.study.iter_mut().for_each(|it| it.void += u32::from(is_void));
        let mut queda = self.round.queda(&self.game);
        self.next_round(0);
        self.clock.reset();
        // Moving one seat on changes everyone's side.
        queda.rotate_left(self.seating.rotate());
        self.round.continue_queda(if self.config.is_queda { queda } else { [0; 2] });
        self.next_ballot();
    }

    fn next_ballot(&mut self) {
        let ballots = &mut self.config.ballots;
        let played = ballots.len().min(1);
        ballots.rotate_left(played);
        if let Some(Ok(game)) = ballots.first().map(|it| self.game.kind().start(Some(it))) {
            self.game = game;
        }
    }

    pub fn fill(&mut self, mut bots: Vec<SeatSetup>) -> Result<()> {
        for (seat, bot) in Seat::all(self.game.seats()).zip(&mut bots) {
            bot.player.get_or_insert_with(|| strongest(&self.game).into());
            if self.seating.occupant(seat).is_none() {
                self.settings.check_seat(self.game.kind(), bot)?;
                self.config.is_rated.then(|| rated::check_seat(bot)).transpose()?;
            }
        }
        self.seating.fill(bots);
        Ok(())
    }

    /// Brings everyone back to the waiting room, for another game.
    pub fn reopen_room(&mut self) {
        if !self.seating.is_waiting() {
            self.next_round(0);
            self.round.continue_queda([0; 2]);
            self.clock.reset();
            self.attendance.dismiss_stand_ins();
            self.seating.reopen();
        }
    }

    /// Whoever was to begin loses the seat, or the game would start again at once.
    pub fn call_off(&mut self) {
        let due = self.people_due().into_iter().filter_map(|it| self.seating.token_at(it));
        due.collect::<Vec<_>>().into_iter().for_each(|who| self.seating.vacate(who));
        self.rewind(0);
        self.round.call_off();
        self.clock.reset();
        self.seating.reopen();
    }

    /// Takes out all that names a person.
    pub fn forget(&mut self, who: Token) {
        self.chat.forget(who, &self.seating);
        if self.seating.is_waiting() && self.config.pairing.is_none() {
            self.seating.vacate(who);
        }
        self.seating.forget(who);
    }

    /// Removes a person who cannot come back. In a game, a bot takes the seat.
    pub fn remove_person(&mut self, who: Token) {
        // People at pages may still be reading the result.
        if self.seating.is_waiting() || (self.is_over() && !self.seating.has_company(who)) {
            self.reopen_room();
            self.seating.vacate(who);
        } else {
            self.seating.replace(who, strongest(&self.game));
        }
    }
}
