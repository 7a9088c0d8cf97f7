//! The solver's classes of cards: the ordinary ranks, then the four manilhas.

use folkplay_cards::Cards;
use folkplay_cards::solver::{Deck, MAX_CLASSES, PublicAction, Variant};

use crate::rules::{Action, Card, Hand, Mode};

const MANILHAS: usize = 4;

impl Mode {
    /// A vira turns one rank into the manilhas.
    pub fn classes(self) -> usize {
        usize::from(Card::MANILHA - self.lowest_rank()) - usize::from(self.has_vira()) + MANILHAS
    }

    pub fn variant(self) -> Variant {
        Variant { classes: self.classes(), stakes: self.stakes(), has_envido: false }
    }

    /// The classes of vira. With no vira, every hand counts as having the first.
    pub fn viras(self) -> std::ops::Range<usize> {
        0..if self.has_vira() { self.classes() - MANILHAS } else { 1 }
    }

    /// The share of the deals that have a vira of this class. Both a 2 and a 3 are the best
    /// ordinary rank.
    #[cfg(feature = "train")]
    pub fn share_of_vira(self, vira: usize) -> f32 {
        let classes = self.viras().len();
        if self.has_vira() {
            (1.0 + f32::from(vira + 1 == classes)) / (classes + 1) as f32
        } else {
            1.0
        }
    }

    /// The deck without a vira of this class.
    pub fn deck_without(self, vira: usize) -> Deck {
        let card = Card::new(self.lowest_rank() + vira as u8, 0);
        let vira = Some(card).filter(|_| self.has_vira());
        let abstraction = Abstraction { mode: self, manilhas: self.manilhas(vira) };
        CardPool::new(self.deck().filter(|&card| Some(card) != vira), abstraction).deck()
    }

    /// The deck without its vira, on average over the viras.
    #[cfg(feature = "train")]
    pub fn mean_deck(self) -> Deck {
        std::array::from_fn(|class| {
            self.viras().map(|vira| self.share_of_vira(vira) * self.deck_without(vira)[class]).sum()
        })
    }
}

/// What decides the classes of a hand's cards.
#[derive(Clone, Copy)]
pub struct Abstraction {
    mode: Mode,
    manilhas: [Card; MANILHAS],
}

impl Abstraction {
    pub fn of(hand: &Hand) -> Self {
        Self { mode: hand.rules.mode, manilhas: hand.manilhas }
    }

    pub fn class(self, card: Card) -> u8 {
        let strength = card.strength(self.manilhas);
        let is_past_a_gap = self.mode.has_vira() && strength > self.manilhas[0].rank();
        strength - self.mode.lowest_rank() - u8::from(is_past_a_gap)
    }

    pub fn public(self, action: Action) -> PublicAction {
        match action {
            Action::Play(card) => PublicAction::Play(self.class(card)),
            Action::Hide(_) | Action::PlayPlace(_) => PublicAction::Hide,
            Action::Raise => PublicAction::Raise,
            Action::Accept => PublicAction::Accept,
            Action::Fold => PublicAction::Fold,
        }
    }
}

/// A set of cards, by class.
#[derive(Clone, Copy)]
pub struct CardPool {
    /// A bit for each card.
    classes: [u64; MAX_CLASSES],
}

impl CardPool {
    /// The cards that a hand does not name.
    pub fn unseen(hand: &Hand) -> Self {
        Self::new(hand.rules.mode.deck(), Abstraction::of(hand)).without(hand.known_cards())
    }

    pub fn new(cards: impl IntoIterator<Item = Card>, abstraction: Abstraction) -> Self {
        let mut classes = [0; MAX_CLASSES];
        for card in cards {
            classes[usize::from(abstraction.class(card))] |= card.bit();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mode_has_its_own_classes() {
        let deck = |mode: Mode, vira| {
            mode.deck_without(vira)[..mode.classes()]
                .iter()
                .map(|it| it.to_string())
                .collect::<String>()
        };
        assert_eq!(deck(Mode::Paulista, 8), "4444444431111");
        assert_eq!(deck(Mode::Limpo, 0), "344441111");
        assert_eq!(deck(Mode::Mineiro, 0), "34424443441111");
    }
}
