//! Layers in a row, with a ReLU between each two.
//!
//! The [library](super::library) differentiates them, except for a small dense head, where its cost
//! for each operation outweighs the arithmetic.

use fearless_simd::{Level, Simd, dispatch};

use super::gradient::Gradient;
use super::layout::{Layout, StepOptions, Table};
use super::library::{Graph, Layer};
use super::matrix::{Strided, add_product, transpose};
use crate::layers::{add_scaled, backward_relu, relu};

/// The most weights in a small head. Up to here the library takes over twice as long.
const SMALL_HEAD: usize = 12_000;

/// A stack of dense and convolutional layers.
pub struct Sequential {
    layers: Vec<(Layer, Table)>,
    is_small_head: bool,
}

/// A forward pass over some samples.
pub struct SequentialPass<'a> {
    /// Sample after sample.
    pub outputs: Vec<f32>,
    layers: &'a [(Layer, Table)],
    parameters: &'a [f32],
    record: Record,
}

enum Record {
    /// Each layer's inputs.
    Inputs(Vec<Vec<f32>>),
    Graph(Graph),
}

impl Sequential {
    /// Makes room for these layers.
    pub fn new(layout: &mut Layout, layers: &[Layer], options: StepOptions) -> Self {
        let is_dense = layers.iter().all(|layer| matches!(layer, Layer::Dense { .. }));
        let weights: usize =
            layers.iter().map(|layer| layer.shape().iter().product::<usize>()).sum();
        let add = |&layer: &Layer| (layer, layout.add(layer.shape()[0], layer.shape()[1], options));
        Self {
            layers: layers.iter().map(add).collect(),
            is_small_head: is_dense && weights <= SMALL_HEAD,
        }
    }

    /// A layer's table.
    pub fn table(&self, layer: usize) -> Table {
        self.layers[layer].1
    }

    /// Applies the layers. The inputs' `shape` starts with the number of samples.
    pub fn forward<'a>(
        &'a self,
        parameters: &'a [f32],
        inputs: Vec<f32>,
        shape: &[usize],
    ) -> SequentialPass<'a> {
        let (record, outputs) = if self.is_small_head || inputs.is_empty() {
            dispatch!(Level::new(), simd => self.forward_plainly(simd, parameters, inputs))
        } else {
            let (graph, outputs) =
                Graph::forward(&self.layers, parameters, inputs, shape).expect("the shapes fit");
            (Record::Graph(graph), outputs)
        };
        SequentialPass { outputs, layers: &self.layers, parameters, record }
    }

    #[inline(always)]
    fn forward_plainly<S: Simd>(
        &self,
        simd: S,
        parameters: &[f32],
        mut inputs: Vec<f32>,
    ) -> (Record, Vec<f32>) {
        let mut recorded = Vec::new();
        for &(_, table) in &self.layers {
            if !recorded.is_empty() {
                relu(&mut inputs);
            }
            let count = table.rows - 1;
            let (weights, biases) = parameters[table.range()].split_at(count * table.width);
            let mut outputs = biases.repeat(inputs.len() / count);
            add_product(simd, &mut outputs, Strided::new(&inputs, count), weights, table.width);
            recorded.push(std::mem::replace(&mut inputs, outputs));
        }
        (Record::Inputs(recorded), inputs)
    }
}

impl SequentialPass<'_> {
    /// Takes the gradient at the outputs, adds to the layers', and returns that at the inputs.
    pub fn backward(self, mut outputs: Vec<f32>, gradient: &mut Gradient) -> Vec<f32> {
        let recorded = match self.record {
            Record::Graph(graph) => {
                return graph.backward(outputs, gradient).expect("the shapes fit");
            }
            Record::Inputs(recorded) => recorded,
        };
        for (layer, (&(_, table), inputs)) in self.layers.iter().zip(recorded).enumerate().rev() {
            let (weights, sums) = (&self.parameters[table.range()], gradient.table(table));
            outputs = dispatch!(Level::new(), simd => {
                let mut passed = backward_dense(simd, table, weights, sums, &inputs, &outputs);
                if layer > 0 {
                    backward_relu(&mut passed, &inputs);
                }
                passed
            });
        }
        outputs
    }
}

/// Adds to the `sums` of a layer's gradient, and returns the gradient at its inputs.
#[inline(always)]
fn backward_dense<S: Simd>(
    simd: S,
    table: Table,
    weights: &[f32],
    sums: &mut [f32],
    inputs: &[f32],
    outputs: &[f32],
) -> Vec<f32> {
    let (count, width) = (table.rows - 1, table.width);
    let (sums, biases) = sums.split_at_mut(count * width);
    outputs.chunks_exact(width).for_each(|outputs| add_scaled(biases, 1.0, outputs));
    add_product(simd, sums, Strided::new(inputs, count).transposed(), outputs, width);
    let (mut passed, columns) = (vec![0.0; inputs.len()], transpose(&weights[..sums.len()], width));
    add_product(simd, &mut passed, Strided::new(outputs, width), &columns, count);
    passed
}

#[cfg(test)]
mod tests {
    use folkplay_core::Rng;

    use super::*;
    use crate::train::gradient_error;

    /// Checks the gradient of half the squared outputs, at the inputs too, and returns the outputs.
    fn check(layers: &[Layer], shape: &[usize], is_small_head: bool) -> Vec<f32> {
        let (mut layout, mut rng) = (Layout::default(), Rng::new(1));
        let inputs = layout.add(1, shape.iter().product(), StepOptions::DEFAULT);
        let stack = Sequential {
            is_small_head,
            ..Sequential::new(&mut layout, layers, StepOptions::DEFAULT)
        };
        let parameters: Vec<_> =
            (0..layout.parameters()).map(|_| rng.fraction() as f32 - 0.5).collect();
        let error = gradient_error(&layout, parameters.clone(), |parameters, gradient| {
            let pass = stack.forward(parameters, parameters[inputs.range()].into(), shape);
            let outputs = pass.outputs.clone();
            let passed = pass.backward(outputs.clone(), gradient);
            add_scaled(gradient.table(inputs), 1.0, &passed);
            outputs.iter().map(|&it| f64::from(it).powi(2) / 2.0).sum()
        });
        assert!(error < 0.02, "{error}");
        stack.forward(&parameters, parameters[inputs.range()].into(), shape).outputs
    }

    #[test]
    fn a_small_head_and_the_library_pass_the_gradient_check_and_agree() {
        let layers =
            [Layer::Dense { inputs: 9, outputs: 70 }, Layer::Dense { inputs: 70, outputs: 3 }];
        let [own, library] =
            [true, false].map(|is_small_head| check(&layers, &[4, 9], is_small_head));
        assert!(own.len() == 12 && own.iter().zip(library).all(|(a, b)| (a - b).abs() < 1e-4));
    }

    #[test]
    fn convolutions_pass_the_gradient_check() {
        let layers = [
            Layer::Convolution { inputs: 2, outputs: 3, groups: 1 },
            Layer::Convolution { inputs: 3, outputs: 3, groups: 3 },
            Layer::Dense { inputs: 3 * 4 * 5, outputs: 2 },
        ];
        assert_eq!(check(&layers, &[2, 2, 4, 5], false).len(), 4);
    }
}
