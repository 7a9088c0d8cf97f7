//! Moves and their notation. Reading one needs no table; whether it is allowed is checked later.

use std::fmt;

use folkplay_cards::{Card, Deal};
use folkplay_core::{Error, Result, Seat, message};
use folkplay_text::quote;

use super::Call;
use super::announcement::Said;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Deal(Deal),
    Act(Action),
    /// An acceptance with the counts that followed, for a record that hides the cards.
    Announced(Said),
}

/// What a seat can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Card),
    Raise,
    Accept,
    Fold,
    /// Any call but [`Call::Flor`].
    Call(Call),
    /// It has its seat, because one who does not see the cards cannot tell whose turn this is.
    Flor(Seat),
    /// Leaves the hand.
    Deck,
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

/// Cuts at spaces, but leaves an announcement with the move before it.
pub fn split_moves(text: &str) -> Vec<&str> {
    let mut moves: Vec<std::ops::Range<usize>> = Vec::new();
    for word in text.split_whitespace() {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let earlier = moves.pop_if(|_| Said::starts(word));
        moves.push(earlier.map_or(start, |it| it.start)..start + word.len());
    }
    moves.into_iter().map(|range| &text[range]).collect()
}

impl Move {
    pub fn read(text: &str, seat: Seat) -> Result<Self> {
        if let Some(deal) = Deal::read(text) {
            return deal.map(Self::Deal);
        }
        let (word, said) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        Ok(Self::Act(match (word.to_ascii_lowercase().as_str(), word.parse(), said.trim()) {
            ("raise", _, "") => Action::Raise,
            ("accept", _, "") => Action::Accept,
            ("accept", _, said) => return said.parse().map(Self::Announced),
            ("fold", _, "") => Action::Fold,
            ("deck", _, "") => Action::Deck,
            (_, Ok(Call::Flor), "") => Action::Flor(seat),
            (_, Ok(call), "") => Action::Call(call),
            _ if text.len() == 2 => Action::Play(text.parse()?),
            _ => {
                return Err(Error::syntax(message!(
                    "envido-not-a-move",
                    "{text} is not a move; write a card (7e), raise, accept, fold, envido, real, \
                     falta, flor, contraflor, resto, deck or a deal",
                    text = quote(text)
                )));
            }
        }))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(deal) => deal.fmt(f),
            Self::Act(action) => action.fmt(f),
            Self::Announced(said) => write!(f, "{} {said}", Action::Accept),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(card) => card.fmt(f),
            Self::Raise => f.write_str("raise"),
            Self::Accept => f.write_str("accept"),
            Self::Fold => f.write_str("fold"),
            Self::Call(call) => call.fmt(f),
            Self::Flor(seat) => write!(f, "{}@{seat}", Call::Flor),
            Self::Deck => f.write_str("deck"),
        }
    }
}
