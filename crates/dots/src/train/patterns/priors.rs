//! The [policy network](crate::players::master::policy) in training. It imitates the visits.

use folkplay_core::Rng;
use folkplay_nn::layers::{backward_relu, relu, sparse};
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{Gradient, Layer, Layout, Sequential, StepOptions, Table};

use super::sample::Sample;
use crate::players::master::features::INPUTS;
use crate::players::master::policy::PolicyNet;

pub struct Priors {
    /// Its last row is the biases.
    inputs: Table,
    /// Its bias moves all logits alike, so the engine has none.
    output: Sequential,
}

impl Priors {
    pub fn new(layout: &mut Layout, width: usize) -> Self {
        let options =
            StepOptions { epsilon: 0.001, decay: 0.01, max_weight: 50.0, ..StepOptions::DEFAULT };
        let inputs = layout.add(INPUTS + 1, width, options);
        Self {
            inputs,
            output: Sequential::new(layout, &[Layer::Dense { inputs: width, outputs: 1 }], options),
        }
    }

    /// Where the numbers of a [`PolicyNet`] are among the parameters.
    pub fn range(&self) -> std::ops::Range<usize> {
        self.inputs.range().start..self.output.table(0).range().end - 1
    }

    pub fn network(&self, parameters: &[f32]) -> PolicyNet {
        PolicyNet(parameters[self.range()].into())
    }

    /// Small random weights, which give nearly uniform priors.
    pub fn initialise(&self, parameters: &mut [f32], rng: &mut Rng) {
        parameters[self.range()].fill_with(|| 0.2 * (rng.fraction() as f32 - 0.5));
    }

    pub fn learn(
        &self,
        parameters: &[f32],
        sample: &Sample,
        loss: &mut Loss,
        gradient: &mut Gradient,
    ) {
        let (width, count) = (self.inputs.width, sample.targets.len());
        let mut hidden = vec![0.0; count * width];
        for (inputs, hidden) in sample.inputs().zip(hidden.chunks_mut(width)) {
            sparse(hidden, &parameters[self.inputs.range()], inputs);
        }
        relu(&mut hidden);
        let pass = self.output.forward(parameters, hidden.clone(), &[count, width]);
        let mut errors = pass.outputs.clone();
        loss.add_policy(
            &mut errors,
            sample.targets.iter().copied().enumerate().filter(|it| it.1 > 0.0),
        );
        let mut passed = pass.backward(errors, gradient);
        backward_relu(&mut passed, &hidden);
        for (inputs, passed) in sample.inputs().zip(passed.chunks(width)) {
            gradient.add_sparse(self.inputs, inputs, passed);
        }
    }
}
