//! The classic experiment: volunteers of three levels against one player.

mod results;
mod subject;

use std::sync::Arc;
use std::time::Duration;

use folkplay_catalog::Kind;
use folkplay_core::{Result, Rng};

pub use self::results::findings;
use crate::messages::{Access, Enrolment, Level, Pace, Reason, SeatSetup, Setup, Subject};
use crate::terms::{Enrolled, Policy};
use crate::{House, Table, Token, snapshot};

/// The matches that each volunteer is asked for.
pub const GOAL: u32 = 10;
/// An unfinished match that has not moved for this long counts as abandoned, until it moves again.
const ABANDONED_AFTER: Duration = Duration::from_secs(30 * 60);
const THINK_MS: u32 = 1000;

/// One match of one volunteer.
#[allow(missing_docs)]
pub struct Trial {
    pub subject: Subject,
    pub volunteer: Token,
    pub name: String,
    pub level: Level,
    pub seat: u8,
    pub plies: usize,
    pub fate: Fate,
    /// How it ended, if it did.
    pub reason: Option<Reason>,
}

/// What became of a match, for the volunteer.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Fate {
    Won,
    Lost,
    Drawn,
    Abandoned,
    /// The program crashed, or gave no legal move in time.
    Void,
}

impl Fate {
    /// Whether it counts as a finished match.
    pub fn is_result(self) -> bool {
        matches!(self, Self::Won | Self::Lost | Self::Drawn)
    }
}

impl Enrolment {
    /// Opens a table with the volunteer in the first seat, and the player in all the others. The
    /// volunteer has `done` matches of this study already.
    pub fn open(self, host: Token, done: u32, house: Arc<House>, mut rng: Rng) -> Result<Table> {
        let Self { game, player, name, level } = self;
        let count = game.parse::<Kind>()?.start(None)?.seats();
        let player = Subject::parse(&game, &player)?.player;
        let bot = |number| SeatSetup {
            name: if count == 2 { "Bot".into() } else { format!("Bot {number}") },
            player: Some(player.clone()),
        };
        let seats = [SeatSetup { name, player: None }].into_iter().chain((1..count).map(bot));
        let setup = Setup {
            game,
            position: None,
            moves: Vec::new(),
            seats: seats.map(Some).collect(),
            think_ms: THINK_MS,
            pace: Pace::Normal,
            access: Access::Screen,
            clock: None,
        };
        let (game, mut state) = setup.check(host, &house, &mut rng)?;
        (state.terms.study, state.terms.policy) =
            (Some(Enrolled { level, done, void: 0 }), Policy::STRICT);
        Ok(Table::new(game, state, house, rng))
    }
}

pub(crate) fn progress(table: &Table) -> Option<[u32; 2]> {
    let Enrolled { done, void, .. } = table.state().terms.study?;
    let has_result = trial(table, Duration::ZERO).is_some_and(|it| it.fate.is_result());
    let here = table.round().saturating_sub(void).saturating_add(has_result.into());
    Some([done.saturating_add(here), GOAL])
}

/// Whether the game has ended by the program's fault. A volunteer cannot forfeit.
pub(crate) fn is_void(table: &Table) -> bool {
    snapshot::result(table.game()).is_some_and(|it| it.reason == Reason::Forfeit)
}

/// The match on a table, last changed so long ago, if it counts: it is over, or the volunteer has
/// moved in it and left it.
pub fn trial(table: &Table, idle: Duration) -> Option<Trial> {
    let (game, state, seating) = (table.game(), table.state(), &table.state().seating);
    let (study, seat) = (state.terms.study?, seating.people().next()?);
    let (volunteer, result) = (seating.occupant(seat)?, snapshot::result(game));
    let fate = match result.as_ref().map(|verdict| verdict.winner) {
        Some(_) if is_void(table) => Fate::Void,
        Some(None) => Fate::Drawn,
        Some(Some(side)) if side == game.side(seat).number() => Fate::Won,
        Some(Some(_)) => Fate::Lost,
        None if state.round.is_begun() && idle >= ABANDONED_AFTER => Fate::Abandoned,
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
