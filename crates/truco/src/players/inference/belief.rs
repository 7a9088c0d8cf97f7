//! The belief over hidden cards, by policy-based inference (Rebstock et al., 2019).
//!
//! A seat's actions depend only on its own cards and on public information. So each seat has its
//! own range, and a sampled deal is rejected if it gives one card to two seats.

use arrayvec::ArrayVec;
use folkplay_cards::SeenSignals;
use folkplay_core::{Rng, Seat};

use super::history::HandHistory;
use super::policy::PolicyNetwork;
use super::unseen::{Completion, Unseen};
use crate::rules::{Card, Hand, Holding};

pub struct Belief<'a> {
    hand: &'a Hand,
    unseen: Unseen,
    /// By seat: the holdings that it may have been dealt, each with the cumulative weight so far.
    ranges: Vec<Vec<(f64, Holding)>>,
}

impl<'a> Belief<'a> {
    pub fn new(
        hand: &'a Hand,
        history: &HandHistory,
        seen: &SeenSignals,
        policy: PolicyNetwork,
    ) -> Self {
        let (unseen, signals) = (Unseen::new(hand), hand.signals());
        let range = |seat: Seat| {
            let mut total = 0.0;
            let weigh = |Completion { holding, mut combos }| {
                history.replay(seat, holding, |state, decision, action| {
                    let probs = policy.predict(state, decision).probs;
                    combos *= f64::from(probs[decision.slot_of(action) as usize])
                        + policy.params.belief_smoothing;
                });
                let dealt = holding.into_iter().flatten().collect();
                total += combos * f64::from(signals.likelihood(seen, seat, dealt, || 0));
                (total, holding)
            };
            unseen.completions(hand.holdings[seat.index()]).into_iter().map(weigh).collect()
        };
        Self { hand, ranges: Seat::all(hand.rules.seats()).map(range).collect(), unseen }
    }

    /// A determinization: the hand with every card known.
    pub fn sample(&self, rng: &mut Rng) -> Hand {
        let mut hand = self.hand.clone();
        while self.try_to_deal(&mut hand.holdings, rng).is_none() {}
        debug_assert!(hand.known_cards().count_ones() as usize >= 3 * hand.rules.seats());
        hand.assume_weakest_hidden();
        hand
    }

    fn try_to_deal(&self, holdings: &mut [Holding], rng: &mut Rng) -> Option<()> {
        let mut dealt = 0;
        for ((range, known), holding) in self.ranges.iter().zip(self.hand.holdings).zip(holdings) {
            let mut cards = self.draw(range, known, rng);
            for (place, known) in holding.iter_mut().zip(known) {
                *place = known.or_else(|| cards.swap_pop(rng.below(cards.len())));
            }
            let bits = holding.iter().flatten().fold(0, |bits, card| bits | card.bit());
            dealt = (dealt & bits == 0).then_some(dealt | bits)?;
        }
        Some(())
    }

    /// Cards for the gaps in one seat's holding.
    fn draw(&self, range: &[(f64, Holding)], known: Holding, rng: &mut Rng) -> ArrayVec<Card, 3> {
        let mut cards = ArrayVec::new();
        let mark = rng.fraction() * range.last().map_or(0.0, |&(total, _)| total);
        let Some((_, holding)) = range.get(range.partition_point(|&(total, _)| total < mark))
        else {
            return cards;
        };
        for card in holding.iter().zip(known).filter_map(|(&card, known)| card.xor(known)) {
            let alike = &self.unseen.0[usize::from(card.strength(self.hand.manilhas))];
            let mut draws = std::iter::from_fn(|| rng.pick(alike).copied());
            cards.extend(draws.find(|card| !cards.contains(card)));
        }
        cards
    }
}
