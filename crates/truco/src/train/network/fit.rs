//! Backpropagation and gradient ascent by Adam (Kingma and Ba, 2015).

use folkplay_core::Rng;

use crate::players::inference::features::Features;
use crate::players::inference::network::{Activations, OUTPUTS, Weights, active, add_scaled};

const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.998;
/// Keeps the steps small where there is hardly any gradient.
const EPSILON: f32 = 1e-3;
/// Decoupled weight decay, as in AdamW. It keeps noise from piling up for rare features.
const WEIGHT_DECAY: f32 = 0.03;

/// Small, uniformly random weights.
pub fn initial_weights(seats: usize, rng: &mut Rng) -> Weights {
    let mut weights = Weights::zeroed(seats);
    for (layer, spread) in weights.layers_mut().into_iter().zip([0.15, 0.3, 0.05]) {
        layer.fill_with(|| spread * (2.0 * rng.fraction() as f32 - 1.0));
    }
    weights
}

pub struct Adam {
    pub weights: Weights,
    gradient: Weights,
    mean: Weights,
    square: Weights,
    /// `BETA_2` to the number of steps, for the bias correction of `square`.
    beta_2_power: f32,
}

impl Adam {
    pub fn new(weights: Weights, seats: usize) -> Self {
        let [gradient, mean, square] = [(); 3].map(|()| Weights::zeroed(seats));
        Self { weights, gradient, mean, square, beta_2_power: 1.0 }
    }

    /// Adds one sample's gradient. `delta` is the objective's gradient at the outputs.
    pub fn accumulate(&mut self, features: &Features, units: &Activations, delta: &[f32; OUTPUTS]) {
        let Self { weights, gradient, .. } = self;
        let delta = backward(&units.hidden_2, &weights.outputs, &mut gradient.outputs, delta);
        let delta = backward(&units.hidden_1, &weights.hidden_2, &mut gradient.hidden_2, &delta);
        for &input in &features.active {
            add_scaled(&mut gradient.hidden_1[usize::from(input)], 1.0, &delta);
        }
    }

    /// Applies and clears the gradient that has accumulated since the last step.
    pub fn step(&mut self, rate: f32) {
        self.beta_2_power *= BETA_2;
        let correction = 1.0 - self.beta_2_power;
        let moments = self.mean.layers_mut().into_iter().zip(self.square.layers_mut());
        let layers = self.weights.layers_mut().into_iter().zip(self.gradient.layers_mut());
        for ((layer, gradients), (means, squares)) in layers.zip(moments) {
            let moments = means.iter_mut().zip(squares);
            for ((weight, gradient), (mean, square)) in layer.iter_mut().zip(gradients).zip(moments)
            {
                // The tiny term keeps idle moments from decaying into slow subnormal numbers.
                let gradient = std::mem::take(gradient) + 1e-12;
                *mean += (1.0 - BETA_1) * (gradient - *mean);
                *square += (1.0 - BETA_2) * (gradient * gradient - *square);
                let update = *mean / ((*square / correction).sqrt() + EPSILON);
                *weight += rate * (update - WEIGHT_DECAY * *weight);
            }
        }
    }
}

/// Adds to a dense layer's gradient, and returns the gradient at its inputs, through their ReLU.
fn backward<const N: usize, const M: usize>(
    inputs: &[f32; N],
    rows: &[[f32; M]],
    gradient: &mut [[f32; M]],
    delta: &[f32; M],
) -> [f32; N] {
    add_scaled(&mut gradient[N], 1.0, delta);
    let mut passed = [0.0; N];
    for unit in active(inputs) {
        add_scaled(&mut gradient[unit], inputs[unit], delta);
        passed[unit] = rows[unit].iter().zip(delta).map(|(weight, delta)| weight * delta).sum();
    }
    passed
}
