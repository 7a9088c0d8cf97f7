//! Opening the database. Before anything is written, the file is checked to be Folkplay's and
//! undamaged. Then it is migrated.

use std::path::Path;
use std::time::Duration;

use folkplay_core::{Error, Result, message};
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::version_2;

/// `Folk`.
const APPLICATION: i32 = 0x466f_6c6b;

/// The schema's version is how many of these it has had. One that has been released never changes.
pub const MIGRATIONS: &[Migration] =
    &[(VERSION_1, |_| Ok(())), (version_2::SQL, version_2::convert)];

/// Its SQL, and then whatever SQL cannot do.
type Migration = (&'static str, fn(&Connection) -> rusqlite::Result<()>);

const VERSION_1: &str = "
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        table_id TEXT NOT NULL,
        round INTEGER NOT NULL,
        code INTEGER,
        in_study INTEGER NOT NULL,
        is_waiting INTEGER NOT NULL,
        started INTEGER NOT NULL,
        updated INTEGER NOT NULL,
        state TEXT NOT NULL,
        UNIQUE (table_id, round)
    ) STRICT;
    CREATE INDEX games_by_code ON games (code) WHERE code IS NOT NULL;
    CREATE INDEX games_waiting ON games (updated) WHERE is_waiting;
    CREATE INDEX games_in_study ON games (id) WHERE in_study;
    CREATE TABLE members (
        token TEXT NOT NULL,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        PRIMARY KEY (token, game)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX members_by_game ON members (game);
";

/// Enough to keep all that are used prepared.
const STATEMENTS: usize = 48;

const UNTOUCHED: &str =
    "It has not been changed. Put a backup in its place, move it away, or give another --data";

/// Says what went wrong in words that may be shown to anyone.
pub fn explain(error: rusqlite::Error) -> Error {
    Error::unavailable(match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => {
            message!("disk-full", "the server's disk is full, so nothing more can be stored")
        }
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
            message!("database-damaged", "the database is damaged ({detail})", detail = error)
        }
        Some(ErrorCode::SystemIoFailure) => {
            message!("disk-failing", "the server's disk is failing or full")
        }
        Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly) => {
            message!("database-locked", "the database cannot be opened for writing")
        }
        _ => message!("database-failed", "the database failed ({detail})", detail = error),
    })
}

/// A connection that cannot change the file.
pub fn open_read_only(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let database = Connection::open_with_flags(path, flags)?;
    database.busy_timeout(Duration::from_secs(5))?;
    database.set_prepared_statement_cache_capacity(STATEMENTS);
    Ok(database)
}

/// A connection whose every commit is flushed, and that overwrites what it deletes.
pub fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let database = Connection::open(path)?;
    database.busy_timeout(Duration::from_secs(5))?;
    // On macOS a plain fsync leaves the data in the drive's cache.
    database.execute_batch(
        "PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON; PRAGMA synchronous = FULL; \
             PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
    )?;
    database.set_prepared_statement_cache_capacity(STATEMENTS);
    Ok(database)
}

/// The version of the schema in a file that is ours, whole, and no newer than `latest`.
pub fn inspect(path: &Path, latest: usize) -> Result<usize> {
    let refuse = |why: &str| Error::unavailable(format!("{}: {why}. {UNTOUCHED}", path.display()));
    let length = |path: &Path| path.metadata().map_or(0, |it| it.len());
    if length(path) == 0 {
        // SQLite would take it for a new one, and throw the log away.
        let has_log = length(&path.with_extension("db-wal")) > 0;
        let why = "the database is missing or empty, but its -wal file is not";
        return if has_log { Err(refuse(why)) } else { Ok(0) };
    }
    let read = || {
        let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) \
                     FROM pragma_application_id, pragma_user_version";
        let database = open_read_only(path)?;
        let header: (i32, u32, u32) = database.query_row(query, [], |row| row.try_into())?;
        let health: String = database.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        Ok((header, health))
    };
    match read().map_err(|error| refuse(&explain(error).to_string()))? {
        (_, health) if health != "ok" => Err(refuse(&format!(
            "the database is damaged ({})",
            health.lines().last().unwrap_or_default()
        ))),
        ((0, 0, 0), _) => Ok(0),
        ((APPLICATION, version, _), _) if version as usize <= latest => Ok(version as usize),
        ((APPLICATION, version, _), _) => Err(refuse(&format!(
            "the database is of version {version}, from a newer Folkplay; this one knows up to {latest}"
        ))),
        _ => Err(refuse("the database is not Folkplay's")),
    }
}

/// Opens or makes the database, and applies the migrations that it has not had, all or none.
pub fn open(path: &Path, migrations: &[Migration]) -> Result<Connection> {
    let version = inspect(path, migrations.len())?;
    let open = || {
        let mut database = connect(path)?;
        if version < migrations.len() {
            let change = database.transaction()?;
            migrations[version..].iter().try_for_each(|(sql, then)| {
                change.execute_batch(sql).and_then(|()| then(&change))
            })?;
            change.pragma_update(None, "application_id", APPLICATION)?;
            change.pragma_update(None, "user_version", migrations.len() as u32)?;
            change.commit()?;
        }
        if database.table_exists(None, "needs_vacuum")? {
            database.execute_batch(
                "VACUUM; DROP TABLE needs_vacuum; PRAGMA wal_checkpoint(TRUNCATE)",
            )?;
        }
        Ok(database)
    };
    open().map_err(|error| explain(error).within(path.display()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const FIRST: Migration =
        ("CREATE TABLE notes (text); INSERT INTO notes VALUES (zeroblob(50000))", |_| Ok(()));
    const SECOND: Migration = ("ALTER TABLE notes ADD COLUMN stars DEFAULT 5", |_| Ok(()));
    const FAILING: Migration = ("", |it| it.execute_batch("NONSENSE"));

    #[test]
    fn migrations_keep_the_data_and_a_failing_one_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("test.db");
        open(&path, &[FIRST]).unwrap();
        assert!(open(&path, &[FIRST, SECOND, FAILING]).is_err());
        assert_eq!(inspect(&path, 9), Ok(1));
        for _ in 0..2 {
            let query = "SELECT length(text) + stars FROM notes";
            let database = open(&path, &[FIRST, SECOND]).unwrap();
            assert_eq!(database.query_row(query, [], |row| row.get(0)), Ok(50_005));
        }
    }

    #[test]
    fn commits_and_checkpoints_are_flushed_past_the_drives_cache() {
        let folder = tempfile::tempdir().unwrap();
        let database = open(&folder.path().join("test.db"), &[FIRST]).unwrap();
        for (name, on) in [("synchronous", 2), ("fullfsync", 1), ("checkpoint_fullfsync", 1)] {
            assert_eq!(database.pragma_query_value(None, name, |row| row.get(0)), Ok(on), "{name}");
        }
    }

    #[test]
    fn a_file_that_cannot_be_used_is_named_and_left_as_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let made = |name: &str, make: &dyn Fn(&Path)| {
            make(&folder.path().join(name));
            fs::read(folder.path().join(name)).unwrap()
        };
        let whole = made("whole.db", &|path| drop(open(path, &[FIRST])));
        let mut scribbled = whole.clone();
        scribbled[8192..12288].fill(0xff);
        for (bytes, cause) in [
            (made("newer.db", &|path| drop(open(path, &[FIRST, SECOND]))), "from a newer Folkplay"),
            (
                made("other.db", &|it| {
                    Connection::open(it).unwrap().execute_batch(FIRST.0).unwrap()
                }),
                "not Folkplay's",
            ),
            (whole[..whole.len() / 2].to_vec(), "is damaged"),
            (scribbled, "is damaged"),
            (b"a shopping list".to_vec(), "is damaged"),
        ] {
            let path = folder.path().join("test.db");
            fs::write(&path, &bytes).unwrap();
            let message = open(&path, &[FIRST]).unwrap_err().to_string();
            assert!(message.contains(cause) && message.contains("test.db"), "{message}");
            assert_eq!(fs::read(&path).unwrap(), bytes, "{cause}");
        }
    }
}
