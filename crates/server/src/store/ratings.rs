//! Ratings, with their history and leaderboards. A `player` is a person's id or a level's name.

use folkplay_club::rating::{self, Rating};
use folkplay_table::messages::{Badge, ClubAnswer, ProfileRating, RatedPlayer};
use folkplay_table::{SeatSummary, Summary, Token, level_of};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{Stored, now, people};

const LEADERS: u32 = 100;
const GAMES_LISTED: u32 = 50;
const POINTS_OF_A_GRAPH: u32 = 200;

/// From a row that starts with these. The deviation has grown since the last game.
const COLUMNS: &str = "rating, deviation, volatility, updated";

fn read(row: &Row<'_>) -> rusqlite::Result<Rating> {
    let stored = Rating { rating: row.get(0)?, deviation: row.get(1)?, volatility: row.get(2)? };
    Ok(rating::after_idle_days(stored, f64::from(now().saturating_sub(row.get(3)?)) / 86_400.0))
}

pub fn of(database: &Connection, player: &str, game: &str) -> Stored<Rating> {
    let mut select = database
        .prepare_cached(&format!("SELECT {COLUMNS} FROM ratings WHERE player = ? AND game = ?"))?;
    let first = || level_of(player).map_or(rating::NEW, rating::of_level);
    Ok(select.query_one([player, game], read).optional()?.unwrap_or_else(first))
}

fn player_at(seat: &SeatSummary) -> String {
    seat.person.map(String::from).or(seat.player.clone()).unwrap_or_default()
}

/// Rates a game that has just ended, if it is rated.
pub fn rate(database: &Connection, game_id: i64, summary: &Summary) -> Stored<()> {
    let Some(result) = summary.result.as_ref().filter(|_| summary.is_rated) else { return Ok(()) };
    let (game, seats) = (&summary.game, || summary.seats.iter().flatten());
    let before =
        seats().map(|seat| of(database, &player_at(seat), game)).collect::<Stored<Vec<_>>>()?;
    for (index, seat) in seats().enumerate() {
        let player = player_at(seat);
        // A level in several seats is rated once, and not at all against itself.
        let is_rated_here = seats()
            .enumerate()
            .all(|(other, it)| player_at(it) != player || (other >= index && it.side == seat.side));
        if !is_rated_here || seat.person == Some(Token::FORGOTTEN) {
            continue;
        }
        let side = |is_own: bool| -> Vec<_> {
            seats()
                .zip(&before)
                .filter(|(it, _)| (it.side == seat.side) == is_own)
                .map(|(_, &rating)| rating)
                .collect()
        };
        let score = result.winner.map_or(0.5, |winner| f64::from(winner == seat.side));
        let after = rating::after_game(before[index], &side(true), &side(false), score);
        let person = seat.person.map(|who| people::by_id(database, who)).transpose()?;
        let is_listed = person.is_none_or(|it| it.password.is_some() && !it.is_banned);
        let mut upsert = database.prepare_cached(
            "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7 = 1, ?7 = 0.5, ?7 = 0, ?8, ?9) ON CONFLICT DO UPDATE
             SET rating = ?3, deviation = ?4, volatility = ?5, updated = ?6, is_provisional = ?8,
             wins = wins + excluded.wins, draws = draws + excluded.draws, losses = losses + excluded.losses
             RETURNING wins + draws + losses",
        )?;
        let [old, new] = [before[index], after].map(rating::shown);
        let values = params![
            player,
            game,
            after.rating,
            after.deviation,
            after.volatility,
            now(),
            score,
            new.provisional,
            is_listed
        ];
        let number: u32 = upsert.query_one(values, |row| row.get(0))?;
        let mut insert =
            database.prepare_cached("INSERT INTO rating_history VALUES (?, ?, ?, ?, ?, ?, ?)")?;
        insert.execute(params![
            player,
            game,
            number,
            game_id,
            now(),
            new.rating,
            new.rating - old.rating
        ])?;
    }
    let count = "INSERT INTO rated_games VALUES (?, 1) ON CONFLICT DO UPDATE SET count = count + 1";
    Ok(database.prepare_cached(count)?.execute([game]).map(drop)?)
}

/// By seat. A bot has one only in a rated game.
pub fn badges(
    database: &Connection,
    game_id: i64,
    summary: &Summary,
) -> Stored<Vec<Option<Badge>>> {
    let badge = |seat: &SeatSummary| -> Stored<Badge> {
        let (player, game) = (player_at(seat), &summary.game);
        let person = seat.person.map(|who| people::by_id(database, who)).transpose()?;
        let member = person.and_then(|it| it.claimed_name().map(String::from));
        if !summary.is_rated {
            return Ok(Badge { member, rating: None, change: None });
        }
        let mut last = database.prepare_cached(
            "SELECT iif(game_id = ?, change, NULL) FROM rating_history WHERE player = ? AND game = ? ORDER BY number DESC LIMIT 1",
        )?;
        let change =
            last.query_one((game_id, &player, game), |row| row.get(0)).optional()?.flatten();
        Ok(Badge { member, rating: Some(rating::shown(of(database, &player, game)?)), change })
    };
    let seats = summary
        .seats
        .iter()
        .map(|seat| seat.as_ref().filter(|it| it.person.is_some() || summary.is_rated));
    seats.map(|seat| seat.map(badge).transpose()).collect()
}

/// The game that is played most comes first. Each has up to so many points of its history.
pub fn of_person(
    database: &Connection,
    who: Token,
    points: Option<u32>,
) -> Stored<Vec<ProfileRating>> {
    let mut select = database.prepare_cached(&format!(
        "SELECT {COLUMNS}, game, wins, draws, losses FROM ratings WHERE player = ? ORDER BY wins + draws + losses DESC"
    ))?;
    let mut history = database.prepare_cached("SELECT time, rating FROM rating_history WHERE player = ? AND game = ? ORDER BY number DESC LIMIT ?")?;
    let (player, points) = (String::from(who), points.map_or(-1, i64::from));
    let rows = select.query_map([&player], |row| {
        let (game, wins, draws, losses): (String, _, _, _) =
            (row.get(4)?, row.get(5)?, row.get(6)?, row.get(7)?);
        let mut history: Vec<_> = history
            .query_map((&player, &game, points), |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        history.reverse();
        Ok(ProfileRating { game, rating: rating::shown(read(row)?), wins, draws, losses, history })
    })?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

pub fn profile(database: &Connection, who: Token) -> Stored<Vec<ProfileRating>> {
    of_person(database, who, Some(POINTS_OF_A_GRAPH))
}

/// Members and levels. Those whose ratings were provisional after their last game come last.
pub fn leaderboard(database: &Connection, game: Option<String>) -> Stored<ClubAnswer> {
    let mut select =
        database.prepare_cached("SELECT game FROM rated_games ORDER BY count DESC LIMIT ?")?;
    let games: Vec<String> =
        select.query_map([GAMES_LISTED], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let game = game.or(games.first().cloned());
    let mut select = database.prepare_cached(&format!(
        "SELECT {COLUMNS}, ifnull(name, player), name IS NULL, wins + draws + losses
         FROM ratings INDEXED BY leaderboards LEFT JOIN people ON id = player
         WHERE game = ? AND is_listed ORDER BY is_provisional, rating DESC LIMIT ?"
    ))?;
    let players = select.query_map((&game, LEADERS), |row| {
        Ok(RatedPlayer {
            name: row.get(4)?,
            is_level: row.get(5)?,
            rating: rating::shown(read(row)?),
            games: row.get(6)?,
        })
    })?;
    Ok(ClubAnswer::Leaderboard { players: players.collect::<Result<_, _>>()?, games, game })
}
