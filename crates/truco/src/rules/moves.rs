//! Moves and their notation. Reading one needs no table; whether it is allowed is checked later.

use std::fmt;
use std::str::FromStr;

use folkplay_cards::{Card, Deal, name};
use folkplay_core::{Error, Result, message};
use folkplay_text::quote;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Deal(Deal),
    Act(Action),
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

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(deal) = Deal::read(text) {
            return deal.map(Self::Deal);
        }
        let lower = text.to_ascii_lowercase();
        Ok(Self::Act(match lower.as_str() {
            "raise" => Action::Raise,
            "accept" => Action::Accept,
            "fold" => Action::Fold,
            "card1" => Action::PlayPlace(0),
            "card2" => Action::PlayPlace(1),
            "card3" => Action::PlayPlace(2),
            _ if lower.ends_with("-down") => {
                Action::Hide(Card::or_unknown(&text[..text.len() - "-down".len()])?)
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

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(action) => action.fmt(f),
            Self::Deal(deal) => deal.fmt(f),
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
