//! Short matches between two of Folkplay's players, through the arena.

use folkplay_arena::{Conditions, Entrant, Openings, Pentanomial, Plan, Tally, TimeControl};
use folkplay_catalog::GameKind;
use folkplay_core::{Error, Progress, Result};
use serde::{Deserialize, Serialize};

/// A gating match is looked at after so many games, and then each time that they have doubled.
pub const FIRST_LOOK: u32 = 64;
/// It ends early once either player is this likely to be the stronger.
const CONFIDENCE: f64 = 0.97;

/// Two players, and their games so far.
pub struct Match<'a> {
    game: &'a GameKind,
    entrants: [Entrant; 2],
    seed: u64,
    tally: Option<Tally>,
}

/// How a candidate did against the best network so far.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Gate {
    pub games: u32,
    pub elo: f64,
    /// Half the width of its 95% interval.
    pub error: f64,
}

impl<'a> Match<'a> {
    pub fn new(game: &'a GameKind, players: [&str; 2], limits: TimeControl, seed: u64) -> Self {
        Self {
            game,
            entrants: players.map(|player| Entrant::new(player, limits)),
            seed,
            tally: None,
        }
    }

    /// Plays on until it has so many games, and gives the first player's results.
    pub fn play_to(
        &mut self,
        games: u32,
        threads: usize,
        progress: &dyn Progress,
    ) -> Result<Pentanomial> {
        let (start, entrants) = (self.game.start(None)?, self.entrants.to_vec());
        let plan = Plan::new(start, entrants, false, games, Openings::Quick, Some(self.seed))?;
        let tally = self.tally.get_or_insert_with(|| Tally::new(&plan.header(None)));
        folkplay_arena::run(&plan, &Conditions::default(), threads, tally, None, &|_, _| {
            progress.advance(1)
        })
        .map_err(|error| Error::unavailable(error.to_string()))?;
        Ok(tally.pairs())
    }

    /// Plays until the result is clear, or it has `most` games. It first looks after so many
    /// `games`. The looks come at fixed counts, so the result does not depend on which thread ends first.
    pub fn gate(mut self, mut games: u32, most: u32, progress: &dyn Progress) -> Result<Gate> {
        loop {
            let pairs = self.play_to(games, rayon::current_num_threads(), progress)?;
            if games >= most || pairs.los().is_some_and(|los| los.max(1.0 - los) > CONFIDENCE) {
                let (elo, error) = pairs.elo().map_or((0.0, 0.0), |it| (it.value, it.error));
                return Ok(Gate { games, elo, error });
            }
            games = (2 * games).min(most.next_multiple_of(2));
        }
    }
}
