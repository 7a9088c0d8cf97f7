//! Moves that name their colour, as in files and protocols, where turns need not alternate.

use folkplay_core::{Error, Result, Seat, message};

use crate::Dots;
use crate::rules::Move;

impl Dots {
    /// Plays a move for one of two seats, and returns what a record needs for that: a `skip` comes
    /// first if it was not the seat's turn. A refused move changes nothing.
    pub(crate) fn play_as(&mut self, seat: Seat, mv: Move) -> Result<Vec<Move>> {
        if self.end.is_some() {
            return Err(Error::illegal(message!("over", "the game is already over")));
        }
        let due = std::mem::replace(&mut self.mover, seat);
        let checked = self.check(&mv);
        self.mover = due;
        checked?;
        let moves: Vec<_> = (seat != due).then_some(Move::SKIP).into_iter().chain([mv]).collect();
        moves.iter().for_each(|mv| self.apply(mv));
        Ok(moves)
    }

    /// Reads and plays a move of a record, for the seat on turn.
    pub(crate) fn play_text(&mut self, text: &str) -> Result<Move> {
        let mv = Move::read(text, self.options.size)?;
        self.play_as(self.mover, mv.clone()).map(|_| mv)
    }
}
