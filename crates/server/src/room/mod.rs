//! A table that is in memory. `Room` is the handle of the task that owns it.

mod task;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use folkplay_core::{Error, Result, message};
use folkplay_table::messages::Listing;
use folkplay_table::{Event, Token};
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{broadcast, mpsc, oneshot};
use tokio::time::Instant;

use self::task::{Command, Status, Subscriber};
pub use self::task::{RoomTask, Update};
use crate::store::games::TableAddress;
use crate::util::lock;

pub struct Room {
    pub address: TableAddress,
    inbox: mpsc::UnboundedSender<Command>,
    status: Arc<Mutex<Status>>,
}

pub fn stopped() -> Error {
    Error::unavailable(message!("table-stopped", "this table has stopped"))
}

impl Room {
    /// Spawns the task, which ends when the room is dropped.
    pub fn open(task: RoomTask) -> Self {
        let (inbox, commands) = mpsc::unbounded_channel();
        let room = Self { address: task.address.clone(), inbox, status: Arc::clone(&task.status) };
        tokio::spawn(task.run(commands));
        room
    }

    /// Follows the table from now on. Past `backlog` unread updates, the oldest are dropped.
    pub fn subscribe(self: &Arc<Self>, token: Token, backlog: usize) -> Subscription {
        static SUBSCRIPTIONS: AtomicU64 = AtomicU64::new(0);
        let number = SUBSCRIPTIONS.fetch_add(1, Ordering::Relaxed);
        let (sender, updates) = broadcast::channel(backlog);
        let _ = self.inbox.send(Command::Subscribe(Subscriber { number, token, updates: sender }));
        Subscription { room: Arc::clone(self), number, updates }
    }

    /// Returns once the event is stored and its updates are sent.
    pub async fn send(&self, event: Event) -> Result<()> {
        let (done, outcome) = oneshot::channel();
        let _ = self.inbox.send(Command::Handle(Box::new(event), done));
        outcome.await.map_err(|_| stopped())?
    }

    pub fn listing(&self) -> Option<Arc<Listing>> {
        lock(&self.status).listing.clone()
    }

    pub fn empty_since(&self) -> Option<Instant> {
        lock(&self.status).empty_since
    }
}

/// Somebody's presence at a table, until it is dropped.
pub struct Subscription {
    pub room: Arc<Room>,
    number: u64,
    updates: broadcast::Receiver<Arc<Update>>,
}

impl Subscription {
    pub async fn next(&mut self) -> Option<Arc<Update>> {
        loop {
            match self.updates.recv().await {
                Ok(update) => return Some(update),
                Err(RecvError::Lagged(_)) => {}
                Err(RecvError::Closed) => return None,
            }
        }
    }

    pub fn has_updates(&self) -> bool {
        !self.updates.is_empty()
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let _ = self.room.inbox.send(Command::Unsubscribe(self.number));
    }
}
