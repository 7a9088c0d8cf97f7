//! The network in floating point, and back-propagation through it.

use std::fmt;

use fearless_simd::{Level, Simd, dispatch};
use folkplay_core::Rng;

use super::adam::{Parameters, add, dot};
use super::sample::{Sample, SamplePoint};
use crate::players::master::classes::CLASSES;
use crate::players::master::nnue::layer;
use crate::players::master::patterns::{Pattern, REACH, Shape};
use crate::players::master::weights::*;

/// The weight of the policy loss, against the value loss.
const POLICY_LOSS_WEIGHT: f32 = 0.1;
/// Many points add up to a value, so each class's part moves more slowly.
const VALUE_RATE_FACTOR: f32 = 0.1;
const HEAD_RATE_FACTOR: f32 = 0.5;
const ROWS: usize = 2 * Pattern::NUMBERS;
const CEILING: f32 = MAX_ACTIVATION as f32 / FEATURE_UNIT;

type Row = [f32; FEATURES];

/// Every pair of halves that has a stone: each a bit for every own stone, below one for the obstacle.
fn pairs_of_halves() -> impl Iterator<Item = [usize; 2]> {
    let pairs = (1..2 << REACH).flat_map(|a| (1..=a).map(move |b| [a, b]));
    pairs.filter(|halves: &[usize; 2]| !halves.iter().all(|half| half.is_power_of_two()))
}

/// Weights that know only that a better shape is better.
pub fn initial_weights(rng: &mut Rng) -> Weights {
    let (mut colour, mut noise) =
        (ColourWeights::zeroed(), |most: f32| most * (2.0 * rng.fraction() as f32 - 1.0));
    let by_stones: [Row; 2 * REACH + 1] =
        std::array::from_fn(|_| std::array::from_fn(|_| noise(0.1)));
    for halves in pairs_of_halves() {
        let row =
            by_stones[halves.iter().map(|half| half.count_ones() as usize - 1).sum::<usize>()];
        for slant in 0..2 {
            let row = Features(row.map(|weight| (weight * FEATURE_UNIT) as i16));
            colour.rows[slant * Pattern::NUMBERS + Pattern::number_of(halves)] = row;
        }
    }
    for (row, shapes) in colour.classes.iter_mut().zip(CLASSES.iter()) {
        let rank = |&shape: &Shape| (shape as i16 - Shape::OpenOne as i16).max(0);
        let strength: i16 = shapes.iter().filter(|&&it| it != Shape::Foul).map(rank).sum();
        *row = [strength * strength, strength * strength / 2, 300 * strength, 200 * strength];
    }
    colour.head.as_flattened_mut().fill_with(|| noise(0.1));
    Weights(vec![colour])
}

/// How well the samples were predicted, each before it was learned.
#[derive(Default)]
pub struct Losses {
    values: f64,
    squares: f64,
    moves: f64,
    cross_entropy: f64,
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let error = (self.squares / self.values.max(1.0)).sqrt();
        let choices = libm::exp(self.cross_entropy / self.moves.max(1.0));
        let count = self.values;
        write!(f, "{count} positions, values off by {error:.4}, moves narrowed to {choices:.2}")
    }
}

/// Each table has the rows of one colour, and in renju then those of the other.
pub struct Fitter {
    rows: Parameters<FEATURES>,
    values: Parameters<2>,
    policies: Parameters<2>,
    head: Parameters<HIDDEN>,
    colours: usize,
    pub losses: Losses,
    /// By point: its features, and its move's logit, which is then replaced by its gradient.
    features: Vec<Row>,
    logits: Vec<f32>,
}

impl Fitter {
    pub fn new(weights: &Weights) -> Self {
        let (colours, mut halves) = (&weights.0, vec![None; Pattern::NUMBERS]);
        pairs_of_halves().for_each(|pair| halves[Pattern::number_of(pair)] = Some(pair));
        let rows = colours.iter().flat_map(|colour| colour.rows.iter());
        let rows = rows.map(|row| row.0.map(|it| f32::from(it) / FEATURE_UNIT)).collect();
        // A pattern shares with its other slant and colour, with itself less its far cells, and by halves.
        let rows = Parameters::new(rows, |row| {
            let Some([a, b]) = halves[row % Pattern::NUMBERS] else { return Vec::new() };
            let (kind, slant) = (row / Pattern::NUMBERS, row / Pattern::NUMBERS % 2);
            let near = |half: usize| if half < 16 { half } else { half % 8 + 8 };
            let inner = [near(a).max(near(b)), near(a).min(near(b))];
            let halves = [a, b].map(|half| (3, slant, [half, 0]));
            [&[(0, kind, [a, b]), (1, 0, [a, b]), (2, slant, inner)][..], &halves].concat()
        });
        // A class shares by its shapes, and by its pairs of them.
        let by_class = |places: [usize; 2], is_fixed: fn([Shape; 4]) -> bool| {
            let classes = colours.iter().flat_map(|colour| &colour.classes[..CLASSES.len()]);
            let rows = classes.map(|row| places.map(|place| f32::from(row[place]) / LOGIT_UNIT));
            Parameters::new(rows.collect(), |row| {
                let (colour, shapes) = (row / CLASSES.len(), CLASSES[row % CLASSES.len()]);
                let subsets =
                    (1..16_u8).filter(|subset| subset.count_ones() != 3 && !is_fixed(shapes));
                let subset = |subset: u8| {
                    let chosen = (0..4).filter(|line| subset >> line & 1 == 1);
                    (colour, chosen.map(|line| shapes[line]).collect::<Vec<_>>())
                };
                let is_telling = |(_, shapes): &(_, Vec<Shape>)| {
                    shapes.len() == 4 || shapes.iter().all(|&shape| shape > Shape::OpenOne)
                };
                subsets.map(subset).filter(is_telling).collect()
            })
        };
        let head = colours.iter().flat_map(|colour| *colour.head).collect();
        Self {
            rows,
            // Points with no stone in line must count for nothing, or the size of the board would.
            values: by_class([VALUE_ON_TURN, VALUE_OFF_TURN], |shapes| shapes[3] <= Shape::OpenOne),
            policies: by_class([POLICY_ATTACK, POLICY_DEFENCE], |_| false),
            head: Parameters::new(head, |row| vec![row]),
            colours: colours.len(),
            losses: Losses::default(),
            features: Vec::new(),
            logits: Vec::new(),
        }
    }

    pub fn weights(&self) -> Weights {
        let colour = |index: usize| {
            let mut colour = ColourWeights::zeroed();
            for (row, learned) in colour.rows.iter_mut().zip(&self.rows.rows[index * ROWS..]) {
                row.0 = learned.map(|weight| (weight * FEATURE_UNIT).round() as i16);
            }
            for (class, row) in colour.classes[..CLASSES.len()].iter_mut().enumerate() {
                let [[a, b], [c, d]] = [&self.values, &self.policies]
                    .map(|table| table.rows[index * CLASSES.len() + class]);
                *row = [a, b, c, d].map(|weight| (weight * LOGIT_UNIT).round() as i16);
            }
            colour.head.copy_from_slice(&self.head.rows[index * HEAD_ROWS..][..HEAD_ROWS]);
            colour
        };
        Weights((0..self.colours).map(colour).collect())
    }

    /// Takes one step toward these samples.
    pub fn learn(&mut self, samples: &[Sample], rate: f32) {
        dispatch!(Level::new(), simd => {
            for sample in samples {
                self.learn_one(simd, sample);
            }
            self.rows.step(rate);
            self.values.step(rate * VALUE_RATE_FACTOR);
            self.policies.step(rate);
            self.head.step(rate * HEAD_RATE_FACTOR);
        });
    }

    #[inline(always)]
    fn learn_one<S: Simd>(&mut self, simd: S, sample: &Sample) {
        let colours = [sample.mover, !sample.mover].map(|it| (it as usize).min(self.colours - 1));
        let class = |point: &SamplePoint, view: usize| {
            colours[view] * CLASSES.len() + usize::from(point.classes[view])
        };
        let (head, mut sums, mut lead) = (colours[0] * HEAD_ROWS, [0.0; FEATURES], 0.0);
        self.features.clear();
        for point in &sample.points {
            let features = self.features_of(point, colours);
            add(&mut sums, SUM_FACTOR, &features);
            lead += self.values.rows[class(point, 0)][0] - self.values.rows[class(point, 1)][1];
            self.features.push(features);
        }
        let rows = &self.head.rows[head..];
        let mut hidden = layer(simd, &rows[BIAS], &sums, rows);
        hidden.iter_mut().for_each(|unit| *unit = unit.max(0.0));
        let policy = layer(simd, &rows[POLICY_BIAS], &hidden, &rows[POLICY..]);
        let value_error =
            sample.value - 1.0 / (1.0 + libm::expf(-lead - dot(&hidden, &rows[VALUE])));
        self.losses.values += 1.0;
        self.losses.squares += f64::from(value_error * value_error);

        self.logits.clear();
        for (point, features) in sample.points.iter().zip(&self.features) {
            let policy_logit = |view: usize| self.policies.rows[class(point, view)][view];
            let logit = || dot(features, &policy) + policy_logit(0) + policy_logit(1);
            let is_candidate = point.is_move && sample.best.is_some();
            self.logits.push(if is_candidate { logit() } else { f32::MIN });
        }
        self.softmax_gradient(sample.best);

        let mut policy_gradient = [0.0; FEATURES];
        for (&gradient, features) in self.logits.iter().zip(&self.features) {
            add(&mut policy_gradient, gradient, features);
        }
        let sums_gradient =
            self.backpropagate_head(head, [&sums, &hidden, &policy_gradient], value_error);
        for (index, point) in sample.points.iter().enumerate() {
            let (mut gradient, features) = (sums_gradient, &self.features[index]);
            let logit_gradient = self.logits[index];
            add(&mut gradient, logit_gradient, &policy);
            for (gradient, &feature) in gradient.iter_mut().zip(features) {
                *gradient = if 0.0 < feature && feature < CEILING { *gradient } else { 0.0 };
            }
            for (view, gradient) in [gradient, swapped(gradient)].iter().enumerate() {
                for &row in &point.rows[view][..point.counts[view].into()] {
                    let row = colours[view] * ROWS + usize::from(row);
                    add(&mut self.rows.gradients[row], 1.0, gradient);
                }
                self.values.gradients[class(point, view)][view] +=
                    [value_error, -value_error][view];
                self.policies.gradients[class(point, view)][view] += logit_gradient;
            }
        }
    }

    #[inline(always)]
    fn features_of(&self, point: &SamplePoint, colours: [usize; 2]) -> Row {
        let mut views = [[0.0; FEATURES]; 2];
        for (view, sums) in views.iter_mut().enumerate() {
            for &row in &point.rows[view][..point.counts[view].into()] {
                add(sums, 1.0, &self.rows.rows[colours[view] * ROWS + usize::from(row)]);
            }
        }
        let [mut features, other] = views;
        add(&mut features, 1.0, &swapped(other));
        features.iter_mut().for_each(|feature| *feature = feature.clamp(0.0, CEILING));
        features
    }

    /// Replaces the `logits` by their gradients under softmax cross-entropy.
    #[inline(always)]
    fn softmax_gradient(&mut self, best: Option<usize>) {
        /// Moves this far below the highest have a probability too small to matter.
        const MIN_LOGIT: f32 = -9.0;
        let Some(best) = best else { return self.logits.fill(0.0) };
        let top = self.logits.iter().copied().fold(f32::MIN, f32::max);
        let lag = top - self.logits[best];
        for it in &mut self.logits {
            *it = if *it - top > MIN_LOGIT { libm::expf(*it - top) } else { 0.0 };
        }
        let total: f32 = self.logits.iter().sum();
        self.losses.moves += 1.0;
        self.losses.cross_entropy += f64::from(lag + libm::logf(total));
        self.logits.iter_mut().for_each(|it| *it *= -POLICY_LOSS_WEIGHT / total);
        self.logits[best] += POLICY_LOSS_WEIGHT;
    }

    /// Adds to the head's gradients, and returns the gradient of each point's features.
    #[inline(always)]
    fn backpropagate_head(
        &mut self,
        head: usize,
        [sums, hidden, policy_gradient]: [&Row; 3],
        value_error: f32,
    ) -> Row {
        let (rows, gradients) = (&self.head.rows[head..], &mut self.head.gradients[head..]);
        add(&mut gradients[VALUE], value_error, hidden);
        add(&mut gradients[POLICY_BIAS], 1.0, policy_gradient);
        let mut hidden_gradient = [0.0; HIDDEN];
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            add(&mut gradients[POLICY + unit], hidden[unit], policy_gradient);
            hidden_gradient[unit] =
                value_error * rows[VALUE][unit] + dot(&rows[POLICY + unit], policy_gradient);
        }
        add(&mut gradients[BIAS], 1.0, &hidden_gradient);
        let mut sums_gradient = [0.0; FEATURES];
        for feature in 0..FEATURES {
            add(&mut gradients[feature], sums[feature], &hidden_gradient);
            sums_gradient[feature] = SUM_FACTOR * dot(&rows[feature], &hidden_gradient);
        }
        sums_gradient
    }
}

#[inline(always)]
fn swapped(mut row: Row) -> Row {
    let (own, other) = row.split_at_mut(WIDTH);
    own.swap_with_slice(other);
    row
}
