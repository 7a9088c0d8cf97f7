//! The [NNUE](crate::players::master::nnue)'s parameters in floating point: their tables, their
//! first values, and their quantised file.

use folkplay_core::Rng;
use folkplay_nn::quantised::{BLOCK, dequantise, quantise, to_bytes};
use folkplay_nn::train::{Factorised, Layer, Layout, Sequential, StepOptions, Table};

use crate::players::master::classes::CLASSES;
use crate::players::master::patterns::{Pattern, REACH, Shape};
use crate::players::master::weights::*;

/// Each table has the rows of one colour, and in renju then those of the other.
pub struct Network {
    pub layout: Layout,
    pub blocks: usize,
    pub rows: Factorised,
    /// By class: on turn, and off.
    pub values: Factorised,
    /// By class: attack, and defence.
    pub policies: Factorised,
    /// By the colour to move, with a row for each block.
    pub kernels: Vec<Table>,
    /// By the colour to move. The outputs are the policy's weight for each feature, then the value.
    pub heads: Vec<Sequential>,
}

/// See [`centre`].
const TOTAL_FACTOR: f32 = 0.125;

/// What the head sees of a block's pooled features in training: each one's difference between the two
/// colours, and a small share of its total. The totals are large and all grow together, so at full
/// size they would kill most hidden units within a few steps.
#[inline(always)]
pub fn centre(sums: &mut [f32]) {
    mix(sums, 1, |own, other| [own - other, TOTAL_FACTOR * (own + other)]);
}

/// The transpose of that, on `width` numbers for each feature. It takes the gradient back, and
/// folds the centring into the engine's weights.
#[inline(always)]
pub fn uncentre(numbers: &mut [f32], width: usize) {
    mix(numbers, width, |difference, total| {
        [difference, -difference].map(|it| it + TOTAL_FACTOR * total)
    });
}

/// Replaces each pair of numbers that are half a block apart.
#[inline(always)]
fn mix(numbers: &mut [f32], width: usize, mixed: impl Fn(f32, f32) -> [f32; 2]) {
    for block in numbers.chunks_exact_mut(POOLED * width) {
        let (first, second) = block.split_at_mut(POOLED / 2 * width);
        first.iter_mut().zip(second).for_each(|(a, b)| [*a, *b] = mixed(*a, *b));
    }
}

/// Every pair of halves that has a stone: each a bit for every own stone, below one for the obstacle.
fn pairs_of_halves() -> impl Iterator<Item = [usize; 2]> {
    let pairs = (1..2 << REACH).flat_map(|a| (1..=a).map(move |b| [a, b]));
    pairs.filter(|halves: &[usize; 2]| !halves.iter().all(|half| half.is_power_of_two()))
}

/// A pattern shares with its other slant and colour, with itself less its far cells, and by halves.
fn pattern_factors(kind: usize, [a, b]: [usize; 2]) -> Vec<(impl Ord, f32)> {
    let (near, slant) = (|half: usize| if half < 16 { half } else { half % 8 + 8 }, kind % 2);
    let inner = [near(a).max(near(b)), near(a).min(near(b))];
    let names = [
        (0, kind, [a, b]),
        (1, 0, [a, b]),
        (2, slant, inner),
        (3, slant, [a, 0]),
        (3, slant, [b, 0]),
    ];
    names.map(|name| (name, 1.0)).into()
}

/// A class shares by its shapes, and by its pairs of them.
fn class_factors(row: usize) -> Vec<((usize, Vec<Shape>), f32)> {
    let (colour, shapes) = (row / CLASSES.len(), CLASSES[row % CLASSES.len()]);
    let subsets = (1..16_u8).rev().filter(|subset| subset.count_ones() != 3);
    let chosen = subsets.map(|subset| -> Vec<_> {
        (0..4).filter(|line| subset >> line & 1 == 1).map(|line| shapes[line]).collect()
    });
    let telling =
        chosen.filter(|it| it.len() == 4 || it.iter().all(|&shape| shape > Shape::OpenOne));
    telling.map(|shapes| ((colour, shapes), 1.0)).collect()
}

impl Network {
    pub fn new(colours: usize, blocks: usize) -> Self {
        let (mut layout, mut halves) = (Layout::default(), vec![None; Pattern::NUMBERS]);
        pairs_of_halves().for_each(|pair| halves[Pattern::number_of(pair)] = Some(pair));
        let (features, classes) = (blocks * BLOCK, [colours * CLASSES.len(), 2]);
        let options =
            StepOptions { decay: 0.03, epsilon: 0.05, max_weight: 4.0, ..StepOptions::DEFAULT };
        let rows = Factorised::new(&mut layout, [colours * ROWS, features], options, |row| {
            let halves = halves[row % Pattern::NUMBERS];
            halves.map(|it| pattern_factors(row / Pattern::NUMBERS, it)).unwrap_or_default()
        });
        let linear = StepOptions { decay: 0.0, max_weight: 16.0, ..options };
        // Many points add up to a value, so each class's part moves more slowly. Points with no
        // stone in line must count for nothing, or the size of the board would.
        let values =
            Factorised::new(&mut layout, classes, StepOptions { rate: 0.1, ..linear }, |row| {
                let has_stones = CLASSES[row % CLASSES.len()][3] > Shape::OpenOne;
                if has_stones { class_factors(row) } else { Vec::new() }
            });
        let policies = Factorised::new(&mut layout, classes, linear, class_factors);
        let layers = [
            Layer::Dense { inputs: blocks * POOLED, outputs: HIDDEN },
            Layer::Dense { inputs: HIDDEN, outputs: HIDDEN },
            Layer::Dense { inputs: HIDDEN, outputs: features + 1 },
        ];
        let options = StepOptions { rate: 0.15, max_weight: 7.0, ..options };
        let heads = (0..colours).map(|_| Sequential::new(&mut layout, &layers, options)).collect();
        let options = StepOptions { max_weight: MAX_KERNEL, ..options };
        let kernels =
            (0..colours).map(|_| layout.add(blocks, 2 * OFFSETS.len() * BLOCK, options)).collect();
        Self { layout, blocks, rows, values, policies, kernels, heads }
    }

    /// Parameters that know only that a better shape is better.
    pub fn initial(&self, rng: &mut Rng) -> Vec<f32> {
        let mut parameters = vec![0.0; self.layout.parameters()];
        let mut noise = || 0.1 * (2.0 * rng.fraction() as f32 - 1.0);
        let by_stones: [Vec<f32>; 2 * REACH + 1] =
            std::array::from_fn(|_| (0..self.blocks * BLOCK).map(|_| noise()).collect());
        for (kind, halves) in
            (0..2 * self.heads.len()).flat_map(|kind| pairs_of_halves().map(move |it| (kind, it)))
        {
            let stones: usize = halves.iter().map(|half| half.count_ones() as usize - 1).sum();
            let row = kind * Pattern::NUMBERS + Pattern::number_of(halves);
            self.rows.set_row(&mut parameters, row, by_stones[stones].iter().copied());
        }
        for (row, shapes) in
            CLASSES.iter().cycle().take(self.heads.len() * CLASSES.len()).enumerate()
        {
            let rank =
                |&shape: &Shape| f32::from((shape as u8).saturating_sub(Shape::OpenOne as u8));
            let strength: f32 = shapes.iter().filter(|&&it| it != Shape::Foul).map(rank).sum();
            self.values.set_row(
                &mut parameters,
                row,
                [0.001, 0.0005].map(|it| it * strength * strength),
            );
            self.policies.set_row(&mut parameters, row, [0.3, 0.2].map(|it| it * strength));
        }
        for head in &self.heads {
            for (layer, scale) in [1.0, 3.0, 1.0].into_iter().enumerate() {
                parameters[head.table(layer).range()].fill_with(|| scale * noise());
            }
            // Every unit of the first layer starts out active.
            parameters[head.table(0).row(self.blocks * POOLED)].fill(0.5);
        }
        parameters
    }

    /// The parameters that play as these weights do. Where those are narrower, the new features
    /// are random, and count for nothing yet.
    pub fn import(&self, numbers: &Numbers) -> Vec<f32> {
        let (mut parameters, mut rng) = (vec![0.0; self.layout.parameters()], Rng::new(0));
        let (features, known) = (self.blocks * BLOCK, numbers.blocks * BLOCK);
        let new: Vec<f32> =
            (known..features).map(|_| 0.2 * (rng.fraction() as f32 - 0.5)).collect();
        let copy = |floats: &mut [f32], numbers: &[i16]| {
            floats
                .iter_mut()
                .zip(numbers)
                .for_each(|(it, &number)| *it = dequantise(number, HEAD_UNIT));
        };
        for (colour, (head, tables)) in self.heads.iter().zip(numbers.colours().cycle()).enumerate()
        {
            for (row, numbers) in (colour * ROWS..).zip(tables.rows.chunks(known)) {
                let weights = numbers.iter().map(|&it| dequantise(it, FEATURE_UNIT));
                self.rows.set_row(&mut parameters, row, weights.chain(new.iter().copied()));
            }
            for (row, numbers) in (colour * CLASSES.len()..).zip(tables.classes.as_chunks::<4>().0)
            {
                let weights = numbers.map(|it| dequantise(it, LOGIT_UNIT));
                self.values.set_row(&mut parameters, row, weights);
                self.policies.set_row(
                    &mut parameters,
                    row,
                    weights.into_iter().skip(POLICY_ATTACK),
                );
            }
            copy(&mut parameters[self.kernels[colour].range()], tables.kernels);
            let [first, second, output] = tables.layers;
            let (rows, biases) = first.split_at(first.len() - HIDDEN);
            copy(&mut parameters[head.table(0).range()], rows);
            copy(&mut parameters[head.table(0).row(self.blocks * POOLED)], biases);
            mix(&mut parameters[head.table(0).range()], HIDDEN, |own, other| {
                [(own - other) / 2.0, (own + other) / (2.0 * TOTAL_FACTOR)]
            });
            copy(&mut parameters[head.table(1).range()], second);
            for (unit, numbers) in output.chunks(known + 1).enumerate() {
                let row = &mut parameters[head.table(2).row(unit)];
                copy(row, &numbers[..known]);
                copy(&mut row[features..], &numbers[known..]);
            }
        }
        parameters
    }

    /// The weights of a file: each colour's [`Tables`].
    pub fn quantise(&self, parameters: &[f32]) -> Vec<u8> {
        let mut numbers = Vec::new();
        let mut add =
            |weights: &[f32], unit| numbers.extend(weights.iter().map(|&it| quantise(it, unit)));
        for (colour, head) in self.heads.iter().enumerate() {
            for row in colour * CLASSES.len()..(colour + 1) * CLASSES.len() {
                add(&self.values.row(parameters, row), LOGIT_UNIT);
                add(&self.policies.row(parameters, row), LOGIT_UNIT);
            }
            for row in colour * ROWS..(colour + 1) * ROWS {
                add(&self.rows.row(parameters, row), FEATURE_UNIT);
            }
            add(&parameters[self.kernels[colour].range()], HEAD_UNIT);
            let mut layers = [0, 1, 2].map(|layer| parameters[head.table(layer).range()].to_vec());
            uncentre(&mut layers[0], HIDDEN);
            add(&layers.concat(), HEAD_UNIT);
        }
        to_bytes(numbers)
    }
}
