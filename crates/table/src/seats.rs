//! Which seats are whose.

use folkplay_core::Seat;

use crate::sitter::{Role, Sitter};
use crate::{Table, Token};

impl Table {
    pub(crate) fn sitter(&self, seat: Seat) -> Option<&Sitter> {
        self.lasting.seats[seat.index()].as_ref()
    }

    pub(crate) fn seats_where(&self, is: impl Fn(&Sitter) -> bool) -> impl Iterator<Item = Seat> {
        Seat::all(self.game.seats()).filter(move |&seat| self.sitter(seat).is_some_and(&is))
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats_where(|sitter| sitter.token().is_some())
    }

    pub(crate) fn engines(&self) -> impl Iterator<Item = Seat> {
        self.seats_where(|sitter| sitter.token().is_none())
    }

    pub(crate) fn seats_of(&self, who: Token) -> impl Iterator<Item = Seat> {
        self.seats_where(move |sitter| sitter.token() == Some(who))
    }

    pub(crate) fn has_sockets(&self) -> bool {
        self.seats_where(Sitter::is_socket).next().is_some()
    }

    /// Those who have a seat, and the host of a table that is for bots alone.
    pub fn members(&self) -> Vec<Token> {
        let sitters = self.lasting.seats.iter().flatten();
        let mut members: Vec<_> = sitters.clone().filter_map(Sitter::token).collect();
        let is_laid_for = |it: &Sitter| matches!(it.role, Role::Bot { is_filler: false, .. });
        if sitters.filter(|it| is_laid_for(it)).count() == self.game.seats() {
            members.push(self.lasting.terms.host);
        }
        members
    }

    /// The seats that the game waits for a person to play.
    pub(crate) fn people_due(&self) -> impl Iterator<Item = Seat> {
        let turn = self.game.turn();
        let plays = self.seats_where(|sitter| sitter.token().is_some() && !sitter.has_stand_in);
        plays.filter(move |seat| turn.seats().contains(seat) && !self.lasting.is_waiting)
    }

    pub(crate) fn is_person_due(&self) -> bool {
        self.people_due().next().is_some()
    }

    /// The seat that `who` is due to play: of several, the one on the screen, or else the first asked.
    pub(crate) fn due_of(&self, who: Token) -> Option<Seat> {
        let turn = self.game.turn();
        let own =
            turn.seats().iter().copied().filter(|&seat| self.seats_of(who).any(|it| it == seat));
        own.min_by_key(|&seat| Some(seat) != self.shown).filter(|_| !self.lasting.is_waiting)
    }

    /// The seat whose view `who` gets.
    pub(crate) fn viewer(&self, who: Token) -> Option<Seat> {
        let mut own = self.seats_of(who);
        own.next().and_then(|first| if own.next().is_none() { Some(first) } else { self.shown })
    }

    /// With secrets, a shared screen is covered until the next person at it asks.
    pub(crate) fn choose_shown(&mut self) {
        let host = self.lasting.terms.host;
        let due = self.due_of(host);
        let shown = self.shown.filter(|&seat| self.seats_of(host).any(|own| own == seat));
        self.shown = match self.game.has_secrets() {
            true => shown.filter(|_| due.is_none() || due == shown),
            false => due.or(shown).or(self.seats_of(host).next()),
        };
    }

    /// Lets go of the sockets' clients of a restored table, since none of them can come back.
    pub fn dismiss_sockets(&mut self) {
        let sitters = self.lasting.seats.iter().flatten();
        let gone: Vec<_> = sitters.filter(|it| it.is_socket()).filter_map(Sitter::token).collect();
        gone.into_iter().for_each(|who| self.dismiss(who));
    }
}
