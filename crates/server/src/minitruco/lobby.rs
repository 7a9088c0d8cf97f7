//! What all miniTruco clients share: opening tables for them, and finding them seats.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use folkplay_core::{Error, Result, Spec};
use folkplay_table::messages::{Access, Listing, Pace, Setup};
use folkplay_table::{Event, SocketAction};
use folkplay_truco::minitruco::{Dialect, letter_of};

use super::seated::SeatedClient;
use crate::random;
use crate::room::Room;
use crate::rooms::Rooms;
use crate::store::people;
use crate::util::lock;

/// The 2011 dialect has this many fixed rooms.
pub const ROOMS: usize = 10;
/// The tests play whole matches, so their bots do not wait.
const THINK_MS: u32 = if cfg!(test) { 10 } else { 500 };
const PACE: Pace = if cfg!(test) { Pace::Instant } else { Pace::Brisk };

/// What all the clients share.
pub struct Lobby {
    pub rooms: Arc<Rooms>,
    /// The ids of the tables behind the old dialect's rooms.
    pub numbered: Mutex<[String; ROOMS]>,
    /// Holding this keeps two clients from each opening the table that the other is looking for.
    pub seating_lock: tokio::sync::Mutex<()>,
    /// The old dialect's, in lower case.
    pub names: Mutex<HashSet<String>>,
    /// Each of today's clients holds a clone.
    pub online: Arc<()>,
}

impl Lobby {
    pub fn new(rooms: Arc<Rooms>) -> Self {
        let (numbered, seating_lock, names, online) = Default::default();
        Self { rooms, numbered, seating_lock, names, online }
    }

    /// Opens a table with this client in its first seat.
    pub async fn open_table(
        &self,
        game: Spec,
        seats: usize,
        access: Access,
        name: &str,
        dialect: Dialect,
    ) -> Result<SeatedClient> {
        let (token, settings, name) =
            (random::token(), Arc::clone(&self.rooms.settings), name.to_owned());
        let setup = Setup {
            think_ms: THINK_MS,
            pace: PACE,
            ..Setup::new(game.to_string(), vec![None; seats], access)
        };
        let open_table = move || {
            let mut table = setup.open(token, settings, random::rng())?;
            table.handle(Event::Socket(token, SocketAction::Sit(name)), Default::default())?;
            Ok(table)
        };
        SeatedClient::arrive(&self.rooms.create(open_table).await?, token, dialect).await
    }

    /// Seats a client at a table whose game its protocol can express.
    pub async fn join(
        &self,
        room: &Arc<Room>,
        seats: usize,
        name: &str,
        dialect: Dialect,
    ) -> Result<SeatedClient> {
        let mut seated = SeatedClient::arrive(room, random::token(), dialect).await?;
        let table = seated.table();
        let is_fit = table.seats.len() == seats
            && table.position.is_none()
            && table.seats.iter().all(|seat| seat.clock.is_none())
            && self.is_numbered(&room.address.id) == (dialect == Dialect::Of2011)
            && mode_of(&table.game).is_some();
        if !is_fit || table.seats.iter().all(|seat| seat.name.is_empty()) {
            return Err(Error::illegal("that table is not for miniTruco"));
        }
        seated.sit(name).await.map(|()| seated)
    }

    /// Clients are guests, so none may use a name that a member has claimed.
    pub async fn is_claimed(&self, name: &str) -> bool {
        let name = name.to_owned();
        !matches!(
            self.rooms.store.reader.quick(move |it| people::by_name(it, &name)).await,
            Ok(None)
        )
    }

    /// The dialects start a match in different ways, so they share no room.
    fn is_numbered(&self, id: &str) -> bool {
        lock(&self.numbered).iter().any(|it| it == id)
    }

    /// The public tables with a seat for one of today's clients, each with its mode.
    pub fn waiting(&self) -> Vec<(&'static str, Arc<Listing>)> {
        let is_open =
            |it: &Arc<Listing>| it.waiting && it.names.len() == 4 && it.names.contains(&None);
        let is_fit =
            |it: &Arc<Listing>| it.clock.is_none() && !it.rated && !self.is_numbered(&it.id);
        let listings = self.rooms.listings().into_iter().filter(is_open).filter(is_fit);
        listings.filter_map(|it| Some((mode_of(&it.game)?, it))).collect()
    }
}

pub fn mode_of(game: &str) -> Option<&'static str> {
    letter_of(&game.parse().ok()?)
}
