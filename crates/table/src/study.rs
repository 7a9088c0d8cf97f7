//! The classic experiment: volunteers of three levels against one player.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use folkplay_catalog::Kind;
use folkplay_core::{Result, Rng, Spec};

use crate::messages::{
    Access, Enrolment, Finding, Level, LevelTally, Occupant, Pace, Reason, Setup, Share,
};
use crate::saved::Enrolled;
use crate::{House, Table, Token};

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

impl Table {
    /// Lays a table with a volunteer in the first seat, and the player in all the others.
    pub fn enrol(form: Enrolment, host: Token, house: Arc<House>, rng: Rng) -> Result<Self> {
        let Enrolment { game, player, name, level } = form;
        let count = game.parse::<Kind>()?.start(None)?.seats();
        let spec: Spec = player.parse()?;
        let bot = |number| Occupant {
            name: if count == 2 { "Bot".into() } else { format!("Bot {number}") },
            player: Some(spec.to_string()),
        };
        let seats = [Occupant { name, player: None }].into_iter().chain((1..count).map(bot));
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
        let mut table = Self::open(setup, host, house, rng)?;
        table.lasting.terms.study = Some(Enrolled { level, done: 0 });
        Ok(table)
    }

    /// Counts the volunteer's earlier matches toward the goal.
    pub fn credit(&mut self, earlier: &[Trial]) {
        let subject = self.subject();
        let is_same = |it: &&Trial| subject == (it.game.clone(), it.player.clone());
        let done = earlier.iter().filter(is_same).filter(|it| it.fate != Fate::Abandoned).count();
        self.lasting.terms.study.iter_mut().for_each(|study| study.done = done as u32);
    }

    /// Whether its games are matches of the study.
    pub fn is_in_study(&self) -> bool {
        self.lasting.terms.study.is_some()
    }

    pub(crate) fn progress(&self) -> Option<[u32; 2]> {
        let here = self.lasting.round + u32::from(self.result().is_some());
        Some([self.lasting.terms.study?.done + here, GOAL])
    }

    /// The game and the player.
    fn subject(&self) -> (String, String) {
        let (name, full) = (self.game.kind().preset().name, self.game.spec());
        let usual = name.parse().map_or(full.clone(), |kind: Kind| kind.spec());
        let chosen = full.options().filter(|&(key, value)| usual.get(key) != Some(value));
        let game = chosen.fold(Spec::new(name), |spec, (key, value)| spec.with(key, value));
        let player = self.lasting.seats.iter().flatten().find_map(|sitter| sitter.player());
        (game.to_string(), player.unwrap_or_default().into())
    }

    /// The match on the table, last changed so long ago, if it counts: it is over, or the volunteer
    /// has moved in it and left it.
    pub fn trial(&self, idle: Duration) -> Option<Trial> {
        let (study, seat) = (self.lasting.terms.study?, self.people().next()?);
        let (sitter, result) = (self.sitter(seat)?, self.result());
        let fate = match result.as_ref().map(|verdict| verdict.winner) {
            Some(None) => Fate::Drawn,
            Some(Some(side)) if side == self.game.side(seat).number() => Fate::Won,
            Some(Some(_)) => Fate::Lost,
            None if sitter.moves > 0 && idle >= ABANDONED_AFTER => Fate::Abandoned,
            None => return None,
        };
        let (game, player) = self.subject();
        Some(Trial {
            game,
            title: self.game.kind().preset().title,
            player,
            volunteer: sitter.token()?,
            name: sitter.name.clone(),
            level: study.level,
            seat: seat.number(),
            plies: self.game.plies(),
            fate,
            reason: result.map(|verdict| verdict.reason),
        })
    }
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
