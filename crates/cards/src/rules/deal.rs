//! A deal, its notation, and drawing one at random.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use folkplay_core::{Error, MAX_SEATS, Message, Result, Rng, message};

use super::card::{Card, Cards, name};

/// The three cards dealt to a seat. `None` is a card that is not known.
pub type Holding = [Option<Card>; 3];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The card that is turned up, in a game that has one.
    pub vira: Option<Card>,
    pub holdings: ArrayVec<Holding, MAX_SEATS>,
}

/// Cards to be drawn at random.
pub struct Stock(ArrayVec<Card, { Card::COUNT }>);

impl Stock {
    pub fn new(cards: impl IntoIterator<Item = Card>) -> Self {
        Self(cards.into_iter().collect())
    }

    pub fn draw(&mut self, rng: &mut Rng) -> Option<Card> {
        self.0.swap_pop(rng.below(self.0.len()))
    }
}

impl Deal {
    pub fn random(mut stock: Stock, seats: usize, has_vira: bool, rng: &mut Rng) -> Self {
        let holdings = (0..seats).map(|_| [(); 3].map(|()| stock.draw(rng))).collect();
        Self { holdings, vira: if has_vira { stock.draw(rng) } else { None } }
    }

    /// Reads a move, if it starts as a deal does.
    pub fn read(text: &str) -> Option<Result<Self>> {
        let (start, rest) = text.split_at_checked("deal:".len())?;
        start.eq_ignore_ascii_case("deal:").then(|| rest.parse())
    }

    /// The vira and the known cards of the hands.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.vira.into_iter().chain(self.holdings.iter().flatten().flatten().copied())
    }

    /// Refuses it for the number of its hands, for `of_vira`, or for a card that `why_not_deal`
    /// refuses after those before it.
    pub fn check(
        &self,
        seats: usize,
        of_vira: Option<Message>,
        why_not_deal: impl Fn(Card, Cards) -> Option<Message>,
    ) -> Result<()> {
        let (given, mut seen) = (self.holdings.len(), Cards::NONE);
        let of_hands = (given != seats).then(|| {
            message!("truco-hands", "a deal needs {seats} hands, not {given}", seats, given)
        });
        let of_card = |card| {
            let why = why_not_deal(card, seen);
            seen.insert(card);
            why
        };
        let why = of_hands.or(of_vira).or_else(|| self.cards().find_map(of_card));
        why.map_or(Ok(()), |why| Err(Error::illegal(why)))
    }
}

impl FromStr for Deal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let malformed = || {
            let example = "deal:Qe:6p,Jc,7e:4o,3c,Ap";
            Error::syntax(message!(
                "truco-deal",
                "a deal is the vira, then three cards for each seat: {example}",
                example
            ))
        };
        let (vira, hands) = text.split_once(':').ok_or_else(malformed)?;
        let mut holdings = ArrayVec::new();
        for hand in hands.split(':') {
            let cards: Vec<_> = hand.split(',').map(Card::or_unknown).collect::<Result<_>>()?;
            holdings
                .try_push(cards.try_into().map_err(|_| malformed())?)
                .map_err(|_| malformed())?;
        }
        Ok(Self { vira: if vira == "-" { None } else { Some(vira.parse()?) }, holdings })
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "deal:{}", self.vira.map_or("-".into(), |vira| vira.to_string()))?;
        self.holdings.iter().try_for_each(|holding| write!(f, ":{}", holding.map(name).join(",")))
    }
}
