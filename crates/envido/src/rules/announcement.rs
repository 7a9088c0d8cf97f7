//! The counts that are spoken once an envido or a flor is accepted.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use folkplay_cards::side_of;
use folkplay_core::{Error, MAX_SEATS, Result, Seat, message};
use folkplay_text::quote;

use super::ranking::MAX_COUNT;

pub struct Speech {
    pub seat: Seat,
    /// `None` for *son buenas*.
    pub count: Option<u8>,
    /// The highest count that it can have.
    pub most: u8,
}

pub struct Announcement {
    pub speeches: ArrayVec<Speech, MAX_SEATS>,
    pub winner: Seat,
}

impl Announcement {
    /// Among these seats, in their order from the mano. `None` if a count is needed but not known.
    pub fn new(
        seats: impl Iterator<Item = Seat>,
        count_of: impl Fn(Seat) -> Option<u8>,
    ) -> Option<Self> {
        let mut silent: ArrayVec<_, MAX_SEATS> = seats.enumerate().collect();
        let (mut place, mut winner) = silent.pop_at(0)?;
        let (mut best, mut speeches) = (count_of(winner)?, ArrayVec::new());
        speeches.push(Speech { seat: winner, count: Some(best), most: best });
        while let Some(next) = silent.iter().position(|&(_, it)| side_of(it) != side_of(winner)) {
            let (own_place, seat) = silent.remove(next);
            let (count, to_lead) = (count_of(seat)?, best + u8::from(own_place > place));
            if count >= to_lead {
                (place, winner, best) = (own_place, seat, count);
                speeches.push(Speech { seat, count: Some(count), most: count });
            } else {
                speeches.push(Speech { seat, count: None, most: to_lead - 1 });
            }
        }
        Some(Self { speeches, winner })
    }

    pub fn said(&self, seats: usize) -> Said {
        let mut words: ArrayVec<_, _> = (0..seats).map(|_| Word::Silence).collect();
        for &Speech { seat, count, .. } in &self.speeches {
            words[seat.index()] = count.map_or(Word::Good, Word::Count);
        }
        Said(words)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Word {
    Silence,
    Good,
    Count(u8),
}

/// An announcement by seat, as a record has it: `said:23,ok,-,26`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Said(ArrayVec<Word, MAX_SEATS>);

impl Said {
    pub const PREFIX: &str = "said:";

    /// A count with which the seat would have said the same.
    pub fn count_of(&self, seat: Seat) -> u8 {
        if let Some(&Word::Count(count)) = self.0.get(seat.index()) { count } else { 0 }
    }

    pub fn starts(text: &str) -> bool {
        text.get(..Self::PREFIX.len()).is_some_and(|it| it.eq_ignore_ascii_case(Self::PREFIX))
    }
}

impl FromStr for Said {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let word = |text: &str| match text {
            "-" => Some(Word::Silence),
            _ if text.eq_ignore_ascii_case("ok") => Some(Word::Good),
            _ => text.parse().ok().filter(|&count| count <= MAX_COUNT).map(Word::Count),
        };
        let words = Self::starts(text).then(|| text[Self::PREFIX.len()..].split(','));
        let words = words.filter(|words| words.clone().count() <= MAX_SEATS);
        words.and_then(|words| words.map(word).collect()).map(Self).ok_or_else(|| {
            Error::syntax(message!(
                "envido-not-said",
                "{text} is not an announcement; write each seat's count, ok or -, as in \
                 said:23,ok,-,26",
                text = quote(text)
            ))
        })
    }
}

impl fmt::Display for Said {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |word: &Word| match word {
            Word::Silence => "-".into(),
            Word::Good => "ok".into(),
            Word::Count(count) => count.to_string(),
        };
        write!(f, "{}{}", Self::PREFIX, self.0.iter().map(word).collect::<Vec<String>>().join(","))
    }
}
