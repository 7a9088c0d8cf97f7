//! The one numeric form of moves and views, for data sets and for learning programs.

use crate::{Game, Seat};

/// A move's number.
pub type Action = u32;

/// A game's numbered actions and its observation tensor. Stored data sets hold these numbers, so
/// they may not change.
pub trait Encoding: Game {
    /// How many actions there are. It depends only on the game's options.
    fn action_count(&self) -> usize;

    /// The number of a move that is legal now. Deals have none, and nor have moves that only a
    /// record may hold. Moves that differ only in what they declare share one.
    fn action_of(&self, mv: &Self::Move) -> Option<Action>;

    /// The move with this number, if a seat that is due may make it.
    fn move_of(&self, seat: Seat, action: Action) -> Option<Self::Move>;

    /// Marks the actions of a seat that is due, in a mask that has none marked.
    fn mask(&self, seat: Seat, mask: &mut [bool]);

    /// The sizes of the observation's dimensions. They depend only on the game's options.
    fn observation_shape(&self) -> Vec<usize>;

    /// Writes what a seat knows into a tensor of zeros, in row-major order. Each value is from 0
    /// to 1. A spectator's view is laid out as the first seat's.
    fn observe(view: &Self::View, tensor: &mut [f32]);
}
