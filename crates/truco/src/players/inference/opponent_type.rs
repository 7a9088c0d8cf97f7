//! The ways in which a player might answer one yes-or-no question, and how likely each is.

use std::sync::LazyLock;

/// A seat's strength is told apart in so many steps.
const STEPS: usize = 16;
const ALWAYS: f32 = -1.0;
pub const NEVER: f32 = 2.0;
/// The strengths from which a rule of thumb says yes.
const THRESHOLDS: [f32; 9] = [ALWAYS, 0.15, 0.3, 0.45, 0.6, 0.7, 0.8, 0.9, NEVER];
/// A rule goes from no to yes over this much strength: nobody judges a hand exactly.
const BLUR: f32 = 0.3;
/// How much of the time a style follows its rule, and not sound play.
const SHARES: [f32; 3] = [0.3, 0.65, 0.98];
/// Sound play comes first.
pub const TYPES: usize = 1 + SHARES.len() * (THRESHOLDS.len() + 1);

/// The chance of sound play, before anything has been seen.
const BASELINE_PRIOR: f64 = 0.95;
/// The chance that a player changes its style between two hands.
const SWITCH_RATE: f64 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpponentType {
    /// How much of the time it plays soundly.
    baseline: f32,
    /// By strength: how much of the time it says yes regardless.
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

    /// For a share of the time it says yes from some strength up, or with none by the toss of a coin.
    pub fn rule(share: f32, threshold: Option<f32>) -> Self {
        let rule = |step: usize| {
            let hand_strength = (step as f32 + 0.5) / STEPS as f32;
            threshold.map_or(0.5, |from| (0.5 + (hand_strength - from) / BLUR).clamp(0.0, 1.0))
        };
        Self { baseline: 1.0 - share, yes: std::array::from_fn(|step| share * rule(step)) }
    }

    /// The chance of a yes, where that of sound play is `baseline`.
    pub fn prob_of_yes(&self, baseline: f32, hand_strength: f32) -> f32 {
        self.baseline * baseline
            + self.yes[((hand_strength * STEPS as f32) as usize).min(STEPS - 1)]
    }
}

/// What is believed about a player's style.
#[derive(Clone, Debug, PartialEq)]
pub struct TypePosterior {
    pub probs: [f64; TYPES],
    /// The styles, averaged by those chances.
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

    /// Bayes's rule, given how likely each style makes what was seen.
    pub fn update(&mut self, likelihoods: [f64; TYPES]) {
        let joint = |opponent: usize| self.probs[opponent] * likelihoods[opponent];
        let total: f64 = (0..TYPES).map(joint).sum();
        if total > 0.0 {
            let after = |it| (1.0 - SWITCH_RATE) * joint(it) / total + SWITCH_RATE * prior(it);
            *self = Self::new(std::array::from_fn(after));
        }
    }

    /// How much of the benefit of the doubt is gone, from 0 to 1.
    pub fn evidence(&self) -> f64 {
        (1.0 - self.probs[0] / BASELINE_PRIOR).max(0.0)
    }
}
