//! What the textbook searches need to know of a game.

use folkplay_core::{Outcome, Rng, Side};

use crate::{NodeCounter, Score};

/// A position that can be played forward.
pub trait Position {
    /// A move.
    type Move: Copy + Eq;

    /// The side to move. It need not alternate.
    fn mover(&self) -> Side;

    /// Fills the empty list with the moves to try. There are none exactly when play has ended.
    fn moves(&self, moves: &mut Vec<Self::Move>);

    /// Plays one of those moves.
    fn play(&mut self, mv: Self::Move);
}

/// A position for [`minimax`](crate::minimax) and [`alphabeta`](crate::alphabeta).
pub trait Lookahead: Position {
    /// The lead, in the units of [`Lookahead::evaluate`], that is worth odds of e to 1.
    const SCALE: f64;

    /// Takes back the last move.
    fn undo(&mut self);

    /// The result, once there is one.
    fn outcome(&self) -> Option<Outcome>;

    /// How good an unfinished game looks for `side`.
    fn evaluate(&self, side: Side) -> Score;

    /// The same after a quiescence search, in a game that needs one. Its nodes count like any others.
    fn quiesce(&mut self, side: Side, _counter: &mut NodeCounter<'_>) -> Score {
        self.evaluate(side)
    }

    /// Whether [`Position::moves`] gives every legal move. If not, a search proves nothing.
    fn offers_every_move(&self) -> bool {
        true
    }
}

/// A position for [`mcts`](crate::mcts).
pub trait Simulation: Position + Clone {
    /// Whether [`Simulation::sample`] can change which moves there are.
    const HAS_SECRETS: bool = false;
    /// How much trying a move counts against its results; about the spread of
    /// [`Simulation::value`].
    const EXPLORATION: f32 = 1.0;

    /// Makes up whatever the searching player cannot see.
    fn sample(&mut self, _rng: &mut Rng) {}

    /// The result for `side`, from 0 to 1, once there are no moves.
    fn value(&self, side: Side) -> f64;

    /// Plays random moves until there are none. `moves` is scratch space.
    fn play_out(&mut self, rng: &mut Rng, moves: &mut Vec<Self::Move>) {
        loop {
            moves.clear();
            self.moves(moves);
            let Some(&mv) = rng.pick(moves) else { return };
            self.play(mv);
        }
    }
}
