//! Checking what is asked for, and opening a table.

use std::ops::RangeInclusive;
use std::sync::Arc;

use folkplay_catalog::{Game, Kind};
use folkplay_core::{Error, Limits, Message, Result, Rng, Seat, message};

use crate::messages::{Access, Pace, SeatSetup, Setup, Spot};
use crate::occupant::Occupant;
use crate::round::Round;
use crate::saved::State;
use crate::seating::Seating;
use crate::terms::Terms;
use crate::text::check_name;
use crate::{House, Table, Token};

const THINK_MS: RangeInclusive<u32> = 10..=30_000;
const CLOCK_MS: RangeInclusive<u32> = 1_000..=3 * 3_600_000;
const INCREMENT_MS: RangeInclusive<u32> = 0..=180_000;

impl Setup {
    /// Opens a table as `host` asks, who may use only what the house offers.
    pub fn open(self, host: Token, house: Arc<House>, mut rng: Rng) -> Result<Table> {
        let (game, state) = self.check(host, &house, &mut rng)?;
        Ok(Table::new(game, state, house, rng))
    }

    pub(crate) fn check(self, host: Token, house: &House, rng: &mut Rng) -> Result<(Game, State)> {
        let Self { game, position, moves, seats, think_ms, pace, access, clock } = self;
        check_time(think_ms, THINK_MS, |least, most| {
            message!("thinking-time", "the thinking time is from {least} to {most} ms", least, most)
        })?;
        if let Some(clock) = clock {
            check_time(clock.start_ms, CLOCK_MS, |least, most| {
                message!("clock", "a clock is from {least} to {most} ms", least, most)
            })?;
            check_time(clock.increment_ms, INCREMENT_MS, |least, most| {
                message!("increment", "the increment is from {least} to {most} ms", least, most)
            })?;
        }
        let round = Round::first(!moves.is_empty());
        if round.is_set_up() && access != Access::Screen {
            return Err(Error::usage(message!(
                "mid-game",
                "only a table for one screen can start in mid-game"
            )));
        }
        let game = Spot { game, position, moves }.game()?.completed(rng)?;
        if seats.len() != game.seats() {
            let (wanted, given) = (game.seats(), seats.len());
            return Err(Error::usage(message!(
                "seat-count",
                "this game has {wanted} seats, not {given}",
                wanted,
                given
            )));
        }
        seats.iter().flatten().try_for_each(|seat| seat.check(game.kind(), house))?;
        if access == Access::Screen && seats.contains(&None) {
            return Err(Error::usage(message!(
                "one-screen",
                "a table for one screen has no open seats"
            )));
        }
        let seats = seats.into_iter().map(|seat| Some(Occupant::of(seat?, host, false))).collect();
        let terms = Terms::casual(access, think_ms, pace);
        Ok((game, State::new(terms, Seating::new(host, seats), round, clock)))
    }
}

/// Opens a table for the person at this machine's keyboard, who may name any of our players.
pub fn open_alone(
    game: Game,
    (host, own): (Token, Seat),
    rival: &str,
    limits: Limits,
    rng: Rng,
) -> Result<Table> {
    game.kind().player(rival)?;
    Ok(plain(game, host, |seat| (seat != own).then(|| rival.into()), rng).with_limits(limits))
}

/// A table for one screen, with no names and no waiting. A seat with no `player` is the host's.
pub(crate) fn plain(
    game: Game,
    host: Token,
    player: impl Fn(Seat) -> Option<String>,
    rng: Rng,
) -> Table {
    let occupant =
        |seat| Occupant::of(SeatSetup { name: "".into(), player: player(seat) }, host, false);
    let seating = Seating::new(host, Seat::all(game.seats()).map(occupant).map(Some).collect());
    let terms = Terms::casual(Access::Screen, 0, Pace::Instant);
    Table::new(
        game,
        State::new(terms, seating, Round::default(), None),
        House::private().into(),
        rng,
    )
}

impl SeatSetup {
    pub(crate) fn check(&self, kind: &Kind, house: &House) -> Result<()> {
        check_name(&self.name)?;
        self.player.iter().try_for_each(|player| house.check_player(kind, player))
    }
}

fn check_time(ms: u32, range: RangeInclusive<u32>, why: fn(u32, u32) -> Message) -> Result<()> {
    let refuse = || Error::usage(why(*range.start(), *range.end()));
    range.contains(&ms).then_some(()).ok_or_else(refuse)
}
