//! A decision's gradient at the network's outputs, from rollouts on the real deal.
//!
//! It is policy gradient (Williams, 1992) with entropy regularisation, which is annealed. Without
//! the entropy bonus, the rates of bluffing and calling would cycle and never settle. Where much
//! more than the stake is bet, that is not enough. The policy is then also pulled toward the one
//! that played the round, as in magnetic mirror descent (Sokota et al., 2023).

use std::cell::LazyCell;

use folkplay_core::Rng;
use folkplay_nn::train::loss::Loss;

use crate::players::network::slot_probs;

/// The entropy bonus falls from the first to the second, by a factor of e in so many steps.
const ENTROPY_BONUS: [f32; 2] = [0.02, 0.004];
const ANNEALING_STEPS: f32 = 10_000.0;
/// The weight of the KL divergence from the magnet, and the least probability that a magnet counts as.
const MAGNET: f32 = 0.25;
const MIN_MAGNET: f32 = 0.001;
/// An action less probable than this is not rolled out every time.
const RARE: f32 = 0.15;
/// A pull toward the uniform policy, as a share of the entropy bonus. The gradient vanishes with an
/// action's probability, so without it an action that was dropped early would never come back.
const UNIFORM_PULL: f32 = 0.06;
/// How often a decision also trains the hand strength output, and the weight of that loss.
const SHOWDOWN_RATE: f64 = 0.1;
const SHOWDOWN_WEIGHT: f32 = 0.08;

/// The gradient of the loss at the slots' logits, and 0 at any other output. `value_of` rolls an
/// action out with the generator that it is given, and scales the result to the size of a mistake.
pub fn at_logits<A: Copy, const SLOTS: usize, const OUTPUTS: usize>(
    slots: &[Option<A>; SLOTS],
    outputs: &[f32; OUTPUTS],
    magnet: Option<&[f32; SLOTS]>,
    steps: u64,
    rng: &mut Rng,
    value_of: impl Fn(A, Rng) -> f32,
) -> [f32; OUTPUTS] {
    let [first, last] = ENTROPY_BONUS;
    let bonus = last + (first - last) * libm::expf(-(steps as f32) / ANNEALING_STEPS);
    let (probs, common_rng) = (slot_probs(slots, outputs), rng.fork());
    let value = |slot: usize| {
        let value = slots[slot].map_or(0.0, |action| value_of(action, common_rng.clone()));
        let pull = |magnet: &[f32; SLOTS]| libm::logf(magnet[slot].max(MIN_MAGNET) / probs[slot]);
        value - bonus * libm::logf(probs[slot]) + MAGNET * magnet.map_or(0.0, pull)
    };
    let (ascent, mut gradient) = (policy_gradient(probs, value, rng), [0.0; OUTPUTS]);
    let share = 1.0 / slots.iter().flatten().count() as f32;
    for slot in 0..SLOTS {
        let uniform = slots[slot].map_or(0.0, |_| share);
        gradient[slot] = UNIFORM_PULL * bonus * (probs[slot] - uniform) - ascent[slot];
    }
    gradient
}

/// The gradient at the logit of hand strength, which is the only output whose loss can be added up.
/// `showdown` plays the hand out with no more bets, and gives 1 for a win.
pub fn add_hand_strength(
    logit: f32,
    loss: &mut Loss,
    rng: &mut Rng,
    showdown: impl FnOnce(&mut Rng) -> f32,
) -> f32 {
    match rng.fraction() < SHOWDOWN_RATE {
        true => SHOWDOWN_WEIGHT * loss.add_value(logit, showdown(rng)),
        false => 0.0,
    }
}

/// The all-actions policy gradient at the logits, with the likeliest action as the baseline.
/// Rollouts are most of the cost, so a rare action is sampled, with an importance weight.
fn policy_gradient<const SLOTS: usize>(
    probs: [f32; SLOTS],
    value: impl Fn(usize) -> f32,
    rng: &mut Rng,
) -> [f32; SLOTS] {
    let favourite = (0..SLOTS).max_by(|&a, &b| probs[a].total_cmp(&probs[b])).unwrap_or(0);
    let baseline = LazyCell::new(|| value(favourite));
    let mut delta = [0.0; SLOTS];
    for tried in (0..SLOTS).filter(|&slot| slot != favourite) {
        if RARE * (rng.fraction() as f32) < probs[tried] {
            let advantage = probs[tried].max(RARE) * (value(tried) - *baseline);
            delta[tried] += advantage;
            delta.iter_mut().zip(probs).for_each(|(delta, prob)| *delta -= advantage * prob);
        }
    }
    delta
}
