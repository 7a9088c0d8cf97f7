//! The host's way into a data folder's database. A server may be using it.

use std::path::Path;

use folkplay_club::names::folded;
use folkplay_club::tournament::Tournament;
use folkplay_core::{Error, Result};
use folkplay_table::study::Trial;
use folkplay_table::{Token, check_name};
use folkplay_text::quote;
use rusqlite::{Connection, TransactionBehavior};
use serde_json::json;
use tempfile::TempDir;

use crate::club::passwords;
use crate::random;
use crate::sheet::{Sheet, timestamp};
use crate::store::lists::{self, Dated, LeftOut, ListedGame};
use crate::store::people::{self, Person};
use crate::store::{self, Stored, ratings, schema, tournaments};

/// The digits of a person's id that the host sees.
const ID_LENGTH: usize = 8;

/// An open database.
pub struct Admin {
    database: Connection,
    /// Holds a migrated copy, since only a server migrates the file itself.
    _copy: Option<TempDir>,
}

fn short(who: Token) -> String {
    String::from(who)[..ID_LENGTH].into()
}

/// By a claimed name, a short id, or a name that only one guest has.
fn find(database: &Connection, name: &str) -> Stored<(Token, Person)> {
    if let Some(member) = people::by_name(database, name)? {
        return Ok(member);
    }
    let fits = |(who, person, _): &(Token, Person, u32)| {
        short(*who) == name.trim()
            || (!person.name.is_empty() && folded(&person.name) == folded(name))
    };
    let mut found: Vec<_> = people::all(database)?.into_iter().filter(fits).collect();
    let why = match (found.pop(), found.len()) {
        (Some((who, person, _)), 0) => return Ok((who, person)),
        (Some(_), _) => "several guests have the name",
        (None, _) => "nobody has the name or id",
    };
    Err(Error::usage(format!(
        "{why} {}; `folkplay club players --guests` has their ids",
        quote(name)
    ))
    .into())
}

impl Admin {
    /// A folder with no database has no players and no games.
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(store::FILE);
        let version = schema::inspect(&path, schema::MIGRATIONS.len())?;
        if version == schema::MIGRATIONS.len() {
            return Ok(Self {
                database: schema::connect(&path).map_err(schema::explain)?,
                _copy: None,
            });
        }
        let copy = tempfile::tempdir().map_err(|error| {
            Error::unavailable(format!("cannot make a temporary folder: {error}"))
        })?;
        let copied = copy.path().join(store::FILE);
        if version > 0 {
            let copy = || {
                schema::open_read_only(&path)?.execute("VACUUM INTO ?", [copied.to_string_lossy()])
            };
            copy().map_err(schema::explain)?;
        }
        Ok(Self { database: schema::open(&copied, schema::MIGRATIONS)?, _copy: Some(copy) })
    }

    /// The study's matches, oldest first. `left_out` is told of each game that cannot be read.
    pub fn trials(&self, left_out: LeftOut) -> Result<Vec<Dated<Trial>>> {
        Ok(lists::trials(&self.database, left_out)?)
    }

    /// A row for each of a player's ratings, or one if they have none.
    pub fn players(&self, with_guests: bool) -> Result<Sheet> {
        let mut rows = Vec::new();
        for (who, person, joined) in people::all(&self.database)? {
            let status = match (person.is_banned, person.is_muted, person.password.is_some()) {
                (_, _, false) if !with_guests => continue,
                (true, ..) => "banned",
                (_, true, _) => "muted",
                (.., true) => "member",
                (.., false) => "guest",
            };
            let ratings = ratings::of_person(&self.database, who, Some(0))?;
            for it in ratings.iter().map(Some).chain(ratings.is_empty().then_some(None)) {
                let (game, rating) = (it.map(|it| &it.game), it.map(|it| it.rating));
                let [wins, draws, losses] = it.map_or([0; 3], |it| [it.wins, it.draws, it.losses]);
                let (provisional, rating) =
                    (rating.map(|it| it.provisional), rating.map(|it| it.rating));
                rows.push(json!([
                    person.name,
                    short(who),
                    status,
                    timestamp(joined),
                    game,
                    rating,
                    provisional,
                    wins,
                    draws,
                    losses
                ]));
            }
        }
        let columns = &[
            "name",
            "id",
            "status",
            "joined",
            "game",
            "rating",
            "provisional",
            "wins",
            "draws",
            "losses",
        ];
        Ok(Sheet { columns, rows })
    }

    /// The finished games of one player or of all, oldest first.
    pub fn games(&self, player: Option<&str>, left_out: LeftOut) -> Result<Sheet> {
        let mut rows = Vec::new();
        let mut add = |ListedGame { started, summary, .. }: ListedGame| {
            let (teams, Some(result)) = (summary.team_names(), &summary.result) else { return };
            let (first, others) = (&teams[0], teams[1..].join(" / "));
            rows.push(json!([
                timestamp(started),
                summary.game,
                first,
                others,
                result.winner,
                result.reason,
                summary.plies,
                summary.is_rated
            ]));
        };
        match player {
            Some(name) => {
                let who = find(&self.database, name)?.0;
                let games = lists::games_of(&self.database, who)?.into_iter();
                games.filter(|it| it.summary.members.contains(&who)).for_each(&mut add);
            }
            None => lists::each_game(&self.database, left_out, add)?,
        }
        Ok(Sheet {
            columns: &["started", "game", "first", "second", "winner", "reason", "plies", "rated"],
            rows,
        })
    }

    /// Of the tournaments with this name or id, or of all. The newest comes first.
    pub fn standings(&self, tournament: Option<&str>) -> Result<Sheet> {
        let mut all = tournaments::all(&self.database)?;
        if let Some(wanted) = tournament {
            all.retain(|it| it.id == wanted || folded(&it.name) == folded(wanted));
            all.first().ok_or_else(|| {
                Error::usage(format!("no tournament has the name or id {}", quote(wanted)))
            })?;
        }
        let views = all
            .iter()
            .map(|it| Ok(tournaments::load(&self.database, &it.id)?.view(&it.id, Token::NOBODY)));
        Ok(Sheet::of_standings(&views.collect::<Stored<Vec<_>>>()?))
    }

    fn change(
        &mut self,
        name: &str,
        change: impl FnOnce(&Connection, Token, Person) -> Stored<()>,
    ) -> Result<()> {
        let commit = |database: &mut Connection| -> Stored<()> {
            let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let (who, person) = find(&transaction, name)?;
            change(&transaction, who, person)?;
            Ok(transaction.commit()?)
        };
        Ok(commit(&mut self.database)?)
    }

    /// Changes a person, and then each tournament that they are in.
    fn edit(
        &mut self,
        name: &str,
        edit: impl FnOnce(&mut Person),
        follow: impl Fn(&mut Tournament, Token, &Person),
    ) -> Result<()> {
        self.change(name, |database, who, mut person| {
            edit(&mut person);
            people::update(database, who, |stored| {
                stored.clone_from(&person);
                Ok(())
            })?;
            tournaments::change_all_of(database, who, |it| follow(it, who, &person)).map(drop)
        })
    }

    /// Games and finished tournaments keep the name that they were played under.
    pub fn rename(&mut self, name: &str, new: &str) -> Result<()> {
        check_name(new)?;
        people::check_free(&self.database, find(&self.database, name)?.0, new)?;
        self.edit(
            name,
            |person| person.name = new.trim().into(),
            |tournament, who, it| tournament.rename(who, &it.name, it.password.is_none()),
        )
    }

    /// A muted person cannot chat.
    pub fn set_muted(&mut self, name: &str, is_muted: bool) -> Result<()> {
        self.edit(name, |person| person.is_muted = is_muted, |_, _, _| {})
    }

    /// A banned person is withdrawn from their tournaments, and can only take their data.
    pub fn set_banned(&mut self, name: &str, is_banned: bool) -> Result<()> {
        self.edit(
            name,
            |person| person.is_banned = is_banned,
            |tournament, who, _| {
                if is_banned {
                    tournament.expel(who);
                }
            },
        )
    }

    /// Signs a member out everywhere, and gives their new password.
    pub fn reset_password(&mut self, name: &str) -> Result<String> {
        let digits = String::from(random::token());
        let password = [&digits[..4], &digits[4..8], &digits[8..12], &digits[12..16]].join("-");
        let hash = passwords::hash(&password)?;
        self.change(name, |database, who, person| {
            check_member(&person)?;
            people::set_password(database, who, hash)
        })?;
        Ok(password)
    }
}

fn check_member(person: &Person) -> Result<()> {
    let why =
        || Error::usage(format!("{} is a guest, and has claimed no name", quote(&person.name)));
    person.claimed_name().map(drop).ok_or_else(why)
}
