//! The network's action space: slots that mean the same whatever a seat's cards are.

use folkplay_cards::players::network::forced;
use folkplay_cards::players::trick::{Held, choice_of, choices, strongest_first};
use folkplay_core::Seat;

use crate::rules::{Action, Hand, Phase, side_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Strongest,
    Middle,
    Weakest,
    /// The weaker of two cards, face down. Hiding any other gains nothing.
    Hide,
    Raise,
    Accept,
    Fold,
}

pub const SLOTS: usize = Slot::Fold as usize + 1;

/// The known cards that a seat has left.
pub fn held(hand: &Hand, seat: Seat) -> Held {
    strongest_first(hand.cards_of(seat).map(|it| (it.strength(hand.manilhas), it)))
}

/// How the first trick has gone for a side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstResult {
    Open,
    Taken,
    Missed,
}

/// What the opponent model conditions on, besides hand strength.
#[derive(Clone, Copy)]
pub struct BettingContext {
    pub first: FirstResult,
    /// Whether anyone has asked for a raise.
    pub is_raised: bool,
}

impl BettingContext {
    fn new(hand: &Hand, seat: Seat) -> Self {
        let first = match hand.tricks.first() {
            None => FirstResult::Open,
            Some(&Some(winner)) if side_of(winner) == side_of(seat) => FirstResult::Taken,
            Some(_) => FirstResult::Missed,
        };
        Self { first, is_raised: hand.raises() > 0 || hand.phase != Phase::Playing }
    }
}

pub struct Decision {
    pub seat: Seat,
    pub held: Held,
    pub betting: BettingContext,
    /// By slot; `None` is masked. Of cards that are equally strong, only one is offered.
    pub actions: [Option<Action>; SLOTS],
}

impl Decision {
    pub fn new(hand: &Hand, seat: Seat) -> Self {
        let (held, mut actions) = (held(hand, seat), [None; SLOTS]);
        if hand.phase != Phase::Playing {
            actions[Slot::Accept as usize] = Some(Action::Accept);
            actions[Slot::Fold as usize] = Some(Action::Fold);
        } else {
            actions[..3].copy_from_slice(&choices(&held).map(|card| card.map(Action::Play)));
            let hidden =
                held.last().filter(|_| held.len() == 2 && hand.why_not_hide(seat).is_none());
            actions[Slot::Hide as usize] = hidden.map(|&(_, card)| Action::Hide(Some(card)));
        }
        actions[Slot::Raise as usize] = hand.why_not_raise(seat).is_none().then_some(Action::Raise);
        Self { seat, held, betting: BettingContext::new(hand, seat), actions }
    }

    /// The action, if there is no other.
    pub fn forced(&self) -> Option<Action> {
        forced(&self.actions)
    }

    /// The slot that comes nearest to a legal action.
    pub fn slot_of(&self, action: Action) -> Slot {
        let card = match action {
            Action::Raise => return Slot::Raise,
            Action::Accept => return Slot::Accept,
            Action::Fold => return Slot::Fold,
            Action::Hide(_) if self.actions[Slot::Hide as usize].is_some() => {
                return Slot::Hide;
            }
            Action::Hide(card) => card,
            Action::Play(card) => Some(card),
            Action::PlayPlace(_) => None,
        };
        [Slot::Strongest, Slot::Middle, Slot::Weakest][choice_of(&self.held, card)]
    }
}
