//! Hidden information: who may see which card, and which cards an unseen hand may have.

use folkplay_cards::{Cards, Deal, SeatSet};
use folkplay_core::{Rng, Seat};

use super::Hand;
use super::hand::Told;
use super::past::Past;

/// How often a deal is begun again because a seat's cards have gone to others.
const DEALS_TRIED: usize = 100;

impl Hand {
    /// The hand with every card that `viewer` has not seen taken out.
    pub(super) fn seen_by(&self, viewer: Option<Seat>) -> Self {
        let mut seen = self.clone();
        for seat in Seat::all(self.rules.seats()).filter(|&seat| Some(seat) != viewer) {
            seen.dealt[seat.index()] = self.dealt[seat.index()] & (self.played | self.shown);
            seen.holders.remove(seat);
        }
        seen
    }

    /// The muestra, and each dealt card that is known.
    pub fn known_cards(&self) -> Cards {
        self.dealt.iter().fold(self.ranking.muestra.into_iter().collect(), |all, &it| all | it)
    }

    /// Whether these three cards agree with all that a seat has said, and left unsaid.
    fn fits(&self, seat: Seat, cards: Cards) -> bool {
        let Told { has_flor, count: [least, most] } = self.told[seat.index()];
        has_flor.is_none_or(|it| it == self.flor_of(cards).is_some())
            && ([least, most] == Told::NOTHING.count
                || (least..=most).contains(&self.count_of(cards)))
    }

    /// Calls `found` with each holding that a seat may have been dealt, until it returns true.
    pub fn find_holding(&self, seat: Seat, mut found: impl FnMut(Cards) -> bool) -> bool {
        fn fill(cards: Cards, mut stock: Cards, found: &mut impl FnMut(Cards) -> bool) -> bool {
            if cards.len() == 3 {
                return found(cards);
            }
            stock.iter().any(|card| {
                stock = stock - card.into();
                fill(cards | card.into(), stock, found)
            })
        }
        let stock = self.rules.deck() - self.known_cards();
        fill(self.dealt[seat.index()], stock, &mut |cards| self.fits(seat, cards) && found(cards))
    }

    /// Every holding that a seat may have been dealt.
    pub fn holdings(&self, seat: Seat) -> Vec<Cards> {
        let mut holdings = Vec::new();
        self.find_holding(seat, |cards| {
            holdings.push(cards);
            false
        });
        holdings
    }

    /// Gives a seat the whole of its holding.
    pub fn assign(&mut self, seat: Seat, cards: Cards) {
        self.dealt[seat.index()] = cards;
        if self.told[seat.index()].has_flor.is_none() && self.flor_of(cards).is_some() {
            self.holders.insert(seat);
        }
    }

    /// Fills in the unknown cards of the deal that led to this hand, at random among those that fit.
    pub(super) fn complete(&self, deal: &mut Deal, rng: &mut Rng) {
        let mut holdings: Vec<_> =
            Seat::all(self.rules.seats()).map(|it| self.holdings(it)).collect();
        let mut try_to_deal = || {
            let mut taken = Cards::NONE;
            let draw = |holdings: &mut Vec<Cards>| {
                let start = rng.below(holdings.len());
                holdings.rotate_left(start);
                let cards = *holdings.iter().find(|&&it| (it & taken).is_empty())?;
                taken = taken | cards;
                Some(cards)
            };
            holdings.iter_mut().map(draw).collect::<Option<Vec<_>>>()
        };
        let dealt = (0..DEALS_TRIED).find_map(|_| try_to_deal()).unwrap_or_default();
        for (holding, cards) in deal.holdings.iter_mut().zip(dealt) {
            let mut unnamed = (cards - holding.iter().flatten().copied().collect()).iter();
            holding.iter_mut().for_each(|card| *card = card.or_else(|| unnamed.next()));
        }
    }
}

impl Past {
    /// With no cards but those of `viewer`, and with all that has been said in `now`, so that it
    /// can be played through without them.
    pub(super) fn seen_by(&self, viewer: Option<Seat>, now: &Hand) -> Self {
        let seen = self.start.seen_by(viewer);
        let holders: SeatSet =
            [seen.holders, now.flors].iter().flat_map(|it| it.starting_at(now.mano)).collect();
        let mut start = seen;
        (start.holders, start.said) = (holders, now.said.clone());
        Self { start, actions: self.actions.clone() }
    }
}
