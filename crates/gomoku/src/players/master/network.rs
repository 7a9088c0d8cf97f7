//! The evaluation and the order of moves: tables by class, and a small network on top.
//!
//! An empty point's features are the sum of a row for each of its eight patterns, cut off at zero.
//! Their sums over the board feed one hidden layer. That gives the value, and the weights by which
//! a point's own features make it urgent.
//!
//! The features follow the field only when they are asked for, since most forced moves never are.

use fearless_simd::{Level, dispatch};
use folkplay_search::{Score, score};

use super::field::{Field, MOST_CHANGES, Played};
use super::moves::Ranked;
use super::shapes::Pattern;
use super::weights::*;
use super::worth::{Worth, boxed};
use crate::rules::{Point, Stone};

/// The score that is worth odds of e to 1.
pub const SCALE: f32 = 200.0;
/// The difference in urgency that makes one move e times as likely as another.
pub const URGENCY_UNIT: i32 = LOGIT_UNIT as i32;

/// Rows of this length do not compete for the same lines of the cache, as those of the grid would.
const ROW: usize = Point::STRIDE - 9;

#[inline(always)]
fn slot(point: Point) -> usize {
    (point.index() / Point::STRIDE * ROW + point.index() % Point::STRIDE) % Point::COUNT
}

/// Sums over the empty points, with Black first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Totals {
    features: [i32; FEATURES],
    /// By colour: on turn, and off.
    values: [[i32; 2]; 2],
}

/// What following a move has overwritten.
#[derive(Clone)]
struct Step {
    features: [Features; MOST_CHANGES],
    slots: [u16; MOST_CHANGES],
    count: usize,
    totals: Totals,
}

pub struct Network<'a> {
    colours: [&'a Colour; 2],
    level: Level,
    /// By slot, with Black's view first, and not yet cut off.
    features: Box<[Features; Point::COUNT]>,
    totals: Totals,
    steps: Vec<Step>,
    /// The moves that it has followed, and how many of those the field still has.
    followed: usize,
    valid: usize,
}

impl<'a> Network<'a> {
    /// For a field on which no move has been made.
    pub fn new(weights: &'a Weights, field: &Field) -> Self {
        Self::with(Level::new(), weights, field)
    }

    fn with(level: Level, weights: &'a Weights, field: &Field) -> Self {
        let colours = Stone::BOTH.map(|stone| weights.of(stone));
        let (mut features, mut totals) = (boxed::<Features, _>(), Totals::default());
        for point in field.empty_points() {
            let own = &mut features[slot(point)];
            for (line, patterns) in field.patterns(point).into_iter().enumerate() {
                *own = own.plus(rows(colours, line, patterns));
            }
            totals.add_features(own.active());
            totals.add_values(colours, Stone::BOTH.map(|stone| field.worth(point, stone)), 1);
        }
        Self { colours, level, features, totals, steps: Vec::new(), followed: 0, valid: 0 }
    }

    /// Notes that the field has gone back to so many moves.
    #[inline]
    pub fn retreat(&mut self, depth: usize) {
        self.valid = self.valid.min(depth);
    }

    /// How good the position looks for the side to move.
    pub fn evaluate(&mut self, field: &Field) -> Score {
        dispatch!(self.level, _ => self.evaluate_inline(field))
    }

    #[inline(always)]
    fn evaluate_inline(&mut self, field: &Field) -> Score {
        self.follow(field);
        let (own, values) = (field.to_move(), self.totals.values);
        let (hidden, weights) = (self.hidden(own), &self.colours[own as usize].head[VALUE]);
        let mut sums = [0.0; 8];
        for (units, weights) in hidden.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
            (0..8).for_each(|lane| sums[lane] += units[lane] * weights[lane]);
        }
        let lead = values[own as usize][VALUE_ON_TURN] - values[!own as usize][VALUE_OFF_TURN];
        score::estimate(((sums.iter().sum::<f32>() + lead as f32 / LOGIT_UNIT) * SCALE) as Score)
    }

    /// Adds each move's urgency to its priority.
    pub fn rank(&mut self, field: &Field, moves: &mut [Ranked]) {
        dispatch!(self.level, _ => self.rank_inline(field, moves));
    }

    #[inline(always)]
    fn rank_inline(&mut self, field: &Field, moves: &mut [Ranked]) {
        self.follow(field);
        let own = field.to_move();
        let head = &self.colours[own as usize].head;
        let odds = layer(&head[POLICY_BIAS], &self.hidden(own), &head[POLICY..]);
        // Adding and taking away a large number rounds to a whole one, in its low bits.
        const ROUNDER: f32 = (3 << 22) as f32;
        let whole = |odds: f32| (odds.clamp(-15.0, 15.0) * LOGIT_UNIT + ROUNDER).to_bits() as i16;
        let weights = Features::from_fn(|index| whole(odds[index]));
        let weights = if own == Stone::Black { weights } else { weights.swapped() };
        for ranked in moves {
            let features = self.features[slot(ranked.point())].active();
            let mut sum = 0_i32;
            for index in 0..FEATURES {
                sum += i32::from(features.0[index]) * i32::from(weights.0[index]);
            }
            ranked.raise(sum / FEATURE_UNIT as i32 + self.plain_urgency(field, ranked.point()));
        }
    }

    /// What the tables alone make of a move: its gain, and that of keeping the opponent from it.
    #[inline(always)]
    pub fn plain_urgency(&self, field: &Field, point: Point) -> i32 {
        let of = |stone: Stone, place: usize| {
            i32::from(
                self.colours[stone as usize].classes[field.worth(point, stone).class()][place],
            )
        };
        of(field.to_move(), URGENCY_TO_PLAY) + of(!field.to_move(), URGENCY_TO_DENY)
    }

    #[inline(always)]
    fn hidden(&self, own: Stone) -> [f32; HIDDEN] {
        let (head, mut sums) = (&self.colours[own as usize].head, [0.0; FEATURES]);
        for (sum, &total) in sums.iter_mut().zip(&self.totals.features) {
            *sum = total as f32 * (SUM_FACTOR / FEATURE_UNIT);
        }
        if own == Stone::White {
            let (black, white) = sums.split_at_mut(WIDTH);
            black.swap_with_slice(white);
        }
        let mut hidden = layer(&head[BIAS], &sums, &head[..]);
        hidden.iter_mut().for_each(|unit| *unit = if *unit > 0.0 { *unit } else { 0.0 });
        hidden
    }

    #[inline(always)]
    fn follow(&mut self, field: &Field) {
        for step in self.steps[self.valid..self.followed].iter().rev() {
            for (&slot, features) in step.slots[..step.count].iter().zip(&step.features) {
                self.features[usize::from(slot) % Point::COUNT] = *features;
            }
            self.totals = step.totals;
        }
        let played = field.played();
        if self.steps.len() < played.len() {
            let (features, slots) = ([Features::default(); _], [0; _]);
            self.steps
                .resize(played.len(), Step { features, slots, count: 0, totals: self.totals });
        }
        for (depth, played) in played.iter().enumerate().skip(self.valid) {
            self.follow_move(depth, played);
        }
        (self.followed, self.valid) = (played.len(), played.len());
    }

    #[inline(always)]
    fn follow_move(&mut self, depth: usize, played: &Played) {
        let (step, colours, mut totals) = (&mut self.steps[depth], self.colours, self.totals);
        (step.totals, step.count) = (totals, played.changes().len());
        let mut gain = Features::default().minus(self.features[slot(played.point)].active());
        totals.add_values(colours, played.worths, -1);
        let saved = step.slots.iter_mut().zip(&mut step.features);
        for (change, (saved_slot, saved)) in played.changes().iter().zip(saved) {
            let (features, line) = (&mut self.features[slot(change.point)], change.line.into());
            let old = *features;
            (*saved_slot, *saved) = (slot(change.point) as u16, old);
            let [before, after] = change.patterns;
            *features = old.plus(rows(colours, line, after)).minus(rows(colours, line, before));
            gain = gain.plus(features.active()).minus(old.active());
            totals.add_values(colours, change.old.worths, -1);
            totals.add_values(colours, change.worths, 1);
        }
        totals.add_features(gain);
        self.totals = totals;
    }
}

/// What each colour's pattern along a line adds to a point, with Black's view first.
#[inline(always)]
fn rows([black, white]: [&Colour; 2], line: usize, patterns: [Pattern; 2]) -> Features {
    black.rows[row_of(line, patterns[0])].plus(white.rows[row_of(line, patterns[1])].swapped())
}

/// A dense layer. The sums are taken in one order, so every instruction set gives the same bits.
#[inline(always)]
pub fn layer(
    bias: &[f32; HIDDEN],
    inputs: &[f32; HIDDEN],
    rows: &[[f32; HIDDEN]],
) -> [f32; HIDDEN] {
    // Two sums, so that neither waits for the other.
    let (mut even, mut odd) = (*bias, [0.0; HIDDEN]);
    for (inputs, rows) in inputs.as_chunks::<2>().0.iter().zip(rows.as_chunks::<2>().0) {
        for unit in 0..HIDDEN {
            even[unit] += inputs[0] * rows[0][unit];
            odd[unit] += inputs[1] * rows[1][unit];
        }
    }
    even.iter_mut().zip(odd).for_each(|(even, odd)| *even += odd);
    even
}

impl Totals {
    #[inline(always)]
    fn add_features(&mut self, gain: Features) {
        self.features.iter_mut().zip(gain.0).for_each(|(total, gain)| *total += i32::from(gain));
    }

    #[inline(always)]
    fn add_values(&mut self, colours: [&Colour; 2], worths: [Worth; 2], sign: i32) {
        for colour in 0..2 {
            let class = &colours[colour].classes[worths[colour].class()];
            for turn in [VALUE_ON_TURN, VALUE_OFF_TURN] {
                self.values[colour][turn] += sign * i32::from(class[turn]);
            }
        }
    }
}

impl Features {
    #[inline(always)]
    fn from_fn(feature: impl Fn(usize) -> i16) -> Self {
        let mut features = Self::default();
        for index in 0..FEATURES {
            features.0[index] = feature(index);
        }
        features
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self::from_fn(|index| self.0[index].wrapping_add(other.0[index]))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self::from_fn(|index| self.0[index].wrapping_sub(other.0[index]))
    }

    #[inline(always)]
    fn swapped(self) -> Self {
        Self::from_fn(|index| self.0[index ^ WIDTH])
    }

    #[inline(always)]
    fn active(self) -> Self {
        Self::from_fn(|index| self.0[index].clamp(0, MOST_ACTIVE))
    }
}

#[cfg(test)]
mod tests {
    use folkplay_core::Rng;

    use super::*;
    use crate::rules::tests::empty;
    use crate::rules::{Rule, Stones};

    fn opinion(network: &mut Network<'_>, field: &Field) -> (Score, Vec<Ranked>) {
        let mut moves: Vec<_> = field.empty_points().map(|point| Ranked::new(0, point)).collect();
        network.rank(field, &mut moves);
        (network.evaluate(field), moves)
    }

    #[test]
    fn lazy_vector_updates_agree_with_a_fresh_portable_network() {
        let mut rng = Rng::new(3);
        for rule in Rule::ALL {
            let (weights, mut line) = (Weights::built_in(rule), vec![empty(rule, "11x9")]);
            let mut field = Field::new(&line[0]);
            let mut network = Network::new(&weights, &field);
            for _ in 0..300 {
                let mut next: Stones = line[line.len() - 1].clone();
                match rng.pick(&next.legal()).filter(|_| line.len() == 1 || rng.below(3) > 0) {
                    Some(&point) => {
                        next.place(point);
                        field.play(point);
                        line.push(next);
                    }
                    None => {
                        line.pop();
                        field.undo();
                        network.retreat(line.len() - 1);
                    }
                }
                if rng.below(3) == 0 {
                    let fresh = Field::new(&line[line.len() - 1]);
                    let mut portable = Network::with(Level::fallback(), &weights, &fresh);
                    assert_eq!(opinion(&mut network, &field), opinion(&mut portable, &fresh));
                }
            }
        }
    }
}
