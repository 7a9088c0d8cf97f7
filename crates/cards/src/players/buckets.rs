//! Card abstraction for the network: a card's bucket follows from the share of the unseen cards
//! that beat it, which means the same in every mode.

use crate::{Card, Cards};

/// The ranks, four manilhas, and five piezas.
pub const MAX_STRENGTHS: usize = Card::MANILHA as usize + 9;
pub const BUCKETS: usize = 13;

/// By how many cards in 36 are stronger. The scale is finest at the top, where hands are decided.
const BUCKET_OF: [u8; 37] = [
    0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 11, 11, 11, 11,
    12, 12, 12, 12, 12, 12, 12, 12,
];

pub struct Buckets {
    /// A bit for each card but the vira.
    deck: u64,
    /// By strength: a bit for each card that beats it.
    stronger: [u64; MAX_STRENGTHS],
}

impl Buckets {
    pub fn new(deck: Cards, strength: impl Fn(Card) -> u8) -> Self {
        let mut buckets = Self { deck: deck.0, stronger: [0; MAX_STRENGTHS] };
        for card in deck.iter() {
            let beaten = &mut buckets.stronger[..usize::from(strength(card))];
            beaten.iter_mut().for_each(|stronger| *stronger |= card.bit());
        }
        buckets
    }

    /// Maps a card strength to its bucket, for someone who has seen these cards. 0 is unbeatable.
    #[inline]
    pub fn having_seen(&self, seen: u64) -> impl Fn(u8) -> usize {
        let unseen = self.deck & !seen;
        let count = unseen.count_ones().max(1);
        move |strength| {
            let stronger = (self.stronger[usize::from(strength)] & unseen).count_ones();
            BUCKET_OF[((36 * stronger + count / 2) / count) as usize].into()
        }
    }
}
