//! A way of playing, as departures from instinct on a few yes-or-no questions.

use super::decision::First;
use super::decision::Pick::{self, Accept, Fold, Hide, Middle, Raise, Strongest, Weakest};
use super::network::Leaning;
use super::style::{NEVER, Style};

/// A move answers a few of these, and a player has a style for each.
pub struct Question {
    yes: &'static [Pick],
    no: &'static [Pick],
    /// What must hold of the moment, for it to be asked.
    first: Option<First>,
    is_raised: Option<bool>,
}

const fn raises(first: First) -> Question {
    let no = &[Strongest, Middle, Weakest, Hide];
    Question { yes: &[Raise], no, first: Some(first), is_raised: Some(false) }
}

const fn stays(first: First) -> Question {
    Question { yes: &[Accept, Raise], no: &[Fold], first: Some(first), is_raised: None }
}

pub const QUESTIONS: [Question; 9] = [
    raises(First::Open),
    raises(First::Taken),
    raises(First::Missed),
    stays(First::Open),
    stays(First::Taken),
    stays(First::Missed),
    Question {
        yes: &[Raise],
        no: &[Accept, Strongest, Middle, Weakest, Hide],
        first: None,
        is_raised: Some(true),
    },
    Question { yes: &[Hide], no: &[Strongest, Middle, Weakest], first: None, is_raised: None },
    Question { yes: &[Strongest], no: &[Middle, Weakest], first: None, is_raised: None },
];
/// So many of the questions are about betting.
pub const BETS: usize = 7;
/// Added to the chance of every answer, so that one oddity does not rule out a style.
const SLIP: f32 = 0.02;

impl Question {
    /// The odds of a yes and of a no, if both are on offer.
    fn odds(&self, leaning: &Leaning) -> Option<(f32, f32)> {
        let sum = |picks: &[Pick]| picks.iter().map(|&pick| leaning.odds[pick as usize]).sum();
        let is_asked = self.first.is_none_or(|first| first == leaning.moment.first)
            && self.is_raised.is_none_or(|is_raised| is_raised == leaning.moment.is_raised);
        let odds = is_asked.then(|| (sum(self.yes), sum(self.no)));
        odds.filter(|&(yes, no)| yes > 0.0 && no > 0.0)
    }

    /// How likely a style is to answer as `pick` did, if it answered this question.
    pub fn likelihood(&self, sound: &Leaning, pick: Pick) -> Option<impl Fn(&Style) -> f64> {
        let is_yes = self.yes.contains(&pick);
        let (yes, no) = self.odds(sound).filter(|_| is_yes || self.no.contains(&pick))?;
        Some(move |style: &Style| {
            let yes = style.says_yes(yes / (yes + no), sound.strength);
            f64::from(SLIP + if is_yes { yes } else { 1.0 - yes })
        })
    }
}

/// A style for each question.
pub struct Manner(pub(super) [Style; QUESTIONS.len()]);

impl Manner {
    /// What to expect of strangers. Pairs are slow to raise in the first trick but quick to accept
    /// there, hold on to a hand that they lead, seldom raise again or hide, and spare their best card.
    pub fn usual(seats: usize) -> Self {
        if seats == 2 {
            return Self([Style::SOUND; _]);
        }
        let [seldom, less] = [0.65, 0.3].map(|share| Style::rule(share, Some(NEVER)));
        let [readily, more] = [0.65, 0.3].map(|share| Style::rule(share, Some(0.15)));
        let sound = Style::SOUND;
        Self([seldom, sound, sound, readily, more, sound, seldom, seldom, less])
    }

    /// What such a player would do in place of sound play.
    pub(super) fn bend(&self, mut leaning: Leaning) -> Leaning {
        for (question, style) in QUESTIONS.iter().zip(&self.0) {
            let Some((yes, no)) = question.odds(&leaning) else { continue };
            let chance = style.says_yes(yes / (yes + no), leaning.strength).min(1.0);
            for (picks, factor) in
                [(question.yes, chance / yes), (question.no, (1.0 - chance) / no)]
            {
                picks.iter().for_each(|&pick| leaning.odds[pick as usize] *= factor * (yes + no));
            }
        }
        leaning
    }
}
