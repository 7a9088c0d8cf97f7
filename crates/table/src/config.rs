//! What is settled when a table is opened.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::messages::{Access, Pace, SignalRule, VolunteerLevel};

/// The matches that each volunteer is asked for.
pub const GOAL: u32 = 10;

#[derive(Clone, Serialize, Deserialize)]
pub struct TableConfig {
    pub access: Access,
    pub think_ms: u32,
    pub pace: Pace,
    #[serde(rename = "policy")]
    pub permissions: Permissions,
    pub study: Option<Enrolled>,
    /// If it draws its openings: the starts of this game and of the rematches to come.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ballots: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_rated: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pairing: Option<PairingId>,
    #[serde(default)]
    pub signals: SignalRule,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_queda: bool,
}

/// The pairing of a tournament that a table is for. Such a table has one game, and fixed seats.
#[allow(missing_docs)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PairingId {
    pub tournament: String,
    /// From 0, as `board` is.
    pub round: usize,
    pub board: usize,
    /// How long an opponent who has not come is waited for.
    pub no_show: Duration,
}

/// What a table allows. With people at other screens, hints and takebacks also need their consent.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Permissions {
    pub hints: bool,
    pub takebacks: bool,
    /// Whether a bot may play for a person who has gone.
    pub stand_ins: bool,
    /// Whether engines give their reasons, which name cards.
    pub reasons: bool,
    /// Whether engines use and keep lessons without being told to.
    pub lessons: bool,
}

impl Permissions {
    /// Nothing but the game.
    pub const STRICT: Self =
        Self { hints: false, takebacks: false, stand_ins: false, reasons: false, lessons: false };

    pub fn casual(access: Access) -> Self {
        let reasons = access == Access::Screen;
        Self { hints: true, takebacks: true, stand_ins: true, reasons, lessons: true }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Enrolled {
    pub level: VolunteerLevel,
    /// The volunteer's matches at earlier tables.
    pub done: u32,
    /// The earlier matches at this table that do not count.
    #[serde(default)]
    pub void: u32,
}

impl TableConfig {
    pub fn casual(access: Access, think_ms: u32, pace: Pace) -> Self {
        let permissions = Permissions::casual(access);
        Self {
            access,
            think_ms,
            pace,
            permissions,
            study: None,
            ballots: Vec::new(),
            is_rated: false,
            pairing: None,
            signals: SignalRule::Off,
            is_queda: false,
        }
    }
}
