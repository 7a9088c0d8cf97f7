//! All the tables of this server. Those in use are in memory, and the rest come back when asked for.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use folkplay_core::{Error, Result, message};
use folkplay_table::messages::{Action, GameId, Listing, Removal, Reply};
use folkplay_table::{Event, ServerSettings, Table, Token};
use tokio::sync::watch;
use tokio::task::spawn_blocking;

use crate::pool::WorkerPools;
use crate::random;
use crate::room::{Room, RoomTask};
use crate::store::games::{self, GameRow, StoredAs, TableAddress};
use crate::store::{Store, lists};
use crate::util::{encode, lock};

const MAX_ROOMS: usize = 25_000;
/// How long a deserted table stays in memory.
const EVICT_AFTER: Duration = Duration::from_secs(600);
const MAX_LISTINGS: usize = 60;

pub struct Rooms {
    pub settings: Arc<ServerSettings>,
    pub store: Arc<Store>,
    pub pools: Arc<WorkerPools>,
    by_id: Mutex<HashMap<String, Arc<Room>>>,
    lobby: watch::Sender<Utf8Bytes>,
}

impl Rooms {
    pub fn new(store: Store, settings: Arc<ServerSettings>) -> Self {
        Self {
            pools: Arc::new(WorkerPools::new(settings.engine_memory)),
            settings,
            store: store.into(),
            by_id: Mutex::default(),
            lobby: watch::Sender::new(encode(&Reply::Lobby { rooms: Vec::new() })),
        }
    }

    /// Opening a table may read a player's files, so it is done off the request threads.
    pub async fn create(
        &self,
        open: impl FnOnce() -> Result<Table> + Send + 'static,
    ) -> Result<Arc<Room>> {
        self.check_capacity()?;
        let why = || message!("table-not-opened", "the table could not be opened");
        let table = spawn_blocking(open).await.map_err(|_| Error::unavailable(why()))??;
        let (row, wants_code) = (GameRow::of(&table), table.is_online());
        let add = move |database: &_| {
            let code = if wants_code { games::free_code(database)? } else { None };
            let address = TableAddress { id: random::id(), code };
            let stored = games::put(database, &address, &row)?;
            Ok((address, stored, row.summary))
        };
        let (address, stored, summary) = self.store.write(add).await?;
        self.store.notify_of(&summary);
        Ok(self.open(address, table, stored, |_| {}))
    }

    pub async fn find(&self, id: &str) -> Result<Option<Arc<Room>>> {
        if let Some(room) = self.in_memory(id) {
            return Ok(Some(room));
        }
        let (id, settings) = (id.to_owned(), Arc::clone(&self.settings));
        let found = self.store.reader.quick(move |it| games::current(it, id, &settings)).await?;
        let Some((address, table, stored)) = found else { return Ok(None) };
        self.check_capacity()?;
        Ok(Some(self.open(address, table, stored, Table::dismiss_sockets)))
    }

    pub fn in_memory(&self, id: &str) -> Option<Arc<Room>> {
        lock(&self.by_id).get(id).cloned()
    }

    /// What `read` makes of a stored game.
    pub async fn read_game<T: Send + 'static>(
        &self,
        game: GameId,
        read: impl FnOnce(&Table) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let settings = Arc::clone(&self.settings);
        self.store.reader.quick(move |it| Ok(read(&games::find(it, &game, &settings)?)?)).await
    }

    /// Codes are short, so they lead only to a table that is waiting for players.
    pub async fn find_by_code(&self, code: &str) -> Result<Option<Arc<Room>>> {
        let Ok(code) = code.replace(' ', "").parse() else { return Ok(None) };
        let id = self.store.reader.quick(move |it| games::waiting_under(it, code)).await?;
        let Some(id) = id else { return Ok(None) };
        self.find(&id).await
    }

    /// Takes an unfinished game off the list of `who`. If it has been finished since they saw the
    /// list, they get the list again.
    pub async fn remove(&self, who: Token, game: GameId) -> Result<Reply> {
        let id = game.clone();
        match self.read_game(game.clone(), move |it| Ok(it.summary().removal(who))).await? {
            None => return self.store.reader.quick(move |it| lists::history(it, who, 0)).await,
            Some(Removal::Delete) if self.close(&game.table) => {
                self.store.write(move |it| games::delete(it, &id)).await?
            }
            Some(Removal::Vacate) => {
                if let Some(room) = self.find(&game.table).await? {
                    room.send(Event::Act(who, Action::Leave)).await?;
                }
            }
            Some(_) => self.store.write(move |it| games::unlist(it, &id, who)).await?,
        }
        Ok(Reply::Removed { game })
    }

    /// Drops a table from memory, unless somebody is at it, and says whether it is gone.
    pub fn close(&self, id: &str) -> bool {
        let mut rooms = lock(&self.by_id);
        let is_in_use = rooms.get(id).is_some_and(|room| Arc::strong_count(room) > 1);
        if !is_in_use {
            rooms.remove(id);
        }
        !is_in_use
    }

    /// `change` is made to the table as it was stored, and is stored with its first event.
    fn open(
        &self,
        address: TableAddress,
        mut table: Table,
        stored: StoredAs,
        change: fn(&mut Table),
    ) -> Arc<Room> {
        let (store, pools) = (Arc::clone(&self.store), Arc::clone(&self.pools));
        let saved = table.save_point();
        change(&mut table);
        let (id, task) =
            (address.id.clone(), RoomTask::new(address, table, (saved, stored), store, pools));
        Arc::clone(lock(&self.by_id).entry(id).or_insert_with(|| Arc::new(Room::open(task))))
    }

    fn check_capacity(&self) -> Result<()> {
        let is_full = || lock(&self.by_id).len() >= MAX_ROOMS;
        if is_full() {
            self.evict_empty(Duration::from_secs(1));
        }
        let most = MAX_ROOMS;
        let why =
            || message!("tables-in-use", "all {most} tables are in use; try again later", most);
        if is_full() { Err(Error::unavailable(why())) } else { Ok(()) }
    }

    /// A table that nobody holds is suspended, so it has nothing more to store.
    fn evict_empty(&self, after: Duration) {
        let is_idle = |room: &Room| room.empty_since().is_some_and(|it| it.elapsed() >= after);
        lock(&self.by_id).retain(|_, room| Arc::strong_count(room) > 1 || !is_idle(room));
    }

    /// The public tables: first those with a seat to take.
    pub fn listings(&self) -> Vec<Arc<Listing>> {
        let mut listings: Vec<_> =
            lock(&self.by_id).values().filter_map(|it| it.listing()).collect();
        listings.sort_unstable_by(|a, b| (b.waiting, &a.id).cmp(&(a.waiting, &b.id)));
        listings
    }

    /// The lobby as it stands, and each change to it.
    pub fn lobby(&self) -> watch::Receiver<Utf8Bytes> {
        let mut lobby = self.lobby.subscribe();
        lobby.mark_changed();
        lobby
    }

    pub async fn housekeeping(self: Arc<Self>) {
        for second in (0..3600).cycle() {
            tokio::time::sleep(Duration::from_secs(1)).await;
            if second == 0 {
                // The store warns of a failure, and the next hour will do.
                let _ = self.store.write(games::clear_empty_rooms).await;
            }
            self.evict_empty(EVICT_AFTER);
            let rooms =
                self.listings().into_iter().take(MAX_LISTINGS).map(Arc::unwrap_or_clone).collect();
            let text = encode(&Reply::Lobby { rooms });
            self.lobby.send_if_modified(|old| std::mem::replace(old, text) != *old);
        }
    }
}
