//! People, their claimed names and their sessions. Only hashes of secrets are stored.

use folkplay_club::names::{claimable, folded};
use folkplay_core::{Error, message};
use folkplay_table::Token;
use rusqlite::{Connection, OptionalExtension, Row, params};
use sha2::{Digest, Sha256};

use super::{Stored, now, token_at};

/// A guest who has never given a name has no row, and is `default`.
#[derive(Clone, Default, PartialEq)]
pub struct Person {
    /// The claimed one, or the last that a guest gave.
    pub name: String,
    /// Argon2's hash. Only a claimed name has one.
    pub password: Option<String>,
    pub is_muted: bool,
    pub is_banned: bool,
    /// The one that a guest last gave, salted with their id and hashed.
    pub join_code: Option<String>,
}

impl Person {
    pub fn claimed_name(&self) -> Option<&str> {
        self.password.as_ref().map(|_| self.name.as_str())
    }
}

const COLUMNS: &str = "id, name, password, is_muted, is_banned, join_code";

fn read(row: &Row<'_>) -> rusqlite::Result<(Token, Person)> {
    let (name, password, is_muted) = (row.get(1)?, row.get(2)?, row.get(3)?);
    Ok((
        token_at(row, 0)?,
        Person { name, password, is_muted, is_banned: row.get(4)?, join_code: row.get(5)? },
    ))
}

/// A secret has 128 random bits, so a quick hash protects it. A guest's id is that of their secret.
pub fn hash(secret: Token) -> Token {
    Token(u128::from_be_bytes(
        *Sha256::digest(secret.0.to_be_bytes()).first_chunk().expect("it has 32 bytes"),
    ))
}

pub fn by_id(database: &Connection, who: Token) -> Stored<Person> {
    let mut select =
        database.prepare_cached(&format!("SELECT {COLUMNS} FROM people WHERE id = ?"))?;
    Ok(select
        .query_one([String::from(who)], read)
        .optional()?
        .map_or_else(Person::default, |it| it.1))
}

/// Whoever has claimed this name.
pub fn by_name(database: &Connection, name: &str) -> Stored<Option<(Token, Person)>> {
    let mut select =
        database.prepare_cached(&format!("SELECT {COLUMNS} FROM people WHERE folded = ?"))?;
    Ok(select.query_one([folded(name)], read).optional()?)
}

/// In the order in which they came, each with that time.
pub fn all(database: &Connection) -> Stored<Vec<(Token, Person, u32)>> {
    let mut select =
        database.prepare(&format!("SELECT {COLUMNS}, joined FROM people ORDER BY joined, name"))?;
    let rows = select
        .query_map([], |row| read(row).and_then(|(id, person)| Ok((id, person, row.get(6)?))))?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

/// Whose session has this hash.
pub fn of_session(database: &Connection, hash: Token) -> Stored<Option<Token>> {
    let mut select = database.prepare_cached("SELECT person FROM sessions WHERE hash = ?")?;
    Ok(select.query_one([String::from(hash)], |row| token_at(row, 0)).optional()?)
}

/// Refuses a name that somebody else has claimed.
pub fn check_free(database: &Connection, who: Token, name: &str) -> Stored<()> {
    match by_name(database, name)? {
        Some((other, _)) if other != who => Err(Error::usage(message!(
            "name-claimed",
            "that name belongs to a member; choose another, or sign in"
        ))
        .into()),
        _ => Ok(()),
    }
}

/// Changes a person's row, which it makes if need be.
pub fn update(
    database: &Connection,
    who: Token,
    change: impl FnOnce(&mut Person) -> Stored<()>,
) -> Stored<()> {
    let mut person = by_id(database, who)?;
    change(&mut person)?;
    if person.password.is_some() {
        person.name = claimable(&person.name)?;
        check_free(database, who, &person.name)?;
    }
    let (id, folded) = (String::from(who), person.claimed_name().map(folded));
    let Person { name, password, is_muted, is_banned, join_code } = &person;
    let mut upsert = database.prepare_cached(
        "INSERT INTO people VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO UPDATE
         SET name = ?2, folded = ?3, password = ?4, is_muted = ?5, is_banned = ?6, join_code = ?7",
    )?;
    upsert.execute(params![id, name, folded, password, is_muted, is_banned, join_code, now()])?;
    let mut list = database.prepare_cached("UPDATE ratings SET is_listed = ? WHERE player = ?")?;
    Ok(list.execute((password.is_some() && !is_banned, id)).map(drop)?)
}

/// Stores the name that a guest goes by, unless they have claimed one meanwhile.
pub fn note_guest(database: &Connection, who: Token, name: String) -> Stored<()> {
    update(database, who, |person| {
        person.name = person.claimed_name().map_or(name, String::from);
        Ok(())
    })
}

pub fn add_session(database: &Connection, who: Token, secret: Token) -> Stored<()> {
    let values = (String::from(hash(secret)), String::from(who), now());
    Ok(database.execute("INSERT INTO sessions VALUES (?, ?, ?)", values).map(drop)?)
}

pub fn end_session(database: &Connection, hash: Token) -> Stored<()> {
    Ok(database.execute("DELETE FROM sessions WHERE hash = ?", [String::from(hash)]).map(drop)?)
}

/// Signs them out everywhere.
pub fn set_password(database: &Connection, who: Token, password: String) -> Stored<()> {
    update(database, who, |person| {
        person.password = Some(password);
        Ok(())
    })?;
    Ok(database.execute("DELETE FROM sessions WHERE person = ?", [String::from(who)]).map(drop)?)
}

/// All that is theirs alone, but for games.
pub fn delete(database: &Connection, who: Token) -> Stored<()> {
    for (table, column) in [
        ("people", "id"),
        ("sessions", "person"),
        ("members", "person"),
        ("unlisted", "person"),
        ("entrants", "person"),
        ("ratings", "player"),
        ("rating_history", "player"),
    ] {
        database
            .execute(&format!("DELETE FROM {table} WHERE {column} = ?"), [String::from(who)])?;
    }
    Ok(())
}
