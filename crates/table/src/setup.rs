//! Checking what the page asks for before a table is laid.

use std::ops::RangeInclusive;
use std::time::Duration;

use folkplay_core::{Error, Result, Spec};
use folkplay_games::Kind;
use folkplay_text::quote;

use crate::messages::{Occupant, Pace, Setup};

const NAME_LENGTH: RangeInclusive<usize> = 1..=24;
const THINK_MS: RangeInclusive<u32> = 10..=30_000;

impl Setup {
    /// Refuses what only the person at the keyboard may ask for.
    pub(crate) fn check(&self, kind: &Kind) -> Result<()> {
        if !THINK_MS.contains(&self.think_ms) {
            let (least, most) = THINK_MS.into_inner();
            return Err(Error::usage(format!("the thinking time is from {least} to {most} ms")));
        }
        self.seats.iter().try_for_each(|occupant| occupant.check(kind))
    }
}

impl Occupant {
    fn check(&self, kind: &Kind) -> Result<()> {
        if !NAME_LENGTH.contains(&self.name.trim().chars().count())
            || self.name.contains(char::is_control)
        {
            let (name, most) = (quote(&self.name), NAME_LENGTH.end());
            return Err(Error::usage(format!(
                "the name {name} must be 1 to {most} characters on one line"
            )));
        }
        let Some(player) = &self.player else { return Ok(()) };
        // Only listed names and values pass, so nothing from the network names a program or a path.
        let (spec, players): (Spec, _) = (player.parse()?, kind.players());
        let Some(info) = players.iter().find(|info| info.name == spec.name()) else {
            return Err(Error::unknown(
                "player",
                spec.name(),
                players.iter().map(|info| info.name),
            ));
        };
        let offered: Vec<_> = info.options.iter().filter(|it| !it.is_path()).copied().collect();
        spec.allow(&offered)?;
        offered.iter().try_for_each(|setting| spec.choice::<String>(setting).map(drop))
    }
}

impl Pace {
    /// The time that a person is given to take in one simple thing.
    pub(crate) fn beat(self) -> Duration {
        Duration::from_millis(match self {
            Self::Relaxed => 550,
            Self::Normal => 320,
            Self::Instant => 0,
        })
    }
}
