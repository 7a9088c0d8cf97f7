//! The rules of a game, and what one seat may know of it.

use std::fmt::{Debug, Display};

use serde::Serialize;

use crate::{Line, Message, MovesLeft, Outcome, Result, Rng, Seat, Seats, Side, Spec};

/// What a game waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Any of these seats may act. A move that names no seat comes from the first.
    Seats(Seats),
    /// Cards are to be dealt.
    Deal,
    /// Nothing: it is over.
    Over(Outcome),
}

impl Turn {
    /// One seat's turn.
    pub fn of(seat: Seat) -> Self {
        Self::Seats(Seats::from_iter([seat]))
    }

    /// The seats due to act.
    pub fn seats(&self) -> &[Seat] {
        match self {
            Self::Seats(seats) => seats,
            Self::Deal | Self::Over(_) => &[],
        }
    }

    /// The first seat due to act.
    pub fn first(&self) -> Option<Seat> {
        self.seats().first().copied()
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Over(outcome) => Some(*outcome),
            Self::Seats(_) | Self::Deal => None,
        }
    }
}

/// A move and who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply<M> {
    /// `None` for a deal.
    pub seat: Option<Seat>,
    /// The move.
    pub mv: M,
}

/// The whole state of a game, secrets included. Players never get one: they get a [`View`].
pub trait Game: Clone + Send + Sync + 'static {
    /// A move or a deal. It prints in the game's notation.
    type Move: Clone + Eq + Debug + Display + Send + Sync;
    /// What one seat knows.
    type View: View<Move = Self::Move>;
    /// Whether seats know different things.
    const HAS_SECRETS: bool = false;
    /// Whether its players may agree to a draw.
    const HAS_AGREED_DRAWS: bool = false;

    /// The family's name with every option spelled out.
    fn spec(&self) -> Spec;

    /// How many seats there are.
    fn seats(&self) -> usize;

    /// The side that a seat plays for.
    fn side(&self, seat: Seat) -> Side {
        Side::from_index(seat.index())
    }

    /// What the game waits for.
    fn turn(&self) -> Turn;

    /// Who would move if the game's ending had not been claimed. Over a board some draws must be, so
    /// a record may go on past them.
    fn turn_if_unclaimed(&self) -> Option<Seat> {
        None
    }

    /// Whether a record may have this move from a seat that does not seem to be due, because cards
    /// that the record hides oblige it to.
    fn is_out_of_turn(&self, _seat: Seat, _text: &str) -> bool {
        false
    }

    /// How many more moves a seat has to make, for sharing out its clock.
    fn moves_left(&self) -> MovesLeft;

    /// What `seat` knows, or with `None` what a spectator does.
    fn view(&self, seat: Option<Seat>) -> Self::View;

    /// A spectator's view with every secret open, for replaying a finished game.
    fn revealed_view(&self) -> Self::View {
        self.view(None)
    }

    /// Reads a move by a seat that is due, or with `None` a deal that is due, and checks it.
    fn read_move(&self, seat: Option<Seat>, text: &str) -> Result<Self::Move>;

    /// Why a move that [`Game::read_move`] accepts may stand in a record, but may not be chosen
    /// by a player, if that is so.
    fn why_not_offered(&self, seat: Seat, mv: &Self::Move) -> Option<Message>;

    /// Plays a move that came from [`Game::read_move`], [`Game::deal`] or [`View::legal`].
    fn play_unchecked(&mut self, ply: &Ply<Self::Move>);

    /// A random deal, if one is due.
    fn deal(&self, _rng: &mut Rng) -> Option<Self::Move> {
        None
    }

    /// In a game that is counted when all agree to stop: the move that says so in a record.
    fn agreed_stop(&self) -> Option<Self::Move> {
        None
    }

    /// The result if this seat gives up or forfeits. A game with more than two sides must say.
    fn outcome_without(&self, loser: Seat) -> Outcome {
        let mut sides = Seat::all(self.seats()).map(|seat| self.side(seat));
        sides.find(|&side| side != self.side(loser)).map_or(Outcome::Drawn, Outcome::Won)
    }

    /// Takes out of `plies`, played from this state, whatever `seat` did not see.
    fn redact(&self, _plies: &mut [Ply<Self::Move>], _seat: Option<Seat>) {}

    /// The reverse: makes up, at random, whatever `plies` do not tell.
    fn determinize(&self, _plies: &mut [Ply<Self::Move>], _rng: &mut Rng) {}

    /// The fields that `show` reports for this game: `score`, and any of its own.
    fn facts(&self) -> impl Serialize;

    /// How much there is to take in after the last move: 1 for a stone on a board.
    fn viewing_time(&self) -> u32 {
        1
    }

    /// A move, from standard notation into the one that this game's players read.
    fn display_move(&self, mv: &str) -> String {
        mv.into()
    }

    /// The number that people give a move which comes after `plies` others from this start.
    fn move_number(&self, plies: usize) -> String {
        (plies + 1).to_string()
    }

    /// The position as a start can give it, in a game whose matches begin from set positions.
    fn ballot(&self) -> Option<String> {
        None
    }

    /// What a puzzle here would be about, if the `best` line is far better than the `second`. With
    /// no theme, it makes no puzzle.
    fn themes(&self, _best: &Line<Self::Move>, _second: &Line<Self::Move>) -> Vec<&'static str> {
        Vec::new()
    }

    /// A key for this position and for the one after each of these plies. Transpositions and the
    /// board's symmetries give the same key. There are none in a game of cards.
    fn position_keys(&self, _plies: &[Ply<Self::Move>]) -> Vec<u64> {
        Vec::new()
    }

    /// For each of these plies, the side whose result tells how good it was. After a swap, that is
    /// the one which ends up with the colour that was to move.
    fn sides_on_turn(&self, plies: &[Ply<Self::Move>]) -> Vec<Option<Side>> {
        plies.iter().map(|ply| ply.seat.map(|it| self.side(it))).collect()
    }

    /// How many ways there are to play `depth` plies, none of them a deal.
    fn perft(&self, depth: u32) -> u64 {
        let Some(depth) = depth.checked_sub(1) else { return 1 };
        let seat = self.turn().first();
        let count = |mv| {
            let mut next = self.clone();
            next.play_unchecked(&Ply { seat, mv });
            next.perft(depth)
        };
        self.view(seat).legal().into_iter().map(count).sum()
    }
}

/// What one seat knows. It prints as a picture for a terminal.
pub trait View: Display + Send + Sync + 'static {
    /// As [`Game::Move`].
    type Move;

    /// The seat's moves now; none unless it is due to act.
    fn legal(&self) -> Vec<Self::Move>;

    /// The view as data, for the page and for `json` bots.
    fn board(&self) -> impl Serialize;

    /// The gestures by which the seat may signal to its partners in this hand.
    fn gestures(&self) -> Vec<Gesture> {
        Vec::new()
    }

    /// Adds a gesture that the seat has seen in this hand. Signals are no part of a game's record.
    fn see_gesture(&mut self, _maker: Seat, _name: &str) {}
}

/// A signal that a seat may make.
pub struct Gesture {
    /// What the seat does.
    pub name: &'static str,
    /// What that says, unless it is that the seat has one of the `cards`.
    pub meaning: &'static str,
    #[allow(missing_docs)]
    pub cards: Vec<String>,
    /// Whether that is so.
    pub is_true: bool,
}
