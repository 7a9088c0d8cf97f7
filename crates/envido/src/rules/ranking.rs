//! What cards are worth: in a trick, for envido, and for flor.

use arrayvec::ArrayVec;
use folkplay_cards::{Card, Cards};

/// The *matas*, weakest first: the 7 of coins, the 7 of swords, the ace of clubs and the ace of swords.
const MATAS: [Card; 4] = [Card::new(3, 0), Card::new(3, 1), Card::new(7, 3), Card::new(7, 1)];
/// By rank.
pub const PIPS: [u8; 10] = [4, 5, 6, 7, 0, 0, 0, 1, 2, 3];
/// The ranks of the piezas, weakest first, and what each counts.
const PIEZA_RANKS: [u8; 5] = [4, 5, 1, 0, 8];
pub const PIEZA_COUNTS: [u8; 5] = [27, 27, 28, 29, 30];
const KING: u8 = 6;
/// What two or three cards of a suit count besides their pips.
pub const SUIT_BONUS: u8 = 20;
/// The flor of the three best piezas.
pub const MAX_COUNT: u8 = 47;

/// By card, where there is no muestra.
const STRENGTHS: [u8; Card::COUNT] = {
    let (mut strengths, mut index) = ([0; Card::COUNT], 0);
    while index < Card::COUNT {
        strengths[index] = index as u8 / 4;
        index += 1;
    }
    index = 0;
    while index < MATAS.len() {
        let card = MATAS[index];
        strengths[(4 * card.rank() + card.suit()) as usize] = Card::MANILHA + index as u8;
        index += 1;
    }
    strengths
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranking {
    pub muestra: Option<Card>,
    piezas: Cards,
}

impl Ranking {
    pub fn new(muestra: Option<Card>) -> Self {
        let plain = Self { muestra, piezas: Cards::NONE };
        Self { piezas: plain.piezas().collect(), ..plain }
    }

    /// Weakest first. The king stands in for one that is turned up.
    fn piezas(self) -> impl Iterator<Item = Card> {
        self.muestra.into_iter().flat_map(|muestra| {
            let rank = move |rank| if rank == muestra.rank() { KING } else { rank };
            PIEZA_RANKS.map(|it| Card::new(rank(it), muestra.suit()))
        })
    }

    /// The matas and then the piezas, which is the order of their strengths.
    pub fn trumps(self) -> ArrayVec<Card, 9> {
        MATAS.into_iter().chain(self.piezas()).collect()
    }

    /// A card's place among the piezas.
    #[inline]
    fn place(self, card: Card) -> Option<usize> {
        let muestra = self.muestra.filter(|_| self.piezas.contains(card))?;
        let rank = if card.rank() == KING { muestra.rank() } else { card.rank() };
        PIEZA_RANKS.iter().position(|&it| it == rank)
    }

    #[inline]
    pub fn strength(self, card: Card) -> u8 {
        let first = Card::MANILHA + MATAS.len() as u8;
        self.place(card).map_or(STRENGTHS[card.index()], |place| first + place as u8)
    }

    #[inline]
    fn worth(self, card: Card) -> u8 {
        self.place(card).map_or(PIPS[usize::from(card.rank())], |place| PIEZA_COUNTS[place])
    }

    /// The envido count of up to three cards, of which at most one is a pieza.
    pub fn envido(self, cards: Cards) -> u8 {
        let (mut best, mut rest) = (0, cards.iter());
        while let Some(first) = rest.next() {
            best = best.max(self.worth(first));
            for second in rest.clone() {
                let sum = self.worth(first) + self.worth(second);
                if self.piezas.contains(first) || self.piezas.contains(second) {
                    best = best.max(sum);
                } else if first.suit() == second.suit() {
                    best = best.max(SUIT_BONUS + sum);
                }
            }
        }
        best
    }

    /// What three cards count, if they are a flor.
    pub fn flor(self, cards: Cards) -> Option<u8> {
        let plain = cards - self.piezas;
        let is_suited =
            plain.iter().take(1).all(|it| (plain - Cards::of_suit(it.suit())).is_empty());
        (is_suited && cards.len() == 3).then(|| {
            let worths = cards.iter().map(|card| self.worth(card));
            // The best pieza counts whole, and any other by its last digit.
            let tens = worths.clone().max().map_or(0, |best| best - best % 10);
            tens.max(SUIT_BONUS) + worths.map(|worth| worth % 10).sum::<u8>()
        })
    }
}
