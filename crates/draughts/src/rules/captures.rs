//! Captures. Jumped pieces stay until the move ends, so they block and are not jumped twice.

use std::marker::PhantomData;

use super::generation::slide;
use super::square::{STEPS, shift};
use super::{Bits, Fixed, Move, Position, Square, Variant, squares, with_variant};

/// One way to make a capture, jump by jump.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub mv: Move,
    /// For each jump: the square passed over, and the one landed on.
    pub jumps: Vec<(Square, Square)>,
}

impl Position {
    #[inline(always)]
    pub fn must_capture<V: Fixed>(&self) -> bool {
        self.jumpers::<V>() != 0 || self.has_flying_capture::<V>()
    }

    /// The squares from which a neighbour could be jumped in one direction.
    #[inline(always)]
    fn origins<V: Fixed>(&self, step: i8) -> Bits {
        shift(shift(self.empty::<V>(), -step) & self.other, -step)
    }

    /// The mover's pieces that can jump a neighbour.
    #[inline(always)]
    fn jumpers<V: Fixed>(&self) -> Bits {
        let by = |step: i8| self.origins::<V>(step);
        if V::VARIANT.has_long_moves() {
            return self.own & STEPS.into_iter().fold(0, |all, step| all | by(step));
        }
        let [left, right] = self.mover.forward();
        self.own & (by(left) | by(right) | self.kings & (by(-left) | by(-right)))
    }

    #[inline(always)]
    fn has_flying_capture<V: Fixed>(&self) -> bool {
        let (kings, empty) = (self.own & self.kings, self.empty::<V>());
        let takes = |step| shift(shift(slide::<V>(kings, step, empty), step) & self.other, step);
        V::VARIANT.has_long_moves() && kings != 0 && STEPS.iter().any(|&it| takes(it) & empty != 0)
    }

    /// Adds the legal captures to `moves`.
    #[inline]
    pub fn captures<V: Fixed>(&self, moves: &mut Vec<Move>) {
        self.walk::<V>(&mut DistinctCaptures { start: moves.len(), moves, taken: 0, most: 0 });
    }

    /// How many moves [`Position::captures`] would add. `moves` is scratch space.
    #[inline(always)]
    pub(super) fn count_captures<V: Fixed>(&self, moves: &mut Vec<Move>) -> u64 {
        // Mostly, men make single jumps, and those can be counted without being listed.
        if V::VARIANT.must_take_most() && self.own & self.kings == 0 {
            let origins = STEPS.map(|step| self.origins::<V>(step));
            let landings = [0, 1, 2, 3].map(|way| shift(self.own & origins[way], 2 * STEPS[way]));
            let all = |sets: [Bits; 4]| sets[0] | sets[1] | sets[2] | sets[3];
            if all(landings) & all(origins) == 0 {
                return landings.iter().map(|&it| squares(it).count() as u64).sum();
            }
        }
        let start = moves.len();
        self.captures::<V>(moves);
        moves.drain(start..).len() as u64
    }

    /// Every capture that goes on for as long as it must, whether or not another takes more. Of
    /// routes that differ only in where they pause on a diagonal, the one that pauses soonest is first.
    pub fn routes(&self, variant: Variant) -> Vec<Route> {
        let mut traced = AllRoutes::default();
        with_variant!(variant, V => self.walk::<V>(&mut traced));
        traced.routes
    }

    #[inline(always)]
    fn walk<V: Fixed>(&self, visitor: &mut impl CaptureVisitor) {
        for from in squares(self.jumpers::<V>() | self.own & self.kings) {
            let empty = self.empty::<V>() | from.bit();
            let mut walk = Walk { position: self, from, empty, visitor, variant: PhantomData::<V> };
            if self.kings & from.bit() == 0 {
                walk.jump_as_man(from.bit(), self.other);
            } else {
                walk.jump_as_king(from.bit(), self.other, false);
            }
        }
    }
}

/// Is told of each jump, and of each capture that they add up to.
trait CaptureVisitor {
    fn jump(&mut self, over: Bits, to: Bits);
    fn go_back(&mut self);
    fn finish<V: Fixed>(&mut self, mv: Move);
}

/// The captures of one piece.
struct Walk<'a, V, T> {
    position: &'a Position,
    from: Square,
    empty: Bits,
    visitor: &'a mut T,
    variant: PhantomData<V>,
}

impl<V: Fixed, T: CaptureVisitor> Walk<'_, V, T> {
    /// Follows every jump from `at` over the `targets` that is left, and says whether there was one.
    fn jump_as_man(&mut self, at: Bits, targets: Bits) -> bool {
        let mover = self.position.mover;
        let mut has_jumped = false;
        for step in STEPS {
            let over = shift(at, step) & targets;
            let to = shift(over, step) & self.empty;
            if to == 0 || !(V::VARIANT.has_long_moves() || mover.forward().contains(&step)) {
                continue;
            }
            has_jumped = true;
            self.visitor.jump(over, to);
            let crowns = to & V::CROWNING_ROWS[mover as usize] != 0;
            let goes_on = match crowns && V::VARIANT.crowns_in_passing() {
                true => self.jump_as_king(to, targets ^ over, true),
                false => self.jump_as_man(to, targets ^ over),
            };
            if !goes_on {
                self.finish(to, targets ^ over, crowns);
            }
            self.visitor.go_back();
        }
        has_jumped
    }

    fn jump_as_king(&mut self, at: Bits, targets: Bits, crowns: bool) -> bool {
        let mut has_jumped = false;
        for step in STEPS {
            let flies = V::VARIANT.has_long_moves();
            let run_up = if flies { at | slide::<V>(at, step, self.empty) } else { at };
            let over = shift(run_up, step) & targets;
            let landings = slide::<V>(over, step, self.empty);
            has_jumped |= landings != 0;
            // It may stop only if it can go on from none of them.
            let mut goes_on = false;
            let mut to = shift(over, step);
            while to & landings != 0 {
                self.visitor.jump(over, to);
                goes_on |= self.jump_as_king(to, targets ^ over, crowns);
                self.visitor.go_back();
                to = shift(to, step);
            }
            for to in squares(if goes_on { 0 } else { landings }) {
                self.visitor.jump(over, to.bit());
                self.finish(to.bit(), targets ^ over, crowns);
                self.visitor.go_back();
            }
        }
        has_jumped
    }

    #[inline(always)]
    fn finish(&mut self, to: Bits, targets: Bits, crowns: bool) {
        let (to, captured) = (Square::first_of(to), self.position.other ^ targets);
        self.visitor.finish::<V>(Move { from: self.from, to, captured, crowns });
    }
}

/// Keeps each legal capture once.
struct DistinctCaptures<'a> {
    moves: &'a mut Vec<Move>,
    start: usize,
    taken: u32,
    most: u32,
}

impl CaptureVisitor for DistinctCaptures<'_> {
    #[inline(always)]
    fn jump(&mut self, _: Bits, _: Bits) {
        self.taken += 1;
    }

    #[inline(always)]
    fn go_back(&mut self) {
        self.taken -= 1;
    }

    #[inline(always)]
    fn finish<V: Fixed>(&mut self, mv: Move) {
        if V::VARIANT.must_take_most() {
            if self.taken < self.most {
                return;
            }
            if self.taken > self.most {
                self.most = self.taken;
                self.moves.truncate(self.start);
            }
        }
        if self.taken == 1 || !self.moves[self.start..].contains(&mv) {
            self.moves.push(mv);
        }
    }
}

/// Keeps every route.
#[derive(Default)]
struct AllRoutes {
    jumps: Vec<(Square, Square)>,
    routes: Vec<Route>,
}

impl CaptureVisitor for AllRoutes {
    fn jump(&mut self, over: Bits, to: Bits) {
        self.jumps.push((Square::first_of(over), Square::first_of(to)));
    }

    fn go_back(&mut self) {
        self.jumps.pop();
    }

    fn finish<V: Fixed>(&mut self, mv: Move) {
        self.routes.push(Route { mv, jumps: self.jumps.clone() });
    }
}
