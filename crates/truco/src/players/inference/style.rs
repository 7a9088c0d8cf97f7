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
pub const STYLES: usize = 1 + SHARES.len() * (THRESHOLDS.len() + 1);

/// The chance of sound play, before anything has been seen.
const BENEFIT_OF_DOUBT: f64 = 0.95;
/// The chance that a player changes its style between two hands.
const DRIFT: f64 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// How much of the time it plays soundly.
    sound: f32,
    /// By strength: how much of the time it says yes regardless.
    yes: [f32; STEPS],
}

pub static ALL: LazyLock<[Style; STYLES]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let Some(index) = index.checked_sub(1) else { return Style::SOUND };
        Style::rule(SHARES[index % SHARES.len()], THRESHOLDS.get(index / SHARES.len()).copied())
    })
});

impl Style {
    pub const SOUND: Self = Self { sound: 1.0, yes: [0.0; STEPS] };

    /// For a share of the time it says yes from some strength up, or with none by the toss of a coin.
    pub fn rule(share: f32, threshold: Option<f32>) -> Self {
        let rule = |step: usize| {
            let strength = (step as f32 + 0.5) / STEPS as f32;
            threshold.map_or(0.5, |from| (0.5 + (strength - from) / BLUR).clamp(0.0, 1.0))
        };
        Self { sound: 1.0 - share, yes: std::array::from_fn(|step| share * rule(step)) }
    }

    /// The chance of a yes, where that of sound play is `soundly`.
    pub fn says_yes(&self, soundly: f32, strength: f32) -> f32 {
        self.sound * soundly + self.yes[((strength * STEPS as f32) as usize).min(STEPS - 1)]
    }
}

/// What is believed about a player's style.
#[derive(Clone, Debug, PartialEq)]
pub struct Impression {
    pub chances: [f64; STYLES],
    /// The styles, averaged by those chances.
    pub expected: Style,
}

fn prior(style: usize) -> f64 {
    if style == 0 { BENEFIT_OF_DOUBT } else { (1.0 - BENEFIT_OF_DOUBT) / (STYLES - 1) as f64 }
}

impl Default for Impression {
    fn default() -> Self {
        Self::new(std::array::from_fn(prior))
    }
}

impl Impression {
    pub fn new(chances: [f64; STYLES]) -> Self {
        let mut expected = Style { sound: 0.0, yes: [0.0; STEPS] };
        for (style, chance) in ALL.iter().zip(chances.map(|chance| chance as f32)) {
            expected.sound += chance * style.sound;
            expected.yes.iter_mut().zip(style.yes).for_each(|(sum, yes)| *sum += chance * yes);
        }
        Self { chances, expected }
    }

    /// Bayes's rule, given how likely each style makes what was seen.
    pub fn update(&mut self, likelihoods: [f64; STYLES]) {
        let joint = |style: usize| self.chances[style] * likelihoods[style];
        let total: f64 = (0..STYLES).map(joint).sum();
        if total > 0.0 {
            let after = |style| (1.0 - DRIFT) * joint(style) / total + DRIFT * prior(style);
            *self = Self::new(std::array::from_fn(after));
        }
    }

    /// How much of the benefit of the doubt is gone, from 0 to 1.
    pub fn suspicion(&self) -> f64 {
        (1.0 - self.chances[0] / BENEFIT_OF_DOUBT).max(0.0)
    }
}
