//! The policy network, which gives the priors: one hidden ReLU layer over a move's sparse
//! [features](super::features), and a softmax over the moves.

use super::features::INPUTS;

pub const HIDDEN: usize = 32;
pub type Layer = [f32; HIDDEN];

/// A row for each input, then the biases, then the output's weights.
#[derive(Clone, PartialEq)]
pub struct PolicyNet(pub Vec<Layer>);

impl PolicyNet {
    pub const BIASES: usize = INPUTS;
    pub const OUTPUT: usize = INPUTS + 1;
    pub const ROWS: usize = INPUTS + 2;

    #[inline]
    pub fn hidden(&self, features: &[u16]) -> Layer {
        let mut sums = self.0[Self::BIASES];
        for &feature in features {
            sums.iter_mut().zip(&self.0[usize::from(feature)]).for_each(|(sum, it)| *sum += it);
        }
        sums.map(|sum| sum.max(0.0))
    }

    /// The policy logit of a move.
    #[inline]
    pub fn logit(&self, hidden: &Layer) -> f32 {
        let mut lanes = [0.0; 8];
        for (index, (value, weight)) in hidden.iter().zip(&self.0[Self::OUTPUT]).enumerate() {
            lanes[index % 8] += value * weight;
        }
        lanes.iter().sum()
    }
}

/// Turns logits into probabilities.
pub fn softmax(logits: &mut [f32]) {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = libm::expf(*logit - highest));
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|probability| *probability /= total);
}
