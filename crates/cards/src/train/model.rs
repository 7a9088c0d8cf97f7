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
    /// With this network's tables last, until more are added.
    pub layout: Layout,
    inputs: Table,
    head: Sequential,
}

impl<const OUTPUTS: usize> Model<OUTPUTS> {
    /// Weight decay keeps noise from piling up for rare features.
    pub const STEP: StepOptions =
        StepOptions { rate: 1.0, epsilon: 0.001, decay: 0.03, max_weight: 7.99 };

    pub fn new(inputs: usize, width: usize) -> Self {
        Self::after(Layout::default(), inputs, width)
    }

    /// A network whose tables follow these.
    pub fn after(mut layout: Layout, inputs: usize, width: usize) -> Self {
        let layers = [
            Layer::Dense { inputs: width, outputs: width / 2 },
            Layer::Dense { inputs: width / 2, outputs: OUTPUTS },
        ];
        let inputs = layout.add(inputs, width, Self::STEP);
        let head = Sequential::new(&mut layout, &layers, Self::STEP);
        Self { layout, inputs, head }
    }

    /// The inputs and the width.
    pub fn shape(&self) -> [usize; 2] {
        [self.inputs.rows, self.inputs.width]
    }

    fn tables(&self) -> [Table; 3] {
        [self.inputs, self.head.table(0), self.head.table(1)]
    }

    pub fn initial(&self, rng: &mut Rng) -> Vec<f32> {
        let mut parameters = vec![0.0; self.layout.parameters()];
        let second = 2.4 / (self.inputs.width as f32).sqrt();
        for (table, spread) in self.tables().into_iter().zip([0.15, second, 0.05]) {
            parameters[table.range()].fill_with(|| spread * (2.0 * rng.fraction() as f32 - 1.0));
        }
        parameters
    }

    /// A narrower network is widened (Net2Net; Chen et al., 2016). Its units ignore the new ones at
    /// first, so it plays as it did.
    pub fn import(&self, Weights { width, numbers }: Weights<'_, OUTPUTS>) -> Result<Vec<f32>> {
        let wanted = self.inputs.width;
        if width > wanted {
            return Err(Error::usage(format!("its width is {width}, which is over {wanted}")));
        }
        let (narrow, mut parameters) =
            (Self::new(self.inputs.rows, width), self.initial(&mut Rng::new(0)));
        for (from, to) in narrow.tables().into_iter().zip(self.tables()) {
            for row in 0..to.rows {
                let known = &mut parameters[to.row(row)][..from.width];
                match row < from.rows - 1 {
                    true => known.copy_from_slice(&numbers[from.row(row)]),
                    false => known.fill(0.0),
                }
            }
            // The biases are last.
            parameters[to.row(to.rows - 1)][..from.width]
                .copy_from_slice(&numbers[from.row(from.rows - 1)]);
        }
        parameters.truncate(self.head.table(1).range().end);
        Ok(parameters)
    }

    pub fn quantise(&self, parameters: &[f32]) -> Vec<u8> {
        to_bytes(parameters.iter().map(|&weight| quantise(weight, UNIT)))
    }

    /// The network that these parameters are now.
    pub fn weights<'a>(&self, parameters: &'a [f32]) -> Weights<'a, OUTPUTS> {
        let numbers = parameters[self.inputs.range().start..self.head.table(1).range().end].into();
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
        // A hand may have had only forced actions.
        if inputs.is_empty() {
            return;
        }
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

    #[test]
    fn no_decisions_make_no_gradient() {
        let model = Model::<8>::new(900, 64);
        let (parameters, mut gradient) =
            (model.initial(&mut Rng::new(1)), Gradient::new(&model.layout));
        model.backpropagate(&parameters, &[], &mut gradient, |_, _| panic!("there are no outputs"));
    }

    #[test]
    fn a_widened_network_plays_as_it_did() {
        let (narrow, wide) = (Model::<8>::new(900, 64), Model::<8>::new(900, 128));
        let (parameters, mut features) = (narrow.initial(&mut Rng::new(1)), Features::default());
        features.active.extend([0, 17, 500, 899]);
        let widened = wide.import(narrow.weights(&parameters)).unwrap();
        let outputs = narrow.weights(&parameters).forward(&features);
        let after = wide.weights(&widened).forward(&features);
        assert!(outputs.iter().zip(after).all(|(a, b)| (a - b).abs() < 1e-6), "{after:?}");
        assert!(narrow.import(wide.weights(&widened)).is_err());
    }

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
