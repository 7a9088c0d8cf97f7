//! The network in floating point.

use folkplay_core::{Error, Result, Rng, Setting};
use folkplay_lab::recipe;
use folkplay_nn::layers::{backward_relu, relu, sparse};
use folkplay_nn::quantised::{quantise, to_bytes};
use folkplay_nn::train::{Gradient, Layer, Layout, Sequential, StepOptions, Table};

use crate::players::features::Features;
use crate::players::network::{UNIT, Weights};

pub const WIDTH: Setting = recipe::width(&["64", "128"]);

pub struct Model<const OUTPUTS: usize> {
    /// The network's tables come first.
    pub layout: Layout,
    inputs: Table,
    head: Sequential,
}

impl<const OUTPUTS: usize> Model<OUTPUTS> {
    /// Weight decay keeps noise from piling up for rare features.
    pub const STEP: StepOptions =
        StepOptions { rate: 1.0, epsilon: 0.001, decay: 0.03, max_weight: 7.99 };

    pub fn new(inputs: usize, width: usize) -> Self {
        let layers = [
            Layer::Dense { inputs: width, outputs: width / 2 },
            Layer::Dense { inputs: width / 2, outputs: OUTPUTS },
        ];
        let mut layout = Layout::default();
        let inputs = layout.add(inputs, width, Self::STEP);
        let head = Sequential::new(&mut layout, &layers, Self::STEP);
        Self { layout, inputs, head }
    }

    /// The inputs and the width.
    pub fn shape(&self) -> [usize; 2] {
        [self.inputs.rows, self.inputs.width]
    }

    pub fn initial(&self, rng: &mut Rng) -> Vec<f32> {
        let mut parameters = vec![0.0; self.layout.parameters()];
        let second = 2.4 / (self.inputs.width as f32).sqrt();
        for (table, spread) in
            [(self.inputs, 0.15), (self.head.table(0), second), (self.head.table(1), 0.05)]
        {
            parameters[table.range()].fill_with(|| spread * (2.0 * rng.fraction() as f32 - 1.0));
        }
        parameters
    }

    pub fn import(&self, weights: Weights<'_, OUTPUTS>) -> Result<Vec<f32>> {
        match weights {
            Weights { width, numbers } if width == self.inputs.width => Ok(numbers.into()),
            Weights { width, .. } => {
                Err(Error::usage(format!("its width is {width}, not {}", self.inputs.width)))
            }
        }
    }

    pub fn quantise(&self, parameters: &[f32]) -> Vec<u8> {
        to_bytes(parameters.iter().map(|&weight| quantise(weight, UNIT)))
    }

    /// The network that these parameters are now.
    pub fn weights<'a>(&self, parameters: &'a [f32]) -> Weights<'a, OUTPUTS> {
        let numbers = parameters[..self.head.table(1).range().end].into();
        Weights { width: self.inputs.width, numbers }
    }

    /// Backpropagates the gradient that `at_outputs` gives for each decision's outputs.
    pub fn backpropagate(
        &self,
        parameters: &[f32],
        inputs: &[Features],
        gradient: &mut Gradient,
        mut at_outputs: impl FnMut(usize, &[f32; OUTPUTS]) -> [f32; OUTPUTS],
    ) {
        let (width, mut hidden) = (self.inputs.width, vec![0.0; inputs.len() * self.inputs.width]);
        for (features, hidden) in inputs.iter().zip(hidden.chunks_mut(width)) {
            sparse(hidden, &parameters[self.inputs.range()], &features.active);
        }
        relu(&mut hidden);
        let pass = self.head.forward(parameters, hidden.clone(), &[inputs.len(), width]);
        let outputs = pass.outputs.as_chunks().0.iter().enumerate();
        let errors = outputs.flat_map(|(index, outputs)| at_outputs(index, outputs)).collect();
        let mut passed = pass.backward(errors, gradient);
        backward_relu(&mut passed, &hidden);
        for (features, passed) in inputs.iter().zip(passed.chunks(width)) {
            gradient.add_sparse(self.inputs, &features.active, passed);
        }
    }
}

#[cfg(test)]
mod tests {
    use folkplay_nn::train::gradient_error;

    use super::*;
    use crate::players::network::{describe, read_numbers};

    /// The wider network is differentiated by the library, and has more units than a word has bits.
    #[test]
    fn the_network_passes_the_gradient_check_and_the_engine_agrees_with_it() {
        for width in [64, 301] {
            let model = Model::<8>::new(900, width);
            let (mut rng, mut inputs) = (Rng::new(1), [(); 3].map(|()| Features::default()));
            for features in &mut inputs {
                features.active.extend((0..20).map(|_| rng.below(900) as u16));
            }
            let (parameters, description) =
                (model.initial(&mut rng), describe("truco", 2, model.shape(), "a test"));
            let (_, numbers) = read_numbers(&description, &model.quantise(&parameters)).unwrap();
            let (engine, mut unused) = (model.weights(&numbers), Gradient::new(&model.layout));
            model.backpropagate(&parameters, &inputs, &mut unused, |index, outputs| {
                let quantised = engine.forward(&inputs[index]);
                assert!(quantised.iter().zip(outputs).all(|(a, b)| (a - b).abs() < 0.005));
                *outputs
            });
            let error = gradient_error(&model.layout, parameters, |parameters, gradient| {
                let mut loss = 0.0;
                model.backpropagate(parameters, &inputs, gradient, |_, outputs| {
                    loss += outputs.iter().map(|&it| f64::from(it).powi(2) / 2.0).sum::<f64>();
                    *outputs
                });
                loss
            });
            assert!(error < 0.05, "{width}: {error}");
        }
    }
}
