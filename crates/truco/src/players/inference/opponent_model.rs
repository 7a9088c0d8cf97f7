//! The opponent model: how a player deviates from the policy network, in a few tendencies.

use super::decision::FirstResult;
use super::decision::Slot::{self, Accept, Fold, Hide, Middle, Raise, Strongest, Weakest};
use super::network::Prediction;
use super::opponent_type::OpponentType;
use folkplay_cards::players::probability::is_distribution;

/// A yes-or-no question that an action answers, such as whether to raise in the first trick.
pub struct Tendency {
    yes: &'static [Slot],
    no: &'static [Slot],
    /// The betting context in which it applies.
    first: Option<FirstResult>,
    is_raised: Option<bool>,
}

const fn raises(first: FirstResult) -> Tendency {
    let no = &[Strongest, Middle, Weakest, Hide];
    Tendency { yes: &[Raise], no, first: Some(first), is_raised: Some(false) }
}

const fn stays(first: FirstResult) -> Tendency {
    Tendency { yes: &[Accept, Raise], no: &[Fold], first: Some(first), is_raised: None }
}

pub const TENDENCIES: [Tendency; 9] = [
    raises(FirstResult::Open),
    raises(FirstResult::Taken),
    raises(FirstResult::Missed),
    stays(FirstResult::Open),
    stays(FirstResult::Taken),
    stays(FirstResult::Missed),
    Tendency {
        yes: &[Raise],
        no: &[Accept, Strongest, Middle, Weakest, Hide],
        first: None,
        is_raised: Some(true),
    },
    Tendency { yes: &[Hide], no: &[Strongest, Middle, Weakest], first: None, is_raised: None },
    Tendency { yes: &[Strongest], no: &[Middle, Weakest], first: None, is_raised: None },
];
/// So many of the tendencies, from the start, are about betting.
pub const BETTING_TENDENCIES: usize = 7;
/// Added to the probability of every answer, so that one odd action does not rule out a type.
const SMOOTHING: f32 = 0.02;

impl Tendency {
    /// The probabilities of a yes and of a no, if both are legal.
    fn probs(&self, prediction: &Prediction) -> Option<(f32, f32)> {
        let sum = |slots: &[Slot]| slots.iter().map(|&slot| prediction.probs[slot as usize]).sum();
        let is_asked = self.first.is_none_or(|first| first == prediction.betting.first)
            && self.is_raised.is_none_or(|is_raised| is_raised == prediction.betting.is_raised);
        let probs = is_asked.then(|| (sum(self.yes), sum(self.no)));
        probs.filter(|&(yes, no)| yes > 0.0 && no > 0.0)
    }

    /// The likelihood of the action in `slot` under each type, if this tendency applies to it.
    pub fn likelihood(
        &self,
        baseline: &Prediction,
        slot: Slot,
    ) -> Option<impl Fn(&OpponentType) -> f64> {
        let is_yes = self.yes.contains(&slot);
        let (yes, no) = self.probs(baseline).filter(|_| is_yes || self.no.contains(&slot))?;
        Some(move |opponent: &OpponentType| {
            let yes = opponent.prob_of_yes(yes / (yes + no), baseline.hand_strength);
            f64::from(SMOOTHING + if is_yes { yes } else { 1.0 - yes })
        })
    }
}

/// A type for each tendency.
pub struct OpponentModel(pub(super) [OpponentType; TENDENCIES.len()]);

impl OpponentModel {
    /// Moves probability between each tendency's yes and no, as its type says.
    pub(super) fn adjust(&self, mut prediction: Prediction) -> Prediction {
        for (tendency, opponent) in TENDENCIES.iter().zip(&self.0) {
            let Some((yes, no)) = tendency.probs(&prediction) else { continue };
            let prob = opponent.prob_of_yes(yes / (yes + no), prediction.hand_strength).min(1.0);
            for (slots, factor) in [(tendency.yes, prob / yes), (tendency.no, (1.0 - prob) / no)] {
                slots.iter().for_each(|&it| prediction.probs[it as usize] *= factor * (yes + no));
            }
        }
        debug_assert!(is_distribution(prediction.probs));
        prediction
    }
}
