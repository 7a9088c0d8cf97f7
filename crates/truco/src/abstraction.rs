//! Lossless card abstraction (Gilpin and Sandholm, 2007). Under one vira, cards of equal strength
//! play alike and form a *class*: nine ordinary ranks, then the four manilhas.

use folkplay_cards::Cards;

use crate::rules::{Action, Card, Hand, Mode};

pub const CLASSES: usize = 13;
pub const ORDINARY: usize = 9;

/// How many cards of each class are left.
pub type Deck = [f32; CLASSES];

/// The deck without its vira, on average over the viras.
#[cfg(feature = "train")]
pub fn mean_deck() -> Deck {
    std::array::from_fn(
        |class| if class < ORDINARY { 4.0 - ranks_of_vira(class) / 10.0 } else { 1.0 },
    )
}

/// The deck without a vira of this class.
pub fn deck_without(vira: usize) -> Deck {
    std::array::from_fn(|class| if class < ORDINARY { 4.0 - f32::from(class == vira) } else { 1.0 })
}

/// Of the ten ranks of vira, how many fall in a class: both a 2 and a 3 are the best ordinary rank.
#[cfg(feature = "train")]
pub fn ranks_of_vira(class: usize) -> f32 {
    1.0 + f32::from(class == ORDINARY - 1)
}

pub fn class_of(card: Card, manilhas: [Card; 4]) -> u8 {
    let strength = card.strength(manilhas);
    strength - u8::from(strength > manilhas[0].rank())
}

/// An action as both players see it, with a face-up card reduced to its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PublicAction {
    Hide,
    Play(u8),
    Raise,
    Accept,
    Fold,
}

impl PublicAction {
    pub fn new(action: Action, manilhas: [Card; 4]) -> Self {
        match action {
            Action::Play(card) => Self::Play(class_of(card, manilhas)),
            Action::Hide(_) | Action::PlayPlace(_) => Self::Hide,
            Action::Raise => Self::Raise,
            Action::Accept => Self::Accept,
            Action::Fold => Self::Fold,
        }
    }
}

/// A set of cards, by class.
#[derive(Clone, Copy)]
pub struct CardPool {
    /// A bit for each card.
    classes: [u64; CLASSES],
}

impl CardPool {
    /// The cards of Paulista that a hand does not name.
    pub fn unseen(hand: &Hand) -> Self {
        Self::new(Mode::Paulista.deck(), hand.manilhas).without(hand.known_cards())
    }

    pub fn new(cards: impl IntoIterator<Item = Card>, manilhas: [Card; 4]) -> Self {
        let mut classes = [0; CLASSES];
        for card in cards {
            classes[usize::from(class_of(card, manilhas))] |= card.bit();
        }
        Self { classes }
    }

    pub fn without(self, cards: u64) -> Self {
        Self { classes: self.classes.map(|class| class & !cards) }
    }

    pub fn deck(&self) -> Deck {
        self.classes.map(|class| class.count_ones() as f32)
    }

    /// Takes out a card of a class, if any is left.
    pub fn draw(&mut self, class: u8) -> Option<Card> {
        let card = Cards(self.classes[usize::from(class)]).iter().next()?;
        self.classes[usize::from(class)] ^= card.bit();
        Some(card)
    }
}
