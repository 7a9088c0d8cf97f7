//! The forty cards, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use folkplay_core::{Error, Message, Result, message};
use folkplay_text::quote;

/// Weakest first.
const RANKS: &[u8; 10] = b"4567QJKA23";
/// Diamonds or coins, spades or swords, hearts or cups, and clubs.
const SUITS: &[u8; 4] = b"oecp";

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Card(u8);

impl Card {
    pub const COUNT: usize = 40;
    /// The strength of the weakest manilha. A card that is none has that of its rank.
    pub const MANILHA: u8 = RANKS.len() as u8;

    pub const fn new(rank: u8, suit: u8) -> Self {
        Self(4 * rank + suit)
    }

    /// 0 for a 4, up to 9 for a 3.
    pub const fn rank(self) -> u8 {
        self.0 / 4
    }

    pub const fn suit(self) -> u8 {
        self.0 % 4
    }

    /// Its place in the deck: four times its rank, plus its suit.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its bit in a set of cards.
    pub const fn bit(self) -> u64 {
        1 << self.0
    }

    /// With a manilha in each suit: 0 for a 4, up to 9 for a 3; then 10 to 13 for the manilhas.
    #[inline]
    pub fn strength(self, manilhas: [Card; 4]) -> u8 {
        let suit = self.suit();
        if manilhas[usize::from(suit)] == self { Self::MANILHA + suit } else { self.rank() }
    }

    /// What the cards of a strength are called: a rank, or one of the manilhas, which are weakest first.
    pub fn name_of_strength(strength: u8, manilhas: &[Card]) -> String {
        match strength.checked_sub(Self::MANILHA) {
            Some(place) => manilhas[usize::from(place)].to_string(),
            None => char::from(RANKS[usize::from(strength)]).into(),
        }
    }

    /// Reads a card, or `?`.
    pub fn or_unknown(text: &str) -> Result<Option<Self>> {
        if text == "?" { Ok(None) } else { text.parse().map(Some) }
    }

    /// Why it cannot be dealt after these, if it cannot.
    pub fn why_not_after(self, dealt: Cards) -> Option<Message> {
        let card = self;
        dealt.contains(card).then(|| {
            message!(
                "truco-card-twice",
                "{card} is already in this deal, and the deck has one",
                card
            )
        })
    }
}

/// A set, with a [bit](Card::bit) for each card. It iterates in the order of the deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cards(pub u64);

impl Cards {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Card::COUNT) - 1);

    pub const fn of_suit(suit: u8) -> Self {
        Self(0x11_1111_1111 << suit)
    }

    pub const fn of_rank(rank: u8) -> Self {
        Self(0b1111 << (4 * rank))
    }

    pub fn contains(self, card: Card) -> bool {
        self.0 & card.bit() != 0
    }

    pub fn insert(&mut self, card: Card) {
        self.0 |= card.bit();
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || {
            let card = (self.0 != 0).then(|| Card(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(card)
        })
    }
}

impl From<Card> for Cards {
    fn from(card: Card) -> Self {
        Self(card.bit())
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | card.bit()))
    }
}

impl BitOr for Cards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let find =
            |known: &[u8], letter: u8| known.iter().position(|c| c.eq_ignore_ascii_case(&letter));
        if let &[rank, suit] = text.trim().as_bytes()
            && let (Some(rank), Some(suit)) = (find(RANKS, rank), find(SUITS, suit))
        {
            return Ok(Self::new(rank as u8, suit as u8));
        }
        Err(Error::syntax(message!(
            "truco-not-a-card",
            "{text} is not a card; write a rank of 4567QJKA23 and a suit of o, e, \
             c or p, as in 7e",
            text = quote(text)
        )))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rank, suit) = (RANKS[usize::from(self.rank())], SUITS[usize::from(self.suit())]);
        write!(f, "{}{}", char::from(rank), char::from(suit))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A card's name, or `?` for one that is not known.
pub fn name(card: Option<Card>) -> String {
    card.map_or("?".into(), |card| card.to_string())
}

impl serde::Serialize for Card {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
