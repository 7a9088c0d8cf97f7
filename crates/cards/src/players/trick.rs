//! The play of the cards, as a network is told of it.

use std::cmp::{Ordering, Reverse};

use arrayvec::ArrayVec;
use folkplay_core::{Seat, Side};

use super::buckets::BUCKETS;
use super::features::Features;
use crate::{Card, side_of};

/// Up to three cards with their strengths, strongest first.
pub type Held = ArrayVec<(u8, Card), 3>;

#[inline]
pub fn strongest_first(cards: impl Iterator<Item = (u8, Card)>) -> Held {
    let mut held: Held = cards.collect();
    held.sort_unstable_by_key(|&(strength, _)| Reverse(strength));
    held
}

/// The strongest, the middle and the weakest card. Of cards that are equally strong, only one is given.
#[inline]
pub fn choices(held: &Held) -> [Option<Card>; 3] {
    let (Some(&(high, strongest)), Some(&(low, weakest))) = (held.first(), held.last()) else {
        return [None; 3];
    };
    let (between, middle) = held[held.len() / 2];
    let is_between = low < between && between < high;
    [Some(strongest), is_between.then_some(middle), (low < high).then_some(weakest)]
}

/// Which of those a card is as strong as. One that is not held counts as the strongest.
pub fn choice_of(held: &Held, card: Option<Card>) -> usize {
    let strength = |held: Option<&(u8, Card)>| held.map(|&(strength, _)| strength);
    match strength(held.iter().find(|held| Some(held.1) == card)) {
        played if played.is_none() || played == strength(held.first()) => 0,
        played if played == strength(held.last()) => 2,
        _ => 1,
    }
}

/// How the finished tricks went for a side, with its bound. In an undecided hand, the first trick
/// tells how the second went.
#[inline]
pub fn results(tricks: &[Option<Seat>], side: Side) -> (usize, usize) {
    let code = |first: &Option<Seat>| first.map_or(0, |it| if side_of(it) == side { 1 } else { 2 });
    (tricks.first().map_or(0, |first| 3 * tricks.len() - code(first)), 7)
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

const HIDE_FEATURE: usize = (CardEffect::SecondConceded as usize + 1) * BUCKETS;
/// The features that a seat's cards can set.
pub const CARD_FEATURES: usize = HIDE_FEATURE + 1;
/// Those that its raises and answers can: by trick, by whether the stake had been raised, and by
/// what was said.
pub const BET_FEATURES: usize = 3 * 2 * 4;

#[derive(Clone, Copy)]
pub enum Bet {
    Raise,
    RaiseBack,
    Accept,
    Fold,
}

impl Bet {
    /// Its feature, which comes after those of cards.
    #[inline]
    pub fn feature(self, tricks: usize, raises: usize) -> usize {
        CARD_FEATURES + 4 * (2 * tricks + raises.min(1)) + self as usize
    }
}

/// By side: the strength of its best card in the trick under way.
#[derive(Clone, Copy, Default)]
pub struct Trick([Option<u8>; 2]);

impl Trick {
    /// The strength to beat.
    #[inline]
    pub fn top(self) -> Option<u8> {
        self.0[0].max(self.0[1])
    }

    #[inline]
    pub fn standing(self, side: Side) -> TrickStatus {
        match self.0[side.index()].cmp(&self.0[side.other().index()]) {
            Ordering::Greater => TrickStatus::Ahead,
            Ordering::Less => TrickStatus::Behind,
            Ordering::Equal if self.top().is_some() => TrickStatus::Tied,
            Ordering::Equal => TrickStatus::Open,
        }
    }

    #[inline]
    pub fn add(&mut self, side: Side, strength: Option<u8>) {
        self.0[side.index()] = strength.max(self.0[side.index()]);
    }

    /// Gives `record` the features of a card that is about to be played in the first trick or the
    /// second. One that is face down has no strength.
    #[inline]
    pub fn card_features(
        self,
        (side, strength): (Side, Option<u8>),
        is_first: bool,
        bucket: impl Fn(u8) -> usize,
        mut record: impl FnMut(usize),
    ) {
        let feature =
            |effect: CardEffect, strength: u8| effect as usize * BUCKETS + bucket(strength);
        let (top, is_ahead) = (self.top(), self.standing(side) == TrickStatus::Ahead);
        let effect = match strength.cmp(&top) {
            Ordering::Greater if is_first => CardEffect::FirstTaken,
            _ if is_first && is_ahead => CardEffect::FirstLeftToPartner,
            Ordering::Equal if is_first => CardEffect::FirstTied,
            Ordering::Less if is_first => CardEffect::FirstThrown,
            Ordering::Less => CardEffect::SecondThrown,
            _ => CardEffect::SecondTaken,
        };
        record(strength.map_or(HIDE_FEATURE, |strength| feature(effect, strength)));
        if let Some(top) = top.filter(|_| strength < top && !is_ahead) {
            let effect =
                if is_first { CardEffect::FirstConceded } else { CardEffect::SecondConceded };
            record(feature(effect, top));
        }
    }

    /// Adds the card to beat, and each of these hands against it. The first hand's cards have
    /// features for each trick, and the others' share theirs.
    #[inline(always)]
    pub fn add_cards(
        self,
        features: &mut Features,
        (side, trick): (Side, usize),
        hands: &[&Held],
        bucket: impl Fn(u8) -> usize,
    ) {
        let (top, standing) =
            (self.top(), (self.standing(side) as usize, TrickStatus::Open as usize));
        features.add_if(top.is_some(), [standing, (top.map_or(0, &bucket), BUCKETS)]);
        for (cards, tricks) in hands.iter().zip([3, 1]) {
            let is_yet_to_play = cards.len() + trick == 3;
            for index in 0..3 {
                let strength = cards.get(index).map(|&(strength, _)| strength);
                let bucketed = (strength.map_or(0, &bucket), BUCKETS);
                let against_top = ((strength.cmp(&top) as isize + 1) as usize, 3);
                let contends = strength.is_some() && top.is_some() && is_yet_to_play;
                features.add_if(strength.is_some(), [(trick % tricks, tricks), bucketed]);
                features.add_if(contends, [standing, against_top]);
            }
        }
    }
}
