//! Replaying a data set's moves.

use folkplay_core::{Error, Result, StoredMove};

use crate::Game;

impl Game {
    /// Plays a move of a data set, which is by the first seat due.
    pub fn play_stored(&mut self, mv: &StoredMove) -> Result<()> {
        match (mv, self.turn().first()) {
            (&StoredMove::Action(action), Some(seat)) if self.play_action(seat, action) => Ok(()),
            (StoredMove::Action(action), _) => {
                Err(Error::illegal(format!("action {action} is not legal")))
            }
            (StoredMove::Text(text), _) => self.play(text),
        }
    }
}
