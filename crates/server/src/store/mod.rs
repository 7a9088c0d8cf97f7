//! Writing to the database. One thread does it all, and the queued writes share one commit.

pub mod schema;

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::SystemTime;

use folkplay_core::{Error, Result, message};
use folkplay_table::messages::GameId;
use folkplay_table::{Table, Token};
use rusqlite::{Connection, params};
use tokio::sync::oneshot;

use crate::{log, random};

/// The database, in the data folder.
pub const FILE: &str = "folkplay.db";
/// As miniTruco's have five digits, so that its clients can join any table.
const CODES: std::ops::Range<u32> = 10_000..100_000;

/// What a table is found by.
#[derive(Clone)]
pub struct TableAddress {
    pub id: String,
    pub code: Option<u32>,
}

/// One game of a table, as it is stored.
#[derive(Clone, PartialEq)]
pub struct GameRow {
    round: u32,
    is_waiting: bool,
    pub is_over: bool,
    in_study: bool,
    members: Vec<Token>,
    state: String,
}

impl GameRow {
    pub fn of(table: &Table) -> Self {
        Self {
            round: table.round(),
            is_waiting: table.is_waiting(),
            is_over: table.is_over(),
            in_study: table.is_in_study(),
            members: table.members(),
            state: table.save(),
        }
    }
}

/// Seconds since 1970.
pub fn now() -> u32 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as u32)
}

/// A table's code lapses a day after its last change. Those of tables changed since this time hold.
pub fn code_cutoff() -> u32 {
    now().saturating_sub(24 * 3600)
}

/// A change gives a table's code, if it chose one.
type Change = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Option<u32>> + Send>;
type PendingWrite = (Change, oneshot::Sender<Result<Option<u32>>>);

#[derive(Clone)]
pub struct Store {
    pub path: Arc<Path>,
    writes: mpsc::Sender<PendingWrite>,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Self> {
        let (lock, path) = (lock_folder(folder)?, folder.join(FILE));
        let database = schema::open(&path, schema::MIGRATIONS)?;
        let (writes, inbox) = mpsc::channel();
        std::thread::spawn(move || {
            let _lock = lock;
            write_batches(database, &inbox);
        });
        Ok(Self { path: path.into(), writes })
    }

    /// Returns once the change is on the disk.
    pub async fn write(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<Option<u32>> + Send + 'static,
    ) -> Result<Option<u32>> {
        let (done, outcome) = oneshot::channel();
        let _ = self.writes.send((Box::new(change), done));
        let why = || message!("database-stopped", "the database has stopped");
        outcome.await.map_err(|_| Error::unavailable(why()))?
    }

    /// Stores a new table. If nearly all codes are in use, it is found only by its link.
    pub async fn add(&self, id: String, row: GameRow, wants_code: bool) -> Result<TableAddress> {
        let mut address = TableAddress { id: id.clone(), code: None };
        let code = self.write(move |database| {
            address.code = if wants_code { free_code(database)? } else { None };
            put(database, &address, &row, true).map(|()| address.code)
        });
        Ok(TableAddress { id, code: code.await? })
    }

    pub async fn save(&self, address: &TableAddress, row: &GameRow, old: &GameRow) -> Result<()> {
        // A game that ends is listed again for anyone who had removed it.
        let has_new_members =
            (row.round, row.is_over, &row.members) != (old.round, old.is_over, &old.members);
        let (address, row) = (address.clone(), row.clone());
        let change = move |it: &_| put(it, &address, &row, has_new_members).map(|()| None);
        self.write(change).await.map(drop)
    }

    /// Takes a game off the list of one of its members.
    pub async fn unlist(&self, GameId { table, round }: GameId, who: Token) -> Result<()> {
        let sql = "DELETE FROM members WHERE token = ?
                   AND game = (SELECT id FROM games WHERE table_id = ? AND round = ?)";
        let values = (String::from(who), table, round);
        self.write(move |it| it.execute(sql, values).map(|_| None)).await.map(drop)
    }

    pub async fn delete(&self, GameId { table, round }: GameId) -> Result<()> {
        let sql = "DELETE FROM games WHERE table_id = ? AND round = ?";
        self.write(move |it| it.execute(sql, (table, round)).map(|_| None)).await.map(drop)
    }
}

/// Waiting rooms that nobody has sat in since their codes lapsed.
pub fn clear_empty_rooms(database: &Connection) -> rusqlite::Result<Option<u32>> {
    let sql = "DELETE FROM games WHERE is_waiting AND updated < ?
               AND NOT EXISTS (SELECT 1 FROM members WHERE game = id)";
    database.execute(sql, [code_cutoff()]).map(|_| None)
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

fn write_batches(mut database: Connection, inbox: &mpsc::Receiver<PendingWrite>) {
    let mut last_error = None;
    while let Ok(first) = inbox.recv() {
        let (changes, waiting): (Vec<_>, Vec<_>) =
            [first].into_iter().chain(inbox.try_iter()).unzip();
        let commit = || {
            let batch = database.transaction()?;
            let results = changes.into_iter().map(|it| it(&batch));
            let results: Vec<_> = results.collect::<rusqlite::Result<_>>()?;
            batch.commit().map(|()| results)
        };
        let results = commit().map_err(schema::explain);
        let error = results.as_ref().err().cloned();
        let new = error.iter().filter(|_| error != last_error);
        new.for_each(|it| log::failed("database failed", &it.to_string(), None));
        last_error = error;
        for (index, done) in waiting.into_iter().enumerate() {
            let _ = done.send(results.as_ref().map(|results| results[index]).map_err(Error::clone));
        }
    }
}

fn free_code(database: &Connection) -> rusqlite::Result<Option<u32>> {
    let mut taken =
        database.prepare_cached("SELECT 1 FROM games WHERE code = ? AND updated > ?")?;
    let (mut rng, since) = (random::rng(), code_cutoff());
    for _ in 0..50 {
        let code = CODES.start + rng.below(CODES.len()) as u32;
        if !taken.exists([code, since])? {
            return Ok(Some(code));
        }
    }
    Ok(None)
}

fn put(
    database: &Connection,
    address: &TableAddress,
    row: &GameRow,
    has_new_members: bool,
) -> rusqlite::Result<()> {
    let GameRow { round, is_waiting, in_study, members, state, .. } = row;
    let mut upsert = database.prepare_cached(
        "INSERT INTO games (table_id, round, code, in_study, is_waiting, started, updated, state)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6, ?7)
         ON CONFLICT DO UPDATE SET is_waiting = ?5, updated = ?6, state = ?7
         RETURNING id",
    )?;
    let values = params![address.id, round, address.code, in_study, is_waiting, now(), state];
    let game: i64 = upsert.query_one(values, |row| row.get(0))?;
    if has_new_members {
        database.prepare_cached("DELETE FROM members WHERE game = ?")?.execute([game])?;
        let mut add = database.prepare_cached("INSERT OR IGNORE INTO members VALUES (?, ?)")?;
        for &token in members {
            add.execute(params![String::from(token), game])?;
        }
    }
    Ok(())
}
