//! Hidden information: who may see which card, and filling in the cards that are not known.

use arrayvec::ArrayVec;
use folkplay_cards::Stock;
use folkplay_core::{Ply, Rng, Seat};

use super::{Action, Card, Deal, Hand, Move, Rules, side_of};

impl Rules {
    fn stock_without(self, taken: u64) -> Stock {
        Stock::new(self.mode.deck().filter(|card| taken & card.bit() == 0))
    }

    pub fn deal(self, rng: &mut Rng) -> Deal {
        Deal::random(self.stock_without(0), self.seats(), self.mode.has_vira(), rng)
    }

    /// Fills in the unknown cards of the deal and of the moves after it: first with the cards that
    /// those moves name, and then at random.
    pub(super) fn complete(self, deal: &mut Deal, moves: &mut [Ply<Move>], rng: &mut Rng) {
        for (seat, holding) in Seat::all(self.seats()).zip(&mut deal.holdings) {
            for card in moves.iter().filter(|ply| ply.seat == Some(seat)).filter_map(named_card) {
                let place = holding.iter().position(|&it| it == Some(card));
                let place = place.or(holding.iter().position(Option::is_none));
                place.into_iter().for_each(|place| holding[place] = Some(card));
            }
        }
        let mut deck = self.stock_without(deal.cards().fold(0, |all, card| all | card.bit()));
        for (seat, holding) in Seat::all(self.seats()).zip(&mut deal.holdings) {
            holding.iter_mut().for_each(|card| *card = card.or_else(|| deck.draw(rng)));
            let named: Vec<_> = moves.iter().filter_map(named_card).collect();
            let mut unnamed = holding.iter().flatten().filter(|card| !named.contains(card));
            for ply in moves.iter_mut().filter(|ply| ply.seat == Some(seat)) {
                if let Move::Act(Action::Hide(card @ None)) = &mut ply.mv {
                    *card = unnamed.next().copied();
                }
            }
        }
    }
}

fn named_card(ply: &Ply<Move>) -> Option<Card> {
    match ply.mv {
        Move::Act(Action::Play(card) | Action::Hide(Some(card))) => Some(card),
        _ => None,
    }
}

impl Hand {
    /// Whether `viewer` is shown the cards dealt to `seat`.
    pub(super) fn shows(&self, seat: Seat, viewer: Option<Seat>) -> bool {
        let shares_eleven = |viewer| {
            side_of(viewer) == side_of(seat) && self.side_on_eleven() == Some(side_of(seat))
        };
        !self.is_blind() && viewer.is_some_and(|viewer| viewer == seat || shares_eleven(viewer))
    }

    /// The hand with every card that `viewer` has not seen taken out.
    pub(super) fn seen_by(&self, viewer: Option<Seat>) -> Self {
        let mut seen = self.clone();
        for seat in Seat::all(self.rules.seats()).filter(|&seat| !self.shows(seat, viewer)) {
            seen.holdings[seat.index()] = [None; 3];
        }
        for (index, &play) in self.plays.iter().enumerate() {
            match play.place {
                _ if play.down && Some(play.seat) != viewer => seen.set_place(index, None),
                Some(place) => {
                    seen.holdings[play.seat.index()][usize::from(place)] = self.card_of(play)
                }
                None => {}
            }
        }
        seen
    }

    /// A bit for the vira and for each dealt card that is known.
    pub fn known_cards(&self) -> u64 {
        let cards = self.holdings.iter().flatten().chain([&self.vira]).flatten();
        cards.fold(0, |known, card| known | card.bit())
    }

    /// Fills in the unknown cards of a seat, starting with any that it laid face down.
    pub fn assign_cards(&mut self, seat: Seat, cards: impl IntoIterator<Item = Card>) {
        let mut unplaced = 0..self.plays.len();
        for card in cards {
            let Some(place) = self.place_of(seat, None) else { return };
            self.holdings[seat.index()][usize::from(place)] = Some(card);
            let is_hidden = |&index: &usize| {
                self.plays[index].seat == seat && self.plays[index].place.is_none()
            };
            if let Some(index) = unplaced.find(is_hidden) {
                self.set_place(index, Some(place));
            }
        }
    }

    /// Determinization: fills in every unknown card uniformly at random.
    pub fn determinize(&mut self, rng: &mut Rng) {
        let mut deck = self.rules.stock_without(self.known_cards());
        for card in self.holdings[..self.rules.seats()].iter_mut().flatten() {
            *card = card.or_else(|| deck.draw(rng));
        }
        for index in 0..self.plays.len() {
            if self.plays[index].place.is_none() {
                let places: ArrayVec<_, 3> = self.unplayed(self.plays[index].seat).collect();
                self.set_place(index, rng.pick(&places).map(|&(place, _)| place));
            }
        }
    }

    /// Takes each unseen face-down card to be the weakest that its seat had left.
    pub fn assume_weakest_hidden(&mut self) {
        for index in 0..self.plays.len() {
            if self.plays[index].place.is_none() {
                let strength = |card: Option<Card>| card.map(|card| card.strength(self.manilhas));
                let left = self.unplayed(self.plays[index].seat);
                let weakest = left.min_by_key(|&(_, card)| strength(card));
                self.set_place(index, weakest.map(|(place, _)| place));
            }
        }
    }
}
