//! Tables' games. A game in play is its table's state and the moves since; a finished one is one row.

use std::sync::Arc;

use folkplay_core::{Error, message};
use folkplay_table::messages::{Badge, GameId};
use folkplay_table::{SavedMove, ServerSettings, Summary, Table, Token};
use rusqlite::{Connection, OptionalExtension, params};

use super::{Stored, json_at, now, ratings, to_json, tournaments};
use crate::random;

/// As miniTruco's have five digits, so that its clients can join any table.
const CODES: std::ops::Range<u32> = 10_000..100_000;

/// What a table is found by.
#[derive(Clone)]
pub struct TableAddress {
    pub id: String,
    pub code: Option<u32>,
}

/// One game of a table, whole.
pub struct GameRow {
    round: u32,
    state: String,
    pub summary: Summary,
}

impl GameRow {
    pub fn of(table: &Table) -> Self {
        Self { round: table.round(), state: table.save(), summary: table.summary() }
    }
}

/// What the database knows of a game and its table does not.
#[derive(Clone)]
pub struct StoredAs {
    pub id: i64,
    /// By seat.
    pub badges: Vec<Option<Badge>>,
}

/// A table's code lapses a day after its last change. Those of tables changed since this time hold.
fn code_cutoff() -> u32 {
    now().saturating_sub(24 * 3600)
}

/// If nearly all codes are in use, a table is found only by its link.
pub fn free_code(database: &Connection) -> Stored<Option<u32>> {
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

/// Stores a game. The commit that first stores its result also rates it and enters it in its tournament.
pub fn put(database: &Connection, address: &TableAddress, row: &GameRow) -> Stored<StoredAs> {
    let GameRow { round, state, summary } = row;
    let mut select =
        database.prepare_cached("SELECT summary FROM games WHERE table_id = ? AND round = ?")?;
    let old: Option<Summary> = select
        .query_one((&address.id, round), |row| Ok(json_at(row, 0).ok()))
        .optional()?
        .flatten();
    let mut upsert = database.prepare_cached(
        "INSERT INTO games (table_id, round, code, in_study, is_waiting, started, updated, state, summary)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6, ?7, ?8)
         ON CONFLICT DO UPDATE SET is_waiting = ?5, updated = ?6, state = ?7, summary = ?8
         RETURNING id",
    )?;
    let Summary { is_in_study, is_waiting, .. } = summary;
    let values = params![
        address.id,
        round,
        address.code,
        is_in_study,
        is_waiting,
        now(),
        state,
        to_json(summary)
    ];
    let id: i64 = upsert.query_one(values, |row| row.get(0))?;
    database.prepare_cached("DELETE FROM moves WHERE game = ?")?.execute([id])?;

    let has_ended = summary.result.is_some() && old.as_ref().is_none_or(|it| it.result.is_none());
    let is_listed = |old: &Summary| {
        (&old.members, old.is_rated_in_play()) == (&summary.members, summary.is_rated_in_play())
    };
    // A game that ends is listed again for anyone who had removed it.
    if has_ended || !old.as_ref().is_some_and(is_listed) {
        database.prepare_cached("DELETE FROM members WHERE game = ?")?.execute([id])?;
        let mut add = database.prepare_cached("INSERT OR IGNORE INTO members VALUES (?, ?, ?)")?;
        for &person in &summary.members {
            add.execute(params![String::from(person), id, summary.is_rated_in_play()])?;
        }
    }
    for &speaker in summary.speakers.iter().filter(|it| !summary.members.contains(it)) {
        let mut add = database.prepare_cached("INSERT OR IGNORE INTO unlisted VALUES (?, ?)")?;
        add.execute((String::from(speaker), id))?;
    }
    if has_ended {
        ratings::rate(database, id, summary)?;
        tournaments::record(database, &address.id, summary)?;
    }
    Ok(StoredAs { id, badges: ratings::badges(database, id, summary)? })
}

fn no_such_game() -> Error {
    Error::usage(message!("no-such-game", "there is no such game"))
}

/// Refuses a table's change if its game has been deleted, since the row may now be another's.
pub fn check_kept(database: &Connection, game: i64, table: &str) -> Stored<()> {
    let mut select =
        database.prepare_cached("SELECT 1 FROM games WHERE id = ? AND table_id = ?")?;
    if select.exists((game, table))? { Ok(()) } else { Err(no_such_game().into()) }
}

pub fn append(database: &Connection, game: i64, mv: &SavedMove) -> Stored<()> {
    let mut insert = database.prepare_cached("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)")?;
    insert.execute(params![
        game,
        mv.ply as u32,
        mv.mv,
        mv.is_by_bot,
        mv.clocks.as_ref().map(to_json),
        now()
    ])?;
    Ok(())
}

pub fn load(database: &Connection, game: i64, settings: &Arc<ServerSettings>) -> Stored<Table> {
    let state: String = database
        .prepare_cached("SELECT state FROM games WHERE id = ?")?
        .query_one([game], |row| row.get(0))?;
    let mut select = database.prepare_cached("SELECT ply, move, is_by_bot, ifnull(clocks, 'null') FROM moves WHERE game = ? ORDER BY ply")?;
    let moves = select.query_map([game], |row| {
        Ok(SavedMove {
            ply: row.get::<_, u32>(0)? as usize,
            mv: row.get(1)?,
            is_by_bot: row.get(2)?,
            clocks: json_at(row, 3)?,
        })
    })?;
    let moves = moves.collect::<rusqlite::Result<Vec<_>>>()?;
    Ok(Table::restore(&state, Arc::clone(settings), random::rng())?
        .with_moves(&moves, random::rng())?)
}

pub fn find(
    database: &Connection,
    GameId { table, round }: &GameId,
    settings: &Arc<ServerSettings>,
) -> Stored<Table> {
    let mut select =
        database.prepare_cached("SELECT id FROM games WHERE table_id = ? AND round = ?")?;
    load(
        database,
        select.query_one((table, round), |row| row.get(0)).optional()?.ok_or_else(no_such_game)?,
        settings,
    )
}

/// A table, with its latest game.
pub fn current(
    database: &Connection,
    id: String,
    settings: &Arc<ServerSettings>,
) -> Stored<Option<(TableAddress, Table, StoredAs)>> {
    let mut select = database.prepare_cached(
        "SELECT id, code FROM games WHERE table_id = ? ORDER BY round DESC LIMIT 1",
    )?;
    let Some((game, code)) = select.query_one([&id], |row| row.try_into()).optional()? else {
        return Ok(None);
    };
    let table = load(database, game, settings)?;
    let badges = ratings::badges(database, game, &table.summary())?;
    Ok(Some((TableAddress { id, code }, table, StoredAs { id: game, badges })))
}

/// The id of the table that is waiting under this code.
pub fn waiting_under(database: &Connection, code: u32) -> Stored<Option<String>> {
    let query =
        "SELECT table_id FROM games WHERE code = ? AND is_waiting AND updated > ? ORDER BY id DESC";
    Ok(database.query_row(query, [code, code_cutoff()], |row| row.get(0)).optional()?)
}

pub fn is_in_rated_game(database: &Connection, who: Token) -> Stored<bool> {
    let query = "SELECT 1 FROM members INDEXED BY members_in_rated_play WHERE person = ? AND is_in_rated_play";
    Ok(database.prepare_cached(query)?.exists([String::from(who)])?)
}

/// Takes a game off the list of one of its members.
pub fn unlist(database: &Connection, GameId { table, round }: &GameId, who: Token) -> Stored<()> {
    let sql =
        "INSERT OR IGNORE INTO unlisted SELECT ?, id FROM games WHERE table_id = ? AND round = ?";
    database.execute(sql, (String::from(who), table, round))?;
    let sql = "DELETE FROM members WHERE person = ?1 AND game = (SELECT id FROM games WHERE table_id = ?2 AND round = ?3)";
    Ok(database.execute(sql, (String::from(who), table, round)).map(drop)?)
}

pub fn delete(database: &Connection, GameId { table, round }: &GameId) -> Stored<()> {
    Ok(database
        .execute("DELETE FROM games WHERE table_id = ? AND round = ?", (table, round))
        .map(drop)?)
}

/// Waiting rooms that nobody has sat in since their codes lapsed.
pub fn clear_empty_rooms(database: &Connection) -> Stored<()> {
    let sql = "DELETE FROM games WHERE is_waiting AND updated < ?
               AND NOT EXISTS (SELECT 1 FROM members WHERE game = id)";
    Ok(database.execute(sql, [code_cutoff()]).map(drop)?)
}
