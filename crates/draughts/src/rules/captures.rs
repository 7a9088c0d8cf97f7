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

#[inline(always)]
fn union(sets: [Bits; 4]) -> Bits {
    sets[0] | sets[1] | sets[2] | sets[3]
}

/// The directions for which this is true. One loop is easier to predict than four branches.
#[inline(always)]
fn ways([a, b, c, d]: [bool; 4]) -> impl Iterator<Item = usize> {
    let bits = Bits::from(a) | Bits::from(b) << 1 | Bits::from(c) << 2 | Bits::from(d) << 3;
    squares(bits).map(|it| it.index() % 4)
}

impl Position {
    #[inline(always)]
    pub fn must_capture<V: Fixed>(&self) -> bool {
        self.jumpers::<V>() | self.flying_jumpers::<V>() != 0
    }

    /// The squares from which a neighbour could be jumped in one direction.
    #[inline(always)]
    fn origins<V: Fixed>(&self, step: i8) -> Bits {
        shift(shift(self.empty::<V>(), -step) & self.other, -step)
    }

    /// By direction: the mover's pieces that can jump a neighbour.
    #[inline(always)]
    fn jumpers_by_step<V: Fixed>(&self) -> [Bits; 4] {
        let by = |way: usize| {
            let men_may = V::VARIANT.has_long_moves() || self.mover.forward().contains(&STEPS[way]);
            self.origins::<V>(STEPS[way]) & if men_may { self.own } else { self.own & self.kings }
        };
        [by(0), by(1), by(2), by(3)]
    }

    #[inline(always)]
    fn jumpers<V: Fixed>(&self) -> Bits {
        union(self.jumpers_by_step::<V>())
    }

    /// By direction: the pieces that can capture, if every capture is one short jump. Most are.
    #[inline(always)]
    fn single_jumpers<V: Fixed>(&self) -> Option<[Bits; 4]> {
        let jumpers = self.jumpers_by_step::<V>();
        let (mut landings, mut origins) = (0, 0);
        for way in 0..4 {
            landings |= shift(jumpers[way], 2 * STEPS[way]);
            origins |= self.origins::<V>(STEPS[way]);
        }
        if V::VARIANT.crowns_in_passing() {
            origins |= V::CROWNING_ROWS[self.mover as usize];
        }
        let king_jumps = V::VARIANT.has_long_moves() && union(jumpers) & self.kings != 0;
        (landings & origins == 0 && !king_jumps && self.flying_jumpers::<V>() == 0)
            .then_some(jumpers)
    }

    /// The mover's kings that can cross empty squares, and then jump.
    #[inline(always)]
    fn flying_jumpers<V: Fixed>(&self) -> Bits {
        let mut jumpers = 0;
        for king in squares(if V::VARIANT.has_long_moves() { self.own & self.kings } else { 0 }) {
            let along =
                |way| slide::<V>(king, way, self.empty::<V>()) & self.origins::<V>(STEPS[way]);
            jumpers |= Bits::from(along(0) | along(1) | along(2) | along(3) != 0) << king.index();
        }
        jumpers
    }

    /// Adds the legal captures to `moves`.
    #[inline(always)]
    pub fn captures<V: Fixed>(&self, moves: &mut Vec<Move>) {
        let Some(jumpers) = self.single_jumpers::<V>() else {
            return self.walk_captures::<V>(moves);
        };
        for from in squares(union(jumpers)) {
            let is_open = |way: usize| jumpers[way] & from.bit() != 0;
            for way in ways([is_open(0), is_open(1), is_open(2), is_open(3)]) {
                let step = STEPS[way];
                let (to, is_man) = (from.plus(2 * step), self.kings & from.bit() == 0);
                let crowns = is_man & (to.bit() & V::CROWNING_ROWS[self.mover as usize] != 0);
                moves.push(Move { from, to, captured: from.plus(step).bit(), crowns });
            }
        }
    }

    #[inline(never)]
    fn walk_captures<V: Fixed>(&self, moves: &mut Vec<Move>) {
        self.walk::<V>(&mut DistinctCaptures { start: moves.len(), moves, taken: 0, most: 0 });
    }

    /// How many moves [`Position::captures`] would add. `moves` is scratch space.
    #[inline(always)]
    pub(super) fn count_captures<V: Fixed>(&self, moves: &mut Vec<Move>) -> u64 {
        if let Some(jumpers) = self.single_jumpers::<V>() {
            return jumpers.iter().map(|&it| squares(it).count() as u64).sum();
        }
        let start = moves.len();
        self.walk_captures::<V>(moves);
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
        for from in squares(self.jumpers::<V>() | self.flying_jumpers::<V>()) {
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
        let is_open = |way: usize| {
            (V::VARIANT.has_long_moves() || mover.forward().contains(&STEPS[way]))
                & (shift(shift(at, STEPS[way]) & targets, STEPS[way]) & self.empty != 0)
        };
        let can_jump = [is_open(0), is_open(1), is_open(2), is_open(3)];
        for way in ways(can_jump) {
            let (over, to) = (shift(at, STEPS[way]), shift(at, 2 * STEPS[way]));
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
        can_jump != [false; 4]
    }

    fn jump_as_king(&mut self, at: Bits, targets: Bits, crowns: bool) -> bool {
        let victim = |way: usize| {
            let flies = V::VARIANT.has_long_moves();
            let run_up = if flies { slide::<V>(Square::first_of(at), way, self.empty) } else { 0 };
            shift(at | run_up, STEPS[way]) & targets & shift(self.empty, -STEPS[way])
        };
        let victims = [victim(0), victim(1), victim(2), victim(3)];
        for way in ways([victims[0] != 0, victims[1] != 0, victims[2] != 0, victims[3] != 0]) {
            let (step, over) = (STEPS[way], victims[way]);
            let landings = slide::<V>(Square::first_of(over), way, self.empty);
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
        union(victims) != 0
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
