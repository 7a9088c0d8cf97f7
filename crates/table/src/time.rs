//! People's clocks, and waiting for those who have dropped out.

use std::time::Duration;

use folkplay_core::{Reason, Seat};

use crate::Table;
use crate::messages::{Countdown, Presence};
use crate::sitter::Sitter;

pub(crate) fn countdown(left: Duration, running: bool) -> Countdown {
    Countdown { ms: left.as_millis().try_into().unwrap_or(u32::MAX), running }
}

impl Table {
    /// When the table wants [`Event::Alarm`](crate::Event::Alarm), if nothing else happens first.
    pub fn alarm(&self) -> Option<Duration> {
        let flags = self.ticking().into_iter().filter_map(|seat| self.time_left(seat));
        let stand_ins = self.lasting.seats.iter().flatten().filter_map(|it| self.wait_for(it));
        flags.chain(stand_ins).min().map(|left| self.now + left)
    }

    /// Lets the time since the last event go uncounted, since the host was at fault.
    pub fn excuse(&mut self, now: Duration) {
        self.now = now;
    }

    /// Nothing runs, clocks included, unless one of the people is there. Bots alone need a spectator.
    pub(crate) fn is_still(&self) -> bool {
        let is_attended = match self.people().next() {
            Some(_) => self.seats_where(|sitter| self.is_present(sitter)).next().is_some(),
            None => !self.present.is_empty(),
        };
        !is_attended || self.lasting.is_waiting || self.lasting.is_paused
    }

    pub(crate) fn is_present(&self, sitter: &Sitter) -> bool {
        sitter.token().is_some_and(|token| self.present.contains(&token))
    }

    /// Bots have their thinking time instead.
    fn time_left(&self, seat: Seat) -> Option<Duration> {
        let (clock, sitter) = (self.lasting.terms.clock?, self.sitter(seat)?);
        let earned = u64::from(clock.increment_ms) * u64::from(sitter.moves);
        let all = Duration::from_millis(u64::from(clock.start_ms) + earned);
        sitter.token().map(|_| all.saturating_sub(sitter.used))
    }

    /// The clocks start with the first move.
    fn ticking(&self) -> Vec<Seat> {
        let has_begun = || self.lasting.seats.iter().flatten().any(|sitter| sitter.moves > 0);
        let runs = self.lasting.terms.clock.is_some() && has_begun() && !self.is_still();
        if runs { self.people_due().collect() } else { Vec::new() }
    }

    pub(crate) fn run_clocks(&mut self, now: Duration) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        for seat in self.ticking() {
            self.lasting.seats[seat.index()].iter_mut().for_each(|sitter| sitter.used += passed);
        }
    }

    pub(crate) fn end_on_time(&mut self) -> bool {
        let is_out = |&seat: &Seat| self.time_left(seat) == Some(Duration::ZERO);
        let loser = self.ticking().into_iter().find(is_out);
        loser.map(|seat| self.game.lose(seat, Reason::Time)).is_some()
    }

    pub(crate) fn clock(&self, seat: Seat) -> Option<Countdown> {
        Some(countdown(self.time_left(seat)?, self.ticking().contains(&seat)))
    }

    /// How much longer this person is waited for.
    fn wait_for(&self, sitter: &Sitter) -> Option<Duration> {
        let since = sitter.missed_since.filter(|_| !sitter.has_stand_in)?;
        Some((since + self.house.stand_in_after).saturating_sub(self.now))
    }

    /// Notes who is missed, and says whether a stand-in has come or gone.
    pub(crate) fn call_the_roll(&mut self) -> bool {
        let (is_attended, mut has_changed) = (!self.is_still(), false);
        for sitter in self.lasting.seats.iter_mut().flatten() {
            let is_absent = sitter.token().is_some_and(|token| !self.present.contains(&token));
            let since = sitter.missed_since.unwrap_or(self.now);
            sitter.missed_since = (is_absent && is_attended).then_some(since);
            let is_overdue = is_attended && since + self.house.stand_in_after <= self.now;
            let has_stand_in = is_absent && (sitter.has_stand_in || is_overdue);
            has_changed |=
                std::mem::replace(&mut sitter.has_stand_in, has_stand_in) != has_stand_in;
        }
        has_changed
    }

    pub(crate) fn presence(&self, seat: Seat) -> Presence {
        match self.sitter(seat) {
            None => Presence::Open,
            Some(sitter) if sitter.has_stand_in => Presence::StoodIn,
            Some(sitter) if self.is_present(sitter) => Presence::Here,
            Some(sitter) if sitter.token().is_none() && self.player_at(seat).is_some() => {
                Presence::Here
            }
            Some(sitter) => {
                Presence::Away { stand_in: self.wait_for(sitter).map(|left| countdown(left, true)) }
            }
        }
    }
}
