//! The database. One thread writes it, and the queued writes share one commit.
//!
//! The modules below hold all the SQL, as functions of a connection. Those that write are run by
//! [`Store::write`], and the others by the [`Reader`].

pub mod games;
pub mod lists;
pub mod people;
pub mod ratings;
mod reader;
pub mod schema;
pub mod tournaments;
mod version_2;

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant, SystemTime};

use folkplay_core::{Error, Result, message};
use folkplay_table::{Summary, Token};
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Row, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::oneshot;

pub use self::reader::Reader;
use crate::log;
use crate::watchers::Watchers;

/// The database, in the data folder.
pub const FILE: &str = "folkplay.db";
/// How soon a change that `folkplay club` has made is noticed.
const OUTSIDE_CHANGES_EVERY: Duration = Duration::from_millis(500);

/// The least time from a shared commit to the next. A busy server spends far less on fewer flushes.
const COMMIT_EVERY: Duration = Duration::from_millis(10);

/// Seconds since 1970.
pub fn now() -> u32 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as u32)
}

pub enum StoreError {
    /// It fails the whole commit.
    Database(rusqlite::Error),
    /// It fails only its own change, which must not have written anything yet.
    Refused(Error),
}

pub type Stored<T> = std::result::Result<T, StoreError>;

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Database(error)
    }
}

impl From<Error> for StoreError {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Database(error) => schema::explain(error),
            StoreError::Refused(error) => error,
        }
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored has only strings for keys")
}

fn json_at<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    Ok(serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(FromSqlError::other)?)
}

fn token_at(row: &Row<'_>, column: usize) -> rusqlite::Result<Token> {
    Ok(Token::try_from(row.get::<_, String>(column)?).map_err(|_| FromSqlError::InvalidType)?)
}

type Outcome = Box<dyn Any + Send>;
type Change = Box<dyn FnOnce(&Connection) -> Stored<Outcome> + Send>;
type PendingWrite = (Change, oneshot::Sender<Result<Outcome>>);

pub struct Store {
    pub reader: Reader,
    /// For a change in who somebody is, or in what they may do.
    pub people: Arc<Watchers<Token>>,
    pub tournaments: Arc<Watchers<String>>,
    writes: mpsc::Sender<PendingWrite>,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Self> {
        let (lock, path) = (lock_folder(folder)?, folder.join(FILE));
        let database = schema::open(&path, schema::MIGRATIONS)?;
        let ((writes, inbox), people) = (mpsc::channel(), Arc::<Watchers<_>>::default());
        let tournaments = Arc::<Watchers<_>>::default();
        let (everyone, everything) = (Arc::clone(&people), Arc::clone(&tournaments));
        std::thread::spawn(move || {
            let _lock = lock;
            write_batches(database, &inbox, || {
                everyone.notify_all();
                everything.notify_all();
            });
        });
        Ok(Self { reader: Reader::new(path), people, tournaments, writes })
    }

    /// Tells those whom a game concerns that it has been stored.
    pub fn notify_of(&self, game: &Summary) {
        game.pairing
            .iter()
            .filter(|_| game.result.is_some())
            .for_each(|it| self.tournaments.notify(&it.tournament));
        game.members
            .iter()
            .filter(|_| game.is_rated_in_play())
            .for_each(|who| self.people.notify(who));
    }

    /// Returns once the change is on the disk.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> Stored<T> + Send + 'static,
    ) -> Result<T> {
        let (done, outcome) = oneshot::channel();
        let _ = self
            .writes
            .send((Box::new(|database| Ok(Box::new(change(database)?) as Outcome)), done));
        let why = || message!("database-stopped", "the database has stopped");
        let outcome = outcome.await.map_err(|_| Error::unavailable(why()))??;
        Ok(*outcome.downcast().expect("it is what the change gave"))
    }
}

/// Keeps a second server out, since each would overwrite the other's tables.
fn lock_folder(folder: &Path) -> Result<File> {
    let path = folder.join("serve.lock");
    let refuse = |why: String| Error::unavailable(format!("{}: {why}", folder.display()));
    let file = fs::create_dir_all(folder).and_then(|()| File::create(&path));
    let file = file.map_err(|error| refuse(format!("cannot write to the data folder: {error}")))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(refuse(
            "another Folkplay server is using this data folder; use that one, or give another --data".into(),
        )),
        // Some file systems have no locks.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

fn write_batches(
    mut database: Connection,
    inbox: &mpsc::Receiver<PendingWrite>,
    on_outside_change: impl Fn(),
) {
    // Only another connection's commit changes it.
    let version = |it: &Connection| {
        it.pragma_query_value(None, "data_version", |row| row.get::<_, i64>(0)).ok()
    };
    let (mut last_error, mut last_version, mut checked) =
        (None, version(&database), Instant::now());
    loop {
        if checked.elapsed() >= OUTSIDE_CHANGES_EVERY {
            checked = Instant::now();
            if std::mem::replace(&mut last_version, version(&database)) != last_version {
                on_outside_change();
            }
        }
        let first = match inbox.recv_timeout(OUTSIDE_CHANGES_EVERY) {
            Ok(first) => first,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let next_commit = Instant::now() + COMMIT_EVERY;
        let (changes, waiting): (Vec<_>, Vec<_>) =
            [first].into_iter().chain(inbox.try_iter()).unzip();
        let is_busy = changes.len() > 2;
        let outcomes = commit(&mut database, changes).map_err(schema::explain);
        let error = outcomes.as_ref().err().cloned();
        let new = error.iter().filter(|_| error != last_error);
        new.for_each(|it| log::failed("database failed", &it.to_string(), None));
        last_error = error;
        match outcomes {
            Ok(outcomes) => {
                waiting.into_iter().zip(outcomes).for_each(|(done, it)| _ = done.send(it))
            }
            Err(error) => waiting.into_iter().for_each(|done| _ = done.send(Err(error.clone()))),
        }
        if is_busy {
            std::thread::sleep(next_commit.saturating_duration_since(Instant::now()));
        }
    }
}

fn commit(
    database: &mut Connection,
    changes: Vec<Change>,
) -> rusqlite::Result<Vec<Result<Outcome>>> {
    let batch = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let outcome = |change: Change| match change(&batch) {
        Ok(outcome) => Ok(Ok(outcome)),
        Err(StoreError::Refused(error)) => Ok(Err(error)),
        Err(StoreError::Database(error)) => Err(error),
    };
    let outcomes = changes.into_iter().map(outcome).collect::<rusqlite::Result<_>>()?;
    batch.commit().map(|()| outcomes)
}
