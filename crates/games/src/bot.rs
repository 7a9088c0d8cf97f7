use std::io::{self, BufRead, Write};

use folkplay_catalog::{self as catalog, Rng, Seat, answer_json};

use crate::{Game, Limits, View};

/// Something that chooses moves. [`run_bot`] makes a program of it.
///
/// ```no_run
/// use folkplay_games::{Bot, Request, run_bot};
///
/// struct First;
///
/// impl Bot for First {
///     fn choose(&mut self, request: &Request) -> String {
///         request.view().legal().remove(0)
///     }
/// }
///
/// run_bot(First)?;
/// # Ok::<(), std::io::Error>(())
/// ```
pub trait Bot {
    /// Returns one of the view's legal moves. There is always one.
    fn choose(&mut self, request: &Request) -> String;
}

/// A request for one move.
#[derive(Debug)]
pub struct Request {
    game: Game,
    seat: Seat,
    limits: Limits,
}

impl Request {
    fn new(catalog::Request { game, seat, limits, mut rng }: catalog::Request) -> Self {
        let (time, nodes, depth) = (limits.move_time(), limits.nodes, limits.depth);
        Self { game: Game(game), seat, limits: Limits { time, nodes, depth, seed: rng.bits() } }
    }

    /// The game as the seat has seen it, so it holds no hidden card.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who is to move.
    pub fn seat(&self) -> usize {
        self.seat.number().into()
    }

    /// What that seat knows, and what it may play.
    pub fn view(&self) -> View {
        View(self.game.0.view(Some(self.seat)))
    }

    /// What the bot may spend; under a game clock, `time` is a fair share of it. The seed is new
    /// for each move, and follows from the match's if that has one.
    pub fn limits(&self) -> Limits {
        self.limits
    }
}

struct Adapter<B>(B);

impl<B: Bot> catalog::Bot for Adapter<B> {
    fn choose(&mut self, request: catalog::Request) -> catalog::Result<catalog::Choice> {
        Ok(catalog::Choice::Move(self.0.choose(&Request::new(request))))
    }
}

/// Speaks the `json` protocol on standard input and output, until the input ends.
pub fn run_bot(bot: impl Bot) -> io::Result<()> {
    let (mut bot, mut rng) = (Adapter(bot), Rng::new(std::process::id().into()));
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        if !line.trim().is_empty() {
            let reply = answer_json(&line, &mut rng, &mut bot);
            writeln!(io::stdout(), "{reply}")?;
        }
    }
    Ok(())
}
