//! Which seats are whose, from the waiting room on, and whose view a shared screen shows.

use folkplay_catalog::Game;
use folkplay_core::{Error, Result, Seat, message};
use serde::{Deserialize, Serialize};

use crate::messages::SeatSetup;
use crate::occupant::{Occupant, Role};
use crate::text::{FORGOTTEN_NAME, check_name};
use crate::token::Token;

#[derive(Clone, Serialize, Deserialize)]
pub struct Seating {
    /// The person who opened the table.
    host: Token,
    /// `None` for an open seat.
    seats: Vec<Option<Occupant>>,
    is_waiting: bool,
    /// A table with socket clients does not start merely because it is full.
    #[serde(skip)]
    is_start_asked: bool,
    /// Of the people who share the host's screen, the one whose view is on it.
    #[serde(skip)]
    shown: Option<Seat>,
}

/// Who sits where.
impl Seating {
    pub fn new(host: Token, seats: Vec<Option<Occupant>>) -> Self {
        let is_waiting = seats.iter().any(Option::is_none);
        Self { host, seats, is_waiting, is_start_asked: false, shown: None }
    }

    pub fn host(&self) -> Token {
        self.host
    }

    pub fn count(&self) -> usize {
        self.seats.len()
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn occupant(&self, seat: Seat) -> Option<&Occupant> {
        self.seats[seat.index()].as_ref()
    }

    pub fn token_at(&self, seat: Seat) -> Option<Token> {
        self.occupant(seat)?.token()
    }

    pub fn seats_where(&self, is: impl Fn(&Occupant) -> bool) -> impl Iterator<Item = Seat> {
        Seat::all(self.count()).filter(move |&seat| self.occupant(seat).is_some_and(&is))
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats_where(|it| it.token().is_some())
    }

    pub fn bots(&self) -> impl Iterator<Item = Seat> {
        self.seats_where(|it| it.token().is_none())
    }

    pub fn seats_of(&self, who: Token) -> impl Iterator<Item = Seat> {
        self.seats_where(move |it| it.token() == Some(who))
    }

    /// The seats at pages other than these.
    pub fn pages_but(&self, tokens: &[Token]) -> impl Iterator<Item = Seat> {
        self.seats_where(|it| matches!(it.role, Role::Page(token) if !tokens.contains(&token)))
    }

    /// Whether anyone sits at another page.
    pub fn has_company(&self, who: Token) -> bool {
        self.pages_but(&[who]).next().is_some()
    }

    pub fn has_sockets(&self) -> bool {
        self.seats_where(Occupant::is_socket).next().is_some()
    }

    /// A token for each person's seat.
    pub fn tokens(&self) -> impl Iterator<Item = Token> {
        self.seats.iter().flatten().filter_map(Occupant::token)
    }

    /// Those who have a seat, and the host of a table that is for bots alone.
    pub fn members(&self) -> Vec<Token> {
        let chosen = self.seats_where(|it| matches!(it.role, Role::Bot { is_filler: false, .. }));
        self.tokens().chain((chosen.count() == self.count()).then_some(self.host)).collect()
    }
}

/// Taking and leaving seats.
impl Seating {
    /// Gives a page the seat with this number, in place of any that it has.
    pub fn sit(&mut self, who: Token, number: u8, name: &str) -> Result<()> {
        let own = self.seats_of(who).next();
        let occupant = own.and_then(|seat| self.occupant(seat).cloned());
        let occupant = occupant.unwrap_or_else(|| Occupant::new(name, Role::Page(who)));
        self.take(usize::from(number).checked_sub(1), occupant)?;
        own.into_iter().for_each(|seat| self.seats[seat.index()] = None);
        Ok(())
    }

    /// Gives a socket client the first open seat.
    pub fn admit(&mut self, who: Token, name: &str) -> Result<()> {
        let open = self.seats.iter().position(Option::is_none);
        self.take(open, Occupant::new(name, Role::Socket(who)))
    }

    fn take(&mut self, place: Option<usize>, occupant: Occupant) -> Result<()> {
        check_name(&occupant.name)?;
        let seat = place.and_then(|place| self.seats.get_mut(place));
        let seat = seat.filter(|seat| seat.is_none() && self.is_waiting);
        *seat.ok_or_else(|| Error::illegal(message!("seat-taken", "that seat is taken")))? =
            Some(occupant);
        // A socket client that has the first seat arranges the others, and says when to start.
        let first = self.people().next().and_then(|seat| self.occupant(seat));
        self.is_start_asked = !first.is_some_and(Occupant::is_socket);
        Ok(())
    }

    /// Gives each open seat to the bot at its place in the list, and asks for the game to start.
    pub fn fill(&mut self, bots: Vec<SeatSetup>) {
        for (seat, bot) in self.seats.iter_mut().zip(bots) {
            seat.get_or_insert_with(|| Occupant::of(bot, self.host, true));
        }
        self.is_start_asked = true;
    }

    /// Gives each of four seats to whoever had the seat with this index.
    pub fn arrange(&mut self, order: [usize; 4]) {
        self.seats = order.map(|from| self.seats[from].take()).into();
    }

    /// Notes that a socket client is ready, and says whether they all are.
    pub fn mark_ready(&mut self, seat: Seat) -> bool {
        self.seats[seat.index()].iter_mut().for_each(|it| it.is_ready = true);
        self.seats_where(|it| it.is_socket() && !it.is_ready).next().is_none()
    }

    /// Starts the game, if every seat is taken and every person is there, and says whether it did.
    pub fn start_if_ready(&mut self, is_present: impl Fn(Token) -> bool) -> bool {
        let starts = self.is_waiting
            && (self.is_start_asked || !self.has_sockets())
            && self.seats.iter().all(Option::is_some)
            && self.tokens().all(is_present);
        self.is_waiting &= !starts;
        starts
    }

    pub fn vacate(&mut self, who: Token) {
        for seat in &mut self.seats {
            seat.take_if(|it| it.token() == Some(who));
        }
        // miniTruco clients expect the person who manages the room in the first seat.
        let first = self.people().next().filter(|_| self.has_sockets());
        self.seats.rotate_left(first.map_or(0, Seat::index));
    }

    /// Gives the seat of a person who cannot come back to this player.
    pub fn replace(&mut self, who: Token, player: &str) {
        for occupant in self.seats.iter_mut().flatten().filter(|it| it.token() == Some(who)) {
            let player = player.into();
            occupant.role = Role::Bot { player, is_filler: true, is_stand_in: true, memory: None };
        }
    }

    pub fn forget(&mut self, who: Token) {
        for occupant in self.seats.iter_mut().flatten().filter(|it| it.token() == Some(who)) {
            (occupant.name, occupant.role) = (FORGOTTEN_NAME.into(), Role::Page(Token::FORGOTTEN));
        }
        if self.host == who {
            self.host = Token::FORGOTTEN;
        }
    }

    /// For a game that is decided before it starts.
    pub fn stop_waiting(&mut self) {
        self.is_waiting = false;
    }

    /// Goes back to the waiting room, where the seats that bots were keeping are open again.
    pub fn reopen(&mut self) {
        (self.is_waiting, self.is_start_asked, self.shown) = (true, false, None);
        for seat in &mut self.seats {
            seat.take_if(|it| matches!(it.role, Role::Bot { is_filler: true, .. }));
        }
    }

    /// Counts a finished game, which these seats have won.
    pub fn credit(&mut self, winners: &[Seat]) {
        for (seat, occupant) in Seat::all(self.count()).zip(&mut self.seats) {
            if let Some(occupant) = occupant {
                occupant.wins = occupant.wins.saturating_add(winners.contains(&seat).into());
                occupant.is_ready = false;
            }
        }
    }

    /// Moves everyone one seat on, so that another starts. Socket clients cannot follow that. It
    /// returns how many seats they moved.
    pub fn rotate(&mut self) -> usize {
        let steps = usize::from(!self.has_sockets());
        self.seats.rotate_right(steps);
        self.shown = None;
        steps
    }

    /// Keeps what a bot has learned.
    pub fn remember(&mut self, seat: Seat, learned: Option<Vec<u8>>) {
        if let Some(Occupant { role: Role::Bot { memory, .. }, .. }) = &mut self.seats[seat.index()]
        {
            *memory = learned;
        }
    }
}

/// A shared screen.
impl Seating {
    /// The seat that `who` is due to play: of several, the one on the screen, or else the first asked.
    pub fn due_of(&self, who: Token, game: &Game) -> Option<Seat> {
        let turn = game.turn();
        let own = turn.seats().iter().copied().filter(|&seat| self.token_at(seat) == Some(who));
        own.min_by_key(|&seat| Some(seat) != self.shown).filter(|_| !self.is_waiting)
    }

    /// The seat of `who`, unless that is a screen that several people share.
    pub fn only_seat_of(&self, who: Token) -> Option<Seat> {
        self.seats_of(who).next().filter(|_| self.seats_of(who).count() == 1)
    }

    /// The seat whose view `who` gets.
    pub fn viewer(&self, who: Token) -> Option<Seat> {
        self.seats_of(who).next().and(self.only_seat_of(who).or(self.shown))
    }

    /// Shows this seat's view, or with `None` covers the screen.
    pub fn show(&mut self, seat: Option<Seat>) {
        self.shown = seat;
    }

    /// Follows the turn. With secrets, the screen is covered until the next person at it asks.
    pub fn follow(&mut self, game: &Game) {
        let due = self.due_of(self.host, game);
        let shown = self.shown.filter(|&seat| self.token_at(seat) == Some(self.host));
        self.shown = match game.has_secrets() {
            true => shown.filter(|_| due.is_none() || due == shown),
            false => due.or(shown).or(self.seats_of(self.host).next()),
        };
    }
}
