//! Back-propagation, and Adam's steps up the gradient.

use folkplay_core::Rng;

use crate::players::inference::inputs::Inputs;
use crate::players::inference::network::{Activity, Network, OUTPUTS, active, add_scaled};

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.998;
/// Keeps the steps small where there is hardly any gradient.
const DAMPING: f32 = 1e-3;
/// Keeps noise from piling up in the weights of rare inputs.
const WEIGHT_DECAY: f32 = 0.03;

/// A network that has no preferences yet.
pub fn ignorant(seats: usize, rng: &mut Rng) -> Network {
    let mut network = Network::zeroed(seats);
    for (layer, spread) in network.layers_mut().into_iter().zip([0.15, 0.3, 0.05]) {
        layer.fill_with(|| spread * (2.0 * rng.fraction() as f32 - 1.0));
    }
    network
}

pub struct Learner {
    pub network: Network,
    gradient: Network,
    mean: Network,
    square: Network,
    /// The share of `square` that is still the zeros that it started from.
    unfilled: f32,
}

impl Learner {
    pub fn new(network: Network, seats: usize) -> Self {
        let [gradient, mean, square] = [(); 3].map(|()| Network::zeroed(seats));
        Self { network, gradient, mean, square, unfilled: 1.0 }
    }

    /// Notes that the outputs for these inputs should move by `wish`.
    pub fn add(&mut self, inputs: &Inputs, activity: &Activity, wish: &[f32; OUTPUTS]) {
        let Self { network, gradient, .. } = self;
        let wish = pass_back(&activity.second, &network.outputs, &mut gradient.outputs, wish);
        let wish = pass_back(&activity.first, &network.second, &mut gradient.second, &wish);
        for &input in &inputs.on {
            add_scaled(&mut gradient.first[usize::from(input)], 1.0, &wish);
        }
    }

    /// Moves the weights by what has been noted since the last step.
    pub fn step(&mut self, rate: f32) {
        self.unfilled *= SQUARE_DECAY;
        let filled = 1.0 - self.unfilled;
        let moments = self.mean.layers_mut().into_iter().zip(self.square.layers_mut());
        let layers = self.network.layers_mut().into_iter().zip(self.gradient.layers_mut());
        for ((weights, gradients), (means, squares)) in layers.zip(moments) {
            let moments = means.iter_mut().zip(squares);
            for ((weight, gradient), (mean, square)) in
                weights.iter_mut().zip(gradients).zip(moments)
            {
                // The tiny term keeps idle moments from decaying into slow subnormal numbers.
                let gradient = std::mem::take(gradient) + 1e-12;
                *mean += (1.0 - MEAN_DECAY) * (gradient - *mean);
                *square += (1.0 - SQUARE_DECAY) * (gradient * gradient - *square);
                let stride = *mean / ((*square / filled).sqrt() + DAMPING);
                *weight += rate * (stride - WEIGHT_DECAY * *weight);
            }
        }
    }
}

/// Adds to a dense layer's gradient, and returns how its inputs should move.
fn pass_back<const N: usize, const M: usize>(
    inputs: &[f32; N],
    rows: &[[f32; M]],
    gradient: &mut [[f32; M]],
    wish: &[f32; M],
) -> [f32; N] {
    add_scaled(&mut gradient[N], 1.0, wish);
    let mut passed = [0.0; N];
    for unit in active(inputs) {
        add_scaled(&mut gradient[unit], inputs[unit], wish);
        passed[unit] = rows[unit].iter().zip(wish).map(|(weight, wish)| weight * wish).sum();
    }
    passed
}
