//! The network's action space: slots that mean the same whatever a seat's cards are.

use arrayvec::ArrayVec;
use folkplay_core::Seat;

use crate::rules::{Action, Card, Hand, Phase, side_of};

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

/// The known cards that a seat has left, with their strengths, strongest first.
pub type Held = ArrayVec<(u8, Card), 3>;

pub fn held(hand: &Hand, seat: Seat) -> Held {
    let mut held: Held = hand.cards_of(seat).map(|it| (it.strength(hand.manilhas), it)).collect();
    held.sort_unstable_by_key(|&(strength, _)| std::cmp::Reverse(strength));
    held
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
        let mut offer = |slot: Slot, action, is_allowed: bool| {
            actions[slot as usize] = is_allowed.then_some(action);
        };
        if hand.phase != Phase::Playing {
            offer(Slot::Accept, Action::Accept, true);
            offer(Slot::Fold, Action::Fold, true);
        } else if let (Some(&(high, strongest)), Some(&(low, weakest))) =
            (held.first(), held.last())
        {
            let (between, middle) = held[held.len() / 2];
            let may_hide = held.len() == 2 && hand.why_not_hide(seat).is_none();
            offer(Slot::Strongest, Action::Play(strongest), true);
            offer(Slot::Middle, Action::Play(middle), low < between && between < high);
            offer(Slot::Weakest, Action::Play(weakest), low < high);
            offer(Slot::Hide, Action::Hide(Some(weakest)), may_hide);
        }
        offer(Slot::Raise, Action::Raise, hand.why_not_raise(seat).is_none());
        Self { seat, held, betting: BettingContext::new(hand, seat), actions }
    }

    /// The action, if there is no other.
    pub fn forced(&self) -> Option<Action> {
        let mut offered = self.actions.iter().flatten();
        offered.next().copied().filter(|_| offered.next().is_none())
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
        let strength = |held: Option<&(u8, Card)>| held.map(|&(strength, _)| strength);
        match strength(self.held.iter().find(|held| Some(held.1) == card)) {
            played if played.is_none() || played == strength(self.held.first()) => Slot::Strongest,
            played if played == strength(self.held.last()) => Slot::Weakest,
            _ => Slot::Middle,
        }
    }
}
