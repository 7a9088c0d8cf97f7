//! Claiming a name, and signing in and out.

use folkplay_club::names::claimable;
use folkplay_core::{Error, Result, message};
use folkplay_table::Token;
use folkplay_table::messages::ClubAnswer;
use rusqlite::Connection;
use tokio::task::spawn_blocking;

use super::{Club, Identity, passwords};
use crate::limits::Permit;
use crate::random;
use crate::rate::RateLimiter;
use crate::store::people::{self, Person};
use crate::store::{Stored, tournaments};
use crate::util::lock;

fn wrong() -> Error {
    Error::usage(message!("wrong-password", "the name or the password is wrong"))
}

/// Refuses a change whose password was checked against a hash that has been replaced since.
fn check_unchanged(database: &Connection, who: Token, checked: &Option<String>) -> Stored<()> {
    if people::by_id(database, who)?.password == *checked { Ok(()) } else { Err(wrong().into()) }
}

impl Club {
    async fn with_argon2<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        let _turn = self.hashing.acquire().await;
        spawn_blocking(work).await.expect("hashing does not panic")
    }

    /// A guest has no password, and passes.
    pub(super) async fn check_password(
        &self,
        permit: &Permit,
        person: &Person,
        given: String,
    ) -> Result<()> {
        let Some(hash) = person.password.clone() else { return Ok(()) };
        // By the hash, so that a password which the host has reset can be tried at once.
        let key = hash.clone();
        permit.take_guess()?;
        {
            let mut guesses = lock(&self.guesses);
            guesses.retain(|_, rate| !rate.is_full());
            guesses.entry(key.clone()).or_insert_with(RateLimiter::of_guesses_at_a_name).take()?;
        }
        if !self.with_argon2(move || passwords::verify(&given, &hash)).await {
            return Err(wrong());
        }
        permit.refund_guess();
        lock(&self.guesses).get_mut(&key).into_iter().for_each(RateLimiter::refund);
        Ok(())
    }

    /// Makes a change, and a new session in the same commit.
    async fn new_session(
        &self,
        who: Token,
        change: impl FnOnce(&Connection) -> Stored<()> + Send + 'static,
    ) -> Result<ClubAnswer> {
        let secret = random::token();
        self.store
            .write(move |it| change(it).and_then(|()| people::add_session(it, who, secret)))
            .await?;
        self.store.people.notify(&who);
        Ok(ClubAnswer::Session { token: secret.into() })
    }

    /// The guest's id stays, and with it their games and ratings. Their old secret stops working.
    pub(super) async fn claim(
        &self,
        who: &Identity,
        name: String,
        password: String,
    ) -> Result<ClubAnswer> {
        let (id, name) = (who.id, claimable(&name)?);
        let password = self.with_argon2(move || passwords::hash(&password)).await?;
        let claimed = name.clone();
        let claim = |person: &mut Person| {
            if person.password.is_some() {
                Err(Error::usage(message!("claimed-already", "you have claimed a name already")))?;
            }
            (person.name, person.password) = (name, Some(password));
            Ok(())
        };
        let change = move |database: &_| {
            people::update(database, id, claim)?;
            tournaments::change_all_of(database, id, |it| it.rename(id, &claimed, false)).map(drop)
        };
        self.new_session(id, change).await
    }

    pub(super) async fn sign_in(
        &self,
        permit: &Permit,
        name: String,
        password: String,
    ) -> Result<ClubAnswer> {
        let (id, person) = self
            .store
            .reader
            .quick(move |it| people::by_name(it, &name))
            .await?
            .ok_or_else(wrong)?;
        self.check_password(permit, &person, password).await?;
        self.new_session(id, move |it| check_unchanged(it, id, &person.password)).await
    }

    pub(super) async fn sign_out(&self, who: &Identity) -> Result<ClubAnswer> {
        let hash = who.hash;
        self.store.write(move |it| people::end_session(it, hash)).await?;
        self.store.people.notify(&who.id);
        Ok(ClubAnswer::Done)
    }

    pub(super) async fn change_password(
        &self,
        who: &Identity,
        permit: &Permit,
        old: String,
        new: String,
    ) -> Result<ClubAnswer> {
        let (id, checked) = (who.id, Some(who.person.password.clone().ok_or_else(wrong)?));
        self.check_password(permit, &who.person, old).await?;
        let new = self.with_argon2(move || passwords::hash(&new)).await?;
        self.new_session(id, move |it| {
            check_unchanged(it, id, &checked).and_then(|()| people::set_password(it, id, new))
        })
        .await
    }
}
