//! Who has a seat.

use serde::{Deserialize, Serialize};

use crate::messages::SeatSetup;
use crate::token::Token;

/// A person or a bot. Its name, score and memory go with it when the seats rotate.
#[derive(Clone, Serialize, Deserialize)]
pub struct Occupant {
    pub name: String,
    pub role: Role,
    /// In the games before this one.
    pub wins: u32,
    /// Whether a socket client has said that it is ready.
    #[serde(skip)]
    pub is_ready: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// A person at a page.
    Page(Token),
    /// A miniTruco client. It cannot be asked for consent, change seats between games,
    /// or come back.
    Socket(Token),
    Bot {
        player: String,
        /// Whether it fills a seat that was open. It leaves when the waiting room reopens.
        is_filler: bool,
        /// Whether it plays under the name of a person who has gone for good.
        #[serde(default)]
        is_stand_in: bool,
        /// What it has learned from the games before this one.
        memory: Option<Vec<u8>>,
    },
}

impl Occupant {
    pub fn new(name: &str, role: Role) -> Self {
        Self { name: name.trim().into(), role, wins: 0, is_ready: false }
    }

    /// A bot, or a person at the screen of `who`.
    pub fn of(setup: SeatSetup, who: Token, is_filler: bool) -> Self {
        let bot = |player| Role::Bot { player, is_filler, is_stand_in: false, memory: None };
        Self::new(&setup.name, setup.player.map_or(Role::Page(who), bot))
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

    pub fn memory(&self) -> Option<&[u8]> {
        match &self.role {
            Role::Bot { memory, .. } => memory.as_deref(),
            Role::Page(_) | Role::Socket(_) => None,
        }
    }

    pub fn is_socket(&self) -> bool {
        matches!(self.role, Role::Socket(_))
    }
}
