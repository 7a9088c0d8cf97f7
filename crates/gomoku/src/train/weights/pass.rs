//! The network's forward and backward pass over a few samples of one colour.

use fearless_simd::{Level, dispatch};
use folkplay_nn::layers::{add_scaled, dot};
use folkplay_nn::quantised::BLOCK;
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{FactorisedPass, Gradient};

use super::network::{Network, centre, uncentre};
use super::sample::{CELLS, STRIDE, Sample};
use crate::players::master::classes::CLASSES;
use crate::players::master::weights::*;

/// The weight of the policy loss, against the value loss.
pub const POLICY_WEIGHT: f32 = 0.15;
const CEILING: f32 = MAX_ACTIVATION as f32 / FEATURE_UNIT;
/// So few samples' features stay in the cache between the two passes.
const SAMPLES_AT_ONCE: usize = 8;
const STEPS: [[isize; 4]; OFFSETS.len()] = neighbour_steps(STRIDE);

type Row = [f32; BLOCK];
/// A block of the head's inputs, by view.
type Pooled = [[f32; POOLED / 2]; 2];

/// A point's inputs as slots of the tables, by view.
#[derive(Clone, Copy, Default)]
struct Slots {
    rows: [[u16; 4]; 2],
    values: [u16; 2],
    policies: [u16; 2],
}

/// A point's features in one block, and the sums of its neighbours' at each offset.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Features {
    own: Row,
    neighbours: [Row; OFFSETS.len()],
}

/// What the forward pass leaves of one sample.
#[derive(Default)]
struct Record {
    slots: Vec<Slots>,
    /// By block, and then by point. Any further ones are left from an earlier sample.
    features: Vec<Features>,
    /// The moves' logits, and later their gradients.
    logits: Vec<f32>,
    value_error: f32,
}

pub struct Pass<'a> {
    network: &'a Network,
    parameters: &'a [f32],
    colour: usize,
    rows: FactorisedPass<'a>,
    values: FactorisedPass<'a>,
    policies: FactorisedPass<'a>,
    /// By cell. It is all zeros between uses.
    board: Vec<Row>,
    loss: Loss,
}

/// Adds the gradient of the samples' loss, and returns that loss.
pub fn gradient(
    network: &Network,
    parameters: &[f32],
    samples: &[Sample],
    gradient: &mut Gradient,
) -> Loss {
    let (mut pass, mut records) = (Pass::new(network, parameters), Default::default());
    for colour in 0..network.heads.len() {
        pass.colour = colour;
        let own: Vec<_> = samples.iter().filter(|it| pass.colours(it)[0] == colour).collect();
        for samples in own.chunks(SAMPLES_AT_ONCE) {
            dispatch!(Level::new(), _ => pass.learn(samples, &mut records, gradient));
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
        let (board, loss) = (vec![[0.0; BLOCK]; CELLS], Loss::default());
        Self { network, parameters, colour: 0, rows, values, policies, board, loss }
    }

    /// The mover's set of weights, and the other's.
    fn colours(&self, sample: &Sample) -> [usize; 2] {
        [sample.mover, !sample.mover].map(|it| (it as usize).min(self.network.heads.len() - 1))
    }

    /// The policy's weights for a block's neighbours, by offset: the constant, and the factor on the
    /// point's own features.
    #[inline(always)]
    fn kernels(&self, block: usize) -> &'a [[Row; 2]] {
        let kernels = &self.parameters[self.network.kernels[self.colour].row(block)];
        kernels.as_chunks().0.as_chunks().0
    }

    #[inline(always)]
    fn learn(
        &mut self,
        samples: &[&Sample],
        records: &mut [Record; SAMPLES_AT_ONCE],
        gradient: &mut Gradient,
    ) {
        let (inputs, outputs) = (self.network.blocks * POOLED, self.network.blocks * BLOCK + 1);
        let mut pooled = vec![0.0; samples.len() * inputs];
        for ((sample, record), pooled) in
            samples.iter().zip(&mut *records).zip(pooled.chunks_mut(inputs))
        {
            self.pool(sample, record, pooled);
        }
        let shape = [samples.len(), inputs];
        let head = self.network.heads[self.colour].forward(self.parameters, pooled, &shape);
        let (weights, mut errors) = (head.outputs.clone(), vec![0.0; head.outputs.len()]);
        for (index, (sample, record)) in samples.iter().zip(&mut *records).enumerate() {
            let range = index * outputs..(index + 1) * outputs;
            self.losses(sample, record, &weights[range.clone()], &mut errors[range]);
        }
        let mut pooled = head.backward(errors, gradient);
        uncentre(&mut pooled, 1);
        for (index, (sample, record)) in samples.iter().zip(&*records).enumerate() {
            let pooled = pooled[index * inputs..][..inputs].as_chunks().0.as_chunks().0;
            let weights = weights[index * outputs..].as_chunks().0;
            for (block, (pooled, weights)) in pooled.iter().zip(weights).enumerate() {
                self.backward(sample, record, block, (pooled, weights), gradient);
            }
            self.backward_linear(record);
        }
    }

    /// Records each point's slots and features, and gives the head's centred inputs.
    #[inline(always)]
    fn pool(&mut self, sample: &Sample, record: &mut Record, pooled: &mut [f32]) {
        let (colours, blocks, count) =
            (self.colours(sample), self.network.blocks, sample.points.len());
        record.slots.clear();
        for point in &sample.points {
            let mut slots = Slots::default();
            for (view, colour) in colours.into_iter().enumerate() {
                for (slot, row) in slots.rows[view].iter_mut().zip(point.rows[view]) {
                    *slot = self.rows.slot(colour * ROWS + usize::from(row)) as u16;
                }
                let class = colour * CLASSES.len() + usize::from(point.classes[view]);
                slots.values[view] = self.values.slot(class) as u16;
                slots.policies[view] = self.policies.slot(class) as u16;
            }
            record.slots.push(slots);
        }
        record.features.resize(record.features.len().max(blocks * count), Features::default());
        let rows = self.rows.weights.as_chunks::<BLOCK>().0;
        let pooled_blocks: &mut [Pooled] = pooled.as_chunks_mut().0.as_chunks_mut().0;
        for (block, pooled) in pooled_blocks.iter_mut().enumerate() {
            for (point, slots) in sample.points.iter().zip(&record.slots) {
                let mut views = [[0.0; BLOCK]; 2];
                for (sums, slots) in views.iter_mut().zip(slots.rows) {
                    for slot in slots {
                        add_scaled(sums, 1.0, &rows[usize::from(slot) * blocks + block]);
                    }
                }
                let (own, other) = (views[0], swapped(views[1]));
                let features = &mut self.board[usize::from(point.cell)];
                (0..BLOCK).for_each(|it| features[it] = (own[it] + other[it]).clamp(0.0, CEILING));
            }
            let (mut sums, mut products) = ([0.0; BLOCK], [[0.0; BLOCK]; OFFSETS.len()]);
            for (point, features) in sample.points.iter().zip(&mut record.features[block * count..])
            {
                let cell = usize::from(point.cell);
                let own = self.board[cell];
                add_scaled(&mut sums, 1.0, &own);
                features.own = own;
                for (offset, steps) in STEPS.into_iter().enumerate() {
                    let mut near = [0.0; BLOCK];
                    for step in steps {
                        add_scaled(&mut near, 1.0, &self.board[cell.wrapping_add_signed(step)]);
                    }
                    (0..BLOCK).for_each(|it| products[offset][it] += own[it] * near[it]);
                    features.neighbours[offset] = near;
                }
            }
            sample.points.iter().for_each(|it| self.board[usize::from(it.cell)] = [0.0; BLOCK]);
            for feature in 0..BLOCK {
                pooled[feature / HALF][feature % HALF] = SUM_FACTOR * sums[feature];
                for (offset, products) in products.iter().enumerate() {
                    // Each pair of points has been counted from both ends.
                    pooled[feature / HALF][correlation_input(offset, feature)] +=
                        CORRELATION_FACTOR / 2.0 * products[feature];
                }
            }
        }
        centre(pooled);
    }

    /// The value's logit, given the head's `outputs`. It records the moves' logits.
    #[inline(always)]
    fn logits(&self, sample: &Sample, record: &mut Record, outputs: &[f32]) -> f32 {
        let of = |table: &FactorisedPass<'_>, slots: [u16; 2], view: usize| {
            table.weights[2 * usize::from(slots[view]) + view]
        };
        let lead = |it: &Slots| of(&self.values, it.values, 0) - of(&self.values, it.values, 1);
        let linear =
            |it: &Slots| of(&self.policies, it.policies, 0) + of(&self.policies, it.policies, 1);
        record.logits.clear();
        record.logits.extend(record.slots[..sample.moves].iter().map(linear));
        for (block, weights) in outputs.as_chunks::<BLOCK>().0.iter().enumerate() {
            let (features, kernels) =
                (&record.features[block * sample.points.len()..], self.kernels(block));
            for (logit, Features { own, neighbours }) in record.logits.iter_mut().zip(features) {
                let mut terms = [0.0; BLOCK];
                for (near, [constant, gate]) in neighbours.iter().zip(kernels) {
                    (0..BLOCK)
                        .for_each(|it| terms[it] += (constant[it] + gate[it] * own[it]) * near[it]);
                }
                (0..BLOCK)
                    .for_each(|it| terms[it] = KERNEL_FACTOR * terms[it] + own[it] * weights[it]);
                *logit += dot(&terms, &[1.0; BLOCK]);
            }
        }
        record.slots.iter().map(lead).sum::<f32>() + outputs[outputs.len() - 1]
    }

    /// Adds a sample's losses, and sets the `errors` at the head's outputs and in the record.
    #[inline(always)]
    fn losses(
        &mut self,
        sample: &Sample,
        record: &mut Record,
        outputs: &[f32],
        errors: &mut [f32],
    ) {
        let value = self.logits(sample, record, outputs);
        record.value_error = self.loss.add_value(value, sample.value);
        errors[outputs.len() - 1] = record.value_error;
        match sample.policy.is_empty() {
            true => record.logits.clear(),
            false => self.loss.add_policy(&mut record.logits, sample.policy.iter().copied()),
        }
        record.logits.iter_mut().for_each(|error| *error *= POLICY_WEIGHT);
        for (block, errors) in errors.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let features = &record.features[block * sample.points.len()..];
            for (&error, features) in record.logits.iter().zip(features) {
                add_scaled(errors, error, &features.own);
            }
        }
    }

    /// Passes the gradients at one block's `pooled` inputs and at the logits back to the tables.
    #[inline(always)]
    fn backward(
        &mut self,
        sample: &Sample,
        record: &Record,
        block: usize,
        (pooled, weights): (&Pooled, &Row),
        gradient: &mut Gradient,
    ) {
        let (features, kernels) =
            (&record.features[block * sample.points.len()..], self.kernels(block));
        let mut kernel_errors = [[[0.0; BLOCK]; 2]; OFFSETS.len()];
        for ((point, Features { own, neighbours }), &error) in
            sample.points.iter().zip(features).zip(&record.logits)
        {
            let (cell, mut passed) = (usize::from(point.cell), self.board[usize::from(point.cell)]);
            add_scaled(&mut passed, error, weights);
            for (offset, [constant, gate]) in kernels.iter().enumerate() {
                let ([to_constant, to_gate], mut to_near) =
                    (&mut kernel_errors[offset], [0.0; BLOCK]);
                for it in 0..BLOCK {
                    let near = KERNEL_FACTOR * error * neighbours[offset][it];
                    (to_constant[it], to_gate[it]) =
                        (to_constant[it] + near, to_gate[it] + near * own[it]);
                    passed[it] += near * gate[it];
                    to_near[it] = KERNEL_FACTOR * error * (constant[it] + gate[it] * own[it]);
                }
                for step in STEPS[offset] {
                    add_scaled(&mut self.board[cell.wrapping_add_signed(step)], 1.0, &to_near);
                }
            }
            self.board[cell] = passed;
        }
        let row = gradient.row(self.network.kernels[self.colour], block);
        add_scaled(row, 1.0, kernel_errors.as_flattened().as_flattened());

        let sums: Row = std::array::from_fn(|it| SUM_FACTOR * pooled[it / HALF][it % HALF]);
        let products: [Row; OFFSETS.len()] = std::array::from_fn(|offset| {
            std::array::from_fn(|it| {
                CORRELATION_FACTOR * pooled[it / HALF][correlation_input(offset, it)]
            })
        });
        let (blocks, rows) = (self.network.blocks, self.rows.gradients.as_chunks_mut::<BLOCK>().0);
        for ((point, Features { own, neighbours }), slots) in
            sample.points.iter().zip(features).zip(&record.slots)
        {
            let mut passed = self.board[usize::from(point.cell)];
            for (products, near) in products.iter().zip(neighbours) {
                (0..BLOCK).for_each(|it| passed[it] += products[it] * near[it]);
            }
            for it in 0..BLOCK {
                let is_active = (0.0 < own[it]) & (own[it] < CEILING);
                passed[it] = if is_active { passed[it] + sums[it] } else { 0.0 };
            }
            for (passed, slots) in [passed, swapped(passed)].iter().zip(slots.rows) {
                for slot in slots {
                    add_scaled(&mut rows[usize::from(slot) * blocks + block], 1.0, passed);
                }
            }
        }
        for point in &sample.points[..record.logits.len()] {
            for step in STEPS.as_flattened().iter().chain(&[0]) {
                self.board[usize::from(point.cell).wrapping_add_signed(*step)] = [0.0; BLOCK];
            }
        }
    }

    #[inline(always)]
    fn backward_linear(&mut self, record: &Record) {
        for (view, sign) in [1.0, -1.0].into_iter().enumerate() {
            for slots in &record.slots {
                self.values.gradients[2 * usize::from(slots.values[view]) + view] +=
                    sign * record.value_error;
            }
            for (slots, error) in record.slots.iter().zip(&record.logits) {
                self.policies.gradients[2 * usize::from(slots.policies[view]) + view] += error;
            }
        }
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
    let (mut pass, mut record) = (Pass::new(network, parameters), Record::default());
    let (mut pooled, shape) = (vec![0.0; network.blocks * POOLED], [1, network.blocks * POOLED]);
    pass.colour = pass.colours(sample)[0];
    pass.pool(sample, &mut record, &mut pooled);
    let head = network.heads[pass.colour].forward(parameters, pooled, &shape);
    (pass.logits(sample, &mut record, &head.outputs), record.logits)
}
