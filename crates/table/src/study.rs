//! The classic experiment: volunteers of three levels against one player.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use folkplay_catalog::{Game, Kind};
use folkplay_core::{Result, Rng, Spec};

use crate::messages::{
    Access, Enrolment, Finding, Level, LevelTally, Pace, Reason, SeatSetup, Setup, Share,
};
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
    /// As it was chosen, with the options that differ from the usual.
    pub game: String,
    pub title: &'static str,
    pub player: String,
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
}

impl Enrolment {
    /// Opens a table with the volunteer in the first seat, and the player in all the others. Their
    /// `earlier` matches count toward the goal.
    pub fn open(
        self,
        host: Token,
        earlier: &[Trial],
        house: Arc<House>,
        mut rng: Rng,
    ) -> Result<Table> {
        let Self { game, player, name, level } = self;
        let count = game.parse::<Kind>()?.start(None)?.seats();
        let player = player.parse::<Spec>()?.to_string();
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
        let chosen = as_chosen(&game);
        let counts =
            |it: &&Trial| it.game == chosen && it.player == player && it.fate != Fate::Abandoned;
        let done = earlier.iter().filter(counts).count() as u32;
        (state.terms.study, state.terms.policy) = (Some(Enrolled { level, done }), Policy::STRICT);
        Ok(Table::new(game, state, house, rng))
    }
}

pub(crate) fn progress(table: &Table) -> Option<[u32; 2]> {
    let here = table.round().saturating_add(table.game().turn().outcome().is_some().into());
    Some([table.state().terms.study?.done.saturating_add(here), GOAL])
}

/// The game's name, with the options that differ from the usual.
fn as_chosen(game: &Game) -> String {
    let (name, full) = (game.kind().preset().name, game.spec());
    let usual = name.parse().map_or(full.clone(), |kind: Kind| kind.spec());
    let chosen = full.options().filter(|&(key, value)| usual.get(key) != Some(value));
    chosen.fold(Spec::new(name), |spec, (key, value)| spec.with(key, value)).to_string()
}

/// The match on a table, last changed so long ago, if it counts: it is over, or the volunteer has
/// moved in it and left it.
pub fn trial(table: &Table, idle: Duration) -> Option<Trial> {
    let (game, state, seating) = (table.game(), table.state(), &table.state().seating);
    let (study, seat) = (state.terms.study?, seating.people().next()?);
    let (volunteer, result) = (seating.occupant(seat)?, snapshot::result(game));
    let fate = match result.as_ref().map(|verdict| verdict.winner) {
        Some(None) => Fate::Drawn,
        Some(Some(side)) if side == game.side(seat).number() => Fate::Won,
        Some(Some(_)) => Fate::Lost,
        None if state.round.is_begun() && idle >= ABANDONED_AFTER => Fate::Abandoned,
        None => return None,
    };
    Some(Trial {
        game: as_chosen(game),
        title: game.kind().preset().title,
        player: seating.bots().find_map(|seat| seating.occupant(seat)?.player())?.into(),
        volunteer: volunteer.token()?,
        name: volunteer.name.clone(),
        level: study.level,
        seat: seat.number(),
        plies: game.plies(),
        fate,
        reason: result.map(|verdict| verdict.reason),
    })
}

/// The results for each game and player, with the progress of `who`.
pub fn findings(trials: &[Trial], who: Option<Token>) -> Vec<Finding> {
    let mut by_subject = BTreeMap::<_, Vec<_>>::new();
    for trial in trials {
        by_subject.entry((&trial.game, &trial.player)).or_default().push(trial);
    }
    let finding = |trials: Vec<&Trial>| {
        let is_own = |it: &&&Trial| Some(it.volunteer) == who && it.fate != Fate::Abandoned;
        let levels = [Level::Beginner, Level::Intermediate, Level::Advanced];
        Finding {
            game: trials[0].game.clone(),
            title: trials[0].title.into(),
            player: trials[0].player.clone(),
            levels: levels.map(|level| tally(level, &trials)).into(),
            yours: trials.iter().filter(is_own).count() as u32,
        }
    };
    by_subject.into_values().map(finding).collect()
}

fn tally(level: Level, trials: &[&Trial]) -> LevelTally {
    let trials = trials.iter().filter(|trial| trial.level == level);
    let [wins, losses, draws, abandoned] = [Fate::Won, Fate::Lost, Fate::Drawn, Fate::Abandoned]
        .map(|fate| trials.clone().filter(|trial| trial.fate == fate).count() as u32);
    let volunteers = trials.map(|trial| trial.volunteer).collect::<HashSet<_>>().len() as u32;
    let [wins, losses] = [wins, losses].map(|count| share(count, wins + losses + draws));
    LevelTally { level, volunteers, wins, losses, draws, abandoned }
}

/// Wilson's interval, which stays honest for few matches and for a clean sweep.
fn share(count: u32, all: u32) -> Share {
    const Z: f64 = 1.959_964;
    if all == 0 {
        return Share { count, share: 0.0, low: 0.0, high: 1.0 };
    }
    let (hits, all) = (f64::from(count), f64::from(all));
    let middle = (hits + Z * Z / 2.0) / (all + Z * Z);
    let half = Z * (hits * (all - hits) / all + Z * Z / 4.0).sqrt() / (all + Z * Z);
    Share {
        count,
        share: hits / all,
        low: (middle - half).max(0.0),
        high: (middle + half).min(1.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_agree_with_newcombes_examples() {
        for (count, all, expected) in
            [(81, 263, [2553, 3662]), (0, 20, [0, 1611]), (1, 29, [61, 1718])]
        {
            let Share { low, high, .. } = share(count, all);
            assert_eq!([low, high].map(|bound| (bound * 1e4).round() as u32), expected);
        }
    }
}
