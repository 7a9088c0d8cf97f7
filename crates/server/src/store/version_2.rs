//! The migration from release 0.1's database. It had secrets where there are now their hashes, and no summaries.

use std::sync::Arc;

use folkplay_core::Rng;
use folkplay_table::{Table, Token};
use rusqlite::Connection;

use super::people::hash;
use super::to_json;

pub const SQL: &str = "
    ALTER TABLE games ADD COLUMN summary TEXT;
    CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        ply INTEGER NOT NULL,
        move TEXT NOT NULL,
        is_by_bot INTEGER NOT NULL,
        clocks TEXT,
        time INTEGER NOT NULL,
        PRIMARY KEY (game, ply)
    ) STRICT, WITHOUT ROWID;

    DROP INDEX members_by_game;
    ALTER TABLE members RENAME TO old_members;
    CREATE TABLE members (
        person TEXT NOT NULL,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        is_in_rated_play INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX members_by_game ON members (game);
    CREATE INDEX members_in_rated_play ON members (person) WHERE is_in_rated_play;
    -- Games that name a person but are not on their list, such as those where they only chatted.
    CREATE TABLE unlisted (
        person TEXT NOT NULL,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        PRIMARY KEY (person, game)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX unlisted_by_game ON unlisted (game);

    CREATE TABLE people (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        folded TEXT UNIQUE,
        password TEXT,
        is_muted INTEGER NOT NULL,
        is_banned INTEGER NOT NULL,
        join_code TEXT,
        joined INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE sessions (
        hash TEXT PRIMARY KEY,
        person TEXT NOT NULL,
        created INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX sessions_by_person ON sessions (person);

    CREATE TABLE ratings (
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        rating REAL NOT NULL,
        deviation REAL NOT NULL,
        volatility REAL NOT NULL,
        updated INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        draws INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        is_provisional INTEGER NOT NULL,
        is_listed INTEGER NOT NULL,
        PRIMARY KEY (player, game)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX leaderboards ON ratings (game, is_provisional, rating DESC) WHERE is_listed;
    CREATE TABLE rating_history (
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        game_id INTEGER NOT NULL,
        time INTEGER NOT NULL,
        rating INTEGER NOT NULL,
        change INTEGER NOT NULL,
        PRIMARY KEY (player, game, number)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE rated_games (game TEXT PRIMARY KEY, count INTEGER NOT NULL) STRICT, WITHOUT ROWID;

    CREATE TABLE tournaments (id TEXT PRIMARY KEY, created INTEGER NOT NULL, state TEXT NOT NULL) STRICT;
    CREATE TABLE entrants (
        person TEXT NOT NULL,
        tournament TEXT NOT NULL,
        PRIMARY KEY (person, tournament)
    ) STRICT, WITHOUT ROWID;

    -- Free pages still hold secrets, and no transaction can clear those.
    CREATE TABLE needs_vacuum (unused INTEGER) STRICT;
";

fn hashed(secret: &str) -> Option<String> {
    Token::try_from(secret.to_owned()).ok().map(|secret| hash(secret).into())
}

/// It works on the text, so that a state that cannot be read loses its secrets too. No name or line of
/// chat can look like these keys, since its quotes are escaped.
fn with_hashes(mut state: String) -> String {
    for key in [r#""host":""#, r#""page":""#, r#""socket":""#] {
        for at in state.match_indices(key).map(|(at, _)| at + key.len()).collect::<Vec<_>>() {
            if let Some(hash) = state.get(at..at + 32).and_then(hashed) {
                state.replace_range(at..at + 32, &hash);
            }
        }
    }
    state
}

pub fn convert(database: &Connection) -> rusqlite::Result<()> {
    let mut add = database.prepare("INSERT INTO members VALUES (?, ?, FALSE)")?;
    let mut old = database.prepare("SELECT token, game FROM old_members")?;
    for member in old.query_map([], |row| <(String, i64)>::try_from(row))? {
        let (secret, game) = member?;
        hashed(&secret).map(|person| add.execute((person, game))).transpose()?;
    }
    drop(old);
    database.execute("DROP TABLE old_members", [])?;

    let mut next =
        database.prepare("SELECT id, state FROM games WHERE id > ? ORDER BY id LIMIT 1000")?;
    let mut update = database.prepare("UPDATE games SET state = ?, summary = ? WHERE id = ?")?;
    let mut unlist = database.prepare(
        "INSERT OR IGNORE INTO unlisted SELECT ?1, ?2 WHERE NOT EXISTS (SELECT 1 FROM members WHERE person = ?1 AND game = ?2)",
    )?;
    let (settings, mut last) = (Arc::default(), i64::MIN);
    loop {
        let games: Vec<(i64, String)> =
            next.query_map([last], |row| row.try_into())?.collect::<Result<_, _>>()?;
        if games.is_empty() {
            return Ok(());
        }
        for (id, state) in games {
            let state = with_hashes(state);
            let summary = Table::restore(&state, Arc::clone(&settings), Rng::new(0))
                .ok()
                .map(|it| it.summary());
            update.execute((state, summary.as_ref().map(to_json), id))?;
            for &person in summary.iter().flat_map(|it| &it.members) {
                unlist.execute((String::from(person), id))?;
            }
            last = id;
        }
    }
}
