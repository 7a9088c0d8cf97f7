//! Supervised fitting to the visit counts of self-play, for both of the policies.

use folkplay_core::Rng;
use rayon::prelude::*;

use super::sample::{MoveClass, Sample};
use super::selfplay::SelfPlayGame;
use crate::players::master::features::{PATTERN_INPUTS, STATES, WINDOW};
use crate::players::master::patterns::{SLOTS, TACTICS, global_slots, slot_count};
use crate::players::master::policy::{HIDDEN, Layer, PolicyNet, softmax};

const EPOCHS: usize = 2;
/// The features of all games would not fit in memory.
const GAMES_PER_CHUNK: usize = 100;
const BATCH_SIZE: usize = 32;
/// It decays linearly to nearly 0.
const LEARNING_RATE: f32 = 0.01;
const WEIGHT_DECAY: f32 = 0.01;
/// The backward pass skips candidates with a smaller error, which is most of them.
const MIN_ERROR: f32 = 2e-4;
const MM_ITERATIONS: usize = 12;
/// Smoothing: each slot starts with this many observations, at [`PRIOR_GAMMA`].
const PRIOR_COUNT: f32 = 0.5;
const PRIOR_GAMMA: f32 = 0.2;
/// A global move with an average pattern is accepted once in this many tries.
const MEAN_TRIES: f32 = 3.0;

/// Small random weights, which give nearly uniform priors.
pub fn initial_policy(rng: &mut Rng) -> PolicyNet {
    let row = |_| std::array::from_fn(|_| 0.2 * (rng.fraction() as f32 - 0.5));
    PolicyNet((0..PolicyNet::ROWS).map(row).collect())
}

/// Minimises the cross-entropy, with a random symmetry for each sample. Returns the samples without
/// their features, and the mean KL divergence in the last epoch.
pub fn fit_policy(
    policy: &mut PolicyNet,
    games: &mut [SelfPlayGame],
    rng: &mut Rng,
) -> (Vec<Sample>, f32) {
    let (mut adam, symmetries) = (Adam::new(PolicyNet::ROWS * HIDDEN), symmetries());
    let (mut loss, mut kept) = (0.0, Vec::new());
    let all = (EPOCHS * games.len()) as f32;
    for epoch in 0..EPOCHS {
        rng.shuffle(games);
        (loss, kept) = (0.0, Vec::new());
        for (index, chunk) in games.chunks(GAMES_PER_CHUNK).enumerate() {
            let mut samples: Vec<_> = chunk.par_iter().flat_map_iter(Sample::all_of).collect();
            rng.shuffle(&mut samples);
            let batches = samples.len().div_ceil(BATCH_SIZE) as f32;
            for (at, batch) in samples.chunks_mut(BATCH_SIZE).enumerate() {
                for sample in batch {
                    let symmetry = &symmetries[rng.below(8)];
                    let image = |input: u16| *symmetry.get(usize::from(input)).unwrap_or(&input);
                    sample.features.iter_mut().for_each(|input| *input = image(*input));
                    loss += add_gradient(policy, sample, adam.gradient.as_chunks_mut().0);
                }
                let done = (epoch * games.len() + index * GAMES_PER_CHUNK) as f32
                    + chunk.len() as f32 * at as f32 / batches;
                adam.step(policy.0.as_flattened_mut(), LEARNING_RATE * (1.02 - done / all));
            }
            kept.extend(samples.into_iter().map(|it| Sample { features: Vec::new(), ..it }));
        }
    }
    let divergence = loss / kept.len() as f32;
    (kept, divergence)
}

/// Adds a sample's gradient, and returns its loss.
fn add_gradient(policy: &PolicyNet, sample: &Sample, gradient: &mut [Layer]) -> f32 {
    let starts = [0].iter().chain(&sample.ends);
    let slice = |(&start, &end): (&u32, &u32)| &sample.features[start as usize..end as usize];
    let features: Vec<&[u16]> = starts.zip(&sample.ends).map(slice).collect();
    let hidden: Vec<Layer> = features.iter().map(|features| policy.hidden(features)).collect();
    let mut probabilities: Vec<f32> = hidden.iter().map(|hidden| policy.logit(hidden)).collect();
    softmax(&mut probabilities);
    let mut loss = 0.0;
    for (((features, hidden), probability), &target) in
        features.iter().zip(&hidden).zip(probabilities).zip(&sample.targets)
    {
        if target > 0.0 {
            loss -= target * libm::logf(probability.max(1e-9) / target);
        }
        let error = probability - target;
        if error.abs() < MIN_ERROR {
            continue;
        }
        let output = &policy.0[PolicyNet::OUTPUT];
        let hidden_error: Layer =
            std::array::from_fn(|at| if hidden[at] > 0.0 { error * output[at] } else { 0.0 });
        gradient[PolicyNet::OUTPUT].iter_mut().zip(hidden).for_each(|(sum, it)| *sum += error * it);
        for row in features.iter().map(|&it| usize::from(it)).chain([PolicyNet::BIASES]) {
            gradient[row].iter_mut().zip(&hidden_error).for_each(|(sum, it)| *sum += it);
        }
    }
    loss
}

/// For each of the eight symmetries, the image of each of the pattern's inputs.
fn symmetries() -> [Vec<u16>; 8] {
    std::array::from_fn(|symmetry| {
        let moved = |input: usize| {
            let (x, y) = WINDOW[input / STATES];
            let x = if symmetry & 1 == 0 { x } else { -x };
            let y = if symmetry & 2 == 0 { y } else { -y };
            let image = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
            let place = WINDOW.iter().position(|&it| it == image);
            (place.unwrap_or(0) * STATES + input % STATES) as u16
        };
        (0..PATTERN_INPUTS).map(moved).collect()
    })
}

/// Adam (Kingma and Ba 2015) with decoupled weight decay. A warm-up replaces bias correction.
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

/// A playout policy that captures and escapes, and knows no patterns.
pub fn initial_logits() -> Vec<f32> {
    let mut logits = vec![-1.5; slot_count()];
    logits[global_slots()].fill(0.0);
    logits[usize::from(SLOTS[TACTICS])..].fill(2.0);
    logits
}

/// Fits a Bradley-Terry model of the replies by minorisation-maximisation (Coulom 2007).
pub fn fit_playouts(logits: &mut [f32], samples: &[Sample]) {
    for _ in 0..MM_ITERATIONS {
        let mut counts = vec![MmCounts::default(); logits.len()];
        samples.iter().for_each(|sample| add_mm_counts(logits, sample, &mut counts));
        for (slot, logit) in logits.iter_mut().enumerate() {
            let (observed, expected) = (counts[slot].observed + PRIOR_COUNT, counts[slot].expected);
            *logit = libm::logf(if global_slots().contains(&slot) {
                observed / (expected + PRIOR_COUNT) / MEAN_TRIES
            } else {
                observed / (expected / libm::expf(*logit) + PRIOR_COUNT / PRIOR_GAMMA)
            });
        }
    }
}

/// Of one slot.
#[derive(Clone, Copy, Default)]
struct MmCounts {
    observed: f32,
    /// For a reply, by its present gamma. For a global move, if all patterns were equal.
    expected: f32,
}

fn add_mm_counts(logits: &[f32], sample: &Sample, counts: &mut [MmCounts]) {
    let weight = |reply: &MoveClass| libm::expf(logits[usize::from(reply.slot)]);
    let total = 1.0 + sample.replies.iter().map(weight).sum::<f32>();
    for reply in &sample.replies {
        let on_its_point = sample.replies.iter().filter(|it| it.candidate == reply.candidate);
        let slot = &mut counts[usize::from(reply.slot)];
        slot.observed +=
            sample.target(reply) * weight(reply) / on_its_point.map(weight).sum::<f32>();
        slot.expected += weight(reply) / total;
    }
    let even =
        sample.others.iter().map(|it| sample.target(it)).sum::<f32>() / sample.others.len() as f32;
    for other in &sample.others {
        let slot = &mut counts[usize::from(other.slot)];
        slot.observed += sample.target(other);
        slot.expected += even;
    }
}
