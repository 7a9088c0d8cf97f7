//! Lists of games: somebody's history, and the study. They are read from summaries, with no replaying.

use std::time::Duration;

use folkplay_core::{Error, message};
use folkplay_table::messages::{GameId, Participation, PastGame, Reply, Subject};
use folkplay_table::study::{GOAL, Trial, TrialOutcome};
use folkplay_table::{Summary, Token};
use rusqlite::{Connection, Params, params};

use super::{Stored, json_at, now};
use crate::log;

const GAMES_PER_PAGE: u32 = 30;

/// Something with the time that its game was started, in seconds since 1970.
pub type Dated<T> = (u32, T);

/// Is told of each game that cannot be read. A list leaves it out, and shows the rest.
pub type LeftOut = fn(&GameId, &Error);

pub struct ListedGame {
    pub row: i64,
    pub id: GameId,
    pub started: u32,
    updated: u32,
    pub summary: Summary,
}

pub fn log_left_out(id: &GameId, error: &Error) {
    log::failed("stored game left out", error.message().code(), Some(&id.table));
}

/// Visits the games that `rest` selects. It is this crate's own SQL, with every value a parameter.
fn each(
    database: &Connection,
    rest: &str,
    values: impl Params,
    left_out: LeftOut,
    mut visit: impl FnMut(ListedGame),
) -> Stored<()> {
    let mut select = database.prepare_cached(&format!(
        "SELECT id, table_id, round, started, updated, summary,
         (SELECT json_array(ply + 1, time) FROM moves WHERE moves.game = id ORDER BY ply DESC LIMIT 1)
         FROM games {rest}"
    ))?;
    let mut rows = select.query(values)?;
    while let Some(row) = rows.next()? {
        let id = GameId { table: row.get(1)?, round: row.get(2)? };
        let Ok(mut summary) = json_at::<Summary>(row, 5) else {
            left_out(
                &id,
                &Error::syntax(message!("unreadable-game", "the game could not be read")),
            );
            continue;
        };
        let (plies, updated) = json_at(row, 6).unwrap_or((summary.plies, row.get(4)?));
        summary.plies = plies;
        summary.trial.iter_mut().for_each(|trial| trial.plies = plies);
        visit(ListedGame { row: row.get(0)?, id, started: row.get(3)?, updated, summary });
    }
    Ok(())
}

/// Oldest first.
pub fn each_game(
    database: &Connection,
    left_out: LeftOut,
    visit: impl FnMut(ListedGame),
) -> Stored<()> {
    each(database, "ORDER BY id", [], left_out, visit)
}

/// Oldest first. It also has those that they have taken off their list, or only chatted at.
pub fn games_of(database: &Connection, who: Token) -> Stored<Vec<ListedGame>> {
    let rest = "WHERE id IN (SELECT game FROM members WHERE person = ?1 UNION SELECT game FROM unlisted WHERE person = ?1) ORDER BY id";
    let mut games = Vec::new();
    each(database, rest, [String::from(who)], log_left_out, |game| games.push(game))?;
    Ok(games)
}

pub fn history(database: &Connection, who: Token, skip: u32) -> Stored<Reply> {
    let rest = "WHERE id IN (SELECT game FROM members WHERE person = ? ORDER BY game DESC LIMIT ? OFFSET ?) ORDER BY id DESC";
    let (mut listed, end) = (Vec::new(), skip.saturating_add(GAMES_PER_PAGE));
    each(database, rest, params![String::from(who), GAMES_PER_PAGE, skip], log_left_out, |it| {
        listed.push(it)
    })?;
    let mut details = database.prepare_cached(
        "SELECT NOT EXISTS (SELECT 1 FROM games later WHERE later.table_id = games.table_id AND later.round > games.round),
         iif(?2 AND json_valid(state), state -> 'record', 'null') FROM games WHERE id = ?1",
    )?;
    let mut games = Vec::new();
    for ListedGame { row, id, started, summary, .. } in listed {
        let (current, record) = details.query_one((row, summary.is_explorable()), |row| {
            Ok((row.get(0)?, json_at(row, 1).ok()))
        })?;
        games.push(PastGame { record, ..summary.listed(who, id, started, current)? });
    }
    let mut more =
        database.prepare_cached("SELECT 1 FROM members WHERE person = ? LIMIT 1 OFFSET ?")?;
    Ok(Reply::History { skip, games, next: more.exists((String::from(who), end))?.then_some(end) })
}

/// The study's matches, oldest first.
pub fn trials(database: &Connection, left_out: LeftOut) -> Stored<Vec<Dated<Trial>>> {
    let mut trials = Vec::new();
    each(database, "WHERE in_study ORDER BY id", [], left_out, |game| {
        let idle = Duration::from_secs(now().saturating_sub(game.updated).into());
        trials.extend(game.summary.trial.filter(|it| it.counts(idle)).map(|it| (game.started, it)));
    })?;
    Ok(trials)
}

pub fn participation(database: &Connection, who: Token, subject: Subject) -> Stored<Participation> {
    let rest = "JOIN members ON members.game = id WHERE person = ? AND in_study ORDER BY id";
    let (mut done, mut unfinished) = (0, None);
    each(database, rest, [String::from(who)], log_left_out, |game| {
        match game.summary.trial.filter(|it| it.subject == subject).map(|it| it.outcome) {
            Some(TrialOutcome::Abandoned) => unfinished = Some(game.id.table),
            outcome => done += u32::from(outcome.is_some_and(TrialOutcome::is_result)),
        }
    })?;
    Ok(Participation { subject, done, goal: GOAL, unfinished })
}
