//! Accounts, ratings, quick pairing and tournaments, as pages ask for them.

mod accounts;
mod identity;
pub mod passwords;
mod personal_data;
mod seeks;
mod tournaments;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use folkplay_core::{Error, Result, message};
use folkplay_table::Token;
use folkplay_table::messages::{ClubAnswer, ClubRequest, Profile};
use rusqlite::Connection;
use tokio::sync::Semaphore;

pub use self::identity::Identity;
use self::seeks::Seeks;
use crate::limits::Permit;
use crate::rate::RateLimiter;
use crate::rooms::Rooms;
use crate::store::{self, Store, Stored, people, ratings};

pub struct Club {
    pub rooms: Arc<Rooms>,
    pub store: Arc<Store>,
    join_code: Option<String>,
    /// By the password's hash.
    guesses: Mutex<HashMap<String, RateLimiter>>,
    /// Argon2 takes 19 MB and a core, so passwords take turns.
    hashing: Semaphore,
    seeks: Seeks,
}

impl Club {
    pub fn new(rooms: Arc<Rooms>, join_code: Option<String>) -> Self {
        let (store, hashing) = (Arc::clone(&rooms.store), Semaphore::new(1));
        Self {
            rooms,
            store,
            join_code,
            guesses: Mutex::default(),
            hashing,
            seeks: Seeks::default(),
        }
    }

    /// All but [`ClubRequest::Seek`], which lasts.
    pub async fn answer(
        &self,
        who: &Identity,
        permit: &Permit,
        request: ClubRequest,
    ) -> Result<ClubAnswer> {
        let (id, reader) = (who.id, &self.store.reader);
        match request {
            ClubRequest::Claim { name, password } => self.claim(who, name, password).await,
            ClubRequest::SignIn { name, password } => self.sign_in(permit, name, password).await,
            ClubRequest::SignOut => self.sign_out(who).await,
            ClubRequest::ChangePassword { old, new } => {
                self.change_password(who, permit, old, new).await
            }
            ClubRequest::Admit { code } => self.admit(who, permit, &code).await,
            ClubRequest::Download => self.download(who).await,
            ClubRequest::Delete { password } => {
                self.check_password(permit, &who.person, password).await?;
                self.delete(id).await
            }
            ClubRequest::Profile { name } => reader.quick(move |it| profile(it, id, name)).await,
            ClubRequest::Leaderboard { game } => {
                reader.quick(|it| ratings::leaderboard(it, game)).await
            }
            ClubRequest::Tournaments => {
                let tournaments =
                    reader.quick(move |it| store::tournaments::of_person(it, id)).await?;
                Ok(ClubAnswer::Tournaments { tournaments })
            }
            ClubRequest::Organise { setup } => self.organise(who, setup).await,
            ClubRequest::Tournament { id, action } => self.act_in_tournament(who, id, action).await,
            ClubRequest::Play { id: tournament } => self.play(id, tournament).await,
            ClubRequest::Export { id, what } => self.export(id, what).await,
            ClubRequest::Seek { .. } => Ok(ClubAnswer::Done),
        }
    }
}

fn profile(database: &Connection, own: Token, name: Option<String>) -> Stored<ClubAnswer> {
    let none = || Error::usage(message!("no-such-member", "nobody has claimed that name"));
    let (who, person) = match name {
        Some(name) => {
            people::by_name(database, &name)?.filter(|it| !it.1.is_banned).ok_or_else(none)?
        }
        None => (own, people::by_id(database, own)?),
    };
    let (name, ratings) =
        (person.claimed_name().map(String::from), ratings::profile(database, who)?);
    Ok(ClubAnswer::Profile { profile: Profile { name, ratings } })
}
