//! The state of a game: a position, with as much of its past as the draw rules ask about.

use folkplay_core::{Game, Outcome, Result, Side, Spec};

use super::{Colour, Counts, DRAWS, Draws, Move, Notated, Position, Rule, VARIANT};
use super::{Variant, with_variant};

/// A game of draughts.
#[derive(Clone, Debug)]
pub struct Draughts {
    pub(crate) variant: Variant,
    pub(crate) draws: Draws,
    pub(crate) position: Position,
    pub(crate) counts: Counts,
    /// The positions before this one, back to the last man's move or capture.
    pub(crate) earlier: Vec<Position>,
    /// The last move, and the position that it was made in.
    pub(super) last: Option<(Position, Move)>,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The mover has no move, and loses.
    NoMove,
    Repetition,
    Count(Rule),
}

impl Draughts {
    pub(crate) fn new(variant: Variant, draws: Draws, position: Position) -> Self {
        let counts = Counts::new(&position, draws, variant);
        Self { variant, draws, position, counts, earlier: Vec::new(), last: None }
    }

    /// The game that `spec` names, from the usual start, a FEN or a board string.
    pub(crate) fn start(spec: &Spec, position: Option<&str>) -> Result<Self> {
        let variant: Variant = spec.choice(&VARIANT)?;
        let draws = spec.choice::<String>(&DRAWS)?.parse().unwrap_or(variant.own_draws());
        let position = position.map(|text| Position::read(text, variant)).transpose()?;
        Ok(Self::new(variant, draws, position.unwrap_or(Position::start(variant))))
    }

    /// The moves that the pieces allow, even if the game is drawn.
    pub(crate) fn legal(&self) -> Vec<Notated> {
        let legal = self.position.legal(self.variant);
        legal.iter().map(|&mv| self.position.notate(mv, &legal, self.variant)).collect()
    }

    /// A line of legal moves from here.
    pub(crate) fn notate(&self, line: &[Move]) -> Vec<Notated> {
        let mut position = self.position;
        let notate = |&mv: &Move| {
            let before = position;
            position = position.after(mv);
            before.notate(mv, &before.legal(self.variant), self.variant)
        };
        line.iter().map(notate).collect()
    }

    pub(crate) fn play(&mut self, mv: Move) {
        let before = self.position;
        match before.is_reversible(mv) {
            true => self.earlier.push(before),
            false => self.earlier.clear(),
        }
        self.counts = self.counts.after(&before, mv, self.draws, self.variant);
        (self.position, self.last) = (before.after(mv), Some((before, mv)));
    }

    /// How often this position has stood, now included.
    pub(super) fn occurrences(&self) -> usize {
        // A record may go on past any draw; looking no further back keeps a long one quick to read.
        const FARTHEST: usize = 1000;
        1 + self.earlier.iter().rev().take(FARTHEST).filter(|&it| *it == self.position).count()
    }

    pub(crate) fn end(&self) -> Option<End> {
        let position = &self.position;
        if !with_variant!(self.variant, V => position.can_move::<V>()) {
            Some(End::NoMove)
        } else if self.occurrences() >= 3 {
            Some(End::Repetition)
        } else {
            self.counts.expired(self.draws).map(End::Count)
        }
    }

    pub(crate) fn side_of(&self, colour: Colour) -> Side {
        self.side(self.variant.seat(colour))
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let winner = self.side_of(!self.position.mover);
        self.end().map(|end| if end == End::NoMove { Outcome::Won(winner) } else { Outcome::Drawn })
    }
}
