//! All the tables of this server. Those in use are in memory, and the rest come back when asked for.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use folkplay_core::{Error, Result, message};
use folkplay_table::messages::{Action, GameId, Listing, Removal, Reply};
use folkplay_table::{Event, House, Table, Token};
use tokio::sync::watch;
use tokio::task::spawn_blocking;

use crate::chance;
use crate::pool::Thinkers;
use crate::records::Records;
use crate::room::Room;
use crate::store::{self, Row, Sign, Store};
use crate::util::{encode, lock};

const MAX_ROOMS: usize = 10_000;
/// How long a deserted table stays in memory.
const LINGERING: Duration = Duration::from_secs(600);
const LONGEST_LOBBY: usize = 60;

pub struct Rooms {
    pub house: Arc<House>,
    pub records: Records,
    pub store: Store,
    pub thinkers: Arc<Thinkers>,
    by_id: Mutex<HashMap<String, Arc<Room>>>,
    lobby: watch::Sender<Utf8Bytes>,
}

impl Rooms {
    pub fn new(store: Store, house: Arc<House>) -> Self {
        Self {
            records: Records::new(store.path(), Arc::clone(&house)),
            thinkers: Arc::new(Thinkers::new(house.engine_memory)),
            house,
            store,
            by_id: Mutex::default(),
            lobby: watch::Sender::new(encode(&Reply::Lobby { rooms: Vec::new() })),
        }
    }

    /// Laying a table may read a player's files, so it is done off the request threads.
    pub async fn create(
        &self,
        lay: impl FnOnce() -> Result<Table> + Send + 'static,
    ) -> Result<Arc<Room>> {
        self.make_room()?;
        let laid = spawn_blocking(lay).await;
        let table = laid.map_err(|_| {
            Error::unavailable(message!("table-not-opened", "the table could not be opened"))
        })??;
        let row = Row::of(&table);
        let sign = self.store.add(chance::table_id(), row.clone(), table.is_online()).await?;
        Ok(self.open(sign, (table, row)))
    }

    pub async fn find(&self, id: &str) -> Result<Option<Arc<Room>>> {
        if let Some(room) = lock(&self.by_id).get(id) {
            return Ok(Some(Arc::clone(room)));
        }
        let Some((sign, mut table)) = self.records.table(id.into()).await? else { return Ok(None) };
        self.make_room()?;
        let row = Row::of(&table);
        table.dismiss_sockets();
        Ok(Some(self.open(sign, (table, row))))
    }

    /// Codes are short, so they lead only to a table that is waiting for players.
    pub async fn find_by_code(&self, code: &str) -> Result<Option<Arc<Room>>> {
        let Ok(code) = code.replace(' ', "").parse() else { return Ok(None) };
        match self.records.waiting_under(code).await? {
            Some(id) => self.find(&id).await,
            None => Ok(None),
        }
    }

    /// Takes an unfinished game off the list of `who`. If it has been finished since they saw the
    /// list, they get the list again.
    pub async fn remove(&self, who: Token, game: GameId) -> Result<Reply> {
        match self.records.removal(who, game.clone()).await? {
            None => return self.records.history(who, 0).await,
            Some(Removal::Delete) if self.close(&game.table) => {
                self.store.delete(game.clone()).await?
            }
            Some(Removal::Vacate) => {
                if let Some(room) = self.find(&game.table).await? {
                    room.tell(Event::Act(who, Action::Leave)).await?;
                }
            }
            Some(_) => self.store.unlist(game.clone(), who).await?,
        }
        Ok(Reply::Removed { game })
    }

    /// Drops a table from memory, unless somebody is at it, and says whether it is gone.
    fn close(&self, id: &str) -> bool {
        let mut rooms = lock(&self.by_id);
        let is_in_use = rooms.get(id).is_some_and(|room| Arc::strong_count(room) > 1);
        if !is_in_use {
            rooms.remove(id);
        }
        !is_in_use
    }

    fn open(&self, sign: Sign, table: (Table, Row)) -> Arc<Room> {
        let (store, thinkers) = (self.store.clone(), Arc::clone(&self.thinkers));
        let mut rooms = lock(&self.by_id);
        let room = rooms.entry(sign.id.clone());
        Arc::clone(room.or_insert_with(|| Arc::new(Room::open(sign, table, store, thinkers))))
    }

    fn make_room(&self) -> Result<()> {
        let is_full = || lock(&self.by_id).len() >= MAX_ROOMS;
        if is_full() {
            self.forget_deserted(Duration::from_secs(1));
        }
        match is_full() {
            true => Err(Error::unavailable(message!(
                "tables-in-use",
                "all {most} tables are in use; try again later",
                most = MAX_ROOMS
            ))),
            false => Ok(()),
        }
    }

    /// A table that nobody holds stands still, so it has nothing more to store.
    fn forget_deserted(&self, after: Duration) {
        let is_idle = |room: &Room| room.deserted_since().is_some_and(|it| it.elapsed() >= after);
        lock(&self.by_id).retain(|_, room| Arc::strong_count(room) > 1 || !is_idle(room));
    }

    /// The public tables: first those with a seat to take.
    pub fn listings(&self) -> Vec<Listing> {
        let mut listings: Vec<_> =
            lock(&self.by_id).values().filter_map(|it| it.listing()).collect();
        listings.sort_by(|a, b| (b.waiting, &a.id).cmp(&(a.waiting, &b.id)));
        listings
    }

    /// The lobby as it stands, and each change to it.
    pub fn lobby(&self) -> watch::Receiver<Utf8Bytes> {
        let mut lobby = self.lobby.subscribe();
        lobby.mark_changed();
        lobby
    }

    pub async fn keep_tidy(self: Arc<Self>) {
        for second in (0..3600).cycle() {
            tokio::time::sleep(Duration::from_secs(1)).await;
            if second == 0 {
                // The store warns of a failure, and the next hour will do.
                let _ = self.store.write(store::clear_empty_rooms).await;
            }
            self.forget_deserted(LINGERING);
            let mut rooms = self.listings();
            rooms.truncate(LONGEST_LOBBY);
            let text = encode(&Reply::Lobby { rooms });
            self.lobby.send_if_modified(|old| std::mem::replace(old, text) != *old);
        }
    }
}
