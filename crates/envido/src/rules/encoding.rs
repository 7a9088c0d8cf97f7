//! Actions are the cards, and then raise, accept, fold, the six calls and the deck. The observation
//! is one vector, in which seats count from the observer.

use folkplay_cards::{Card, Cards, Event as Shared, places_after, side_of};
use folkplay_core::{Encoding, Game, Seat};

use super::event::Event;
use super::hand::MAX_STAKE;
use super::{Action, Call, Envido, MAX_COUNT, Move, View};

const CARDS: usize = Card::COUNT;
/// Each side's share of the target, whether this is a duel, the stake, the muestra, the matas and
/// piezas, and every card of the deal that has been played or shown.
const COMMON: usize = 3 + MAX_STAKE as usize + 3 * CARDS;
/// A seat's card in a trick, and whether it raised, accepted a raise and refused one there.
const TRICK: usize = CARDS + 3;
/// Each call that it made, whether it called envido twice, and whether it accepted and refused.
const CONTEST: usize = Call::COUNT + 3;
/// Its known cards, its tricks and its calls. Then the least and the most that it counts, and
/// whether it is in the hand, is the mano and is due.
const SEAT: usize = CARDS + 3 * TRICK + CONTEST + 5;

impl Encoding for Envido {
    fn action_count(&self) -> usize {
        CARDS + 4 + Call::COUNT
    }

    fn action_of(&self, mv: &Move) -> Option<folkplay_core::Action> {
        let &Move::Act(action) = mv else { return None };
        let number = match action {
            Action::Play(card) => card.index(),
            Action::Raise => CARDS,
            Action::Accept => CARDS + 1,
            Action::Fold => CARDS + 2,
            Action::Call(call) => CARDS + 3 + call as usize,
            Action::Flor(_) => CARDS + 3 + Call::Flor as usize,
            Action::Deck => CARDS + 3 + Call::COUNT,
        };
        Some(number as _)
    }

    fn move_of(&self, seat: Seat, action: folkplay_core::Action) -> Option<Move> {
        let actions = self.hand_in_play()?.actions(seat);
        actions.into_iter().map(Move::Act).find(|mv| self.action_of(mv) == Some(action))
    }

    fn mask(&self, seat: Seat, mask: &mut [bool]) {
        for action in self.hand_in_play().into_iter().flat_map(|hand| hand.actions(seat)) {
            self.action_of(&action.into()).into_iter().for_each(|it| mask[it as usize] = true);
        }
    }

    fn observation_shape(&self) -> Vec<usize> {
        vec![COMMON + self.seats() * SEAT]
    }

    fn observe(view: &View, tensor: &mut [f32]) {
        let (own, seats) = (view.seat.unwrap_or(Seat::from_index(0)), view.rules.seats());
        for (place, side) in [side_of(own), side_of(own).other()].into_iter().enumerate() {
            tensor[place] =
                (f32::from(view.score[side.index()]) / f32::from(view.rules.target)).min(1.0);
        }
        let Some(hand) = &view.hand else { return };
        let mark =
            |plane: &mut [f32], cards: Cards| cards.iter().for_each(|it| plane[it.index()] = 1.0);
        tensor[2] = hand.duels_left.is_some().into();
        tensor[2 + usize::from(hand.stake)] = 1.0;
        let (common, by_seat) = tensor.split_at_mut(COMMON);
        let muestra = hand.ranking.muestra.into_iter().collect();
        let sets = [muestra, hand.ranking.trumps().into_iter().collect(), hand.played | hand.shown];
        common[COMMON - 3 * CARDS..]
            .chunks_mut(CARDS)
            .zip(sets)
            .for_each(|(it, set)| mark(it, set));

        let start = |seat: Seat| places_after(own, seat, seats) * SEAT;
        for seat in Seat::all(seats) {
            let (part, told) = (&mut by_seat[start(seat)..][..SEAT], hand.told[seat.index()].count);
            mark(part, hand.held(seat));
            let flags =
                [hand.seats_in.contains(seat), seat == hand.mano, hand.due().contains(&seat)];
            part[SEAT - 5..SEAT - 3]
                .copy_from_slice(&told.map(|it| f32::from(it) / f32::from(MAX_COUNT)));
            part[SEAT - 3..].copy_from_slice(&flags.map(f32::from));
        }
        let (mut trick, mut is_contested, mut envidos) = (0, false, 0);
        for &event in view.deal_events() {
            let (in_trick, calls) = (CARDS + trick * TRICK, CARDS + 3 * TRICK);
            let answer = if is_contested { calls + Call::COUNT + 1 } else { in_trick + CARDS + 1 };
            let marked = match event {
                Event::Shared(Shared::Play { seat, card }) => {
                    card.map(|it| (seat, in_trick + it.index()))
                }
                Event::Shared(Shared::Raise { seat, .. }) => Some((seat, in_trick + CARDS)),
                Event::Shared(Shared::Accept { seat, .. }) => Some((seat, answer)),
                Event::Shared(Shared::Fold { seat }) => Some((seat, answer + 1)),
                Event::Call { seat, call: Call::Envido } if envidos > 0 => {
                    Some((seat, calls + Call::COUNT))
                }
                Event::Call { seat, call } => Some((seat, calls + call as usize)),
                _ => None,
            };
            if let Some((seat, place)) = marked {
                by_seat[start(Seat::from_index(usize::from(seat) - 1)) + place] = 1.0;
            }
            match event {
                Event::Call { .. } => (is_contested, envidos) = (true, envidos + 1),
                Event::Contest { .. } => is_contested = false,
                Event::Shared(Shared::Trick { .. }) => trick += 1,
                Event::Duel { .. } => (trick, envidos) = (0, 0),
                _ => {}
            }
        }
    }
}
