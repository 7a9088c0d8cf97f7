//! A hand in play, with the features of its public actions, which are updated incrementally.

use arrayvec::ArrayVec;
use folkplay_cards::players::buckets::Buckets;
use folkplay_cards::players::trick::{BET_FEATURES, Bet, CARD_FEATURES, Trick};
use folkplay_core::Seat;

use super::stakes::Stakes;
use crate::players::equity::LearnedEquity;
use crate::rules::{Action, Hand, Phase, side_of};

/// What stays the same throughout a hand.
pub struct HandContext {
    pub buckets: Buckets,
    pub stakes: Stakes,
}

impl HandContext {
    pub fn new(hand: &Hand, equity: LearnedEquity<'_>) -> Self {
        let deck = hand.rules.mode.deck().filter(|&card| Some(card) != hand.vira).collect();
        let buckets = Buckets::new(deck, |card| card.strength(hand.manilhas));
        Self { buckets, stakes: Stakes::new(hand, equity) }
    }
}

/// The features that one seat's actions can set.
pub const ACTION_FEATURES: usize = CARD_FEATURES + BET_FEATURES;

#[derive(Clone)]
pub struct HandState<'a> {
    pub hand: Hand,
    pub context: &'a HandContext,
    /// Whether partners in their mão de 11 use what they saw of each other's cards.
    pub shares_cards: bool,
    /// By side: whether its partners have told each other of their best cards.
    pub signals: [bool; 2],
    /// A bit for each card played face up.
    pub shown: u64,
    /// The seat and index of each action feature so far.
    pub action_features: ArrayVec<(Seat, u8), 48>,
    pub trick: Trick,
}

impl<'a> HandState<'a> {
    /// The state of a hand that has just been dealt.
    pub fn new(hand: Hand, context: &'a HandContext) -> Self {
        let action_features = ArrayVec::new();
        Self {
            hand,
            context,
            shares_cards: true,
            signals: [false; 2],
            shown: 0,
            action_features,
            trick: Trick::default(),
        }
    }

    pub fn act(&mut self, seat: Seat, action: Action) {
        let trick = self.hand.tricks.len();
        let is_answer = self.hand.phase != Phase::Playing;
        let face_up = match action {
            Action::Play(card) => Some(card),
            Action::PlayPlace(place) => self.hand.holdings[seat.index()][usize::from(place)],
            _ => None,
        };
        let strength = face_up.map(|card| card.strength(self.hand.manilhas));
        let mut record = |feature: usize| self.action_features.push((seat, feature as u8));
        let mut bet = |bet: Bet| record(bet.feature(trick, self.hand.raises()));
        match action {
            Action::Raise => bet(if is_answer { Bet::RaiseBack } else { Bet::Raise }),
            Action::Accept => bet(Bet::Accept),
            Action::Fold => bet(Bet::Fold),
            // A last card leaves nothing to infer.
            _ if trick == 2 => {}
            _ => {
                let bucket = self.context.buckets.having_seen(0);
                self.trick.card_features((side_of(seat), strength), trick == 0, bucket, record);
            }
        }
        self.shown |= face_up.map_or(0, |card| card.bit());
        self.trick.add(side_of(seat), strength);
        self.hand.act(seat, action);
        if self.hand.tricks.len() > trick {
            self.trick = Trick::default();
        }
    }

    /// A seat's match equity, if all who are due fold.
    pub fn value_of_folding(&self, own: Seat) -> f32 {
        let mut hand = self.hand.clone();
        self.hand.due().into_iter().for_each(|seat| hand.act(seat, Action::Fold));
        self.context.stakes.value(&hand, side_of(own))
    }
}
