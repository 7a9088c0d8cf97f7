//! Moves and their notation. Reading one needs no table; whether it is allowed is checked later.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use folkplay_core::{Error, MAX_SEATS, Result, message};
use folkplay_text::quote;

use super::card::{Card, name};

/// The three cards dealt to a seat. `None` is a card that is not known.
pub type Holding = [Option<Card>; 3];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Deal(Deal),
    Act(Action),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// `None` where the manilhas are fixed.
    pub vira: Option<Card>,
    pub holdings: ArrayVec<Holding, MAX_SEATS>,
}

/// What a seat can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Card),
    /// Face down. Others see it as `None`.
    Hide(Option<Card>),
    /// Plays an unseen card by its dealt place, from 0.
    PlayPlace(u8),
    Raise,
    Accept,
    Fold,
}

fn card_or_unknown(text: &str) -> Result<Option<Card>> {
    if text == "?" { Ok(None) } else { text.parse().map(Some) }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.to_ascii_lowercase();
        if lower.starts_with("deal:") {
            return text["deal:".len()..].parse().map(Self::Deal);
        }
        Ok(Self::Act(match lower.as_str() {
            "raise" => Action::Raise,
            "accept" => Action::Accept,
            "fold" => Action::Fold,
            "card1" => Action::PlayPlace(0),
            "card2" => Action::PlayPlace(1),
            "card3" => Action::PlayPlace(2),
            _ if lower.ends_with("-down") => {
                Action::Hide(card_or_unknown(&text[..text.len() - "-down".len()])?)
            }
            _ if text.len() == 2 => Action::Play(text.parse()?),
            _ => {
                return Err(Error::syntax(message!(
                    "truco-not-a-move",
                    "{text} is not a move; write a card (7e, 7e-down, card1), raise, \
                     accept, fold or a deal",
                    text = quote(text)
                )));
            }
        }))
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
            let cards: Vec<_> = hand.split(',').map(card_or_unknown).collect::<Result<_>>()?;
            holdings
                .try_push(cards.try_into().map_err(|_| malformed())?)
                .map_err(|_| malformed())?;
        }
        Ok(Self { vira: if vira == "-" { None } else { Some(vira.parse()?) }, holdings })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(action) => action.fmt(f),
            Self::Deal(Deal { vira, holdings }) => {
                write!(f, "deal:{}", vira.map_or("-".into(), |vira| vira.to_string()))?;
                holdings
                    .iter()
                    .try_for_each(|holding| write!(f, ":{}", holding.map(name).join(",")))
            }
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Play(card) => card.fmt(f),
            Self::Hide(card) => write!(f, "{}-down", name(card)),
            Self::PlayPlace(place) => write!(f, "card{}", place + 1),
            Self::Raise => f.write_str("raise"),
            Self::Accept => f.write_str("accept"),
            Self::Fold => f.write_str("fold"),
        }
    }
}
