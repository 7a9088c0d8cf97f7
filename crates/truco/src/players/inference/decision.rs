//! A seat's moves, named so that the names mean the same whatever its cards are.

use arrayvec::ArrayVec;
use folkplay_core::Seat;

use crate::rules::{Action, Card, Hand, Phase, side_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Strongest,
    Middle,
    Weakest,
    /// The weaker of two cards, face down. Hiding any other gains nothing.
    Hide,
    Raise,
    Accept,
    Fold,
}

pub const PICKS: usize = Pick::Fold as usize + 1;

/// The cards that a seat is known to have left, each after its strength, strongest first.
pub type Held = ArrayVec<(u8, Card), 3>;

pub fn held(hand: &Hand, seat: Seat) -> Held {
    let mut held: Held = hand.cards_of(seat).map(|it| (it.strength(hand.manilhas), it)).collect();
    held.sort_unstable_by_key(|&(strength, _)| std::cmp::Reverse(strength));
    held
}

/// How the first trick has gone for a side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum First {
    Open,
    Taken,
    Missed,
}

/// As much of a decision as a habit may depend on, besides the strength of the cards.
#[derive(Clone, Copy)]
pub struct Moment {
    pub first: First,
    /// Whether anyone has asked for a raise.
    pub is_raised: bool,
}

impl Moment {
    fn new(hand: &Hand, seat: Seat) -> Self {
        let first = match hand.tricks.first() {
            None => First::Open,
            Some(&Some(taker)) if side_of(taker) == side_of(seat) => First::Taken,
            Some(_) => First::Missed,
        };
        Self { first, is_raised: hand.raises() > 0 || hand.phase != Phase::Playing }
    }
}

pub struct Decision {
    pub seat: Seat,
    pub held: Held,
    pub moment: Moment,
    /// By pick. Of cards that are equally strong, only one is offered.
    pub actions: [Option<Action>; PICKS],
}

impl Decision {
    pub fn new(hand: &Hand, seat: Seat) -> Self {
        let (held, mut actions) = (held(hand, seat), [None; PICKS]);
        let mut offer = |pick: Pick, action, is_allowed: bool| {
            actions[pick as usize] = is_allowed.then_some(action);
        };
        if hand.phase != Phase::Playing {
            offer(Pick::Accept, Action::Accept, true);
            offer(Pick::Fold, Action::Fold, true);
        } else if let (Some(&(high, strongest)), Some(&(low, weakest))) =
            (held.first(), held.last())
        {
            let (between, middle) = held[held.len() / 2];
            let may_hide = held.len() == 2 && hand.bar_to_hiding(seat).is_none();
            offer(Pick::Strongest, Action::Play(strongest), true);
            offer(Pick::Middle, Action::Play(middle), low < between && between < high);
            offer(Pick::Weakest, Action::Play(weakest), low < high);
            offer(Pick::Hide, Action::Hide(Some(weakest)), may_hide);
        }
        offer(Pick::Raise, Action::Raise, hand.bar_to_raising(seat).is_none());
        Self { seat, held, moment: Moment::new(hand, seat), actions }
    }

    /// The action, if there is no other.
    pub fn forced(&self) -> Option<Action> {
        let mut offered = self.actions.iter().flatten();
        offered.next().copied().filter(|_| offered.next().is_none())
    }

    /// The pick that comes nearest to a legal action.
    pub fn pick_for(&self, action: Action) -> Pick {
        let card = match action {
            Action::Raise => return Pick::Raise,
            Action::Accept => return Pick::Accept,
            Action::Fold => return Pick::Fold,
            Action::Hide(_) if self.actions[Pick::Hide as usize].is_some() => return Pick::Hide,
            Action::Hide(card) => card,
            Action::Play(card) => Some(card),
            Action::PlayPlace(_) => None,
        };
        let strength = |held: Option<&(u8, Card)>| held.map(|&(strength, _)| strength);
        match strength(self.held.iter().find(|held| Some(held.1) == card)) {
            played if played.is_none() || played == strength(self.held.first()) => Pick::Strongest,
            played if played == strength(self.held.last()) => Pick::Weakest,
            _ => Pick::Middle,
        }
    }
}
