//! What an announced count proves about a last card. The solved tricks know nothing of counts, so
//! this overrides them where the result is certain.

use folkplay_cards::Cards;

use super::{class_of, count_of};

/// The weakest and the strongest class that a seat's last card may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastCard([u8; 2]);

impl LastCard {
    /// Of a seat that has played two cards, and has told the least and the most that it counts.
    pub fn deduce(played: Cards, [least, most]: [u8; 2]) -> Self {
        let fitting = (Cards::ALL - played)
            .iter()
            .filter(|&card| (least..=most).contains(&count_of(played | card.into())));
        let widen = |[low, high]: [u8; 2], class: u8| [low.min(class), high.max(class)];
        Self(fitting.map(class_of).fold([u8::MAX, 0], widen))
    }

    pub fn known(class: u8) -> Self {
        Self([class; 2])
    }

    /// Whether a card of this class takes the hand from it, if that is certain.
    #[inline]
    pub fn loses_to(self, class: u8, wins_ties: bool) -> Option<bool> {
        let [weakest, strongest] = self.0.map(|other| class + u8::from(wins_ties) > other);
        (weakest == strongest).then_some(weakest)
    }
}
