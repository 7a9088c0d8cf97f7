//! The belief over hidden cards: a range for each seat, of the holdings that fit what it has said.
//! A sampled deal is rejected if it gives one card to two seats.

use folkplay_cards::{Cards, Stock};
use folkplay_core::{Rng, Seat};

use crate::rules::Hand;

/// The holdings that are weighed, in all and at least for each seat. A hidden hand has up to 7,770.
const WEIGHED: [usize; 2] = [2400, 600];
/// After so many rejections the ranges hardly fit together, and the last seats get any cards.
const DEALS_TRIED: usize = 400;

pub struct Belief<'a> {
    hand: &'a Hand,
    /// The holdings of each hidden seat, each with the cumulative weight so far.
    ranges: Vec<(Seat, Vec<(f32, Cards)>)>,
}

impl<'a> Belief<'a> {
    /// `likelihood` is that of a seat's actions, had it been dealt these cards.
    pub fn new(
        hand: &'a Hand,
        rng: &mut Rng,
        mut likelihood: impl FnMut(Seat, Cards) -> f32,
    ) -> Self {
        let hidden =
            hand.seats_in.starting_at(hand.mano).filter(|it| hand.dealt[it.index()].len() < 3);
        let most = WEIGHED[1].max(WEIGHED[0] / hidden.clone().count().max(1));
        let range = |seat| {
            let (mut holdings, mut total) = (hand.holdings(seat), 0.0);
            let count = most.min(holdings.len());
            let weigh = |_| {
                let cards = holdings.swap_remove(rng.below(holdings.len()));
                total += likelihood(seat, cards);
                (total, cards)
            };
            (seat, (0..count).map(weigh).collect())
        };
        Self { hand, ranges: hidden.map(range).collect() }
    }

    /// Every holding that fits is as likely as any other.
    pub fn uniform(hand: &'a Hand, rng: &mut Rng) -> Self {
        Self::new(hand, rng, |_, _| 1.0)
    }

    pub fn hidden_seats(&self) -> impl Iterator<Item = Seat> {
        self.ranges.iter().map(|&(seat, _)| seat)
    }

    /// A determinization: the hand with the cards of every seat that is in it.
    pub fn sample(&self, rng: &mut Rng) -> Hand {
        let mut dealt = [Cards::NONE; folkplay_core::MAX_SEATS];
        for _ in 0..DEALS_TRIED {
            dealt.fill(Cards::NONE);
            if self.try_to_deal(&mut dealt, rng).is_some() {
                break;
            }
        }
        let mut hand = self.hand.clone();
        self.hidden_seats()
            .for_each(|it| hand.dealt[it.index()] = hand.dealt[it.index()] | dealt[it.index()]);
        for seat in self.hidden_seats() {
            let mut cards = hand.dealt[seat.index()];
            if cards.len() < 3 {
                let mut stock = Stock::new((hand.rules.deck() - hand.known_cards()).iter());
                cards = cards | (cards.len()..3).filter_map(|_| stock.draw(rng)).collect();
            }
            hand.assign(seat, cards);
        }
        hand
    }

    fn try_to_deal(&self, dealt: &mut [Cards], rng: &mut Rng) -> Option<()> {
        let mut taken = Cards::NONE;
        for (seat, range) in &self.ranges {
            let mark = rng.fraction() as f32 * range.last()?.0;
            let (_, cards) = *range.get(range.partition_point(|&(total, _)| total < mark))?;
            taken = (taken & cards).is_empty().then_some(taken | cards)?;
            dealt[seat.index()] = cards;
        }
        Some(())
    }
}
