//! miniTruco's clients, as people at the same tables as everyone else.
//!
//! [`line`] is the socket, [`guest`] a client's place at a table, and [`today`] and [`old`] are the
//! rooms of the two dialects. The match itself is told by Truco's own narrator.

mod guest;
mod line;
mod names;
mod old;
mod today;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use folkplay_core::{Error, Result, Spec};
use folkplay_table::messages::{Access, Listing, Pace, Setup};
use folkplay_table::{Event, Order};
use folkplay_truco::minitruco::{Dialect, letter_of};
use tokio::net::TcpStream;

use self::guest::Guest;
use self::line::Line;
use crate::gate::Pass;
use crate::room::Room;
use crate::rooms::Rooms;
use crate::{chance, lock};

const THINK_MS: u32 = 500;

/// What all the clients share.
pub struct Hall {
    rooms: Arc<Rooms>,
    /// The ids of the tables behind the old dialect's rooms.
    numbered: Mutex<[String; old::ROOMS]>,
    /// Holding this keeps two clients from each laying the table that the other is looking for.
    door: tokio::sync::Mutex<()>,
    /// The old dialect's, in lower case.
    names: Mutex<HashSet<String>>,
    /// Each of today's clients holds a clone.
    online: Arc<()>,
}

impl Hall {
    pub fn new(rooms: Arc<Rooms>) -> Self {
        Self {
            rooms,
            numbered: Mutex::default(),
            door: Default::default(),
            names: Mutex::default(),
            online: Arc::default(),
        }
    }

    pub async fn attend(self: Arc<Self>, dialect: Dialect, stream: TcpStream, pass: Option<Pass>) {
        let mut line = Line::new(stream, dialect);
        match (pass, dialect) {
            (None, _) => line.close_with("! T Servidor lotado. Tente mais tarde.").await,
            (Some(pass), Dialect::Today) => today::attend(self, line, pass).await,
            (Some(pass), Dialect::Of2011) => old::attend(self, line, pass).await,
        }
    }

    /// Lays a table with this client in its first seat.
    async fn lay(
        &self,
        game: Spec,
        seats: usize,
        access: Access,
        name: &str,
        dialect: Dialect,
    ) -> Result<Guest> {
        let (token, house, name) =
            (chance::token(), Arc::clone(&self.rooms.house), name.to_owned());
        let (game, seats) = (game.to_string(), vec![None; seats]);
        let setup = Setup {
            game,
            position: None,
            moves: Vec::new(),
            seats,
            think_ms: THINK_MS,
            pace: Pace::Brisk,
            access,
            clock: None,
        };
        let lay = move || {
            let mut table = setup.open(token, house, chance::fresh())?;
            table.handle(Event::Order(token, Order::Sit(name)), Default::default())?;
            Ok(table)
        };
        Guest::arrive(&self.rooms.create(lay).await?, token, dialect).await
    }

    /// Seats a client at a table whose game its protocol can tell of.
    async fn join(
        &self,
        room: &Arc<Room>,
        seats: usize,
        name: &str,
        dialect: Dialect,
    ) -> Result<Guest> {
        let mut guest = Guest::arrive(room, chance::token(), dialect).await?;
        let table = guest.table();
        let is_fit = table.seats.len() == seats
            && table.position.is_none()
            && table.seats.iter().all(|seat| seat.clock.is_none())
            && self.is_numbered(&room.sign.id) == (dialect == Dialect::Of2011)
            && mode_of(&table.game).is_some();
        if !is_fit || table.seats.iter().all(|seat| seat.name.is_empty()) {
            return Err(Error::illegal("that table is not for miniTruco"));
        }
        guest.sit(name).await.map(|()| guest)
    }

    /// The dialects start a match in different ways, so they share no room.
    fn is_numbered(&self, id: &str) -> bool {
        lock(&self.numbered).iter().any(|it| it == id)
    }

    /// The public tables with a seat for one of today's clients, each with its mode.
    fn waiting(&self) -> Vec<(&'static str, Listing)> {
        let is_open = |it: &Listing| it.waiting && it.names.len() == 4 && it.names.contains(&None);
        let is_fit = |it: &Listing| it.clock.is_none() && !self.is_numbered(&it.id);
        let listings = self.rooms.listings().into_iter().filter(is_open).filter(is_fit);
        listings.filter_map(|it| Some((mode_of(&it.game)?, it))).collect()
    }
}

fn mode_of(game: &str) -> Option<&'static str> {
    letter_of(&game.parse().ok()?)
}
