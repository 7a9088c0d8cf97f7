//! Tournaments. Each is one row, which changes in the same commit as the game that changes it.

use std::sync::Arc;

use folkplay_club::tournament::{NextGame, Tournament};
use folkplay_core::{Error, message};
use folkplay_table::messages::TournamentListing;
use folkplay_table::{ServerSettings, Summary, Token};
use rusqlite::{Connection, OptionalExtension, Params};

use super::games::{self, GameRow, TableAddress};
use super::{Stored, json_at, now, to_json};
use crate::random;

pub fn find(database: &Connection, id: &str) -> Stored<Option<Tournament>> {
    let mut select = database.prepare_cached("SELECT state FROM tournaments WHERE id = ?")?;
    Ok(select.query_one([id], |row| Ok(json_at(row, 0).ok())).optional()?.flatten())
}

pub fn load(database: &Connection, id: &str) -> Stored<Tournament> {
    let none = || Error::usage(message!("no-such-tournament", "there is no such tournament"));
    Ok(find(database, id)?.ok_or_else(none)?)
}

pub fn save(database: &Connection, id: &str, tournament: &Tournament) -> Stored<()> {
    let upsert = "INSERT INTO tournaments VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET state = ?3";
    database.prepare_cached(upsert)?.execute((id, now(), to_json(tournament)))?;
    let mut add = database.prepare_cached("INSERT OR IGNORE INTO entrants VALUES (?, ?)")?;
    Ok(tournament.people().try_for_each(|who| add.execute((String::from(who), id)).map(drop))?)
}

pub fn change<T>(
    database: &Connection,
    id: &str,
    change: impl FnOnce(&mut Tournament) -> Stored<T>,
) -> Stored<T> {
    let mut tournament = load(database, id)?;
    let outcome = change(&mut tournament)?;
    save(database, id, &tournament).map(|()| outcome)
}

/// Changes each tournament that somebody organises or has entered, and gives their ids.
pub fn change_all_of(
    database: &Connection,
    who: Token,
    edit: impl Fn(&mut Tournament),
) -> Stored<Vec<String>> {
    let edit = |TournamentListing { id, .. }| {
        let mut tournament = load(database, &id)?;
        edit(&mut tournament);
        save(database, &id, &tournament).map(|()| id)
    };
    of_person(database, who)?.into_iter().map(edit).collect()
}

/// Enters the result of a game that has just ended, if it is a tournament's.
pub fn record(database: &Connection, table: &str, summary: &Summary) -> Stored<()> {
    let Some(pairing) = &summary.pairing else { return Ok(()) };
    let Some(mut tournament) = find(database, &pairing.tournament)? else { return Ok(()) };
    tournament.record(table, summary);
    save(database, &pairing.tournament, &tournament)
}

/// The table of somebody's next game. It is opened for whoever comes first.
pub fn table_for(
    database: &Connection,
    id: &str,
    who: Token,
    settings: Arc<ServerSettings>,
) -> Stored<String> {
    change(database, id, |tournament| match tournament.next_game(id, who)? {
        NextGame::At(table) => Ok(table),
        NextGame::New(setup, people, pairing) => {
            let address = TableAddress { id: random::id(), code: None };
            let table = setup.open_for(&people, Some(pairing.clone()), settings, random::rng())?;
            games::put(database, &address, &GameRow::of(&table))?;
            tournament.add_table(&pairing, address.id.clone());
            Ok(address.id)
        }
    })
}

fn listings(
    database: &Connection,
    rest: &str,
    values: impl Params,
) -> Stored<Vec<TournamentListing>> {
    let query = format!(
        "SELECT id, created, state FROM tournaments {rest} ORDER BY tournaments.rowid DESC"
    );
    let mut select = database.prepare_cached(&query)?;
    let rows = select.query_map(values, |row| {
        let tournament: Tournament = json_at(row, 2)?;
        let (name, game) = (tournament.setup().name.clone(), tournament.setup().game.clone());
        Ok(TournamentListing {
            id: row.get(0)?,
            name,
            game,
            created: row.get(1)?,
            is_over: tournament.is_over(),
        })
    })?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

/// Newest first.
pub fn all(database: &Connection) -> Stored<Vec<TournamentListing>> {
    listings(database, "", [])
}

/// Those that somebody organises or has entered, newest first.
pub fn of_person(database: &Connection, who: Token) -> Stored<Vec<TournamentListing>> {
    listings(database, "JOIN entrants ON tournament = id WHERE person = ?", [String::from(who)])
}
