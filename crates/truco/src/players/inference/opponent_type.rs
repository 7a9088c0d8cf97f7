//! The opponent types for one tendency, and the posterior over them. The *baseline* type follows
//! the policy network. Each other type mixes it with a threshold rule on hand strength.

use std::sync::LazyLock;

use folkplay_cards::players::probability::is_distribution;

/// Hand strength is told apart in so many steps.
const STEPS: usize = 16;
const ALWAYS: f32 = -1.0;
pub const NEVER: f32 = 2.0;
/// The hand strengths from which a rule says yes.
const THRESHOLDS: [f32; 9] = [ALWAYS, 0.15, 0.3, 0.45, 0.6, 0.7, 0.8, 0.9, NEVER];
/// A rule goes from no to yes over this much strength: nobody judges a hand exactly.
const BLUR: f32 = 0.3;
/// How much of the time a type follows its rule, and not the baseline.
const SHARES: [f32; 3] = [0.3, 0.65, 0.98];
/// The baseline is type 0.
pub const TYPES: usize = 1 + SHARES.len() * (THRESHOLDS.len() + 1);

/// The prior probability of the baseline.
const BASELINE_PRIOR: f64 = 0.95;
/// The probability of a change of type between two hands (fixed share; Herbster and Warmuth, 1998).
const SWITCH_RATE: f64 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpponentType {
    /// How much of the time it follows the policy network.
    baseline: f32,
    /// By hand strength: the probability that it follows its rule and says yes.
    yes: [f32; STEPS],
}

pub static ALL: LazyLock<[OpponentType; TYPES]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let Some(index) = index.checked_sub(1) else { return OpponentType::BASELINE };
        let threshold = THRESHOLDS.get(index / SHARES.len()).copied();
        OpponentType::rule(SHARES[index % SHARES.len()], threshold)
    })
});

impl OpponentType {
    pub const BASELINE: Self = Self { baseline: 1.0, yes: [0.0; STEPS] };

    /// For `share` of the time it says yes from `threshold` up, or with none by the toss of a coin.
    pub fn rule(share: f32, threshold: Option<f32>) -> Self {
        let rule = |step: usize| {
            let hand_strength = (step as f32 + 0.5) / STEPS as f32;
            threshold.map_or(0.5, |from| (0.5 + (hand_strength - from) / BLUR).clamp(0.0, 1.0))
        };
        Self { baseline: 1.0 - share, yes: std::array::from_fn(|step| share * rule(step)) }
    }

    /// The probability of a yes, where the policy network's is `baseline`.
    pub fn prob_of_yes(&self, baseline: f32, hand_strength: f32) -> f32 {
        self.baseline * baseline
            + self.yes[((hand_strength * STEPS as f32) as usize).min(STEPS - 1)]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TypePosterior {
    pub probs: [f64; TYPES],
    /// The posterior mean of the types.
    pub expected: OpponentType,
}

fn prior(opponent: usize) -> f64 {
    if opponent == 0 { BASELINE_PRIOR } else { (1.0 - BASELINE_PRIOR) / (TYPES - 1) as f64 }
}

impl Default for TypePosterior {
    fn default() -> Self {
        Self::new(std::array::from_fn(prior))
    }
}

impl TypePosterior {
    pub fn new(probs: [f64; TYPES]) -> Self {
        let mut expected = OpponentType { baseline: 0.0, yes: [0.0; STEPS] };
        for (opponent, prob) in ALL.iter().zip(probs.map(|prob| prob as f32)) {
            expected.baseline += prob * opponent.baseline;
            expected.yes.iter_mut().zip(opponent.yes).for_each(|(sum, yes)| *sum += prob * yes);
        }
        Self { probs, expected }
    }

    /// Bayes's rule, given each type's likelihood for what was seen.
    pub fn update(&mut self, likelihoods: [f64; TYPES]) {
        let joint = |opponent: usize| self.probs[opponent] * likelihoods[opponent];
        let total: f64 = (0..TYPES).map(joint).sum();
        if total > 0.0 {
            let after = |it| (1.0 - SWITCH_RATE) * joint(it) / total + SWITCH_RATE * prior(it);
            *self = Self::new(std::array::from_fn(after));
            debug_assert!(is_distribution(self.probs));
        }
    }

    /// The share of the baseline's prior probability that it has lost, from 0 to 1.
    pub fn evidence(&self) -> f64 {
        (1.0 - self.probs[0] / BASELINE_PRIOR).max(0.0)
    }
}
