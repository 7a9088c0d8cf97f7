//! A player that is somebody's function.

use folkplay_core::{Error, GameResult, Result, Rng, Seat};

use crate::{Chances, Game, Request, total_chance};

/// Chooses moves from requests, which hold no hidden card.
pub trait Bot {
    /// Answers a request. There is always a legal move.
    fn choose(&mut self, request: Request) -> Result<Choice>;

    /// Whether it is to be shown how its games end.
    fn wants_results(&self) -> bool {
        false
    }

    /// Shows it a finished game, as its seat saw it.
    fn game_over(&mut self, _game: Game, _seat: Seat, _result: GameResult) -> Result<()> {
        Ok(())
    }
}

/// A bot's answer.
pub enum Choice {
    /// This move.
    Move(String),
    /// One of these, at random.
    Policy(Chances),
}

impl Choice {
    /// The move to play.
    pub fn sample(self, rng: &mut Rng) -> Result<String> {
        let chances = match self {
            Self::Move(mv) => return Ok(mv),
            Self::Policy(chances) => chances,
        };
        let (mut left, mut drawn) = (rng.fraction() * total_chance(&chances)?, String::new());
        for (mv, chance) in chances {
            if left >= 0.0 && chance > 0.0 {
                (left, drawn) = (left - chance, mv);
            }
        }
        Ok(drawn)
    }

    /// The policy. One move might be a random draw from any, so it does not pass for one.
    pub fn chances(self) -> Result<Chances> {
        match self {
            Self::Policy(chances) => Ok(chances),
            Self::Move(mv) => Err(Error::usage(format!(
                r#"it gave a move, not the chance of each; if it always plays that, give {{"{mv}": 1}}"#
            ))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_drawn_as_often_as_its_chance_says() {
        let chances = [("a", 0.0), ("b", 0.25), ("c", 0.75), ("d", 0.0)];
        let (chances, mut rng) = (chances.map(|(mv, it)| (mv.to_string(), it)), Rng::new(1));
        let draw = |_| Choice::Policy(chances.to_vec()).sample(&mut rng).unwrap();
        let drawn: String = (0..4000).map(draw).collect();
        let [b, c] = ["b", "c"].map(|mv| drawn.matches(mv).count());
        assert!((900..1100).contains(&b) && b + c == 4000, "{b} and {c}");
    }
}
