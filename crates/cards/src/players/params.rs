//! The parameters of the search by rollouts. They play no part where the solver does.

use folkplay_core::tunables;

tunables! {
    pub struct Params {
        /// The factor on the logits. The entropy bonus leaves the network too random for play.
        sharpness: f64 = 2.0, 0.5..=6.0;
        /// The certain advantage, as a share of the swing, that adds 1 to an action's logit.
        temperature: f64 = 0.004, 0.0005..=0.04;
        /// Thresholding: rarer actions are mostly the network's noise, and are never played.
        min_probability: f64 = 0.02, 0.0..=0.14;
        /// The floor of a prior, so that rollouts can revive an action that the network dislikes.
        min_prior: f32 = 0.001, 0.0001..=0.02;
        /// What a belief adds to each action's likelihood, so that no mistake rules out real cards.
        belief_smoothing: f64 = 0.01, 0.001..=0.1;
    }
}
