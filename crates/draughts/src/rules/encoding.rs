//! An action is a move's first square times the number of squares, plus its last. Captures that
//! share both with an earlier one follow those, in order.
//!
//! The observation's planes are the seat's men and kings, the other's, and four values: it has
//! White, it is due, the position has stood before, and how far the nearest draw count has run.

use folkplay_core::{Action, Encoding, Game, Seat};

use super::{Colour, Draughts, Move, Notated, View, squares};

/// The actions for captures that their two ends do not tell apart. Real games need a few.
const SPARE_ACTIONS: usize = 32;
const PLANES: usize = 8;

impl Draughts {
    /// The action that a move's two ends give.
    fn ends(&self, mv: Move) -> usize {
        let [from, to] = [mv.from, mv.to].map(|it| usize::from(self.variant.number(it)) - 1);
        from * self.variant.squares() + to
    }

    /// The legal moves, each with its number unless the spare ones have run out.
    fn numbered(&self, legal: &[Move]) -> impl Iterator<Item = (Action, Move)> + use<> {
        let count = self.variant.squares();
        let mut moves: Vec<_> = legal.iter().map(|&mv| (self.ends(mv), mv)).collect();
        moves.sort_unstable_by_key(|&(ends, mv)| (ends, mv.captured));
        let (mut spare, mut last) = (count * count..count * count + SPARE_ACTIONS, None);
        moves.into_iter().filter_map(move |(ends, mv)| {
            let number = if last.replace(ends) == Some(ends) { spare.next()? } else { ends };
            Some((number as Action, mv))
        })
    }
}

impl Encoding for Draughts {
    fn action_count(&self) -> usize {
        self.variant.squares().pow(2) + SPARE_ACTIONS
    }

    fn action_of(&self, mv: &Notated) -> Option<Action> {
        let mut numbered = self.numbered(&self.position.legal(self.variant));
        numbered.find(|&(_, it)| it == mv.mv).map(|(action, _)| action)
    }

    fn move_of(&self, _: Seat, action: Action) -> Option<Notated> {
        let (legal, count) = (self.position.legal(self.variant), self.variant.squares());
        let ends = [action as usize / count, action as usize % count]
            .map(|it| self.variant.square(it + 1));
        let mv = match ends {
            [Some(from), Some(to)] => *legal
                .iter()
                .filter(|mv| (mv.from, mv.to) == (from, to))
                .min_by_key(|mv| mv.captured)?,
            _ => self.numbered(&legal).find(|&(it, _)| it == action)?.1,
        };
        Some(self.position.notate(mv, &legal, self.variant))
    }

    fn mask(&self, _: Seat, mask: &mut [bool]) {
        let (by_ends, spare) = mask.split_at_mut(self.variant.squares().pow(2));
        let legal = self.position.legal(self.variant).into_iter();
        let shared = legal.filter(|&mv| std::mem::replace(&mut by_ends[self.ends(mv)], true));
        let shared = shared.count().min(SPARE_ACTIONS);
        spare[..shared].fill(true);
    }

    fn observation_shape(&self) -> Vec<usize> {
        vec![PLANES, self.variant.size(), self.variant.size()]
    }

    fn observe(View { game, seat }: &View, tensor: &mut [f32]) {
        let (own, size) = (seat.unwrap_or(Seat::from_index(0)), game.variant.size());
        let colour =
            if game.variant.seat(Colour::White) == own { Colour::White } else { Colour::Black };
        let kinds = [colour, !colour].map(|colour| {
            let pieces = game.position.pieces(colour);
            [pieces & !game.position.kings, pieces & game.position.kings]
        });
        let mut planes = tensor.chunks_mut(size * size);
        for (&pieces, plane) in kinds.as_flattened().iter().zip(&mut planes) {
            squares(pieces).for_each(|square| plane[square.row() * size + square.column()] = 1.0);
        }
        let counts = game.counts.running(game.draws);
        let values = [
            (colour == Colour::White).into(),
            (game.turn().first() == Some(own)).into(),
            (game.occurrences() > 1).into(),
            counts
                .map(|(_, plies, limit)| f32::from(plies) / f32::from(limit))
                .fold(0.0, f32::max)
                .min(1.0),
        ];
        planes.zip(values).for_each(|(plane, value)| plane.fill(value));
    }
}
