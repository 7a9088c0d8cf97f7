//! A table that is in use, as its visitors and the lobby have it.

mod keeper;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use axum::extract::ws::Utf8Bytes;
use folkplay_core::{Error, Result, Seat, message};
use folkplay_table::messages::{Listing, Reply, Snapshot};
use folkplay_table::{Event, Table, Token};
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{broadcast, mpsc, oneshot};
use tokio::time::Instant;

use self::keeper::{Command, Keeper, Watcher};
use crate::lock;
use crate::pool::Thinkers;
use crate::store::{Row, Store};
use crate::websocket::encode;

pub struct Room {
    pub sign: Sign,
    inbox: mpsc::UnboundedSender<Command>,
    status: Arc<Mutex<Status>>,
}

/// What a table is found by.
#[derive(Clone)]
pub struct Sign {
    pub id: String,
    pub code: Option<u32>,
}

struct Status {
    listing: Option<Listing>,
    deserted_since: Option<Instant>,
}

/// The table after a change, as one visitor may see it.
pub struct Update {
    sign: Sign,
    pub table: Snapshot,
    /// Why play is held up.
    pub trouble: Option<Error>,
    /// The seat whose client has just called everyone back to the waiting room.
    pub recalled_by: Option<Seat>,
    text: OnceLock<Utf8Bytes>,
}

impl Update {
    /// The message for a page. It is written once, however many are watching.
    pub fn text(&self) -> Utf8Bytes {
        let reply = || Reply::Table {
            id: self.sign.id.clone(),
            code: self.sign.code.map(|code| code.to_string()),
            table: Box::new(self.table.clone()),
            trouble: self.trouble.as_ref().map(Into::into),
        };
        self.text.get_or_init(|| encode(&reply())).clone()
    }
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
    pub async fn tell(&self, event: Event) -> Result<()> {
        self.room.tell(event).await
    }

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
