//! A request for a move, checked against the rules.

use folkplay_core::{Error, Limits, Result, Rng, SearchRequest, Seat, Turn, message};

use crate::Game;

/// A request for one move.
pub struct Request {
    /// The game as the seat has seen it, so it holds no hidden card.
    pub game: Game,
    /// Who is to move.
    pub seat: Seat,
    /// What the bot may spend.
    pub limits: Limits,
    /// Seeded by the match if that has a seed, so that its games repeat.
    pub rng: Rng,
}

impl Request {
    /// Checks a request. `rng` serves if it has no seed of its own.
    pub(crate) fn new(request: &SearchRequest, rng: &mut Rng) -> Result<Self> {
        let game = Game::replay(&request.record)?;
        let seat = match (game.turn(), request.seat) {
            (Turn::Over(_), _) => {
                return Err(Error::illegal(message!("over", "the game is already over")));
            }
            (Turn::Deal, _) => {
                let why = message!("deal-due-first", "a deal is due, so no seat can move");
                return Err(Error::illegal(why));
            }
            (Turn::Seats(due), Some(seat)) if !due.contains(&seat) => {
                let due = due[0];
                let why = message!("turn", "it is the turn of seat {due}, not {seat}", due, seat);
                return Err(Error::illegal(why));
            }
            (Turn::Seats(due), seat) => seat.unwrap_or(due[0]),
        };
        let limits = Limits { moves_left: game.moves_left(), ..request.limits };
        Ok(Self { game, seat, limits, rng: request.seed.map_or_else(|| rng.fork(), Rng::new) })
    }
}
