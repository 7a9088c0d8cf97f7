//! Fits the priors and the replies to the visits of self-play's searches, by Adam on the
//! cross-entropy.

use folkplay_core::Rng;
use rayon::prelude::*;

use super::selfplay::Played;
use crate::players::master::features::{PATTERN_INPUTS, STATES, WINDOW, describe};
use crate::players::master::priors::{HIDDEN, Layer, Priors, softmax};
use crate::players::master::replies::{
    ANYWHERE, CLASSES, NO_REPLY, SLOTS, TACTICS, answers, class_anywhere, is_safe, slot_count,
    tactics,
};
use crate::players::master::{Knowledge, Root};
use crate::rules::{Move, Point, ring};

const EPOCHS: usize = 2;
const GAMES_AT_ONCE: usize = 100;
const BATCH: usize = 32;
/// The power to which visits are raised: a short search spreads them more than it should.
const SHARPNESS: f32 = 1.3;

/// Where training starts: priors that are nearly even, and playouts that capture and escape.
pub fn ignorance(rng: &mut Rng) -> Knowledge {
    let row = |_| std::array::from_fn(|_| 0.2 * (rng.fraction() as f32 - 0.5));
    let mut logits = vec![0.0; slot_count()];
    for class in 0..CLASSES {
        logits[usize::from(SLOTS[class])] = if class < ANYWHERE {
            -1.5
        } else if class < TACTICS {
            0.0
        } else {
            2.0
        };
    }
    Knowledge::new(Priors((0..Priors::ROWS).map(row).collect()), logits)
}

/// One searched position.
struct Example {
    /// The candidates' features, end to end.
    features: Vec<u16>,
    /// For each candidate: where its features end, and its share of the visits.
    candidates: Vec<(u32, f32)>,
    /// Each reply's slot and candidate.
    replies: Vec<(usize, usize)>,
    /// The same for the safe moves that are no reply.
    others: Vec<(u16, u16)>,
}

fn examples(played: &Played) -> Vec<Example> {
    let Some(mut game) = played.start() else { return Vec::new() };
    let mut example = |visits: &Vec<(Point, u16)>| {
        let root = Root::new(&game);
        let (mut field, points) = (root.field.clone(), root.candidates(&root.field));
        let weight = |count: u16| libm::powf(f32::from(count - 1), SHARPNESS);
        let total: f32 = visits.iter().map(|it| weight(it.1)).sum::<f32>().max(1.0);
        let share =
            |point| visits.iter().find(|it| it.0 == point).map_or(0.0, |it| weight(it.1) / total);
        let (mut features, mut candidates, mut replies) = (Vec::new(), Vec::new(), Vec::new());
        describe(&mut field, &points, |point, found| {
            features.extend(found);
            candidates.push((features.len() as u32, share(point)));
        });
        let answers =
            answers(&field).into_iter().enumerate().filter(|&(_, class)| class != NO_REPLY);
        let answers =
            answers.map(|(direction, class)| (ring::neighbour(field.recent[0], direction), class));
        for (point, class) in answers.chain(tactics(&field)) {
            replies.extend(
                points.iter().position(|&it| it == point).map(|at| (usize::from(SLOTS[class]), at)),
            );
        }
        let is_other = |&(at, &point): &(usize, &Point)| {
            is_safe(&field, point) && replies.iter().all(|it| it.1 != at)
        };
        let others = points.iter().enumerate().filter(is_other);
        let others =
            others.map(|(at, &point)| (SLOTS[class_anywhere(&field, point)], at as u16)).collect();
        game.apply(&Move::dot(visits[0].0));
        Example { features, candidates, replies, others }
    };
    played.searches.iter().map(&mut example).collect()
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

    fn step(&mut self, weights: &mut [f32], rate: f32, decay: f32) {
        self.steps += 1;
        let rate = rate * (self.steps as f32 / 200.0).min(1.0);
        for ((weight, gradient), [mean, square]) in
            weights.iter_mut().zip(&mut self.gradient).zip(&mut self.moments)
        {
            let gradient = std::mem::take(gradient);
            *mean += 0.1 * (gradient - *mean) + 1e-20;
            *square += 0.005 * (gradient * gradient - *square) + 1e-20;
            *weight -= rate * (*mean / (square.sqrt() + 1e-3) + decay * *weight);
        }
    }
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

/// Adds an example's gradient, and returns its loss.
fn study_priors(priors: &Priors, example: &Example, gradient: &mut [Layer]) -> f32 {
    let starts = [0].into_iter().chain(example.candidates.iter().map(|it| it.0));
    let features: Vec<&[u16]> = starts
        .zip(&example.candidates)
        .map(|(start, it)| &example.features[start as usize..it.0 as usize])
        .collect();
    let hidden: Vec<Layer> = features.iter().map(|features| priors.hidden(features)).collect();
    let mut chances: Vec<f32> = hidden.iter().map(|hidden| priors.logit(hidden)).collect();
    softmax(&mut chances);
    let mut loss = 0.0;
    for (((features, hidden), chance), &(_, share)) in
        features.iter().zip(&hidden).zip(chances).zip(&example.candidates)
    {
        if share > 0.0 {
            loss -= share * libm::logf(chance.max(1e-9) / share);
        }
        let error = chance - share;
        if error.abs() < 2e-4 {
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

/// For each slot: the visits that it drew, and those that its present weight would have it draw.
fn study_replies(logits: &[f32], example: &Example, counts: &mut [[f32; 2]]) {
    let weight = |slot: usize| libm::expf(logits[slot]);
    let total = 1.0 + example.replies.iter().map(|it| weight(it.0)).sum::<f32>();
    for &(slot, at) in &example.replies {
        let at_point: f32 =
            example.replies.iter().filter(|it| it.1 == at).map(|it| weight(it.0)).sum();
        counts[slot][0] += example.candidates[at].1 * weight(slot) / at_point;
        counts[slot][1] += weight(slot) / total;
    }
    let share = |&(_, at): &(u16, u16)| example.candidates[usize::from(at)].1;
    let even = example.others.iter().map(share).sum::<f32>() / example.others.len() as f32;
    for other in &example.others {
        counts[usize::from(other.0)][0] += share(other);
        counts[usize::from(other.0)][1] += even;
    }
}

/// Goes on from `known`, and says how well the result fits.
pub fn fit(known: &Knowledge, games: &mut [Played], rng: &mut Rng) -> (Knowledge, String) {
    let (mut priors, mut logits, symmetries) =
        (known.priors.clone(), known.logits.clone(), symmetries());
    let mut adam = Adam::new(Priors::ROWS * HIDDEN);
    let (mut loss, mut kept) = (0.0, Vec::new());
    let all = (EPOCHS * games.len()) as f32;
    for epoch in 0..EPOCHS {
        rng.shuffle(games);
        (loss, kept) = (0.0, Vec::new());
        for (index, some) in games.chunks(GAMES_AT_ONCE).enumerate() {
            let mut examples: Vec<Example> = some.par_iter().flat_map_iter(examples).collect();
            rng.shuffle(&mut examples);
            let batches = examples.len().div_ceil(BATCH) as f32;
            for (at, batch) in examples.chunks_mut(BATCH).enumerate() {
                for example in batch {
                    let way = &symmetries[rng.below(8)];
                    example
                        .features
                        .iter_mut()
                        .for_each(|it| *it = way.get(usize::from(*it)).copied().unwrap_or(*it));
                    loss += study_priors(&priors, example, adam.gradient.as_chunks_mut().0);
                }
                let done = (epoch * games.len() + index * GAMES_AT_ONCE) as f32
                    + some.len() as f32 * at as f32 / batches;
                adam.step(priors.0.as_flattened_mut(), 0.01 * (1.02 - done / all), 0.01);
            }
            kept.extend(examples.into_iter().map(|it| Example { features: Vec::new(), ..it }));
        }
    }
    let anywhere = usize::from(SLOTS[ANYWHERE])..usize::from(SLOTS[TACTICS]);
    for _ in 0..12 {
        let mut counts = vec![[0.0; 2]; logits.len()];
        kept.iter().for_each(|example| study_replies(&logits, example, &mut counts));
        for (slot, (logit, [drawn, expected])) in logits.iter_mut().zip(counts).enumerate() {
            *logit = if anywhere.contains(&slot) {
                libm::logf((drawn + 0.5) / (expected + 0.5) / 3.0)
            } else {
                // As if half a visit had been seen at a middling weight.
                const USUAL: f32 = 0.2;
                libm::logf((drawn + 0.5) / (expected / libm::expf(*logit) + 0.5 / USUAL))
            };
        }
    }
    let report = format!(
        "{} positions, divergence of the priors {:.3}",
        kept.len(),
        loss / kept.len() as f32
    );
    (Knowledge::new(priors, logits), report)
}
