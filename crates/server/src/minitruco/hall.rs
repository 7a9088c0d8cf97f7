//! What all miniTruco clients share: opening tables for them, and finding them seats.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use folkplay_core::{Error, Result, Spec};
use folkplay_table::messages::{Access, Listing, Pace, Setup};
use folkplay_table::{Event, Order};
use folkplay_truco::minitruco::{Dialect, letter_of};

use super::guest::Guest;
use crate::chance;
use crate::room::Room;
use crate::rooms::Rooms;
use crate::util::lock;

/// The 2011 dialect has this many fixed rooms.
pub const ROOMS: usize = 10;
const THINK_MS: u32 = 500;

/// What all the clients share.
pub struct Hall {
    pub rooms: Arc<Rooms>,
    /// The ids of the tables behind the old dialect's rooms.
    pub numbered: Mutex<[String; ROOMS]>,
    /// Holding this keeps two clients from each laying the table that the other is looking for.
    pub door: tokio::sync::Mutex<()>,
    /// The old dialect's, in lower case.
    pub names: Mutex<HashSet<String>>,
    /// Each of today's clients holds a clone.
    pub online: Arc<()>,
}

impl Hall {
    pub fn new(rooms: Arc<Rooms>) -> Self {
        let (numbered, door, names, online) = Default::default();
        Self { rooms, numbered, door, names, online }
    }

    /// Lays a table with this client in its first seat.
    pub async fn lay(
        &self,
        game: Spec,
        seats: usize,
        access: Access,
        name: &str,
        dialect: Dialect,
    ) -> Result<Guest> {
        let (token, house, name) =
            (chance::token(), Arc::clone(&self.rooms.house), name.to_owned());
        let (game, position, moves) = (game.to_string(), None, Vec::new());
        let (seats, think_ms, pace) = (vec![None; seats], THINK_MS, Pace::Brisk);
        let setup = Setup { game, position, moves, seats, think_ms, pace, access, clock: None };
        let lay = move || {
            let mut table = setup.open(token, house, chance::fresh())?;
            table.handle(Event::Order(token, Order::Sit(name)), Default::default())?;
            Ok(table)
        };
        Guest::arrive(&self.rooms.create(lay).await?, token, dialect).await
    }

    /// Seats a client at a table whose game its protocol can tell of.
    pub async fn join(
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
    pub fn waiting(&self) -> Vec<(&'static str, Listing)> {
        let is_open = |it: &Listing| it.waiting && it.names.len() == 4 && it.names.contains(&None);
        let is_fit = |it: &Listing| it.clock.is_none() && !self.is_numbered(&it.id);
        let listings = self.rooms.listings().into_iter().filter(is_open).filter(is_fit);
        listings.filter_map(|it| Some((mode_of(&it.game)?, it))).collect()
    }
}

pub fn mode_of(game: &str) -> Option<&'static str> {
    letter_of(&game.parse().ok()?)
}
