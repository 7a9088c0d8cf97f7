//! One match of the study, as its results count it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::messages::{Subject, Termination, VolunteerLevel};
use crate::snapshot;
use crate::table::Table;
use crate::token::Token;

/// An unfinished match that has not moved for this long counts as abandoned, until it moves again.
const ABANDONED_AFTER: Duration = Duration::from_secs(30 * 60);

/// One match of one volunteer.
#[allow(missing_docs)]
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub subject: Subject,
    pub volunteer: Token,
    pub name: String,
    pub level: VolunteerLevel,
    pub seat: u8,
    pub plies: usize,
    pub outcome: TrialOutcome,
    /// How it ended, if it did.
    pub reason: Option<Termination>,
}

/// What became of a match, for the volunteer.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TrialOutcome {
    Won,
    Lost,
    Drawn,
    Abandoned,
    /// The program crashed, or gave no legal move in time.
    Void,
}

impl Trial {
    /// Whether it counts, if it last changed so long ago.
    pub fn counts(&self, idle: Duration) -> bool {
        self.outcome != TrialOutcome::Abandoned || idle >= ABANDONED_AFTER
    }
}

impl TrialOutcome {
    /// Whether it counts as a finished match.
    pub fn is_result(self) -> bool {
        matches!(self, Self::Won | Self::Lost | Self::Drawn)
    }
}

/// The match on a table, if it is over or the volunteer has moved in it.
pub fn trial(table: &Table) -> Option<Trial> {
    let (game, state, seating) = (&table.state.game, &table.state, &table.state.seating);
    let (study, seat) = (state.config.study?, seating.people().next()?);
    let (volunteer, result) = (seating.occupant(seat)?, snapshot::result(game));
    let outcome = match result.as_ref().map(|it| it.winner) {
        Some(_) if state.is_void() => TrialOutcome::Void,
        Some(None) => TrialOutcome::Drawn,
        Some(Some(side)) if side == game.side(seat).number() => TrialOutcome::Won,
        Some(Some(_)) => TrialOutcome::Lost,
        None if state.round.is_begun() => TrialOutcome::Abandoned,
        None => return None,
    };
    let player = seating.bots().find_map(|seat| seating.occupant(seat)?.player())?;
    Some(Trial {
        subject: Subject::new(game, player).ok()?,
        volunteer: volunteer.token()?,
        name: volunteer.name.clone(),
        level: study.level,
        seat: seat.number(),
        plies: game.plies(),
        outcome,
        reason: result.map(|it| it.reason),
    })
}
