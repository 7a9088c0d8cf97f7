use std::fmt;
use std::time::Duration;

use folkplay_catalog::{self as catalog, Rng, Stopwatch, Task};

use crate::{Error, Game, Result, View};

/// What one move may cost. The first limit that is reached ends the search.
///
/// ```
/// let mut limits = folkplay_games::Limits::nodes(5000);
/// limits.depth = Some(6);
/// assert_eq!(limits.time, None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// With no limit at all, Folkplay's players take a second.
    pub time: Option<Duration>,
    /// Positions to visit, or simulations to run.
    pub nodes: Option<u64>,
    /// Plies to look ahead, for searches that have a depth.
    pub depth: Option<u32>,
    /// What all chance follows from. With no `time`, a new player repeats its choice exactly.
    pub seed: u64,
}

impl Limits {
    /// A time, and nothing else.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// A number of nodes, and nothing else.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }
}

/// A player's move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// In standard notation.
    pub mv: String,
    /// The result that the player expects, from 0 for a loss to 1 for a win.
    pub value: f64,
}

/// One of Folkplay's players. It is given a [`View`], so it cannot know more than its seat does.
pub struct Player(catalog::Player);

impl Player {
    /// A player such as `master` or `alphabeta:near=2`, for games with this one's options.
    pub fn new(spec: &str, game: &Game) -> Result<Self> {
        game.0.kind().player(spec).map(Self).map_err(Error)
    }

    /// Thinks, on this thread. Fails if the view has no move, or is of another family of games.
    pub fn choose(&mut self, view: &View, limits: Limits) -> Result<Choice> {
        let (Limits { time, nodes, depth, seed }, watch) = (limits, Stopwatch::start());
        let limits = catalog::Limits { time, nodes, depth, ..catalog::Limits::default() };
        let task = Task::new(limits, &watch, Rng::new(seed));
        let found = self.0.think(&view.0, task).map_err(Error)?;
        Ok(Choice { mv: found.best_move().clone(), value: found.best().value })
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Player").finish_non_exhaustive()
    }
}
