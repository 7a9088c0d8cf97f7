//! Which games can be rated.

use folkplay_analysis::has_two_sides;
use folkplay_catalog::Game;
use folkplay_core::{Error, Result, message};

use crate::messages::SeatSetup;

/// Enough for every level to search all its nodes.
pub const THINK_MS: u32 = 1000;

/// The number of a player that is one of the levels.
pub fn level_of(player: &str) -> Option<u8> {
    (1..=7).find(|level| player == format!("level{level}"))
}

pub fn check_two_sides(game: &Game) -> Result<()> {
    let why = || message!("two-sides", "that needs a game between two sides");
    if has_two_sides(game) { Ok(()) } else { Err(Error::usage(why())) }
}

/// The other bots are as strong as the machine lets them be, so they have no rating.
pub fn check_seat(seat: &SeatSetup) -> Result<()> {
    let why = || message!("rated-bot", "the only bots in a rated game are the levels");
    let is_fit = seat.player.as_deref().is_none_or(|player| level_of(player).is_some());
    if is_fit { Ok(()) } else { Err(Error::usage(why())) }
}

pub fn check_setup(game: &Game, is_set_up: bool, seats: &[Option<SeatSetup>]) -> Result<()> {
    check_two_sides(game)?;
    seats.iter().flatten().try_for_each(check_seat)?;
    let people = seats.iter().flatten().filter(|seat| seat.player.is_none()).count();
    if people > 1 || (people == 0 && !seats.contains(&None)) {
        let why = message!("rated-people", "a rated game has one person at each screen");
        return Err(Error::usage(why));
    }
    let why = || message!("rated-position", "a rated game cannot start from a position");
    if is_set_up { Err(Error::usage(why())) } else { Ok(()) }
}
