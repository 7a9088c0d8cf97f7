//! What makes `level1` to `level7`: fewer samples than `master` takes, and a distorted policy.

use folkplay_core::Rng;
use folkplay_search::levels::{self, sample_noise};

use super::rollouts::Priors;
use crate::Cards;

#[derive(Clone, Copy)]
pub struct Level {
    /// How many determinizations it rolls out.
    pub samples: u64,
    /// `None` if it infers the hidden cards, as `master` does.
    pub handicap: Option<Handicap>,
}

#[derive(Clone, Copy)]
pub struct Handicap {
    /// From 0 to 1: the weight of the policy network's logits against a novice's fixed ones.
    skill: f64,
    /// The scale of the noise on its aggression, which is drawn once a hand.
    noise: f64,
    /// Subtracted from the logit of a raise.
    timidity: f64,
    /// Whether it forgets the earlier tricks' cards, and what the others' bets gave away.
    pub forgets: bool,
}

const fn weakened(samples: u64, skill: f64, noise: f64, timidity: f64, forgets: bool) -> Level {
    Level { samples, handicap: Some(Handicap { skill, noise, timidity, forgets }) }
}

pub const LEVELS: [Level; levels::COUNT] = [
    weakened(1, 0.0, 2.0, 3.0, true),
    weakened(1, 0.06, 2.5, 1.2, true),
    weakened(1, 0.15, 2.5, 0.7, true),
    weakened(2, 0.22, 2.5, 0.0, true),
    weakened(3, 0.38, 2.5, 0.0, true),
    weakened(4, 0.5, 2.0, 0.0, false),
    Level { samples: 100, handicap: None },
];

/// How fast the logit of a fold falls as the chance of winning rises.
const FOLD_SLOPE: f64 = 10.0;
/// The share of the noise that applies to folds: enough to tip a close hand, and not a fair one.
const FOLD_NOISE: f64 = 0.3;
/// A beginner plays on unless its chance to win the hand is below about this.
pub const HOPELESS: f64 = 0.1;

/// How a beginner takes to an action.
pub enum Habit {
    /// It spends the best card at once.
    BestCard,
    /// It seldom thinks of hiding a card.
    Hide,
    /// A raise or a call, with its logit before the mood.
    Bet(f64),
    /// With how far its chance of winning is below what it wants for playing on.
    Fold(f64),
    Other,
}

impl Handicap {
    /// Applies it to the priors. The seat's cards and the score seed its mood, which so lasts for
    /// the hand.
    pub fn distort<A: Copy>(
        &self,
        mut priors: Priors<A>,
        (dealt, score): (Cards, [u8; 2]),
        habit: impl Fn(A) -> Habit,
    ) -> Priors<A> {
        let seed = dealt.0 << 16 | u64::from(u16::from_le_bytes(score));
        let aggression = self.noise * sample_noise(&mut Rng::new(seed));
        for (action, prior) in priors.iter_mut().filter(|(_, prior)| *prior > 0.0) {
            let (novice_logit, bias) = match habit(*action) {
                Habit::BestCard => (0.7, 0.0),
                Habit::Hide => (-2.0, 0.0),
                Habit::Bet(logit) => (logit, aggression - self.timidity),
                Habit::Fold(shortfall) => (FOLD_SLOPE * shortfall, -FOLD_NOISE * aggression),
                Habit::Other => (0.0, 0.0),
            };
            let logit = self.skill * libm::log(*prior) + (1.0 - self.skill) * novice_logit;
            *prior = libm::exp(logit + bias);
        }
        super::rollouts::normalised(priors)
    }
}
