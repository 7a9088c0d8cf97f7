//! The [NNUE](crate::players::evaluation::nnue) in floating point.

use arrayvec::ArrayVec;
use folkplay_core::Rng;
use folkplay_nn::layers::{backward_sparse, sparse};
use folkplay_nn::quantised::{dequantise, quantise};
use folkplay_nn::train::{
    Factorised, FactorisedPass, Gradient, Layer, Layout, Sequential, StepOptions, Table,
};

use crate::players::evaluation::nnue::{self, *};
use crate::rules::{Position, Square, squares};

const CEILING: f32 = MAX_ACTIVATION as f32 / FIRST_UNIT;

pub struct Network {
    pub width: usize,
    /// By input. The pieces of one kind share a factor.
    first: Factorised,
    /// By bucket.
    heads: Vec<Sequential>,
}

impl Network {
    pub fn new(layout: &mut Layout, width: usize) -> Self {
        let options = StepOptions { rate: 0.3, epsilon: 0.01, decay: 0.01, max_weight: 1.25 };
        let first = Factorised::new(layout, [INPUTS, width], options, |input| {
            let kind = (input != BIAS).then_some(((1, input / Square::COUNT), 0.25));
            [((0, input), 1.0)].into_iter().chain(kind).collect()
        });
        let layers = [[width / 2, HIDDEN[0]], HIDDEN, [HIDDEN[1], 1]];
        let layers = layers.map(|[inputs, outputs]| Layer::Dense { inputs, outputs });
        let options = StepOptions { rate: 0.2, max_weight: 4.0, ..options };
        let heads = (0..BUCKETS).map(|_| Sequential::new(layout, &layers, options)).collect();
        Self { width, first, heads }
    }

    fn head_tables(&self) -> impl Iterator<Item = Table> {
        self.heads.iter().flat_map(|head| (0..=HIDDEN.len()).map(|layer| head.table(layer)))
    }

    /// Random weights, with which it adds nothing to a logit yet.
    pub fn initialise(&self, parameters: &mut [f32], rng: &mut Rng) {
        let mut noise = |size: f32| size * (2.0 * rng.fraction() as f32 - 1.0);
        for input in 0..INPUTS {
            let bias = if input == BIAS { 0.25 } else { 0.0 };
            self.first.set_row(parameters, input, (0..self.width).map(|_| bias + noise(0.15)));
        }
        for table in self.head_tables().filter(|table| table.width > 1) {
            parameters[table.range()].fill_with(|| noise((3.0 / table.rows as f32).sqrt()));
            parameters[table.row(table.rows - 1)].fill(0.1);
        }
    }

    /// Takes a network of this width or less. The further units keep their random weights, and add
    /// nothing yet.
    pub fn import(&self, network: &nnue::Network, parameters: &mut [f32]) {
        let width = network.width();
        let (first, mut heads) = network.numbers.split_at(INPUTS * width);
        for (input, known) in first.chunks(width).enumerate() {
            let further = self.first.row(parameters, input).split_off(width);
            let known = known.iter().map(|&it| dequantise(it, FIRST_UNIT));
            self.first.set_row(parameters, input, known.chain(further));
        }
        for (index, table) in self.head_tables().enumerate() {
            let is_first = index % (HIDDEN.len() + 1) == 0;
            parameters[table.range()].fill(0.0);
            let biases = table.rows - 1;
            for row in (0..if is_first { width / 2 } else { biases }).chain([biases]) {
                let known = heads.split_off(..table.width).unwrap_or_default();
                for (parameter, &number) in parameters[table.row(row)].iter_mut().zip(known) {
                    *parameter = dequantise(number, HEAD_UNIT);
                }
            }
        }
    }

    pub fn quantise(&self, parameters: &[f32]) -> impl Iterator<Item = i16> {
        let first = (0..INPUTS).flat_map(|input| self.first.row(parameters, input));
        let heads = self.head_tables().flat_map(|table| &parameters[table.range()]);
        first.map(|it| quantise(it, FIRST_UNIT)).chain(heads.map(|&it| quantise(it, HEAD_UNIT)))
    }

    pub fn pass<'a>(&'a self, parameters: &'a [f32]) -> NetworkPass<'a> {
        NetworkPass { network: self, parameters, rows: self.first.pass(parameters) }
    }
}

/// A pass over some samples, a few at a time.
pub struct NetworkPass<'a> {
    network: &'a Network,
    parameters: &'a [f32],
    rows: FactorisedPass<'a>,
}

impl NetworkPass<'_> {
    /// Gives `error_of` the index and the logit of each of these positions, which are of one bucket,
    /// and takes from it the gradient there.
    #[inline(always)]
    pub fn learn<'p>(
        &mut self,
        bucket: usize,
        positions: impl Iterator<Item = &'p Position>,
        mut error_of: impl FnMut(usize, f32) -> f32,
        gradient: &mut Gradient,
    ) {
        let (width, rows, mut slots) = (self.network.width, &mut self.rows, Vec::new());
        for position in positions {
            let mut own = ArrayVec::<_, { Square::COUNT }>::new();
            own.push(rows.slot(BIAS) as u16);
            for square in squares(position.occupied()) {
                own.push(rows.slot(input(position, square)) as u16);
            }
            slots.push(own);
        }
        let mut units = vec![0.0; slots.len() * width];
        for (units, slots) in units.chunks_exact_mut(width).zip(&slots) {
            sparse(units, &rows.weights, slots);
        }
        for unit in &mut units {
            *unit = unit.clamp(0.0, CEILING);
        }
        let mut products = vec![0.0; units.len() / 2];
        let halves = units.as_chunks_mut::<{ CHUNK / 2 }>().0.as_chunks_mut::<2>().0;
        for (products, [a, b]) in products.chunks_exact_mut(CHUNK / 2).zip(&*halves) {
            (0..CHUNK / 2).for_each(|unit| products[unit] = a[unit] * b[unit]);
        }

        let head = &self.network.heads[bucket];
        let pass = head.forward(self.parameters, products, &[slots.len(), width / 2]);
        let mut errors = pass.outputs.clone();
        for (index, logit) in errors.iter_mut().enumerate() {
            *logit = error_of(index, *logit);
        }
        let passed = pass.backward(errors, gradient);

        // Each unit is replaced by its gradient.
        let unless_clipped =
            |unit: f32, it: f32| if 0.0 < unit && unit < CEILING { it } else { 0.0 };
        for (passed, [a, b]) in passed.chunks_exact(CHUNK / 2).zip(halves) {
            for unit in 0..CHUNK / 2 {
                let (first, second) = (a[unit], b[unit]);
                a[unit] = unless_clipped(first, passed[unit] * second);
                b[unit] = unless_clipped(second, passed[unit] * first);
            }
        }
        backward_sparse(&mut rows.gradients, &slots, &units);
    }

    #[inline(always)]
    pub fn finish(self, gradient: &mut Gradient) {
        self.rows.backward(gradient);
    }
}
