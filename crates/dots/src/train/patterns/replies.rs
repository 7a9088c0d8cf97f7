//! Fits the playouts' weights to the visits of self-play's searches, by minorisation-maximisation.

use super::example::{Classed, Example};
use crate::players::master::replies::{SLOTS, TACTICS, anywhere_slots, slot_count};

const ITERATIONS: usize = 12;
/// Each class starts as if it had drawn so many visits, at a usual weight.
const ASSUMED_VISITS: f32 = 0.5;
const USUAL_WEIGHT: f32 = 0.2;
/// A move of a usual shape, made anywhere, is taken once in so many draws.
const USUAL_DRAWS: f32 = 3.0;

/// Where training starts: playouts that capture and escape, and know no shapes.
pub fn ignorant() -> Vec<f32> {
    let mut logits = vec![-1.5; slot_count()];
    logits[anywhere_slots()].fill(0.0);
    logits[usize::from(SLOTS[TACTICS])..].fill(2.0);
    logits
}

pub fn fit(logits: &mut [f32], examples: &[Example]) {
    for _ in 0..ITERATIONS {
        let mut visits = vec![Visits::default(); logits.len()];
        examples.iter().for_each(|example| study(logits, example, &mut visits));
        for (slot, (logit, Visits { drawn, expected })) in logits.iter_mut().zip(visits).enumerate()
        {
            let drawn = drawn + ASSUMED_VISITS;
            *logit = libm::logf(if anywhere_slots().contains(&slot) {
                drawn / (expected + ASSUMED_VISITS) / USUAL_DRAWS
            } else {
                drawn / (expected / libm::expf(*logit) + ASSUMED_VISITS / USUAL_WEIGHT)
            });
        }
    }
}

/// Of one slot.
#[derive(Clone, Copy, Default)]
struct Visits {
    drawn: f32,
    /// For a reply, by its present weight. For a move made anywhere, if all such were equal.
    expected: f32,
}

fn study(logits: &[f32], example: &Example, visits: &mut [Visits]) {
    let weight = |reply: &Classed| libm::expf(logits[usize::from(reply.slot)]);
    let total = 1.0 + example.replies.iter().map(weight).sum::<f32>();
    for reply in &example.replies {
        let on_its_point = example.replies.iter().filter(|it| it.candidate == reply.candidate);
        let slot = &mut visits[usize::from(reply.slot)];
        slot.drawn += example.share(reply) * weight(reply) / on_its_point.map(weight).sum::<f32>();
        slot.expected += weight(reply) / total;
    }
    let even = example.others.iter().map(|it| example.share(it)).sum::<f32>()
        / example.others.len() as f32;
    for other in &example.others {
        let slot = &mut visits[usize::from(other.slot)];
        slot.drawn += example.share(other);
        slot.expected += even;
    }
}
