//! The [residual network](crate::residual) in floating point, with its backward pass.
//!
//! A board is one matrix with a row for each cell, so a convolution is three matrix products: one
//! for each row of taps.

use fearless_simd::{Level, Simd, dispatch};

use super::gradient::Gradient;
use super::layout::{Layout, StepOptions, Table};
use super::matrix::{Strided, add_product, transpose};
use crate::layers::{add_rows, add_scaled, backward_relu, relu};
use crate::residual::{Grid, OUTPUTS, Shape, WEIGHT_UNIT};

/// The tables of a residual network.
pub struct ResidualTables {
    /// Its sizes.
    pub shape: Shape,
    embeddings: Table,
    convolutions: Vec<Table>,
    /// Its last row is the outputs' biases.
    pub head: Table,
}

/// Passes over one board after another, with the same parameters.
pub struct ResidualPass<'a> {
    tables: &'a ResidualTables,
    parameters: &'a [f32],
    /// Each convolution's weights for its backward pass, and last the head's.
    transposed: Vec<Vec<f32>>,
    grid: Grid,
    /// By layer, cell and channel.
    layers: Vec<Vec<f32>>,
}

impl ResidualTables {
    /// Makes room for them.
    pub fn new(layout: &mut Layout, shape: Shape, options: StepOptions) -> Self {
        let options = StepOptions { max_weight: f32::from(i16::MAX) / WEIGHT_UNIT, ..options };
        let mut tables: Vec<_> =
            shape.tables().map(|[rows, width]| layout.add(rows, width, options)).collect();
        let (embeddings, head) = (tables.remove(0), tables.remove(2 * shape.blocks));
        Self { shape, embeddings, convolutions: tables, head }
    }

    /// Fills them from `random`, which is uniform between -1 and 1. Each block starts out close to
    /// the identity, so it needs no normalisation (Zhang, Dauphin and Ma, 2019).
    pub fn initialise(&self, parameters: &mut [f32], mut random: impl FnMut() -> f32) {
        let he = (6.0 / (9 * self.shape.width) as f32).sqrt();
        let convolutions = self.convolutions.iter().zip([he, he / 10.0].into_iter().cycle());
        for (table, scale) in convolutions.chain([(&self.embeddings, 0.5), (&self.head, 0.01)]) {
            parameters[table.range()].fill_with(|| scale * random());
        }
    }

    /// Starts a pass.
    pub fn pass<'a>(&'a self, parameters: &'a [f32]) -> ResidualPass<'a> {
        let width = self.shape.width;
        let flipped = |table: &Table| {
            let taps = parameters[table.range()].chunks_exact(width * width).rev();
            taps.flat_map(|tap| transpose(tap, width)).collect()
        };
        let head = transpose(&parameters[self.head.range()][..width * OUTPUTS], OUTPUTS);
        ResidualPass {
            tables: self,
            parameters,
            transposed: self.convolutions.iter().map(flipped).chain([head]).collect(),
            grid: Grid { width: 0, height: 0 },
            layers: vec![Vec::new(); self.convolutions.len() + 1],
        }
    }
}

/// The cells of a board's points, in reading order.
fn cells(grid: Grid) -> impl Iterator<Item = usize> {
    (0..grid.height).flat_map(move |y| (0..grid.width).map(move |x| grid.cell(x, y)))
}

/// The numbers from the first point's to the last one's, where a cell has so many.
fn span(grid: Grid, width: usize) -> std::ops::Range<usize> {
    grid.cell(0, 0) * width..grid.cell(grid.width, grid.height - 1) * width
}

/// For each cell of the span, the channels under one row of its taps.
fn taps(grid: Grid, inputs: &[f32], width: usize, row: usize) -> Strided<'_> {
    Strided::new(&inputs[row * grid.stride() * width..], width)
}

/// Adds a convolution to `outputs`, and to the border between their rows.
#[inline(always)]
fn convolve<S: Simd>(simd: S, grid: Grid, outputs: &mut [f32], inputs: &[f32], weights: &[f32]) {
    let width = inputs.len() / grid.cells();
    for (row, weights) in weights.chunks_exact(3 * width * width).enumerate() {
        let outputs = &mut outputs[span(grid, width)];
        add_product(simd, outputs, taps(grid, inputs, width, row), weights, width);
    }
}

impl ResidualPass<'_> {
    /// Takes the inputs of each point in reading order, and gives the outputs by cell.
    pub fn forward<'i>(
        &mut self,
        grid: Grid,
        inputs: impl Iterator<Item = &'i [u8]>,
    ) -> Vec<[f32; OUTPUTS]> {
        self.grid = grid;
        dispatch!(Level::new(), simd => self.forward_with(simd, inputs))
    }

    #[inline(always)]
    fn forward_with<'i, S: Simd>(
        &mut self,
        simd: S,
        inputs: impl Iterator<Item = &'i [u8]>,
    ) -> Vec<[f32; OUTPUTS]> {
        let Self { tables, parameters, grid, .. } = *self;
        let width = tables.shape.width;
        for layer in &mut self.layers {
            layer.clear();
            layer.resize(grid.cells() * width, 0.0);
        }
        for (cell, inputs) in cells(grid).zip(inputs) {
            let rows = inputs.iter().map(|&input| (input.into(), 1.0));
            let sums = &mut self.layers[0][cell * width..][..width];
            add_rows(sums, &parameters[tables.embeddings.range()], rows);
        }
        relu(&mut self.layers[0]);
        for (layer, table) in (1..).zip(&tables.convolutions) {
            let (earlier, later) = self.layers.split_at_mut(layer);
            let (outputs, biases) = (&mut later[0], &parameters[table.row(table.rows - 1)]);
            if layer.is_multiple_of(2) {
                outputs.copy_from_slice(&earlier[layer - 2]);
            }
            convolve(simd, grid, outputs, &earlier[layer - 1], &parameters[table.range()]);
            for row in outputs.chunks_exact_mut(grid.stride() * width).skip(1).take(grid.height) {
                let (border, points) = row.split_at_mut(width);
                border.fill(0.0);
                points.chunks_exact_mut(width).for_each(|units| add_scaled(units, 1.0, biases));
                relu(points);
            }
        }
        let (rows, biases) = parameters[tables.head.range()].split_at(width * OUTPUTS);
        let mut outputs = vec![biases.as_chunks().0[0]; grid.cells()];
        let last = Strided::new(&self.layers[tables.convolutions.len()], width);
        add_product(simd, outputs.as_flattened_mut(), last, rows, OUTPUTS);
        outputs
    }

    /// Takes the same inputs again, and the gradient at the outputs, which is zero off the board.
    pub fn backward<'i>(
        &self,
        inputs: impl Iterator<Item = &'i [u8]>,
        outputs: &[[f32; OUTPUTS]],
        gradient: &mut Gradient,
    ) {
        let outputs = outputs.as_flattened();
        dispatch!(Level::new(), simd => self.backward_with(simd, inputs, outputs, gradient));
    }

    #[inline(always)]
    fn backward_with<'i, S: Simd>(
        &self,
        simd: S,
        inputs: impl Iterator<Item = &'i [u8]>,
        outputs: &[f32],
        gradient: &mut Gradient,
    ) {
        let Self { tables, grid, layers, transposed, .. } = self;
        let (grid, width, last) = (*grid, tables.shape.width, tables.convolutions.len());
        let (rows, biases) = gradient.table(tables.head).split_at_mut(width * OUTPUTS);
        outputs.chunks_exact(OUTPUTS).for_each(|outputs| add_scaled(biases, 1.0, outputs));
        add_product(simd, rows, Strided::new(&layers[last], width).transposed(), outputs, OUTPUTS);

        // The gradients at the blocks' outputs, which the skip connections pass on, and within one.
        let [mut trunk, mut inner] = [(); 2].map(|()| vec![0.0; grid.cells() * width]);
        add_product(simd, &mut trunk, Strided::new(outputs, OUTPUTS), &transposed[last], width);
        for layer in (1..=last).rev() {
            let (passed, earlier) = match layer.is_multiple_of(2) {
                true => {
                    inner.fill(0.0);
                    (&mut trunk, &mut inner)
                }
                false => (&mut inner, &mut trunk),
            };
            // The border's units are 0, so this clears it too.
            backward_relu(passed, &layers[layer]);
            let sums = gradient.table(tables.convolutions[layer - 1]);
            let ((rows, biases), on_board) =
                (sums.split_at_mut(9 * width * width), &passed[span(grid, width)]);
            on_board.chunks_exact(width).for_each(|passed| add_scaled(biases, 1.0, passed));
            for (row, sums) in rows.chunks_exact_mut(3 * width * width).enumerate() {
                let inputs = taps(grid, &layers[layer - 1], width, row).transposed();
                add_product(simd, sums, inputs, on_board, width);
            }
            convolve(simd, grid, earlier, passed, &transposed[layer - 1]);
        }
        backward_relu(&mut trunk, &layers[0]);
        for (cell, inputs) in cells(grid).zip(inputs) {
            for &input in inputs {
                let row = gradient.row(tables.embeddings, input.into());
                add_scaled(row, 1.0, &trunk[cell * width..]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use folkplay_core::Rng;

    use super::*;
    use crate::quantised::quantise;
    use crate::residual::{Activations, MAX_ACTIVE, Residual};
    use crate::train::gradient_error;

    fn network(width: usize, rng: &mut Rng) -> (Layout, ResidualTables, Vec<f32>) {
        let (mut layout, shape) = (Layout::default(), Shape { inputs: 9, width, blocks: 2 });
        let tables = ResidualTables::new(&mut layout, shape, StepOptions::DEFAULT);
        let random = |_| 0.2 * (rng.fraction() as f32 - 0.5);
        let parameters = (0..layout.parameters()).map(random).collect();
        (layout, tables, parameters)
    }

    fn point(rng: &mut Rng) -> [u8; 2] {
        [1 + rng.below(4) as u8, 5 + rng.below(4) as u8]
    }

    #[test]
    fn it_passes_the_gradient_check() {
        let (mut rng, grid) = (Rng::new(1), Grid { width: 4, height: 3 });
        let (layout, tables, parameters) = network(32, &mut rng);
        let board: Vec<_> = cells(grid).map(|_| point(&mut rng)).collect();
        let error = gradient_error(&layout, parameters, |parameters, gradient| {
            let (mut pass, inputs) = (tables.pass(parameters), || board.iter().map(|it| &it[..]));
            let (outputs, mut errors) =
                (pass.forward(grid, inputs()), vec![[0.0; _]; grid.cells()]);
            cells(grid).for_each(|cell| errors[cell] = outputs[cell]);
            pass.backward(inputs(), &errors, gradient);
            errors.as_flattened().iter().map(|&it| f64::from(it).powi(2) / 2.0).sum()
        });
        assert!(error < 0.05, "{error}");
    }

    #[test]
    fn updates_near_a_change_agree_with_the_floats_and_exactly_with_a_portable_fresh_start() {
        for width in [32, 64] {
            let (mut rng, grid) = (Rng::new(2), Grid { width: 13, height: 11 });
            let (_, tables, parameters) = network(width, &mut rng);
            let numbers = parameters.iter().map(|&it| quantise(it, WEIGHT_UNIT)).collect();
            let network = Residual::read(tables.shape, numbers).unwrap();
            let mut board: Vec<_> = cells(grid).map(|_| point(&mut rng)).collect();
            let outputs = |activations: &mut Activations<'_>, board: &[[u8; 2]]| -> Vec<_> {
                for (at, point) in board.iter().enumerate() {
                    let inputs: [_; MAX_ACTIVE] =
                        std::array::from_fn(|it| *point.get(it).unwrap_or(&0));
                    activations.set(at % grid.width, at / grid.width, &inputs);
                }
                activations.update();
                (0..board.len()).map(|at| *activations.outputs(at % 13, at / 13)).collect()
            };
            let mut kept = Activations::new(&network, grid);
            for _ in 0..6 {
                let at = rng.below(board.len());
                board[at] = point(&mut rng);
                let (found, mut fresh) =
                    (outputs(&mut kept, &board), Activations::new(&network, grid));
                fresh.level = Level::fallback();
                assert_eq!(found, outputs(&mut fresh, &board));
                let floats = tables.pass(&parameters).forward(grid, board.iter().map(|it| &it[..]));
                for (cell, found) in cells(grid).zip(found) {
                    assert!(floats[cell].iter().zip(found).all(|(a, b)| (a - b).abs() < 0.01));
                }
            }
        }
    }
}
