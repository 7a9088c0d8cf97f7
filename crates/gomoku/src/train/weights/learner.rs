//! The network in floating point, and back-propagation through it.

use std::fmt;

use fearless_simd::{Level, Simd, dispatch};
use folkplay_core::Rng;

use super::adam::{Table, add, dot};
use super::example::{Example, Site};
use crate::players::master::network::layer;
use crate::players::master::shapes::{Pattern, REACH, Shape};
use crate::players::master::weights::*;
use crate::players::master::worth::CLASSES;

/// How much finding the move counts, against finding the value.
const MOVE_WEIGHT: f32 = 0.1;
/// Many points add up to a value, so each class's part moves more slowly.
const VALUE_PACE: f32 = 0.1;
const HEAD_PACE: f32 = 0.5;
const ROWS: usize = 2 * Pattern::NUMBERS;
const CEILING: f32 = MOST_ACTIVE as f32 / FEATURE_UNIT;

type Row = [f32; FEATURES];

/// Every pair of halves that has a stone: each a bit for every own stone, below one for the obstacle.
fn pairs_of_halves() -> impl Iterator<Item = [usize; 2]> {
    let pairs = (1..2 << REACH).flat_map(|a| (1..=a).map(move |b| [a, b]));
    pairs.filter(|halves: &[usize; 2]| !halves.iter().all(|half| half.is_power_of_two()))
}

/// Weights that know only that a better shape is better.
pub fn ignorant(rng: &mut Rng) -> Weights {
    let (mut colour, mut noise) =
        (Colour::zeroed(), |most: f32| most * (2.0 * rng.fraction() as f32 - 1.0));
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
        let promise: i16 = shapes.iter().filter(|&&it| it != Shape::Foul).map(rank).sum();
        *row = [promise * promise, promise * promise / 2, 300 * promise, 200 * promise];
    }
    colour.head.as_flattened_mut().fill_with(|| noise(0.1));
    Weights(vec![colour])
}

/// How well the examples were predicted, each before it was learned.
#[derive(Default)]
pub struct Errors {
    values: f64,
    squares: f64,
    moves: f64,
    surprise: f64,
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let error = (self.squares / self.values.max(1.0)).sqrt();
        let choices = libm::exp(self.surprise / self.moves.max(1.0));
        write!(
            f,
            "{} positions, values off by {error:.4}, moves narrowed to {choices:.2}",
            self.values
        )
    }
}

/// Each table has the rows of one colour, and in renju then those of the other.
pub struct Learner {
    rows: Table<FEATURES>,
    values: Table<2>,
    urgencies: Table<2>,
    head: Table<HIDDEN>,
    colours: usize,
    pub errors: Errors,
    /// By site: its features, and the odds of its move.
    features: Vec<Row>,
    odds: Vec<f32>,
}

impl Learner {
    pub fn new(weights: &Weights) -> Self {
        let (colours, mut halves) = (&weights.0, vec![None; Pattern::NUMBERS]);
        pairs_of_halves().for_each(|pair| halves[Pattern::number_of(pair)] = Some(pair));
        let rows = colours.iter().flat_map(|colour| colour.rows.iter());
        let rows = rows.map(|row| row.0.map(|it| f32::from(it) / FEATURE_UNIT)).collect();
        // A pattern shares with its other slant and colour, with itself less its far cells, and by halves.
        let rows = Table::new(rows, |row| {
            let Some([a, b]) = halves[row % Pattern::NUMBERS] else { return Vec::new() };
            let (kind, slant) = (row / Pattern::NUMBERS, row / Pattern::NUMBERS % 2);
            let near = |half: usize| if half < 16 { half } else { half % 8 + 8 };
            let inner = [near(a).max(near(b)), near(a).min(near(b))];
            vec![
                (0, kind, [a, b]),
                (1, 0, [a, b]),
                (2, slant, inner),
                (3, slant, [a, 0]),
                (3, slant, [b, 0]),
            ]
        });
        // A class shares by its shapes, and by its pairs of them.
        let by_class = |places: [usize; 2], is_fixed: fn([Shape; 4]) -> bool| {
            let classes = colours.iter().flat_map(|colour| &colour.classes[..CLASSES.len()]);
            let rows = classes.map(|row| places.map(|place| f32::from(row[place]) / LOGIT_UNIT));
            Table::new(rows.collect(), |row| {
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
            urgencies: by_class([URGENCY_TO_PLAY, URGENCY_TO_DENY], |_| false),
            head: Table::new(head, |row| vec![row]),
            colours: colours.len(),
            errors: Errors::default(),
            features: Vec::new(),
            odds: Vec::new(),
        }
    }

    pub fn weights(&self) -> Weights {
        let colour = |index: usize| {
            let mut colour = Colour::zeroed();
            for (row, learned) in colour.rows.iter_mut().zip(&self.rows.rows[index * ROWS..]) {
                row.0 = learned.map(|weight| (weight * FEATURE_UNIT).round() as i16);
            }
            for (class, row) in colour.classes[..CLASSES.len()].iter_mut().enumerate() {
                let [[a, b], [c, d]] = [&self.values, &self.urgencies]
                    .map(|table| table.rows[index * CLASSES.len() + class]);
                *row = [a, b, c, d].map(|weight| (weight * LOGIT_UNIT).round() as i16);
            }
            colour.head.copy_from_slice(&self.head.rows[index * HEAD_ROWS..][..HEAD_ROWS]);
            colour
        };
        Weights((0..self.colours).map(colour).collect())
    }

    /// Takes one step toward these examples.
    pub fn learn(&mut self, examples: &[Example], rate: f32) {
        dispatch!(Level::new(), simd => {
            for example in examples {
                self.learn_one(simd, example);
            }
            self.rows.step(rate);
            self.values.step(rate * VALUE_PACE);
            self.urgencies.step(rate);
            self.head.step(rate * HEAD_PACE);
        });
    }

    #[inline(always)]
    fn learn_one<S: Simd>(&mut self, simd: S, example: &Example) {
        let colours = [example.mover, !example.mover].map(|it| (it as usize).min(self.colours - 1));
        let class = |site: &Site, view: usize| {
            colours[view] * CLASSES.len() + usize::from(site.classes[view])
        };
        let (head, mut sums, mut lead) = (colours[0] * HEAD_ROWS, [0.0; FEATURES], 0.0);
        self.features.clear();
        for site in &example.sites {
            let features = self.features_of(site, colours);
            add(&mut sums, SUM_FACTOR, &features);
            lead += self.values.rows[class(site, 0)][0] - self.values.rows[class(site, 1)][1];
            self.features.push(features);
        }
        let rows = &self.head.rows[head..];
        let mut hidden = layer(simd, &rows[BIAS], &sums, rows);
        hidden.iter_mut().for_each(|unit| *unit = unit.max(0.0));
        let policy = layer(simd, &rows[POLICY_BIAS], &hidden, &rows[POLICY..]);
        let miss = example.value - 1.0 / (1.0 + libm::expf(-lead - dot(&hidden, &rows[VALUE])));
        self.errors.values += 1.0;
        self.errors.squares += f64::from(miss * miss);

        self.odds.clear();
        for (site, features) in example.sites.iter().zip(&self.features) {
            let urgency = |view: usize| self.urgencies.rows[class(site, view)][view];
            let logit = || dot(features, &policy) + urgency(0) + urgency(1);
            self.odds.push(if site.is_move && example.best.is_some() { logit() } else { f32::MIN });
        }
        self.wish_for_move(example.best);

        let mut policy_wish = [0.0; FEATURES];
        for (&wish, features) in self.odds.iter().zip(&self.features) {
            add(&mut policy_wish, wish, features);
        }
        let sums_wish = self.pass_back(head, [&sums, &hidden, &policy_wish], miss);
        for (index, site) in example.sites.iter().enumerate() {
            let (mut wish, features, to_move) =
                (sums_wish, &self.features[index], self.odds[index]);
            add(&mut wish, to_move, &policy);
            for (wish, &feature) in wish.iter_mut().zip(features) {
                *wish = if 0.0 < feature && feature < CEILING { *wish } else { 0.0 };
            }
            for (view, wish) in [wish, swapped(wish)].iter().enumerate() {
                for &row in &site.rows[view][..site.counts[view].into()] {
                    add(&mut self.rows.wishes[colours[view] * ROWS + usize::from(row)], 1.0, wish);
                }
                self.values.wishes[class(site, view)][view] += [miss, -miss][view];
                self.urgencies.wishes[class(site, view)][view] += to_move;
            }
        }
    }

    #[inline(always)]
    fn features_of(&self, site: &Site, colours: [usize; 2]) -> Row {
        let mut views = [[0.0; FEATURES]; 2];
        for (view, sums) in views.iter_mut().enumerate() {
            for &row in &site.rows[view][..site.counts[view].into()] {
                add(sums, 1.0, &self.rows.rows[colours[view] * ROWS + usize::from(row)]);
            }
        }
        let [mut features, other] = views;
        add(&mut features, 1.0, &swapped(other));
        features.iter_mut().for_each(|feature| *feature = feature.clamp(0.0, CEILING));
        features
    }

    /// Turns the logits in `odds` into how each should move.
    #[inline(always)]
    fn wish_for_move(&mut self, best: Option<usize>) {
        /// Moves this far below the favourite have odds too small to matter.
        const HOPELESS: f32 = -9.0;
        let Some(best) = best else { return self.odds.fill(0.0) };
        let top = self.odds.iter().copied().fold(f32::MIN, f32::max);
        let lag = top - self.odds[best];
        for odds in &mut self.odds {
            *odds = if *odds - top > HOPELESS { libm::expf(*odds - top) } else { 0.0 };
        }
        let total: f32 = self.odds.iter().sum();
        self.errors.moves += 1.0;
        self.errors.surprise += f64::from(lag + libm::logf(total));
        self.odds.iter_mut().for_each(|odds| *odds *= -MOVE_WEIGHT / total);
        self.odds[best] += MOVE_WEIGHT;
    }

    /// Notes how the head should move, and returns how each point's features should.
    #[inline(always)]
    fn pass_back(&mut self, head: usize, [sums, hidden, policy_wish]: [&Row; 3], miss: f32) -> Row {
        let (rows, wishes) = (&self.head.rows[head..], &mut self.head.wishes[head..]);
        add(&mut wishes[VALUE], miss, hidden);
        add(&mut wishes[POLICY_BIAS], 1.0, policy_wish);
        let mut hidden_wish = [0.0; HIDDEN];
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            add(&mut wishes[POLICY + unit], hidden[unit], policy_wish);
            hidden_wish[unit] = miss * rows[VALUE][unit] + dot(&rows[POLICY + unit], policy_wish);
        }
        add(&mut wishes[BIAS], 1.0, &hidden_wish);
        let mut sums_wish = [0.0; FEATURES];
        for feature in 0..FEATURES {
            add(&mut wishes[feature], sums[feature], &hidden_wish);
            sums_wish[feature] = SUM_FACTOR * dot(&rows[feature], &hidden_wish);
        }
        sums_wish
    }
}

#[inline(always)]
fn swapped(mut row: Row) -> Row {
    let (own, other) = row.split_at_mut(WIDTH);
    own.swap_with_slice(other);
    row
}
