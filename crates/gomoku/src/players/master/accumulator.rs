//! The NNUE's first layer, for one block of features. Its updates are incremental, and lazy, since
//! most forced moves are never evaluated.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};
use folkplay_nn::quantised::{Block, clipped_relu};

use super::classes::PatternClass;
use super::patterns::Pattern;
use super::position::{MAX_CHANGES, Position, Undo};
use super::weights::*;
use crate::rules::{Point, Stone};

/// The stride of the slots. With the grid's own, a column would fall in one set of the cache.
const ROW: usize = Point::STRIDE - 9;
/// From a slot to that of its furthest neighbour.
const REACH: usize = 2 * ROW + 2;

#[inline(always)]
fn slot(point: Point) -> usize {
    point.index() / Point::STRIDE * ROW + point.index() % Point::STRIDE
}

/// Sums over the empty points, with Black first.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub struct Sums {
    pub features: [[i32; HALF]; 2],
    /// By [offset](OFFSETS), and by two features: their products over all points that far apart.
    pub correlations: [[i32; HALF]; OFFSETS.len()],
    /// The linear evaluation, by colour: on turn, and off. Only the first block keeps it.
    pub values: [[i32; 2]; 2],
}

/// What the update for a move has overwritten. The point of the move comes first.
#[derive(Clone)]
struct StackEntry {
    features: [Block; MAX_CHANGES + 1],
    slots: [u16; MAX_CHANGES + 1],
    count: usize,
}

pub struct Accumulator<'a> {
    /// By the moves made.
    sums: Vec<Sums>,
    /// By colour.
    rows: [&'a [Block; ROWS]; 2],
    /// The weights by class, for the first block.
    classes: Option<ClassWeights<'a>>,
    /// By slot, with Black's view first, before the activation.
    features: Vec<Block>,
    /// The same after it. They are zero on stones, and off the board.
    activations: Vec<Block>,
    stack: Vec<StackEntry>,
    /// The moves that it has been updated for.
    computed: usize,
}

type ClassWeights<'a> = [&'a [[i16; 4]; PatternClass::CLASSES]; 2];

/// The changes to the sums, while they are in registers.
struct Gains<S: Simd> {
    features: i16x32<S>,
    correlations: [i32x16<S>; OFFSETS.len()],
}

impl<'a> Accumulator<'a> {
    #[inline(always)]
    pub fn new<S: Simd>(
        simd: S,
        colours: [&'a ColourWeights; 2],
        block: usize,
        position: &Position,
    ) -> Self {
        let rows = colours.map(|colour| &*colour.blocks[block].rows);
        let classes = (block == 0).then(|| colours.map(|colour| &*colour.classes));
        let slots = position.empty_points().last().map_or(0, slot) + REACH + 1;
        let [mut features, mut activations] =
            [(); 2].map(|()| bytemuck::zeroed_vec::<Block>(slots));
        let mut sums = Sums::default();
        for point in position.empty_points() {
            let (mut own, mut gains) = (i16x32::splat(simd, 0), Gains::new(simd));
            for (line, patterns) in position.patterns(point).into_iter().enumerate() {
                own += both_rows(simd, rows, line, patterns);
            }
            own.store_slice(&mut features[slot(point)].0);
            gains.activate(simd, &mut activations, slot(point), own);
            let (before, own) = (sums, Stone::BOTH.map(|stone| position.class(point, stone)));
            gains.add(simd, &before, &mut sums);
            add_values(&mut sums.values, classes, own, 1);
        }
        let sums = vec![sums];
        Self { sums, rows, classes, features, activations, stack: Vec::new(), computed: 0 }
    }

    #[inline(always)]
    pub fn sums(&self) -> &Sums {
        &self.sums[self.computed]
    }

    /// A point's features, with Black's view first, and the sums of its neighbours' at each offset.
    #[inline(always)]
    pub fn around<S: Simd>(
        &self,
        simd: S,
        point: Point,
    ) -> (i16x32<S>, [i16x32<S>; OFFSETS.len()]) {
        around(simd, &self.activations, slot(point))
    }

    /// Takes back the updates past the first `valid`, and applies those of the moves since.
    #[inline(always)]
    pub fn update<S: Simd>(&mut self, simd: S, valid: usize, played: &[Undo]) {
        for entry in self.stack[valid..self.computed].iter().rev() {
            for (&slot, old) in entry.slots[..entry.count].iter().zip(&entry.features) {
                let (slot, old) = (usize::from(slot), old.load(simd));
                old.store_slice(&mut self.features[slot].0);
                clipped_relu(old, MAX_ACTIVATION).store_slice(&mut self.activations[slot].0);
            }
        }
        debug_assert!(valid <= played.len(), "an undo was not followed by `pop_to`");
        if self.stack.len() < played.len() {
            let (features, slots) = ([Block::default(); _], [0; _]);
            self.stack.resize(played.len(), StackEntry { features, slots, count: 0 });
            self.sums.resize(played.len() + 1, Sums::default());
        }
        for (depth, played) in played.iter().enumerate().skip(valid) {
            self.push_move(simd, depth, played);
        }
        self.computed = played.len();
    }

    #[inline(always)]
    fn push_move<S: Simd>(&mut self, simd: S, depth: usize, played: &Undo) {
        let Self { rows, classes, features, activations, stack, sums, .. } = self;
        let (entry, stone, mut gains) = (&mut stack[depth], slot(played.point), Gains::new(simd));
        let [before, sums, ..] = &mut sums[depth..] else { unreachable!("`update` made room") };
        entry.count = played.changes().len() + 1;
        (entry.slots[0], entry.features[0]) = (stone as u16, features[stone]);
        gains.activate(simd, activations, stone, i16x32::splat(simd, 0));
        let mut values = before.values;
        add_values(&mut values, *classes, played.classes, -1);
        let saved = entry.slots[1..].iter_mut().zip(&mut entry.features[1..]);
        for (change, (saved_slot, saved)) in played.changes().iter().zip(saved) {
            let (slot, line, [before, after]) =
                (slot(change.point), change.line.into(), change.patterns);
            let old = features[slot].load(simd);
            let new =
                old + both_rows(simd, *rows, line, after) - both_rows(simd, *rows, line, before);
            *saved_slot = slot as u16;
            old.store_slice(&mut saved.0);
            new.store_slice(&mut features[slot].0);
            gains.activate(simd, activations, slot, new);
            add_values(&mut values, *classes, change.old.classes, -1);
            add_values(&mut values, *classes, change.classes, 1);
        }
        gains.add(simd, before, sums);
        sums.values = values;
    }
}

impl<S: Simd> Gains<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        Self { features: i16x32::splat(simd, 0), correlations: [i32x16::splat(simd, 0); _] }
    }

    /// Gives a slot new features. A correlation is linear in each point, so it changes by the
    /// point's change times its neighbours.
    #[inline(always)]
    fn activate(&mut self, simd: S, activations: &mut [Block], slot: usize, features: i16x32<S>) {
        let (old, neighbours) = around(simd, activations, slot);
        let new = clipped_relu(features, MAX_ACTIVATION);
        new.store_slice(&mut activations[slot].0);
        self.features += new - old;
        for (gain, neighbours) in self.correlations.iter_mut().zip(neighbours) {
            *gain += (new - old).pairwise_dot_product(neighbours);
        }
    }

    #[inline(always)]
    fn add(self, simd: S, before: &Sums, after: &mut Sums) {
        let (low, high) = self.features.widen();
        for (half, gain) in [low, high].into_iter().enumerate() {
            (i32x16::from_slice(simd, &before.features[half]) + gain)
                .store_slice(&mut after.features[half]);
        }
        for (offset, gain) in self.correlations.into_iter().enumerate() {
            let sums = i32x16::from_slice(simd, &before.correlations[offset]) + gain;
            sums.store_slice(&mut after.correlations[offset]);
        }
    }
}

#[inline(always)]
fn around<S: Simd>(
    simd: S,
    activations: &[Block],
    slot: usize,
) -> (i16x32<S>, [i16x32<S>; OFFSETS.len()]) {
    let window = &activations[slot - REACH..][..=2 * REACH];
    let mut sums = [i16x32::splat(simd, 0); OFFSETS.len()];
    for (sum, steps) in sums.iter_mut().zip(const { neighbour_steps(ROW) }) {
        for step in steps {
            *sum += window[REACH.wrapping_add_signed(step)].load(simd);
        }
    }
    (window[REACH].load(simd), sums)
}

/// What each colour's pattern along a line adds to a point, with Black's view first.
#[inline(always)]
fn both_rows<S: Simd>(
    simd: S,
    [black, white]: [&[Block; ROWS]; 2],
    line: usize,
    patterns: [Pattern; 2],
) -> i16x32<S> {
    black[row_of(line, patterns[0])].load(simd)
        + swapped(white[row_of(line, patterns[1])].load(simd))
}

/// The same features, with the other colour's view first.
#[inline(always)]
pub fn swapped<S: Simd>(features: i16x32<S>) -> i16x32<S> {
    let (own, other) = features.split();
    other.combine(own)
}

#[inline(always)]
fn add_values(
    values: &mut [[i32; 2]; 2],
    weights: Option<ClassWeights<'_>>,
    classes: [PatternClass; 2],
    sign: i32,
) {
    let Some(weights) = weights else { return };
    for colour in 0..2 {
        let class = &weights[colour][classes[colour].class()];
        for turn in [VALUE_ON_TURN, VALUE_OFF_TURN] {
            values[colour][turn] += sign * i32::from(class[turn]);
        }
    }
}
