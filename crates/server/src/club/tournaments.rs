//! Organising a tournament, entering it, and taking its files.

use std::sync::Arc;

use folkplay_catalog::GameKind;
use folkplay_club::tournament::{Entrant, Tournament};
use folkplay_core::{Error, Result, message};
use folkplay_table::messages::{
    ClubAnswer, Export, GameId, TournamentAction, TournamentExport, TournamentSetup, TournamentView,
};
use folkplay_table::{Event, ServerSettings, Token, archive};
use rusqlite::Connection;

use super::{Club, Identity};
use crate::random;
use crate::sheet::Sheet;
use crate::store::{Stored, games, people, ratings, tournaments};

/// Those that were played to an end on the page, as a spectator saw them.
fn games_file(
    database: &Connection,
    view: &TournamentView,
    settings: &Arc<ServerSettings>,
) -> Stored<(&'static str, String)> {
    let format = view.setup.game.parse::<GameKind>()?.formats().find(|it| it.has_annotations);
    let (format, mut texts) = (format.map_or("json", |it| it.name), Vec::new());
    for table in view.rounds.iter().flat_map(|it| &it.pairings).flat_map(|it| &it.tables) {
        let table = games::find(database, &GameId { table: table.clone(), round: 0 }, settings)?;
        let summary = table.summary();
        if summary.result.is_some() && summary.plies > 0 {
            let file = Export {
                format: format.into(),
                players: summary.team_names(),
                stand_in: String::new(),
            };
            texts.push(archive::export(&table, Token::NOBODY, file)?.1);
        }
    }
    Ok((format, texts.join(if format == "json" { "" } else { "\n" })))
}

impl Club {
    pub(super) async fn organise(
        &self,
        who: &Identity,
        setup: TournamentSetup,
    ) -> Result<ClubAnswer> {
        let why =
            || message!("members-only", "claim a name first, so that the tournament stays yours");
        who.person.claimed_name().ok_or_else(|| Error::usage(why()))?;
        let (id, tournament) = (random::id(), Tournament::new(who.id, setup)?);
        self.store
            .write(move |it| {
                tournaments::save(it, &id, &tournament).map(|()| ClubAnswer::Id { id })
            })
            .await
    }

    pub(super) async fn act_in_tournament(
        &self,
        who: &Identity,
        id: String,
        action: TournamentAction,
    ) -> Result<ClubAnswer> {
        let name = match &action {
            TournamentAction::Enter { name, .. } => {
                self.public_name(&mut who.clone(), name).await?
            }
            _ => String::new(),
        };
        let (person, is_guest, changed) = (who.id, who.person.password.is_none(), id.clone());
        let act = move |database: &_| {
            tournaments::change(database, &id, |tournament| {
                let rating =
                    ratings::of(database, &String::from(person), &tournament.setup().game)?.rating;
                let added = if let TournamentAction::Add { names } = &action {
                    names.clone()
                } else {
                    Vec::new()
                };
                let overruled = tournament.tables_overruled_by(&action);
                tournament.act(Entrant { name, person: Some(person), is_guest, rating }, action)?;
                for name in added {
                    people::by_name(database, &name)?
                        .into_iter()
                        .for_each(|(id, _)| tournament.reserve(&name, id));
                }
                Ok(overruled)
            })
        };
        let overruled = self.store.write(act).await?;
        self.store.tournaments.notify(&changed);
        for table in overruled {
            if let Some(room) = self.rooms.find(&table).await? {
                room.send(Event::Overruled(person)).await?;
            }
        }
        Ok(ClubAnswer::Done)
    }

    pub(super) async fn play(&self, who: Token, id: String) -> Result<ClubAnswer> {
        let (settings, changed) = (Arc::clone(&self.rooms.settings), id.clone());
        let table =
            self.store.write(move |it| tournaments::table_for(it, &id, who, settings)).await?;
        self.store.tournaments.notify(&changed);
        Ok(ClubAnswer::Id { id: table })
    }

    pub async fn view(&self, who: Token, id: String) -> Result<Option<TournamentView>> {
        self.store
            .reader
            .quick(move |it| Ok(tournaments::find(it, &id)?.map(|it| it.view(&id, who))))
            .await
    }

    pub(super) async fn export(&self, id: String, what: TournamentExport) -> Result<ClubAnswer> {
        let settings = Arc::clone(&self.rooms.settings);
        let read = move |database: &_| {
            let view = tournaments::load(database, &id)?.view(&id, Token::NOBODY);
            let (name, text) = match what {
                TournamentExport::Standings => {
                    ("standings.csv".into(), Sheet::of_standings(&[view]).spreadsheet())
                }
                TournamentExport::Results => {
                    ("results.csv".into(), Sheet::of_results(&view).spreadsheet())
                }
                TournamentExport::Games => games_file(database, &view, &settings)
                    .map(|(format, text)| (format!("games.{format}"), text))?,
            };
            Ok(ClubAnswer::File { name, text })
        };
        self.store.reader.long(read).await
    }
}
