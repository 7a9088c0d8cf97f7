//! Your own player, as a program that speaks the `json` protocol.

use std::io::{self, BufRead, Write};

use folkplay_core::{Error, Limits, Query, Result, Rng, Seat, Turn};

use crate::Game;
use crate::json_protocol::{self, Defaults};

/// Something that chooses moves. [`run_bot`] makes a program of it.
///
/// ```no_run
/// use folkplay_games::{Bot, Request, run_bot};
///
/// struct First;
///
/// impl Bot for First {
///     fn choose(&mut self, request: &mut Request) -> String {
///         request.legal().remove(0)
///     }
/// }
///
/// run_bot(First)?;
/// # Ok::<(), std::io::Error>(())
/// ```
pub trait Bot {
    /// Returns one of [`Request::legal`].
    fn choose(&mut self, request: &mut Request) -> String;
}

/// A request for one move.
#[non_exhaustive]
pub struct Request {
    /// The game as the seat has seen it, so it holds no hidden card. Clone it to look ahead.
    pub game: Game,
    /// Who is to move.
    pub seat: Seat,
    /// What the bot may spend.
    pub limits: Limits,
    /// Seeded by the match if that has a seed, so that its games repeat.
    pub rng: Rng,
}

impl Request {
    /// Checks a query. `rng` serves if it has no seed of its own.
    pub(crate) fn new(query: &Query, rng: &mut Rng) -> Result<Self> {
        let game = Game::replay(&query.record)?;
        let seat = match (game.turn(), query.seat) {
            (Turn::Over(_), _) => return Err(Error::illegal("the game is already over")),
            (Turn::Deal, _) => return Err(Error::illegal("a deal is due, so no seat can move")),
            (Turn::Seats(due), Some(seat)) if !due.contains(&seat) => {
                return Err(Error::illegal(format!(
                    "it is the turn of seat {}, not {seat}",
                    due[0]
                )));
            }
            (Turn::Seats(due), seat) => seat.unwrap_or(due[0]),
        };
        Ok(Self {
            game,
            seat,
            limits: query.limits,
            rng: query.seed.map_or_else(|| rng.fork(), Rng::new),
        })
    }

    /// The moves to choose from. There is always one.
    pub fn legal(&self) -> Vec<String> {
        self.game.view(Some(self.seat)).legal()
    }
}

/// Answers requests on standard input until it ends.
pub fn run_bot(mut bot: impl Bot) -> io::Result<()> {
    let (defaults, mut rng) = (Defaults::default(), Rng::new(std::process::id().into()));
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        if !line.trim().is_empty() {
            let request = defaults.query(&line).and_then(|query| Request::new(&query, &mut rng));
            let reply =
                request.map(|mut request| serde_json::json!({ "move": bot.choose(&mut request) }));
            writeln!(io::stdout(), "{}", json_protocol::reply(reply))?;
        }
    }
    Ok(())
}
