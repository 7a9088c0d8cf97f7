//! A handle for a player of any family.

use folkplay_core::{Analysis, Explanation, Result, Task};

use crate::View;
use crate::erased::AnyPlayer;

/// One of Folkplay's players. It is given a [`View`], so it cannot know more than its seat does.
pub struct Player {
    player: Box<dyn AnyPlayer>,
    /// The result that it expected of its last move.
    expected: Option<f64>,
}

impl Player {
    pub(crate) fn new(player: Box<dyn AnyPlayer>) -> Self {
        Self { player, expected: None }
    }

    /// Chooses a move. Fails if the view has none, or is of another game.
    pub fn think(&mut self, view: &View, task: Task<'_, String>) -> Result<Analysis<String>> {
        let found = self.player.think(view.0.as_ref(), task)?;
        self.expected = Some(found.best().value);
        Ok(found)
    }

    /// Side 1's expected result while a deal is due, if the player has an opinion.
    pub fn prospects(&self, view: &View) -> Result<Option<f64>> {
        self.player.prospects(view.0.as_ref())
    }

    /// Starts it from what [`learn`](Self::learn) gave after an earlier game against these opponents.
    pub fn recall(&mut self, memory: &[u8]) {
        self.player.recall(memory);
    }

    /// Shows it a game that is over. A player that learns gives all that it now remembers.
    pub fn learn(&mut self, view: &View) -> Option<Vec<u8>> {
        self.player.learn(view.0.as_ref())
    }

    /// If it took the game for decided after its last move, and would gladly stop there: the result
    /// that it expects, from 0 to 1.
    pub fn offer_to_stop(&self) -> Option<f64> {
        self.expected.filter(|_| self.player.offers_to_stop())
    }

    /// Why it chose its last move, if it can say. This gives away what its seat knew.
    pub fn explain(&self) -> Option<Explanation> {
        self.player.explain()
    }
}
