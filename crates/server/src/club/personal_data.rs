//! Handing over all that is stored of a person, and deleting it.

use std::sync::Arc;
use std::time::Duration;

use folkplay_catalog::GameKind;
use folkplay_core::Result;
use folkplay_table::messages::{Action, ClubAnswer, Export};
use folkplay_table::{Event, ServerSettings, Token, archive};
use rusqlite::Connection;
use serde_json::{Value, json};

use super::{Club, Identity};
use crate::sheet::timestamp;
use crate::store::games::{self, GameRow};
use crate::store::lists::{self, ListedGame};
use crate::store::{StoreError, Stored, people, ratings, tournaments};

/// The games that are rewritten in one commit, so that nobody's move waits long.
const BATCH: usize = 100;

fn game_as_json(
    database: &Connection,
    game: ListedGame,
    who: Token,
    settings: &Arc<ServerSettings>,
) -> Stored<Value> {
    let table = games::load(database, game.row, settings)?;
    let file = Export {
        format: "json".into(),
        players: game.summary.team_names(),
        stand_in: "A bot stood in.".into(),
    };
    let record: Value =
        serde_json::from_str(&archive::export(&table, who, file)?.1).unwrap_or_default();
    Ok(
        json!({ "id": game.id, "started": timestamp(game.started), "record": record, "said": archive::said_by(&table, who) }),
    )
}

/// A game that is also another's or a tournament's stays, without this person's name.
fn forget_in(
    database: &Connection,
    game: &ListedGame,
    who: Token,
    settings: &Arc<ServerSettings>,
) -> Stored<()> {
    let table = (!game.summary.is_alone(who) || game.summary.pairing.is_some())
        .then(|| games::load(database, game.row, settings));
    match table {
        Some(Ok(mut table)) => {
            table.handle(Event::Forget(who), Duration::ZERO)?;
            let address = games::TableAddress { id: game.id.table.clone(), code: None };
            games::put(database, &address, &GameRow::of(&table)).map(drop)
        }
        Some(Err(error @ StoreError::Database(_))) => Err(error),
        Some(Err(StoreError::Refused(_))) | None => games::delete(database, &game.id),
    }
}

impl Club {
    pub(super) async fn download(&self, who: &Identity) -> Result<ClubAnswer> {
        let (id, person, settings) = (who.id, who.person.clone(), Arc::clone(&self.rooms.settings));
        let read = move |database: &_| {
            let games = lists::games_of(database, id)?
                .into_iter()
                .map(|it| game_as_json(database, it, id, &settings));
            let all = json!({
                "name": person.name,
                "is_member": person.password.is_some(),
                "ratings": ratings::of_person(database, id, None)?,
                "tournaments": tournaments::of_person(database, id)?,
                "games": games.collect::<Stored<Vec<_>>>()?,
            });
            Ok(ClubAnswer::File { name: "folkplay-data.json".into(), text: all.to_string() })
        };
        self.store.reader.long(read).await
    }

    /// The account goes last, so that a deletion that is cut short can be asked for again.
    pub(super) async fn delete(&self, who: Token) -> Result<ClubAnswer> {
        let all: Arc<[_]> =
            self.store.reader.long(move |it| lists::games_of(it, who)).await?.into();
        for ListedGame { id, summary, .. } in all.iter() {
            let is_awaited =
                summary.result.is_none() && !summary.is_waiting && !summary.is_alone(who);
            let room = if is_awaited {
                self.rooms.find(&id.table).await?
            } else {
                self.rooms.in_memory(&id.table)
            };
            if let Some(room) = room {
                // It is refused where there is nothing to resign.
                let _ = room.send(Event::Act(who, Action::Resign)).await;
                room.send(Event::Forget(who)).await?;
            }
        }
        for first in (0..all.len()).step_by(BATCH) {
            let (all, settings) = (Arc::clone(&all), Arc::clone(&self.rooms.settings));
            let forget = move |database: &_| {
                all[first..]
                    .iter()
                    .take(BATCH)
                    .try_for_each(|game| forget_in(database, game, who, &settings))
            };
            self.store.write(forget).await?;
        }
        all.iter().for_each(|game| _ = self.rooms.close(&game.id.table));
        GameKind::all().iter().try_for_each(|kind| kind.forget_visitor(who.0))?;
        let forget = move |database: &_| {
            let entered = tournaments::change_all_of(database, who, |it| it.forget(who))?;
            people::delete(database, who).map(|()| entered)
        };
        self.store.write(forget).await?.iter().for_each(|id| self.store.tournaments.notify(id));
        self.store.people.notify(&who);
        Ok(ClubAnswer::Done)
    }
}
