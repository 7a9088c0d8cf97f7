//! Actions are the cards face up, the cards face down, the three places of a blind hand, and then
//! raise, accept and fold. The observation is one vector, in which seats count from the observer.

use folkplay_core::{Encoding, Seat};

use super::{Action, Card, Event, Move, TARGET, Truco, View, side_of};

const CARDS: usize = Card::COUNT;
const SCORES: usize = TARGET as usize + 1;
const STAKES: usize = 5;
/// Each side's score, the vira, the manilhas, and the raises accepted.
const COMMON: usize = 2 * SCORES + 2 * CARDS + STAKES;
/// A seat's card in a trick, or that it hid one; and whether it raised, accepted and folded there.
const TRICK: usize = CARDS + 4;
/// Its known cards, its three tricks, whether it led the hand, and whether it is due.
const SEAT: usize = CARDS + 3 * TRICK + 2;

impl Encoding for Truco {
    fn action_count(&self) -> usize {
        2 * CARDS + 6
    }

    fn action_of(&self, mv: &Move) -> Option<folkplay_core::Action> {
        let &Move::Act(action) = mv else { return None };
        let number = match action {
            Action::Play(card) => card.index(),
            Action::Hide(card) => CARDS + card?.index(),
            Action::PlayPlace(place) => 2 * CARDS + usize::from(place),
            Action::Raise => 2 * CARDS + 3,
            Action::Accept => 2 * CARDS + 4,
            Action::Fold => 2 * CARDS + 5,
        };
        Some(number as _)
    }

    fn move_of(&self, seat: Seat, action: folkplay_core::Action) -> Option<Move> {
        let mut legal = self.hand_in_play()?.actions(seat).into_iter().map(Move::Act);
        legal.find(|mv| self.action_of(mv) == Some(action))
    }

    fn mask(&self, seat: Seat, mask: &mut [bool]) {
        let legal = self.hand_in_play().into_iter().flat_map(|hand| hand.actions(seat));
        let actions = legal.filter_map(|action| self.action_of(&Move::Act(action)));
        actions.for_each(|action| mask[action as usize] = true);
    }

    fn observation_shape(&self) -> Vec<usize> {
        vec![COMMON + folkplay_core::Game::seats(self) * SEAT]
    }

    fn observe(view: &View, tensor: &mut [f32]) {
        let (own, seats) = (view.seat.unwrap_or(Seat::from_index(0)), view.rules.seats());
        let mut set = |index: usize| tensor[index] = 1.0;
        for (place, side) in [side_of(own), side_of(own).other()].into_iter().enumerate() {
            set(place * SCORES + usize::from(view.score[side.index()].min(TARGET)));
        }
        let Some(hand) = &view.hand else { return };
        hand.vira.into_iter().for_each(|card| set(2 * SCORES + card.index()));
        hand.manilhas.into_iter().for_each(|card| set(2 * SCORES + CARDS + card.index()));
        set(2 * SCORES + 2 * CARDS + hand.raises());

        let start = |seat: usize| COMMON + (seat + seats - own.index()) % seats * SEAT;
        for seat in Seat::all(seats) {
            hand.cards_of(seat).for_each(|card| set(start(seat.index()) + card.index()));
        }
        let mut trick = 0;
        for &event in view.hand_events() {
            let (seat, place) = match event {
                Event::Play { seat, card } => (seat, card.map_or(CARDS, Card::index)),
                Event::Raise { seat, .. } => (seat, CARDS + 1),
                Event::Accept { seat, .. } => (seat, CARDS + 2),
                Event::Fold { seat } => (seat, CARDS + 3),
                Event::Trick { .. } => {
                    trick += 1;
                    continue;
                }
                Event::Deal { .. } | Event::Hand { .. } => continue,
            };
            set(start(usize::from(seat) - 1) + CARDS + trick * TRICK + place);
        }
        set(start(hand.leader.index()) + SEAT - 2);
        hand.due().iter().for_each(|seat| set(start(seat.index()) + SEAT - 1));
    }
}
