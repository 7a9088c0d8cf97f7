//! A handle for a player of any family.

use folkplay_core::{Analysis, Explanation, Result, Task};

use crate::View;
use crate::erased::AnyPlayer;

/// One of Folkplay's players. It is given a [`View`], so it cannot know more than its seat does.
pub struct Player(Box<dyn AnyPlayer>);

impl Player {
    pub(crate) fn new(player: Box<dyn AnyPlayer>) -> Self {
        Self(player)
    }

    /// Chooses a move. Fails if the view has none, or is of another game.
    pub fn think(&mut self, view: &View, task: Task<'_, String>) -> Result<Analysis<String>> {
        self.0.think(view.0.as_ref(), task)
    }

    /// Side 1's expected result while a deal is due, if the player has an opinion.
    pub fn prospects(&self, view: &View) -> Result<Option<f64>> {
        self.0.prospects(view.0.as_ref())
    }

    /// Why it chose its last move, if it can say. This gives away what its seat knew.
    pub fn explain(&self) -> Option<Explanation> {
        self.0.explain()
    }
}
