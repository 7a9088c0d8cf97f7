//! Entering a tournament, and leaving it.

use std::collections::HashSet;

use folkplay_core::{Error, Result, message};
use folkplay_table::messages::PairingResult;
use folkplay_table::{FORGOTTEN_NAME, Token, check_name};
use serde::{Deserialize, Serialize};

use super::{Tournament, not_now};
use crate::names::folded;
use crate::rating;

const MAX_ENTRIES: usize = 256;

/// One player.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    /// As it was on entering.
    pub name: String,
    /// `None` for someone whom the organiser has added.
    pub person: Option<Token>,
    /// Whether the name is theirs for this tournament only.
    pub is_guest: bool,
    /// On entering. It decides the seeding.
    pub rating: f64,
}

/// A player or a pair.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub players: Vec<Entrant>,
    pub status: Status,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Active,
    Withdrawn,
    /// By the organiser, who alone can undo it.
    Removed,
}

fn name_entered() -> Error {
    Error::usage(message!("name-entered", "somebody has entered under that name already"))
}

impl Tournament {
    pub(super) fn entry_of(&self, who: Token) -> Option<usize> {
        self.entries.iter().position(|entry| entry.players.iter().any(|it| it.person == Some(who)))
    }

    /// Those who would be paired now.
    pub(super) fn active(&self) -> Vec<usize> {
        let is_active =
            |it: &Entry| it.status == Status::Active && it.players.len() == self.team_size;
        (0..self.entries.len()).filter(|&entry| is_active(&self.entries[entry])).collect()
    }

    fn namesake(&mut self, name: &str) -> Option<&mut Entrant> {
        let name = folded(name);
        self.entries.iter_mut().flat_map(|it| &mut it.players).find(|it| folded(&it.name) == name)
    }

    fn check_new_name(&mut self, name: &str) -> Result<()> {
        check_name(name)?;
        self.namesake(name).map_or(Ok(()), |_| Err(name_entered()))
    }

    fn push(&mut self, players: Vec<Entrant>) -> Result<()> {
        let is_free =
            |&entry: &usize| self.entries[entry].players.is_empty() && !self.has_played(entry);
        if let Some(free) = (0..self.entries.len()).find(is_free) {
            self.entries[free] = Entry { players, status: Status::Active };
            return Ok(());
        }
        let most = MAX_ENTRIES;
        if self.entries.len() == most {
            return Err(Error::usage(message!(
                "most-entries",
                "a tournament takes up to {most} entries",
                most
            )));
        }
        self.entries.push(Entry { players, status: Status::Active });
        Ok(())
    }

    pub(super) fn enter(&mut self, entrant: Entrant, partner: Option<usize>) -> Result<()> {
        let own = entrant.person.and_then(|who| self.entry_of(who));
        // The organiser has added this person, who may now play on the page too.
        let is_reserved = |(name, who): &(String, Token)| {
            (Some(*who), name) == (entrant.person, &folded(&entrant.name))
        };
        let is_awaited = own.is_none() && self.reserved.iter().any(is_reserved);
        let is_added = |it: &&mut Entrant| it.person.is_none() && is_awaited;
        if let Some(added) = self.namesake(&entrant.name).filter(is_added) {
            *added = entrant;
            return Ok(());
        }
        own.is_none().then(|| self.check_new_name(&entrant.name)).transpose()?;
        let Some(partner) = partner else { return self.push(vec![entrant]) };
        let is_open = |entry: usize| {
            self.entries.get(entry).is_some_and(|it| {
                it.status == Status::Active && (1..self.team_size).contains(&it.players.len())
            })
        };
        let size = |entry: usize| self.entries[entry].players.len();
        match own {
            Some(own) if own == partner => {}
            _ if !is_open(partner) || own.is_some_and(|own| !is_open(own)) => return Err(not_now()),
            Some(own) if size(own) + size(partner) > self.team_size => return Err(not_now()),
            // Both had entered without a full team.
            Some(own) => {
                let players = std::mem::take(&mut self.entries[own].players);
                self.entries[partner].players.extend(players);
            }
            None => self.entries[partner].players.push(entrant),
        }
        Ok(())
    }

    pub(super) fn add(&mut self, names: &[String]) -> Result<()> {
        if names.len() != self.team_size {
            return Err(not_now());
        }
        names.iter().try_for_each(|name| self.check_new_name(name))?;
        if names.iter().map(|it| folded(it)).collect::<HashSet<_>>().len() < names.len() {
            return Err(name_entered());
        }
        let entrant = |name: &String| Entrant {
            name: name.trim().into(),
            person: None,
            is_guest: true,
            rating: rating::NEW.rating,
        };
        self.push(names.iter().map(entrant).collect())
    }

    /// Notes whose name the organiser has just added. Nobody else can take that entry over.
    pub fn reserve(&mut self, name: &str, member: Token) {
        self.reserved.push((folded(name), member));
    }

    pub(super) fn withdraw(&mut self, entry: usize, is_removed: bool) -> Result<()> {
        let has_played = self.has_played(entry);
        let withdrawn = self.entries.get_mut(entry).ok_or_else(not_now)?;
        if withdrawn.status == Status::Active {
            withdrawn.status = if is_removed { Status::Removed } else { Status::Withdrawn };
        }
        // One that has no result to show is gone, so that its players can enter anew.
        if !has_played {
            withdrawn.players.clear();
        }
        if let Some((round, board)) = self.open_pairing(entry) {
            let pairing = &mut self.rounds[round].pairings[board];
            let is_first = pairing.entries[0] == entry;
            pairing.by_hand = Some(if is_first {
                PairingResult::SecondByForfeit
            } else {
                PairingResult::FirstByForfeit
            });
        }
        Ok(())
    }

    pub(super) fn rejoin(&mut self, entry: usize, is_organiser: bool) -> Result<()> {
        let entry =
            self.entries.get_mut(entry).filter(|it| is_organiser || it.status != Status::Removed);
        entry.ok_or_else(not_now)?.status = Status::Active;
        Ok(())
    }

    fn has_played(&self, entry: usize) -> bool {
        self.pairings().any(|it| it.entries.contains(&entry))
            || self.rounds.iter().any(|it| it.byes.contains(&entry))
    }

    /// A person, and any entry that the organiser has added under their name.
    fn players_of(&mut self, who: Token) -> impl Iterator<Item = &mut Entrant> {
        let Self { entries, reserved, .. } = self;
        entries.iter_mut().flat_map(|it| &mut it.players).filter(move |it| match it.person {
            Some(person) => person == who,
            None => reserved.contains(&(folded(&it.name), who)),
        })
    }

    /// Follows a person's change of name, unless it is over.
    pub fn rename(&mut self, who: Token, name: &str, is_guest: bool) {
        if !self.is_over() {
            self.players_of(who).for_each(|it| (it.name, it.is_guest) = (name.into(), is_guest));
            self.reserved.iter_mut().filter(|it| it.1 == who).for_each(|it| it.0 = folded(name));
        }
    }

    /// Withdraws a person's entry for good, unless it is over.
    pub fn expel(&mut self, who: Token) {
        if let Some(entry) = self.entry_of(who).filter(|_| !self.is_over()) {
            self.withdraw(entry, true).expect("the entry exists");
        }
    }

    /// Takes out all that names a person. Their results stay, and what they organise ends.
    pub fn forget(&mut self, who: Token) {
        self.expel(who);
        for player in self.players_of(who) {
            player.name = FORGOTTEN_NAME.into();
            player.person = player.person.and(Some(Token::FORGOTTEN));
        }
        self.reserved.retain(|it| it.1 != who);
        if self.organiser == who {
            (self.organiser, self.is_finished) = (Token::FORGOTTEN, true);
        }
    }
}
