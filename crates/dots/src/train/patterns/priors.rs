//! Fits the priors to the visits of self-play's searches, by Adam on the cross-entropy.

use folkplay_core::Rng;
use rayon::prelude::*;

use super::example::Example;
use super::selfplay::Played;
use crate::players::master::features::{PATTERN_INPUTS, STATES, WINDOW};
use crate::players::master::priors::{HIDDEN, Layer, Priors, softmax};

const EPOCHS: usize = 2;
/// The features of all games would not fit in memory.
const GAMES_AT_ONCE: usize = 100;
const BATCH: usize = 32;
/// It falls to nearly nothing by the end.
const FIRST_RATE: f32 = 0.01;
const WEIGHT_DECAY: f32 = 0.01;
/// Most candidates are rightly given no chance, and are not worth a gradient.
const NEGLIGIBLE: f32 = 2e-4;

/// Where training starts: nearly even.
pub fn ignorant(rng: &mut Rng) -> Priors {
    let row = |_| std::array::from_fn(|_| 0.2 * (rng.fraction() as f32 - 0.5));
    Priors((0..Priors::ROWS).map(row).collect())
}

/// Improves `priors`. Returns the examples, without their features, and the mean divergence from
/// them in the last epoch.
pub fn fit(priors: &mut Priors, games: &mut [Played], rng: &mut Rng) -> (Vec<Example>, f32) {
    let (mut adam, symmetries) = (Adam::new(Priors::ROWS * HIDDEN), symmetries());
    let (mut loss, mut kept) = (0.0, Vec::new());
    let all = (EPOCHS * games.len()) as f32;
    for epoch in 0..EPOCHS {
        rng.shuffle(games);
        (loss, kept) = (0.0, Vec::new());
        for (index, some) in games.chunks(GAMES_AT_ONCE).enumerate() {
            let mut examples: Vec<Example> =
                some.par_iter().flat_map_iter(Played::examples).collect();
            rng.shuffle(&mut examples);
            let batches = examples.len().div_ceil(BATCH) as f32;
            for (at, batch) in examples.chunks_mut(BATCH).enumerate() {
                for example in batch {
                    let way = &symmetries[rng.below(8)];
                    example
                        .features
                        .iter_mut()
                        .for_each(|it| *it = way.get(usize::from(*it)).copied().unwrap_or(*it));
                    loss += study(priors, example, adam.gradient.as_chunks_mut().0);
                }
                let done = (epoch * games.len() + index * GAMES_AT_ONCE) as f32
                    + some.len() as f32 * at as f32 / batches;
                adam.step(priors.0.as_flattened_mut(), FIRST_RATE * (1.02 - done / all));
            }
            kept.extend(examples.into_iter().map(|it| Example { features: Vec::new(), ..it }));
        }
    }
    let divergence = loss / kept.len() as f32;
    (kept, divergence)
}

/// Adds an example's gradient, and returns its loss.
fn study(priors: &Priors, example: &Example, gradient: &mut [Layer]) -> f32 {
    let starts = [0].into_iter().chain(example.ends.iter().copied());
    let features: Vec<&[u16]> = starts
        .zip(&example.ends)
        .map(|(start, &end)| &example.features[start as usize..end as usize])
        .collect();
    let hidden: Vec<Layer> = features.iter().map(|features| priors.hidden(features)).collect();
    let mut chances: Vec<f32> = hidden.iter().map(|hidden| priors.logit(hidden)).collect();
    softmax(&mut chances);
    let mut loss = 0.0;
    for (((features, hidden), chance), &share) in
        features.iter().zip(&hidden).zip(chances).zip(&example.shares)
    {
        if share > 0.0 {
            loss -= share * libm::logf(chance.max(1e-9) / share);
        }
        let error = chance - share;
        if error.abs() < NEGLIGIBLE {
            continue;
        }
        let output = &priors.0[Priors::OUTPUT];
        let back: Layer =
            std::array::from_fn(|at| if hidden[at] > 0.0 { error * output[at] } else { 0.0 });
        gradient[Priors::OUTPUT].iter_mut().zip(hidden).for_each(|(sum, it)| *sum += error * it);
        for row in features.iter().map(|&it| usize::from(it)).chain([Priors::BIASES]) {
            gradient[row].iter_mut().zip(&back).for_each(|(sum, it)| *sum += it);
        }
    }
    loss
}

/// For each turn and reflection of the board, what becomes of each of the pattern's inputs.
fn symmetries() -> [Vec<u16>; 8] {
    std::array::from_fn(|way| {
        let moved = |input: usize| {
            let (x, y) = WINDOW[input / STATES];
            let (x, y) = (if way & 1 == 0 { x } else { -x }, if way & 2 == 0 { y } else { -y });
            let place =
                WINDOW.iter().position(|&it| it == if way & 4 == 0 { (x, y) } else { (y, x) });
            (place.unwrap_or(0) * STATES + input % STATES) as u16
        };
        (0..PATTERN_INPUTS).map(moved).collect()
    })
}

struct Adam {
    gradient: Vec<f32>,
    moments: Vec<[f32; 2]>,
    steps: i32,
}

impl Adam {
    fn new(count: usize) -> Self {
        Self { gradient: vec![0.0; count], moments: vec![[0.0; 2]; count], steps: 0 }
    }

    fn step(&mut self, weights: &mut [f32], rate: f32) {
        self.steps += 1;
        let rate = rate * (self.steps as f32 / 200.0).min(1.0);
        for ((weight, gradient), [mean, square]) in
            weights.iter_mut().zip(&mut self.gradient).zip(&mut self.moments)
        {
            let gradient = std::mem::take(gradient);
            // The tiny terms keep unused weights' moments from going subnormal, which is slow.
            *mean += 0.1 * (gradient - *mean) + 1e-20;
            *square += 0.005 * (gradient * gradient - *square) + 1e-20;
            *weight -= rate * (*mean / (square.sqrt() + 1e-3) + WEIGHT_DECAY * *weight);
        }
    }
}
