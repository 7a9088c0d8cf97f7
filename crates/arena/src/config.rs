//! The settings that identify a match.

use std::num::NonZero;

use folkplay_core::Spec;
use serde::{Deserialize, Serialize};

use crate::Entrant;
use crate::schedule::Schedule;

/// Two runs are parts of the same match if these are equal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchConfig {
    /// The game's full spec.
    pub game: Spec,
    pub(crate) position: Option<String>,
    /// The entrants, in the order given.
    pub players: Vec<Entrant>,
    /// Whether the first plays all the others, and they do not play each other.
    pub(crate) gauntlet: bool,
    pub(crate) openings: String,
    pub(crate) seed: Option<u64>,
    /// For how many games in a row a pairing's players remember each other, if they do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) series: Option<NonZero<u32>>,
}

impl MatchConfig {
    pub(crate) fn schedule(&self, rounds: u64) -> Schedule {
        let players = self.players.len() as u64;
        let pairings = if self.gauntlet { players - 1 } else { players * (players - 1) / 2 };
        Schedule { pairings, rounds, series: self.series.map_or(1, |games| games.get().into()) }
    }

    /// By side: who plays a game, as indexes into `players`. The second game of a pair swaps them.
    pub(crate) fn sides(&self, game: u64) -> [usize; 2] {
        let others = self.players.len() - 1;
        let count = self.schedule(0).pairings;
        let (mut first, mut rest) = (0, (game / 2 % count) as usize);
        while rest >= others - first {
            (first, rest) = (first + 1, rest - (others - first));
        }
        let second = first + 1 + rest;
        if game.is_multiple_of(2) { [first, second] } else { [second, first] }
    }

    /// Says how `other` differs, if it does.
    pub(crate) fn difference(&self, other: &Self) -> Option<&'static str> {
        let differences = [
            (self.game != other.game || self.position != other.position, "another game"),
            (self.players != other.players, "other players or limits"),
            (self.gauntlet != other.gauntlet, "other pairings"),
            (self.openings != other.openings, "other openings"),
            (self.seed != other.seed, "another seed"),
            (self.series != other.series, "series of another length"),
        ];
        differences.into_iter().find_map(|(differs, how)| differs.then_some(how))
    }
}
