//! The network's forward and backward pass over a few samples of one colour.

use fearless_simd::{Level, dispatch};
use folkplay_nn::layers::{add_scaled, dot};
use folkplay_nn::quantised::BLOCK;
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{FactorisedPass, Gradient};

use super::network::{Network, centre, uncentre};
use super::sample::Sample;
use crate::players::master::classes::CLASSES;
use crate::players::master::weights::*;

/// The weight of the policy loss, against the value loss.
pub const POLICY_WEIGHT: f32 = 0.15;
const CEILING: f32 = MAX_ACTIVATION as f32 / FEATURE_UNIT;
/// So few samples' features stay in the cache between the two passes.
const SAMPLES_AT_ONCE: usize = 4;

type Row = [f32; BLOCK];

/// A point's inputs as slots of the tables, by view.
#[derive(Clone, Copy, Default)]
struct Slots {
    rows: [[u16; 4]; 2],
    counts: [u8; 2],
    values: [u16; 2],
    policies: [u16; 2],
}

pub struct Pass<'a> {
    network: &'a Network,
    parameters: &'a [f32],
    rows: FactorisedPass<'a>,
    values: FactorisedPass<'a>,
    policies: FactorisedPass<'a>,
    /// For each point of the samples under way.
    slots: Vec<Slots>,
    /// For each of those, and each block.
    features: Vec<Row>,
    loss: Loss,
}

/// Adds the gradient of the samples' loss, and returns that loss.
pub fn gradient(
    network: &Network,
    parameters: &[f32],
    samples: &[Sample],
    gradient: &mut Gradient,
) -> Loss {
    let mut pass = Pass::new(network, parameters);
    for colour in 0..network.heads.len() {
        let own: Vec<_> = samples.iter().filter(|it| pass.colours(it)[0] == colour).collect();
        for samples in own.chunks(SAMPLES_AT_ONCE) {
            dispatch!(Level::new(), _ => pass.learn(colour, samples, gradient));
        }
    }
    for layer in [pass.rows, pass.values, pass.policies] {
        dispatch!(Level::new(), _ => layer.backward(gradient));
    }
    pass.loss
}

impl<'a> Pass<'a> {
    fn new(network: &'a Network, parameters: &'a [f32]) -> Self {
        let [rows, values, policies] =
            [&network.rows, &network.values, &network.policies].map(|it| it.pass(parameters));
        let (slots, features, loss) = Default::default();
        Self { network, parameters, rows, values, policies, slots, features, loss }
    }

    /// The mover's set of weights, and the other's.
    fn colours(&self, sample: &Sample) -> [usize; 2] {
        [sample.mover, !sample.mover].map(|it| (it as usize).min(self.network.heads.len() - 1))
    }

    #[inline(always)]
    fn learn(&mut self, colour: usize, samples: &[&Sample], gradient: &mut Gradient) {
        let width = self.network.blocks * BLOCK;
        self.slots.clear();
        self.features.clear();
        let mut sums = vec![0.0; samples.len() * width];
        for (sample, sums) in samples.iter().zip(sums.chunks_mut(width)) {
            self.first_layer(sample, sums.as_chunks_mut().0);
        }
        let head =
            self.network.heads[colour].forward(self.parameters, sums, &[samples.len(), width]);

        let (mut first, mut errors) = (0, Vec::new());
        let mut output_gradients = vec![0.0; head.outputs.len()];
        let outputs = head.outputs.chunks(width + 1).zip(output_gradients.chunks_mut(width + 1));
        for (sample, (outputs, gradients)) in samples.iter().zip(outputs) {
            errors.push(self.losses(sample, first, outputs, gradients));
            first += sample.points.len();
        }
        let (outputs, mut first) = (head.outputs.clone(), 0);
        let mut sums = head.backward(output_gradients, gradient);
        uncentre(&mut sums, 1);
        for (index, sample) in samples.iter().enumerate() {
            let [sums, policy] = [&sums[index * width..], &outputs[index * (width + 1)..]]
                .map(|it| it[..width].as_chunks().0);
            self.backward(first..first + sample.points.len(), sums, policy, &errors[index]);
            first += sample.points.len();
        }
    }

    /// Notes each point's slots and features, and gives their centred `sums`.
    #[inline(always)]
    fn first_layer(&mut self, sample: &Sample, sums: &mut [Row]) {
        let (colours, blocks) = (self.colours(sample), sums.len());
        for point in &sample.points {
            let mut slots = Slots { counts: point.counts, ..Slots::default() };
            for (view, colour) in colours.into_iter().enumerate() {
                for (slot, &row) in
                    slots.rows[view].iter_mut().zip(&point.rows[view][..point.counts[view].into()])
                {
                    *slot = self.rows.slot(colour * ROWS + usize::from(row)) as u16;
                }
                let class = colour * CLASSES.len() + usize::from(point.classes[view]);
                slots.values[view] = self.values.slot(class) as u16;
                slots.policies[view] = self.policies.slot(class) as u16;
            }
            let rows = self.rows.weights.as_chunks::<BLOCK>().0;
            for (block, sums) in sums.iter_mut().enumerate() {
                let (mut features, mut other) = ([0.0; BLOCK], [0.0; BLOCK]);
                slots
                    .of(0)
                    .for_each(|slot| add_scaled(&mut features, 1.0, &rows[slot * blocks + block]));
                slots
                    .of(1)
                    .for_each(|slot| add_scaled(&mut other, 1.0, &rows[slot * blocks + block]));
                add_scaled(&mut features, 1.0, &swapped(other));
                features.iter_mut().for_each(|feature| *feature = feature.clamp(0.0, CEILING));
                add_scaled(sums, SUM_FACTOR, &features);
                self.features.push(features);
            }
            self.slots.push(slots);
        }
        centre(sums.as_flattened_mut());
    }

    /// The value's logit and the moves', for a sample whose points start at `first`.
    #[inline(always)]
    fn logits(&self, sample: &Sample, first: usize, outputs: &[f32]) -> (f32, Vec<f32>) {
        let (policy, slots) =
            (&outputs[..outputs.len() - 1], &self.slots[first..][..sample.points.len()]);
        let of = |table: &FactorisedPass<'_>, slots: [u16; 2], view: usize| {
            table.weights[2 * usize::from(slots[view]) + view]
        };
        let lead: f32 = slots
            .iter()
            .map(|it| of(&self.values, it.values, 0) - of(&self.values, it.values, 1))
            .sum();
        let features = self.features.as_flattened()[first * policy.len()..].chunks(policy.len());
        let mut logits = Vec::with_capacity(sample.moves);
        for (it, features) in slots[..sample.moves].iter().zip(features) {
            logits.push(
                dot(features, policy)
                    + of(&self.policies, it.policies, 0)
                    + of(&self.policies, it.policies, 1),
            );
        }
        (lead + outputs[policy.len()], logits)
    }

    /// Adds a sample's losses, and sets the `gradients` at the head's outputs. Returns those at the
    /// value's logit and at the moves'.
    #[inline(always)]
    fn losses(
        &mut self,
        sample: &Sample,
        first: usize,
        outputs: &[f32],
        gradients: &mut [f32],
    ) -> (f32, Vec<f32>) {
        let ((value, mut logits), width) = (self.logits(sample, first, outputs), outputs.len() - 1);
        gradients[width] = self.loss.add_value(value, sample.value);
        match sample.policy.is_empty() {
            true => logits.clear(),
            false => self.loss.add_policy(&mut logits, sample.policy.iter().copied()),
        }
        for (error, features) in
            logits.iter_mut().zip(self.features.as_flattened()[first * width..].chunks(width))
        {
            *error *= POLICY_WEIGHT;
            add_scaled(gradients, *error, features);
        }
        (gradients[width], logits)
    }

    /// Passes the gradients at one sample's `sums` and logits back to the tables' rows.
    #[inline(always)]
    fn backward(
        &mut self,
        points: std::ops::Range<usize>,
        sums: &[Row],
        policy: &[Row],
        (value_error, move_errors): &(f32, Vec<f32>),
    ) {
        let (blocks, rows) = (sums.len(), self.rows.gradients.as_chunks_mut::<BLOCK>().0);
        for (index, point) in points.enumerate() {
            let (slots, move_error) =
                (self.slots[point], move_errors.get(index).copied().unwrap_or(0.0));
            for block in 0..blocks {
                let (features, mut gradient) =
                    (&self.features[point * blocks + block], [0.0; BLOCK]);
                for unit in 0..BLOCK {
                    let passed = SUM_FACTOR * sums[block][unit] + move_error * policy[block][unit];
                    gradient[unit] =
                        if 0.0 < features[unit] && features[unit] < CEILING { passed } else { 0.0 };
                }
                let other = swapped(gradient);
                slots
                    .of(0)
                    .for_each(|slot| add_scaled(&mut rows[slot * blocks + block], 1.0, &gradient));
                slots
                    .of(1)
                    .for_each(|slot| add_scaled(&mut rows[slot * blocks + block], 1.0, &other));
            }
            for (view, sign) in [1.0, -1.0].into_iter().enumerate() {
                self.values.gradients[2 * usize::from(slots.values[view]) + view] +=
                    sign * value_error;
                self.policies.gradients[2 * usize::from(slots.policies[view]) + view] += move_error;
            }
        }
    }
}

impl Slots {
    #[inline(always)]
    fn of(&self, view: usize) -> impl Iterator<Item = usize> {
        self.rows[view][..self.counts[view].into()].iter().map(|&slot| slot.into())
    }
}

#[inline(always)]
fn swapped(mut row: Row) -> Row {
    let (own, other) = row.split_at_mut(HALF);
    own.swap_with_slice(other);
    row
}

/// The float network's logits for a sample: the value's, and each move's.
#[cfg(test)]
pub fn predict(network: &Network, parameters: &[f32], sample: &Sample) -> (f32, Vec<f32>) {
    let (mut pass, mut sums) = (Pass::new(network, parameters), vec![0.0; network.blocks * BLOCK]);
    pass.first_layer(sample, sums.as_chunks_mut().0);
    let head = network.heads[pass.colours(sample)[0]].forward(
        parameters,
        sums,
        &[1, network.blocks * BLOCK],
    );
    pass.logits(sample, 0, &head.outputs)
}
