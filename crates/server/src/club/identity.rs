//! Who a page is, and what it may call itself.

use folkplay_club::names::folded;
use folkplay_core::{Error, Result, message};
use folkplay_table::messages::{Barred, ClubAnswer, Me};
use folkplay_table::{Token, check_name};
use sha2::{Digest, Sha256};

use super::Club;
use crate::limits::Permit;
use crate::store::people::{self, Person};
use crate::store::{Stored, games};

#[derive(Clone)]
pub struct Identity {
    pub id: Token,
    /// Of the secret that the page gave.
    pub hash: Token,
    pub person: Person,
    pub barred: Option<Barred>,
}

impl Identity {
    pub fn me(&self) -> Me {
        Me { name: self.person.claimed_name().map(String::from), barred: self.barred }
    }

    pub fn check_admitted(&self) -> Result<()> {
        match self.barred {
            None => Ok(()),
            Some(Barred::Banned) => {
                Err(Error::usage(message!("banned", "the host has banned you")))
            }
            Some(Barred::JoinCode) => Err(Error::usage(message!(
                "club-closed",
                "this club is closed; give its join code"
            ))),
            Some(Barred::Claimed) => {
                Err(Error::usage(message!("hello-first", "say hello first; reload the page")))
            }
        }
    }
}

fn hash_of_code(who: Token, code: &str) -> String {
    let hash =
        Sha256::new().chain_update(who.0.to_be_bytes()).chain_update(folded(code)).finalize();
    hash.iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Club {
    /// By the hash of a page's secret.
    pub async fn identify(&self, hash: Token) -> Result<Identity> {
        let read = move |database: &_| -> Stored<_> {
            let member = people::of_session(database, hash)?;
            Ok((member, people::by_id(database, member.unwrap_or(hash))?))
        };
        let (member, person) = self.store.reader.quick(read).await?;
        if member.is_none() && person.password.is_some() {
            // Only the password opens it now.
            return Ok(Identity {
                id: Token::NOBODY,
                hash,
                person: Person::default(),
                barred: Some(Barred::Claimed),
            });
        }
        let id = member.unwrap_or(hash);
        let is_known = |code: &String| person.join_code == Some(hash_of_code(id, code));
        let is_shut_out = member.is_none() && !self.join_code.as_ref().is_none_or(is_known);
        let barred =
            person.is_banned.then_some(Barred::Banned).or(is_shut_out.then_some(Barred::JoinCode));
        Ok(Identity { id, hash, person, barred })
    }

    pub(super) async fn admit(
        &self,
        who: &Identity,
        permit: &Permit,
        code: &str,
    ) -> Result<ClubAnswer> {
        permit.take_guess()?;
        let (id, given) = (who.id, hash_of_code(who.id, code));
        if who.barred != Some(Barred::JoinCode)
            || self.join_code.as_ref().is_none_or(|it| hash_of_code(id, it) != given)
        {
            return Err(Error::usage(message!("wrong-join-code", "that is not the join code")));
        }
        permit.refund_guess();
        let note = |person: &mut Person| {
            person.join_code = Some(given);
            Ok(())
        };
        self.store.write(move |it| people::update(it, id, note)).await?;
        self.store.people.notify(&id);
        Ok(ClubAnswer::Done)
    }

    /// The name that others see: a member's own, or what a guest has typed unless that is claimed. A
    /// guest's is stored, so that the host can find them.
    pub async fn public_name(&self, who: &mut Identity, typed: &str) -> Result<String> {
        if let Some(name) = who.person.claimed_name() {
            return Ok(name.into());
        }
        let (id, name) = (who.id, typed.trim().to_owned());
        check_name(&name)?;
        let checked = name.clone();
        self.store.reader.quick(move |it| people::check_free(it, id, &checked)).await?;
        if who.person.name != name {
            let given = name.clone();
            self.store.write(move |it| people::note_guest(it, id, given)).await?;
            who.person.name.clone_from(&name);
        }
        Ok(name)
    }

    /// Refuses an engine's help to someone who has a rated game to finish.
    pub async fn check_unrated(&self, who: Token) -> Result<()> {
        let why = || {
            message!(
                "in-rated-game",
                "finish or resign your rated game first; it is under My games"
            )
        };
        let is_rated = self.store.reader.quick(move |it| games::is_in_rated_game(it, who)).await?;
        if is_rated { Err(Error::usage(why())) } else { Ok(()) }
    }
}
