//! One match of the study, as its results count it.

use std::time::Duration;

use crate::messages::{Subject, Termination, VolunteerLevel};
use crate::snapshot;
use crate::table::Table;
use crate::token::Token;

/// An unfinished match that has not moved for this long counts as abandoned, until it moves again.
const ABANDONED_AFTER: Duration = Duration::from_secs(30 * 60);

/// One match of one volunteer.
#[allow(missing_docs)]
pub struct Trial {
    pub subject: Subject,
    pub volunteer: Token,
    pub name: String,
    pub level: VolunteerLevel,
    pub seat: u8,
    pub plies: usize,
    pub fate: TrialResult,
    /// How it ended, if it did.
    pub reason: Option<Termination>,
}

/// What became of a match, for the volunteer.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum TrialResult {
    Won,
    Lost,
    Drawn,
    Abandoned,
    /// The program crashed, or gave no legal move in time.
    Void,
}

impl TrialResult {
    /// Whether it counts as a finished match.
    pub fn is_result(self) -> bool {
        matches!(self, Self::Won | Self::Lost | Self::Drawn)
    }
}

/// The match on a table, last changed so long ago, if it counts: it is over, or the volunteer has
/// moved in it and left it.
pub fn trial(table: &Table, idle: Duration) -> Option<Trial> {
    let (game, state, seating) = (&table.state.game, &table.state, &table.state.seating);
    let (study, seat) = (state.config.study?, seating.people().next()?);
    let (volunteer, result) = (seating.occupant(seat)?, snapshot::result(game));
    let fate = match result.as_ref().map(|verdict| verdict.winner) {
        Some(_) if state.is_void() => TrialResult::Void,
        Some(None) => TrialResult::Drawn,
        Some(Some(side)) if side == game.side(seat).number() => TrialResult::Won,
        Some(Some(_)) => TrialResult::Lost,
        None if state.round.is_begun() && idle >= ABANDONED_AFTER => TrialResult::Abandoned,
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
        fate,
        reason: result.map(|verdict| verdict.reason),
    })
}
