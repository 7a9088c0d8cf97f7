//! Retrograde analysis: from the positions that are lost at once, back through the moves that lead
//! to them, a ply at a time.

use rayon::prelude::*;

use super::{Dtm, Slice, Tablebases};
use crate::rules::{Fixed, Move, Position, shift, squares};

/// The file of tablebases for up to `pieces`. `done` is told how many numbers each slice had.
pub fn build<V: Fixed>(pieces: u32, done: &(dyn Fn(usize) + Sync)) -> Vec<u8> {
    let slices = Slice::all(pieces);
    let mut solved = vec![Vec::new(); Slice::IDS];
    let mut packed = vec![Vec::new(); Slice::IDS];
    for stage in slices.chunk_by(|a, b| a.stage() == b.stage()) {
        let pairs = stage.par_iter().filter(|slice| slice.id() <= slice.passed().id());
        let finish = |Solver { slice, values, .. }| {
            let bytes = Tablebases::pack::<V>(slice, &values);
            done(values.len());
            (slice, values, bytes)
        };
        let found: Vec<_> = pairs.flat_map(|&it| solve::<V>(it, &solved)).map(finish).collect();
        for (slice, values, bytes) in found {
            (solved[slice.id()], packed[slice.id()]) = (values, bytes);
        }
    }
    let in_order: Vec<_> = slices.iter().map(|it| std::mem::take(&mut packed[it.id()])).collect();
    Tablebases::write(V::VARIANT, pieces, &in_order)
}

/// One slice, while its values are being found.
struct Solver {
    slice: Slice,
    /// The best that is known. A value is final once the analysis has come that many plies back.
    values: Vec<Dtm>,
    /// How many moves are not yet known to lose. 0 where no move stays in the slice's stage.
    open: Vec<u8>,
    /// The slowest loss among the moves that leave the stage.
    slowest: Vec<Dtm>,
}

/// Quiet moves go to and fro between a slice and the one with the other side to move, so the two are
/// solved together.
fn solve<V: Fixed>(slice: Slice, solved: &[Vec<Dtm>]) -> Vec<Solver> {
    let mut slices = vec![slice, slice.passed()];
    slices.dedup();
    let mut pair: Vec<_> = slices.par_iter().map(|&it| Solver::new::<V>(it, solved)).collect();
    let positions: Vec<_> = slices.iter().map(|slice| slice.positions(V::VARIANT)).collect();
    let mut farthest = pair.iter().flat_map(|it| &it.values).map(|it| it.0).max().unwrap_or(0);
    let mut due = Vec::new();
    for value in (1..u8::MAX).map(Dtm) {
        if value.0 > farthest {
            return pair;
        }
        for (side, position) in positions.iter().enumerate() {
            let values = pair[side].values.iter().enumerate();
            due.extend(values.filter(|(_, it)| **it == value).map(|(number, _)| number as u32));
            let other = &mut pair[slices.len() - 1 - side];
            for position in due.drain(..).filter_map(|number| position(number as usize)) {
                for_each_predecessor::<V>(&position, |earlier| {
                    let found = other.learn(Slice::locate::<V>(&earlier).1, value.earlier());
                    farthest = farthest.max(found.0);
                });
            }
        }
    }
    unreachable!("no ending of five pieces lasts 254 plies")
}

impl Solver {
    /// Settles what the captures and crownings can, since those lead to slices that are solved.
    fn new<V: Fixed>(slice: Slice, solved: &[Vec<Dtm>]) -> Self {
        let (count, position) = (slice.len(V::VARIANT), slice.positions(V::VARIANT));
        let unknown = vec![Dtm::DRAW; count];
        let mut this =
            Self { slice, values: unknown.clone(), open: vec![0; count], slowest: unknown };
        let mut moves: Vec<Move> = Vec::new();
        for (number, position) in (0..count).filter_map(|it| Some((it, position(it)?))) {
            position.moves::<V>(&mut moves);
            let (mut best, mut staying) = (Dtm::LOST, 0);
            for mv in moves.drain(..) {
                if !mv.is_capture() && !mv.crowns {
                    staying += 1;
                    continue;
                }
                let next = position.after(mv);
                let located = (next.own != 0).then(|| Slice::locate::<V>(&next));
                let value = located.map_or(Dtm::LOST, |(slice, it)| solved[slice.id()][it]);
                best = std::cmp::max_by_key(best, value.earlier(), |value| value.rank());
            }
            if staying > 0 {
                // A way out that does not lose stays open for good.
                this.open[number] = staying + u8::from(!best.is_loss());
                this.slowest[number] = best;
            }
            if staying == 0 || best.is_win() {
                this.values[number] = best;
            }
        }
        this
    }

    /// Notes the value of one of a position's moves, and returns what is now known of it.
    #[inline]
    fn learn(&mut self, number: usize, of_move: Dtm) -> Dtm {
        let (value, open) = (&mut self.values[number], &mut self.open[number]);
        if *open > 0 && of_move.is_win() {
            *value = std::cmp::max_by_key(*value, of_move, |value| value.rank());
            *open = 0;
        } else if *open > 0 {
            *open -= 1;
            if *open == 0 {
                *value = Dtm(of_move.0.max(self.slowest[number].0));
            }
        }
        *value
    }
}

/// Every position that leads to this one by a move that neither captures nor crowns, whether or not
/// a capture was due there.
#[inline]
fn for_each_predecessor<V: Fixed>(position: &Position, mut visit: impl FnMut(Position)) {
    let now = position.passed().as_white(V::VARIANT);
    let mut take_back = |from, to| {
        visit(now.after(Move { from, to, captured: 0, crowns: false }).passed());
    };
    for step in (!now.mover).forward() {
        let origins = shift(now.own & !now.kings, step) & now.empty::<V>();
        squares(origins).for_each(|origin| take_back(origin.plus(-step), origin));
    }
    for king in squares(now.own & now.kings) {
        squares(now.reach::<V>(king)).for_each(|origin| take_back(king, origin));
    }
}
