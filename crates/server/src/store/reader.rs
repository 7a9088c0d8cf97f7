//! The connections that read, beside the one that writes.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use folkplay_core::{Error, Result, message};
use rusqlite::Connection;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use super::{Stored, schema};
use crate::util::lock;

pub struct Reader {
    path: Arc<PathBuf>,
    idle: Arc<Mutex<Vec<Connection>>>,
    /// Apart, so that nobody waits for a table behind another's long read.
    for_quick: Semaphore,
    for_long: Semaphore,
}

impl Reader {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path: path.into(),
            idle: Arc::default(),
            for_quick: Semaphore::new(4),
            for_long: Semaphore::new(1),
        }
    }

    /// For a read whose time does not grow with the database.
    pub async fn quick<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Connection) -> Stored<T> + Send + 'static,
    ) -> Result<T> {
        self.read(&self.for_quick, read).await
    }

    pub async fn long<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Connection) -> Stored<T> + Send + 'static,
    ) -> Result<T> {
        self.read(&self.for_long, read).await
    }

    async fn read<T: Send + 'static>(
        &self,
        permits: &Semaphore,
        read: impl FnOnce(&Connection) -> Stored<T> + Send + 'static,
    ) -> Result<T> {
        let (path, idle, _permit) =
            (Arc::clone(&self.path), Arc::clone(&self.idle), permits.acquire().await);
        let read = move || -> Stored<T> {
            let kept = lock(&idle).pop();
            let mut database = kept.map_or_else(|| schema::open_read_only(&path), Ok)?;
            // So that all its queries see the same moment.
            let found = read(&*database.transaction()?);
            lock(&idle).push(database);
            found
        };
        let why = || message!("unreadable-game", "the game could not be read");
        Ok(spawn_blocking(read).await.map_err(|_| Error::unavailable(why()))??)
    }
}
