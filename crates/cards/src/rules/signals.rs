//! The gestures by which partners tell each other of their cards. They are no moves: a host shows
//! them to the views of those who saw them.

use std::ops::RangeInclusive;

use folkplay_core::{Gesture, Seat};

use super::{Card, Cards};

/// How likely a seat is to make a false signal, and to leave out a true one once it has made any.
const LIE: f32 = 0.02;
const OMISSION: f32 = 0.1;

pub struct Signal {
    pub gesture: &'static str,
    pub meaning: Meaning,
}

pub enum Meaning {
    /// Any of these cards.
    Holds(Cards),
    /// So many of these cards, which go by this name.
    Number(&'static str, Cards, RangeInclusive<usize>),
    /// An envido count in this range, which goes by this name.
    Count(&'static str, RangeInclusive<u8>),
}

/// The signals of a hand.
#[derive(Default)]
pub struct Signals(Vec<Signal>);

impl Signals {
    /// These gestures, but for those whose cards are not in the deck, and closed eyes for none of
    /// their cards.
    pub fn new(deck: Cards, gestures: impl IntoIterator<Item = (&'static str, Meaning)>) -> Self {
        let (mut signals, mut named) = (Vec::new(), Cards::NONE);
        for (gesture, meaning) in gestures {
            if let Meaning::Holds(cards) | Meaning::Number(_, cards, _) = meaning {
                if (cards & deck).is_empty() {
                    continue;
                }
                named = named | cards;
            }
            signals.push(Signal { gesture, meaning });
        }
        signals.push(Signal {
            gesture: "closed-eyes",
            meaning: Meaning::Number("nothing", named, 0..=0),
        });
        Self(signals)
    }

    /// For a seat that was dealt these cards, which count so much.
    pub fn gestures(&self, dealt: Cards, count: u8) -> Vec<Gesture> {
        let gesture = |&Signal { gesture: name, ref meaning }: &Signal| {
            let (name_of_meaning, cards) = match *meaning {
                Meaning::Holds(cards) => ("card", cards),
                Meaning::Number(name, ..) | Meaning::Count(name, _) => (name, Cards::NONE),
            };
            let cards = cards.iter().map(|card: Card| card.to_string()).collect();
            Gesture {
                name,
                meaning: name_of_meaning,
                cards,
                is_true: meaning.is_true(dealt, count),
            }
        };
        self.0.iter().map(gesture).collect()
    }

    /// How likely the gestures that were seen of a seat are, had it been dealt these cards.
    pub fn likelihood(
        &self,
        seen: &SeenSignals,
        seat: Seat,
        dealt: Cards,
        count: impl FnOnce() -> u8,
    ) -> f32 {
        let made = || seen.0.iter().filter(|(maker, _)| *maker == seat);
        if made().next().is_none() {
            return 1.0;
        }
        let count = count();
        let of = |signal: &Signal| match (
            made().any(|(_, it)| it == signal.gesture),
            signal.meaning.is_true(dealt, count),
        ) {
            (true, false) => LIE,
            (false, true) => OMISSION,
            _ => 1.0,
        };
        self.0.iter().map(of).product()
    }
}

impl Meaning {
    fn is_true(&self, dealt: Cards, count: u8) -> bool {
        match self {
            Self::Holds(cards) => !(dealt & *cards).is_empty(),
            Self::Number(_, cards, range) => range.contains(&(dealt & *cards).len()),
            Self::Count(_, range) => range.contains(&count),
        }
    }
}

/// The gestures that a view's seat has seen in this hand, each with its maker.
#[derive(Default)]
pub struct SeenSignals(pub Vec<(Seat, String)>);
