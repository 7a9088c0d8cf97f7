//! A policy: the chance that a player gives each of its moves.

use folkplay_core::{Error, Limits, Result, Seat, View};
use folkplay_text::quote;

use crate::Game;

/// Moves, each with its chance.
pub type Chances = Vec<(String, f64)>;

/// Whose policy a best response is found to.
pub enum Measured<'a> {
    /// One of Folkplay's players, with its limits for each decision.
    Player(&'a str, Limits),
    /// Anything that gives a seat's chances, in the game as that seat has seen it.
    Policy(&'a mut dyn FnMut(&Game, Seat) -> Result<Chances>),
}

pub(crate) fn no_policy() -> Error {
    Error::usage(
        "it cannot tell the chances of its moves here; random always can, and in Truco so can \
         fuzzy, and master at the scores and rules that it has solved",
    )
}

/// Checks that the moves are legal and that their chances add up, but for rounding.
pub(crate) fn read_policy<G: folkplay_core::Game>(
    game: &G,
    seat: Seat,
    chances: Chances,
) -> Result<Vec<(G::Move, f64)>> {
    let (legal, total) = (game.view(Some(seat)).legal(), total_chance(&chances)?);
    let read = |(text, chance): (String, f64)| {
        let mv = game.read_move(Some(seat), &text).ok().filter(|mv| legal.contains(mv));
        let why = || Error::illegal(format!("its policy has {}, which is not legal", quote(&text)));
        Ok((mv.ok_or_else(why)?, chance / total))
    };
    chances.into_iter().filter(|&(_, chance)| chance > 0.0).map(read).collect()
}

/// The sum of some chances, if it is near enough to 1.
pub fn total_chance(chances: &Chances) -> Result<f64> {
    if let Some((mv, chance)) = chances.iter().find(|it| !(0.0..=1.001).contains(&it.1)) {
        return Err(Error::illegal(format!("its policy gives {} the chance {chance}", quote(mv))));
    }
    match chances.iter().map(|it| it.1).sum() {
        total @ 0.98..=1.02 => Ok(total),
        total => Err(Error::illegal(format!("its policy's chances add up to {total}, not 1"))),
    }
}
