//! The network's action space.

use folkplay_cards::players::trick::{Held, choice_of, choices, strongest_first};
use folkplay_core::Seat;

use crate::rules::{Action, Call, Hand, Phase};

/// The first three are the strongest, the middle and the weakest card. Going to the deck has none,
/// since playing on never costs more.
pub const SLOTS: usize = 9;
pub const RAISE: usize = 3;
const ACCEPT: usize = 4;
pub const FOLD: usize = 5;

/// A flor's raises share the slots of the envido's.
fn slot_of_call(call: Call) -> usize {
    match call {
        Call::Envido | Call::Flor => 6,
        Call::Real | Call::Contraflor => 7,
        Call::Falta | Call::Resto => 8,
    }
}

pub struct Decision {
    pub seat: Seat,
    pub held: Held,
    /// By slot; `None` is masked.
    pub actions: [Option<Action>; SLOTS],
}

impl Decision {
    pub fn new(hand: &Hand, seat: Seat) -> Self {
        let held =
            strongest_first(hand.held(seat).iter().map(|it| (hand.ranking.strength(it), it)));
        let mut actions = [None; SLOTS];
        match hand.phase {
            Phase::Playing => {
                actions[..3].copy_from_slice(&choices(&held).map(|it| it.map(Action::Play)))
            }
            Phase::Declaring(_) => actions[slot_of_call(Call::Flor)] = Some(Action::Flor(seat)),
            _ => (actions[ACCEPT], actions[FOLD]) = (Some(Action::Accept), Some(Action::Fold)),
        }
        actions[RAISE] = hand.may_raise(seat).then_some(Action::Raise);
        for &call in hand.calls(seat) {
            actions[slot_of_call(call)] = Some(Action::Call(call));
        }
        Self { seat, held, actions }
    }

    /// The slot that comes nearest to a legal action, if any does.
    pub fn slot_of(&self, action: Action) -> Option<usize> {
        match action {
            Action::Play(card) => Some(choice_of(&self.held, Some(card))),
            _ => self.actions.iter().position(|&it| it == Some(action)),
        }
    }
}
