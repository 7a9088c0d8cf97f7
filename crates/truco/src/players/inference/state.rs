//! A hand in play, with the features of its public actions, which are updated incrementally.

use std::cmp::Ordering;

use arrayvec::ArrayVec;
use folkplay_core::{Seat, Side};

use super::buckets::{BUCKETS, Buckets};
use super::stakes::Stakes;
use crate::players::equity::EquityTable;
use crate::rules::{Action, Hand, Phase, side_of};

/// What stays the same throughout a hand.
pub struct HandContext {
    pub buckets: Buckets,
    pub stakes: Stakes,
}

impl HandContext {
    pub fn new(hand: &Hand, equity: &EquityTable) -> Self {
        Self { buckets: Buckets::new(hand), stakes: Stakes::new(hand, equity) }
    }
}

/// How the trick under way stands for a side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TrickStatus {
    Ahead,
    Tied,
    Behind,
    Open,
}

/// What a card did in the first or second trick. Each has a feature for every bucket.
#[derive(Clone, Copy)]
enum CardEffect {
    FirstTaken,
    FirstTied,
    FirstLeftToPartner,
    FirstThrown,
    /// Bucketed by the card that it did not beat, as is `SecondConceded`.
    FirstConceded,
    SecondTaken,
    SecondThrown,
    SecondConceded,
}

const CARD_FEATURES: usize = (CardEffect::SecondConceded as usize + 1) * BUCKETS;
const HIDE_FEATURE: usize = CARD_FEATURES;
/// By trick, by whether the stake had been raised, and by what was said.
const BET_FEATURES: usize = 3 * 2 * 4;
/// The features that one seat's actions can set.
pub const ACTION_FEATURES: usize = CARD_FEATURES + 1 + BET_FEATURES;

#[derive(Clone)]
pub struct HandState<'a> {
    pub hand: Hand,
    pub context: &'a HandContext,
    /// Whether partners in their mão de 11 use what they saw of each other's cards.
    pub shares_cards: bool,
    /// A bit for each card played face up.
    pub shown: u64,
    /// The seat and index of each action feature so far.
    pub action_features: ArrayVec<(Seat, u8), 32>,
    /// By side: the strength of its best card in the trick under way.
    best: [Option<u8>; 2],
}

impl<'a> HandState<'a> {
    /// The state of a hand that has just been dealt.
    pub fn new(hand: Hand, context: &'a HandContext) -> Self {
        let action_features = ArrayVec::new();
        Self { hand, context, shares_cards: true, shown: 0, action_features, best: [None; 2] }
    }

    /// The strength to beat in the trick under way.
    pub fn top(&self) -> Option<u8> {
        self.best[0].max(self.best[1])
    }

    pub fn standing(&self, side: Side) -> TrickStatus {
        match self.best[side.index()].cmp(&self.best[side.other().index()]) {
            Ordering::Greater => TrickStatus::Ahead,
            Ordering::Less => TrickStatus::Behind,
            Ordering::Equal if self.top().is_some() => TrickStatus::Tied,
            Ordering::Equal => TrickStatus::Open,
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
        match action {
            Action::Raise => self.record_bet(seat, is_answer.into()),
            Action::Accept => self.record_bet(seat, 2),
            Action::Fold => self.record_bet(seat, 3),
            // A last card leaves nothing to infer.
            _ if trick == 2 => {}
            _ => self.record_card(seat, strength),
        }
        self.shown |= face_up.map_or(0, |card| card.bit());
        let best = &mut self.best[side_of(seat).index()];
        *best = strength.max(*best);
        self.hand.act(seat, action);
        if self.hand.tricks.len() > trick {
            self.best = [None; 2];
        }
    }

    /// A seat's match equity, if all who are due fold.
    pub fn value_of_folding(&self, own: Seat) -> f32 {
        let mut hand = self.hand.clone();
        self.hand.due().into_iter().for_each(|seat| hand.act(seat, Action::Fold));
        self.context.stakes.value(&hand, side_of(own))
    }

    fn record_bet(&mut self, seat: Seat, said: usize) {
        let betting = 2 * self.hand.tricks.len() + self.hand.raises().min(1);
        self.record(seat, HIDE_FEATURE + 1 + 4 * betting + said);
    }

    fn record_card(&mut self, seat: Seat, strength: Option<u8>) {
        let bucket = self.context.buckets.having_seen(0);
        let feature =
            |effect: CardEffect, strength: u8| effect as usize * BUCKETS + bucket(strength);
        let (is_first, top) = (self.hand.tricks.is_empty(), self.top());
        let is_ahead = self.standing(side_of(seat)) == TrickStatus::Ahead;
        let effect = match strength.cmp(&top) {
            Ordering::Greater if is_first => CardEffect::FirstTaken,
            _ if is_first && is_ahead => CardEffect::FirstLeftToPartner,
            Ordering::Equal if is_first => CardEffect::FirstTied,
            Ordering::Less if is_first => CardEffect::FirstThrown,
            Ordering::Less => CardEffect::SecondThrown,
            _ => CardEffect::SecondTaken,
        };
        self.record(seat, strength.map_or(HIDE_FEATURE, |strength| feature(effect, strength)));
        if let Some(top) = top.filter(|_| strength < top && !is_ahead) {
            let effect =
                if is_first { CardEffect::FirstConceded } else { CardEffect::SecondConceded };
            self.record(seat, feature(effect, top));
        }
    }

    fn record(&mut self, seat: Seat, feature: usize) {
        debug_assert!(feature < ACTION_FEATURES);
        self.action_features.push((seat, feature as u8));
    }
}
