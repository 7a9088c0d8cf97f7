//! Taking and leaving seats, and going from one game to the next.

use std::time::Duration;

use folkplay_core::{Error, Outcome, Result, Seat};

use crate::actions::not_now;
use crate::messages::Occupant;
use crate::setup::check_name;
use crate::sitter::{Role, Sitter};
use crate::{Effect, Table, Token};

/// What only a client of another protocol does.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Takes the first open seat, under this name.
    Sit(String),
    /// Gives each seat to whoever had the seat with this index.
    Arrange([usize; 4]),
    /// Clears a finished game away, and starts with these bots once all such clients have said so.
    Ready(Vec<Occupant>),
    /// Brings everyone back to the waiting room, and so calls off a game in play.
    Recall,
    /// Goes for good. In a game, a bot takes the seat.
    Quit,
}

impl Table {
    pub(crate) fn obey(&mut self, who: Token, order: Order) -> Result<Effect> {
        let (own, is_waiting) = (self.seats_of(who).next(), self.lasting.is_waiting);
        match (order, own) {
            (Order::Sit(name), None) => {
                let open = self.lasting.seats.iter().position(Option::is_none);
                self.seat(open, Sitter::new(&name, Role::Socket(who)))?;
                self.start_unless_managed();
            }
            (Order::Arrange(order), Some(_)) if is_waiting && self.game.seats() == order.len() => {
                self.lasting.seats = order.map(|from| self.lasting.seats[from].take()).into();
            }
            (Order::Ready(bots), Some(seat)) if is_waiting || self.result().is_some() => {
                self.recall();
                self.lasting.seats[seat.index()].iter_mut().for_each(|it| it.is_ready = true);
                if self.seats_where(|it| it.is_socket() && !it.is_ready).next().is_none() {
                    self.start_with(bots)?;
                }
            }
            (Order::Recall, Some(_)) => self.recall(),
            (Order::Quit, Some(_)) => self.dismiss(who),
            _ => return Err(not_now()),
        }
        Ok(self.go_on())
    }

    pub(crate) fn sit_at(&mut self, who: Token, number: u8, name: &str) -> Result<()> {
        let (place, own) = (usize::from(number).checked_sub(1), self.seats_of(who).next());
        let sitter = own.and_then(|seat| self.sitter(seat).cloned());
        self.seat(place, sitter.unwrap_or_else(|| Sitter::new(name, Role::Page(who))))?;
        own.into_iter().for_each(|seat| self.lasting.seats[seat.index()] = None);
        self.start_unless_managed();
        Ok(())
    }

    /// A socket's client that has the first seat arranges the others, and says when to start.
    fn start_unless_managed(&mut self) {
        let first = self.people().next().and_then(|seat| self.sitter(seat));
        if !first.is_some_and(Sitter::is_socket) {
            self.start_if_full();
        }
    }

    fn seat(&mut self, place: Option<usize>, sitter: Sitter) -> Result<()> {
        check_name(&sitter.name)?;
        let seat = place.and_then(|place| self.lasting.seats.get_mut(place));
        let seat = seat.filter(|seat| seat.is_none() && self.lasting.is_waiting);
        *seat.ok_or_else(|| Error::illegal("that seat is taken"))? = Some(sitter);
        self.lasting.has_hints = false;
        Ok(())
    }

    fn start_if_full(&mut self) {
        self.lasting.is_waiting = self.lasting.seats.iter().any(Option::is_none);
    }

    pub(crate) fn start_with(&mut self, bots: Vec<Occupant>) -> Result<()> {
        let mut seats = self.lasting.seats.clone();
        for (seat, bot) in seats.iter_mut().zip(bots).filter(|(seat, _)| seat.is_none()) {
            let player = bot.player.clone().unwrap_or_else(|| self.strongest().into());
            let bot = Occupant { player: Some(player), ..bot };
            bot.check(self.game.kind(), &self.house)?;
            *seat = Some(Sitter::of(bot, self.lasting.terms.host, true));
        }
        self.lasting.seats = seats;
        self.start_if_full();
        Ok(())
    }

    pub(crate) fn vacate(&mut self, who: Token) {
        for seat in &mut self.lasting.seats {
            seat.take_if(|sitter| sitter.token() == Some(who));
        }
        // Those clients look for their manager in the first seat.
        let first = self.people().next().filter(|_| self.has_sockets());
        if let Some(first) = first {
            self.lasting.seats.rotate_left(first.index());
        }
    }

    /// Lets a person go who cannot come back.
    pub(crate) fn dismiss(&mut self, who: Token) {
        // People at pages may still be reading the result.
        let is_done = self.game.turn().outcome().is_some() && !self.has_company(who);
        if self.lasting.is_waiting || is_done {
            self.recall();
            return self.vacate(who);
        }
        self.give_to_bots(|sitter| sitter.token() == Some(who));
    }

    fn give_to_bots(&mut self, has_gone: impl Fn(&Sitter) -> bool) {
        let player = self.strongest();
        for sitter in self.lasting.seats.iter_mut().flatten().filter(|it| has_gone(it)) {
            sitter.role = Role::Bot { player: player.into(), is_filler: true, memory: None };
        }
    }

    fn recall(&mut self) {
        if !std::mem::replace(&mut self.lasting.is_waiting, true) {
            self.clear_the_board();
            for seat in &mut self.lasting.seats {
                seat.take_if(|sitter| matches!(sitter.role, Role::Bot { is_filler: true, .. }));
            }
        }
    }

    /// Everyone moves one seat on, so that another starts.
    pub(crate) fn rematch(&mut self) {
        self.let_engines_learn();
        self.clear_the_board();
        self.give_to_bots(|sitter| sitter.has_stand_in);
        if !self.has_sockets() {
            self.lasting.seats.rotate_right(1);
        }
    }

    /// The wins of whoever has this seat, the game on the table included.
    pub(crate) fn wins(&self, seat: Seat) -> u32 {
        let has_won = self.game.turn().outcome() == Some(Outcome::Won(self.game.side(seat)));
        self.sitter(seat).map_or(0, |sitter| sitter.wins + u32::from(has_won))
    }

    pub(crate) fn draws(&self) -> u32 {
        self.lasting.draws + u32::from(self.game.turn().outcome() == Some(Outcome::Drawn))
    }

    fn clear_the_board(&mut self) {
        for seat in Seat::all(self.game.seats()) {
            let wins = self.wins(seat);
            if let Some(sitter) = &mut self.lasting.seats[seat.index()] {
                (sitter.wins, sitter.used, sitter.moves) = (wins, Duration::ZERO, 0);
                sitter.is_ready = false;
            }
        }
        (self.lasting.draws, self.lasting.round) = (self.draws(), self.lasting.round + 1);
        self.rewind(0);
        self.shown = None;
    }
}
