//! A table that is in use, as its visitors and the lobby have it.

mod keeper;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use folkplay_core::{Error, Result, message};
use folkplay_table::messages::Listing;
use folkplay_table::{Event, Table, Token};
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{broadcast, mpsc, oneshot};
use tokio::time::Instant;

pub use self::keeper::Update;
use self::keeper::{Command, Keeper, Status, Watcher};
use crate::pool::Thinkers;
use crate::store::{Row, Sign, Store};
use crate::util::lock;

pub struct Room {
    pub sign: Sign,
    inbox: mpsc::UnboundedSender<Command>,
    status: Arc<Mutex<Status>>,
}

impl Room {
    /// Starts keeping a table, given with what the database has of it, until the room is dropped.
    pub fn open(sign: Sign, table: (Table, Row), store: Store, thinkers: Arc<Thinkers>) -> Self {
        let (inbox, commands) = mpsc::unbounded_channel();
        let status =
            Arc::new(Mutex::new(Status { listing: None, deserted_since: Some(Instant::now()) }));
        let keeper = Keeper::new(sign.clone(), table, store, thinkers, Arc::clone(&status));
        tokio::spawn(keeper.run(commands));
        Self { sign, inbox, status }
    }

    /// Follows the table from now on. Past `backlog` unread updates, the oldest are dropped.
    pub fn visit(self: &Arc<Self>, token: Token, backlog: usize) -> Visit {
        static VISITS: AtomicU64 = AtomicU64::new(0);
        let number = VISITS.fetch_add(1, Ordering::Relaxed);
        let (sender, updates) = broadcast::channel(backlog);
        let _ = self.inbox.send(Command::Arrive(Watcher { number, token, updates: sender }));
        Visit { room: Arc::clone(self), number, updates }
    }

    /// Returns once the event is stored and its updates are sent.
    pub async fn tell(&self, event: Event) -> Result<()> {
        let (done, outcome) = oneshot::channel();
        let _ = self.inbox.send(Command::Tell(Box::new(event), done));
        outcome.await.unwrap_or_else(|_| {
            Err(Error::unavailable(message!("table-stopped", "this table has stopped")))
        })
    }

    pub fn listing(&self) -> Option<Listing> {
        lock(&self.status).listing.clone()
    }

    pub fn deserted_since(&self) -> Option<Instant> {
        lock(&self.status).deserted_since
    }
}

/// Somebody's presence at a table, until it is dropped.
pub struct Visit {
    pub room: Arc<Room>,
    number: u64,
    updates: broadcast::Receiver<Arc<Update>>,
}

impl Visit {
    pub async fn next(&mut self) -> Option<Arc<Update>> {
        loop {
            match self.updates.recv().await {
                Ok(update) => return Some(update),
                Err(RecvError::Lagged(_)) => {}
                Err(RecvError::Closed) => return None,
            }
        }
    }

    pub fn has_news(&self) -> bool {
        !self.updates.is_empty()
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let _ = self.room.inbox.send(Command::Depart(self.number));
    }
}
