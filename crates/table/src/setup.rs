//! Checking what is asked for, and laying a table.

use std::ops::RangeInclusive;
use std::sync::Arc;

use folkplay_catalog::{Game, Kind};
use folkplay_core::{Error, Limits, Result, Rng, Seat};

use crate::messages::{Access, Occupant, Setup, Spot};
use crate::saved::{Lasting, Terms};
use crate::sitter::Sitter;
use crate::{House, Table, Token};

const LONGEST_NAME: usize = 25;
const THINK_MS: RangeInclusive<u32> = 10..=30_000;
const CLOCK_MS: RangeInclusive<u32> = 1_000..=3 * 3_600_000;
const INCREMENT_MS: RangeInclusive<u32> = 0..=180_000;

impl Table {
    /// Lays a table as `host` asks, who may use only what the house offers.
    pub fn open(setup: Setup, host: Token, house: Arc<House>, mut rng: Rng) -> Result<Self> {
        let Setup { game, position, moves, seats, think_ms, pace, access, clock } = setup;
        check_time("the thinking time", think_ms, THINK_MS)?;
        if let Some(clock) = clock {
            check_time("a clock", clock.start_ms, CLOCK_MS)?;
            check_time("the increment", clock.increment_ms, INCREMENT_MS)?;
        }
        let has_given_moves = !moves.is_empty();
        if has_given_moves && access != Access::Screen {
            return Err(Error::usage("only a table for one screen can start in mid-game"));
        }
        let game = Spot { game, position, moves }.game()?.completed(&mut rng)?;
        if seats.len() != game.seats() {
            let (wanted, given) = (game.seats(), seats.len());
            return Err(Error::usage(format!("this game has {wanted} seats, not {given}")));
        }
        seats.iter().flatten().try_for_each(|occupant| occupant.check(game.kind(), &house))?;
        if access == Access::Screen && seats.contains(&None) {
            return Err(Error::usage("a table for one screen has no open seats"));
        }
        let seats = seats.into_iter().map(|seat| Some(Sitter::of(seat?, host, false))).collect();
        let terms = Terms { host, access, think_ms, pace, clock, study: None, has_given_moves };
        Ok(Self::lay(game, Lasting::new(terms, seats), house, rng))
    }

    /// Lays a table for the person at this machine's keyboard, who may name any of our players.
    pub fn alone(
        game: Game,
        (host, own): (Token, Seat),
        rival: &str,
        limits: Limits,
        rng: Rng,
    ) -> Result<Self> {
        game.kind().player(rival)?;
        let occupant =
            |seat| Occupant { name: "".into(), player: (seat != own).then(|| rival.into()) };
        let seats = Seat::all(game.seats()).map(|it| Some(Sitter::of(occupant(it), host, false)));
        let lasting = Lasting::new(Terms::plain(host), seats.collect());
        Ok(Self { limits, ..Self::lay(game, lasting, Arc::default(), rng) })
    }
}

impl Occupant {
    pub(crate) fn check(&self, kind: &Kind, house: &House) -> Result<()> {
        check_name(&self.name)?;
        self.player.iter().try_for_each(|player| house.check_player(kind, player))
    }
}

fn check_time(what: &str, ms: u32, range: RangeInclusive<u32>) -> Result<()> {
    let refuse = || Error::usage(format!("{what} is from {} to {} ms", range.start(), range.end()));
    range.contains(&ms).then_some(()).ok_or_else(refuse)
}

pub(crate) fn check_name(name: &str) -> Result<()> {
    check_line("a name", name, LONGEST_NAME)
}

/// Refuses whatever could end a protocol's line, or turn the text beside it round.
pub(crate) fn check_line(what: &str, text: &str, longest: usize) -> Result<()> {
    let is_unfit =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if (1..=longest).contains(&text.trim().chars().count()) && !text.contains(is_unfit) {
        return Ok(());
    }
    Err(Error::usage(format!("{what} must be 1 to {longest} characters on one line")))
}
