//! The whole [evaluation](crate::players::evaluation) in floating point.
//!
//! Features are taken from the mover's side, which is the board's only symmetry.

use fearless_simd::{Level, dispatch};
use folkplay_core::Rng;
use folkplay_nn::quantised::to_bytes;
use folkplay_nn::train::{Gradient, Layout};

use super::linear::Linear;
use super::network::Network;
use crate::players::evaluation::Weights;
use crate::players::evaluation::nnue::{BUCKETS, bucket};
use crate::rules::{Fixed, Position, Variant};

/// So few samples' units stay in the cache between the two passes.
const SAMPLES_AT_ONCE: usize = 64;

/// A position in which White is to move and no capture is due, and how well it does, from 0 to 1.
pub struct Sample {
    pub position: Position,
    pub value: f32,
}

pub struct Model {
    pub layout: Layout,
    linear: Linear,
    network: Option<Network>,
}

impl Model {
    pub fn new(variant: Variant, width: usize) -> Self {
        let mut layout = Layout::default();
        let linear = Linear::new(&mut layout, variant);
        let network = (width > 0).then(|| Network::new(&mut layout, width));
        Self { layout, linear, network }
    }

    pub fn width(&self) -> usize {
        self.network.as_ref().map_or(0, |it| it.width)
    }

    /// Parameters that know only the material.
    pub fn initial(&self, rng: &mut Rng) -> Vec<f32> {
        let mut parameters = vec![0.0; self.layout.parameters()];
        self.network.iter().for_each(|network| network.initialise(&mut parameters, rng));
        parameters
    }

    /// The parameters that play as these weights do. They have this width or less.
    pub fn import(&self, weights: &Weights) -> Vec<f32> {
        let mut parameters = self.initial(&mut Rng::new(0));
        self.linear.import(&weights.patterns, &mut parameters);
        if let Some((own, network)) = self.network.as_ref().zip(weights.network.as_ref()) {
            own.import(network, &mut parameters);
        }
        parameters
    }

    pub fn quantise(&self, parameters: &[f32]) -> Vec<u8> {
        let network = self.network.iter().flat_map(|network| network.quantise(parameters));
        to_bytes(self.linear.quantise(parameters).chain(network))
    }

    /// Gives `error_of` each sample with its logit, and adds the gradient that it returns.
    pub fn learn<V: Fixed>(
        &self,
        parameters: &[f32],
        samples: &[Sample],
        error_of: impl FnMut(&Sample, f32) -> f32,
        gradient: &mut Gradient,
    ) {
        dispatch!(Level::new(), _ => self.learn_inline::<V>(parameters, samples, error_of, gradient));
    }

    #[inline(always)]
    fn learn_inline<V: Fixed>(
        &self,
        parameters: &[f32],
        samples: &[Sample],
        mut error_of: impl FnMut(&Sample, f32) -> f32,
        gradient: &mut Gradient,
    ) {
        let mut linear = self.linear.pass(parameters);
        let mut learn = |sample: &Sample, of_network: f32| {
            linear.learn::<V>(&sample.position, |logit| error_of(sample, logit + of_network))
        };
        if let Some(network) = &self.network {
            let mut pass = network.pass(parameters);
            for head in 0..BUCKETS {
                let is_own = |it: &&Sample| bucket::<V>(&it.position) == head;
                for samples in
                    samples.iter().filter(is_own).collect::<Vec<_>>().chunks(SAMPLES_AT_ONCE)
                {
                    let positions = samples.iter().map(|sample| &sample.position);
                    pass.learn(
                        head,
                        positions,
                        |index, logit| learn(samples[index], logit),
                        gradient,
                    );
                }
            }
            pass.finish(gradient);
        } else {
            samples.iter().for_each(|sample| _ = learn(sample, 0.0));
        }
        linear.finish(gradient);
    }
}
