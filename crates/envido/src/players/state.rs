//! A hand in play, with the features of its public actions, which are updated incrementally.

use arrayvec::ArrayVec;
use folkplay_cards::players::buckets::Buckets;
use folkplay_cards::players::trick::{BET_FEATURES, Bet, CARD_FEATURES, Trick};
use folkplay_cards::side_of;
use folkplay_core::{Seat, Side};

use super::equity::EquityTable;
use crate::rules::{Action, Call, Hand, Phase};

/// Each call as an opening and as an answer, and then those of [`Other`].
const CONTEST_FEATURES: usize = CARD_FEATURES + BET_FEATURES;
/// The features that one seat's actions can set.
pub const ACTION_FEATURES: usize = CONTEST_FEATURES + 2 * Call::COUNT + 4;
/// The least equity that a mistake is scaled to. A falta would dwarf the swing of a decided match.
const MIN_SWING: f32 = 0.05;

enum Other {
    Accepted,
    Refused,
    /// It could have opened the envido, and did not.
    Passed,
    Left,
}

/// What stays the same throughout a hand.
pub struct HandContext<'a> {
    pub buckets: Buckets,
    pub equity: &'a EquityTable,
}

impl<'a> HandContext<'a> {
    pub fn new(hand: &Hand, equity: &'a EquityTable) -> Self {
        let deck = hand.rules.deck() - hand.ranking.muestra.into_iter().collect();
        Self { buckets: Buckets::new(deck, |card| hand.ranking.strength(card)), equity }
    }
}

#[derive(Clone)]
pub struct HandState<'a> {
    pub hand: Hand,
    pub context: &'a HandContext<'a>,
    pub trick: Trick,
    /// The seat and index of each action feature so far.
    pub action_features: ArrayVec<(Seat, u8), 80>,
}

impl<'a> HandState<'a> {
    /// The state of a hand that has just begun.
    pub fn new(hand: Hand, context: &'a HandContext<'a>) -> Self {
        Self { hand, context, trick: Trick::default(), action_features: ArrayVec::new() }
    }

    pub fn act(&mut self, seat: Seat, action: Action) {
        let (hand, side, trick) = (&self.hand, side_of(seat), self.hand.tricks.len());
        let mut record = |feature: usize| self.action_features.push((seat, feature as u8));
        let bet = |bet: Bet| bet.feature(trick, usize::from(hand.stake) - 1);
        let other = |other: Other| CONTEST_FEATURES + 2 * Call::COUNT + other as usize;
        let is_contested = matches!(hand.phase, Phase::Contested(_));
        let call = |call: Call| CONTEST_FEATURES + 2 * call as usize + usize::from(is_contested);
        if hand.may_open(seat) && matches!(action, Action::Play(_) | Action::Raise | Action::Accept)
        {
            record(other(Other::Passed));
        }
        match action {
            Action::Raise => {
                record(bet(if hand.asker.is_some() { Bet::RaiseBack } else { Bet::Raise }))
            }
            Action::Accept if is_contested => record(other(Other::Accepted)),
            Action::Fold if is_contested => record(other(Other::Refused)),
            Action::Accept => record(bet(Bet::Accept)),
            Action::Fold => record(bet(Bet::Fold)),
            Action::Call(made) => record(call(made)),
            Action::Flor(_) => record(call(Call::Flor)),
            Action::Deck => record(other(Other::Left)),
            Action::Play(card) => {
                let strength = Some(hand.ranking.strength(card));
                // A last card leaves nothing to infer.
                if trick < 2 {
                    let bucket = self.context.buckets.having_seen(0);
                    self.trick.card_features((side, strength), trick == 0, bucket, record);
                }
                self.trick.add(side, strength);
            }
        }
        self.hand.act(seat, action);
        if self.hand.tricks.len() > trick {
            self.trick = Trick::default();
        }
    }

    /// A side's match equity, if the hand ended with these points more for it and for the other.
    #[inline]
    pub fn equity_with(&self, side: Side, [own, other]: [u8; 2]) -> f32 {
        let (hand, mut score) = (&self.hand, self.hand.score);
        score[side.index()] += own;
        score[side.other().index()] += other;
        // The next mano is on the other side.
        self.context.equity.of(side, score, hand.rules.target, hand.mano.other())
    }

    /// How often a side must win for accepting to break even. It then wins the first points, or
    /// loses the second. Refusing gives away the third.
    #[inline]
    pub fn pot_odds(&self, side: Side, [won, lost, refused]: [u8; 3]) -> f32 {
        let if_lost = self.equity_with(side, [0, lost]);
        let swing = self.equity_with(side, [won, 0]) - if_lost;
        (self.equity_with(side, [0, refused]) - if_lost) / swing.max(1e-6)
    }

    /// The equity between winning and losing the tricks after one more raise: the scale of a mistake.
    pub fn swing(&self) -> f32 {
        let (side, stake) = (side_of(self.hand.mano), self.hand.stake + 1);
        (self.equity_with(side, [stake, 0]) - self.equity_with(side, [0, stake])).max(MIN_SWING)
    }
}
