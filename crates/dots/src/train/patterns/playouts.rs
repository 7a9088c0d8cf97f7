//! The [playout policy](crate::players::master::playout) in training. A logit has two parts.
//!
//! The first imitates the visits, as a Bradley-Terry model (Coulom 2007). But a search can skip
//! replies that a playout cannot do without, so the second is learned by policy gradient, after
//! REINFORCE (Williams 1992): it settles at a multiple of what its moves gain in playouts.

use folkplay_core::Rng;
use folkplay_nn::layers::softmax;
use folkplay_nn::train::{Gradient, Layout, StepOptions, Table};

use super::sample::{MoveClass, Sample};
use crate::players::master::patterns::{SLOTS, TACTICS, global_slots, slot_count};
use crate::players::master::playout::{Playout, PlayoutDecision};
use crate::players::master::tree::Value;
use crate::players::master::{Root, Weights};
use crate::rules::FIRST;

/// A global move with an average pattern is accepted once in this many tries.
const MEAN_TRIES: f32 = 3.0;
/// A global move that was always accepted would have no gradient.
const MAX_GLOBAL_LOGIT: f32 = -0.05;
const PLAYOUTS: usize = 24;
/// How far a logit moves for an advantage of 1.
const ADVANTAGE_SCALE: f32 = 12.0;

pub struct Playouts {
    pub imitation: Table,
    offsets: Table,
}

impl Playouts {
    pub fn new(layout: &mut Layout) -> Self {
        let options = StepOptions { rate: 4.0, epsilon: 0.05, decay: 0.0, max_weight: 25.0 };
        let imitation = layout.add(slot_count(), 1, options);
        // The gradient of a rare slot is mostly noise, so it barely moves.
        let offsets =
            layout.add(slot_count(), 1, StepOptions { rate: 2.0, epsilon: 1.0, ..options });
        Self { imitation, offsets }
    }

    /// A policy that captures and escapes, and knows no patterns.
    pub fn initialise(&self, parameters: &mut [f32]) {
        let logits = &mut parameters[self.imitation.range()];
        logits.fill(-1.5);
        logits[global_slots()].fill(-libm::logf(MEAN_TRIES));
        logits[usize::from(SLOTS[TACTICS])..].fill(2.0);
    }

    pub fn logits(&self, parameters: &[f32]) -> Vec<f32> {
        let parts =
            parameters[self.imitation.range()].iter().zip(&parameters[self.offsets.range()]);
        let mut logits: Vec<f32> = parts.map(|(imitated, offset)| imitated + offset).collect();
        logits[global_slots()].iter_mut().for_each(|logit| *logit = logit.min(MAX_GLOBAL_LOGIT));
        logits
    }

    pub fn imitate(&self, parameters: &[f32], sample: &Sample, gradient: &mut Gradient) {
        let logit = |class: &MoveClass| parameters[self.imitation.range()][usize::from(class.slot)];
        // Playing elsewhere has a logit of 0.
        let mut shares: Vec<f32> = sample.replies.iter().map(logit).chain([0.0]).collect();
        softmax(&mut shares);
        let replies = || sample.replies.iter().zip(&shares);
        for (reply, share) in replies() {
            let on_its_point: f32 =
                replies().filter(|(it, _)| it.candidate == reply.candidate).map(|it| it.1).sum();
            gradient.row(self.imitation, reply.slot.into())[0] +=
                share - sample.target(reply) * share / on_its_point;
        }
        let even = sample.others.iter().map(|it| sample.target(it)).sum::<f32>()
            / sample.others.len() as f32;
        for other in &sample.others {
            let expected = even * MEAN_TRIES * libm::expf(logit(other));
            gradient.row(self.imitation, other.slot.into())[0] += expected - sample.target(other);
        }
    }

    pub fn reinforce(
        &self,
        parameters: &[f32],
        weights: &Weights,
        root: &Root,
        rng: &mut Rng,
        gradient: &mut Gradient,
    ) {
        let (mut playout, mut decisions) = (Playout::default(), Vec::new());
        let (mut pos, mut baseline) = (root.position.clone(), root.position.board.lead() as f32);
        for count in 1..=PLAYOUTS {
            pos.clone_from(&root.position);
            let margin =
                playout.run(&mut pos, root, weights, rng, |it| decisions.push(it))[FIRST.index()];
            let centred = Value::of(margin - baseline).reward(&root.params.for_tree(false));
            baseline += (margin - baseline) / (count + 1) as f32;
            for PlayoutDecision { seat, class, probability, is_taken } in decisions.drain(..) {
                let slot = usize::from(SLOTS[class]);
                let gain = (f32::from(is_taken) - probability)
                    * if seat == FIRST { centred } else { -centred };
                let pull =
                    probability * (1.0 - probability) * parameters[self.offsets.range()][slot]
                        / ADVANTAGE_SCALE;
                gradient.row(self.offsets, slot)[0] += pull - gain;
            }
        }
    }
}
