//! Who has a seat. This is part of a stored table.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Token;
use crate::messages::Occupant;

/// It moves from seat to seat with all that is its own.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Sitter {
    pub name: String,
    pub role: Role,
    /// In the games before this one.
    pub wins: u32,
    /// In this game.
    pub used: Duration,
    /// How many increments it has earned.
    pub moves: u32,
    #[serde(skip)]
    pub is_ready: bool,
    /// Since when others have been waiting for this person.
    #[serde(skip)]
    pub missed_since: Option<Duration>,
    #[serde(skip)]
    pub has_stand_in: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    /// A person at a page.
    Page(Token),
    /// A client of another protocol. It cannot be asked for consent, change seats between games,
    /// or come back.
    Socket(Token),
    Bot {
        player: String,
        /// Whether it only keeps a seat that was open.
        is_filler: bool,
        /// What it has learned from the games before this one.
        memory: Option<Vec<u8>>,
    },
}

impl Sitter {
    pub fn new(name: &str, role: Role) -> Self {
        let (used, missed_since) = (Duration::ZERO, None);
        let name = name.trim().into();
        Self {
            name,
            role,
            wins: 0,
            used,
            moves: 0,
            is_ready: false,
            missed_since,
            has_stand_in: false,
        }
    }

    /// A bot, or a person at the screen of `who`.
    pub fn of(occupant: Occupant, who: Token, is_filler: bool) -> Self {
        let bot = |player| Role::Bot { player, is_filler, memory: None };
        Self::new(&occupant.name, occupant.player.map_or(Role::Page(who), bot))
    }

    pub fn token(&self) -> Option<Token> {
        match self.role {
            Role::Page(token) | Role::Socket(token) => Some(token),
            Role::Bot { .. } => None,
        }
    }

    pub fn player(&self) -> Option<&str> {
        match &self.role {
            Role::Bot { player, .. } => Some(player),
            Role::Page(_) | Role::Socket(_) => None,
        }
    }

    pub fn is_socket(&self) -> bool {
        matches!(self.role, Role::Socket(_))
    }
}
