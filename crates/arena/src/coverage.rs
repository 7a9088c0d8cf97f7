//! Which games of a match have been played, and which are missing.

use std::collections::BTreeMap;
use std::fmt;

use crate::schedule::Schedule;
use crate::{ResultsHeader, Shard};

/// More missing shards than this are not named.
const MAX_SHARDS_NAMED: usize = 20;

/// The games of one match that have been counted.
#[derive(Default)]
pub struct Coverage {
    /// A bit for each game, 64 to a word.
    counted: BTreeMap<u64, u64>,
    /// The most games for each pairing, and the most shards, that a header has stated.
    games: u32,
    shards: u64,
}

/// What a match lacks.
#[derive(Debug, PartialEq, Eq)]
pub enum MissingGames {
    /// The unfinished shards, each with the games that it has and the games that it should have.
    Shards(Vec<(Shard, u64, u64)>),
    /// The same two counts, for a match that is not known to be in shards.
    Games(u64, u64),
}

impl Coverage {
    /// Notes how many games and shards a header announces.
    pub fn expect(&mut self, header: &ResultsHeader) {
        self.games = self.games.max(header.games.unwrap_or(0));
        self.shards = self.shards.max(header.shard.map_or(1, |shard| shard.count));
    }

    /// Counts a game, and says whether it is new.
    pub fn insert(&mut self, game: u64) -> bool {
        let is_new = !self.contains(game);
        *self.counted.entry(game / 64).or_default() |= 1 << (game % 64);
        is_new
    }

    pub fn contains(&self, game: u64) -> bool {
        self.counted.get(&(game / 64)).is_some_and(|word| word >> (game % 64) & 1 == 1)
    }

    /// The indexes of the games, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.counted.iter().flat_map(|(place, word)| {
            (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| 64 * place + bit)
        })
    }

    /// `schedule` gives the match's shape for a number of rounds.
    pub fn missing(&self, schedule: impl Fn(u64) -> Schedule) -> Option<MissingGames> {
        // A match that is extended keeps its first header.
        let reached = self.iter().next_back().map_or(0, |game| schedule(0).round(game / 2) + 1);
        let schedule = schedule(reached.max(u64::from(self.games / 2)).min(u32::MAX.into()));
        let mut found = BTreeMap::<u64, u64>::new();
        for block in self.iter().filter_map(|game| schedule.block_of(game)) {
            *found.entry(block % self.shards + 1).or_default() += 1;
        }
        let numbers = 1..=self.shards.min(schedule.block_count());
        let shards = numbers.map(|number| Shard { number, count: self.shards }).map(|shard| {
            (shard, found.get(&shard.number).copied().unwrap_or(0), schedule.game_count(shard))
        });
        let short: Vec<_> =
            shards.filter(|(_, has, all)| has < all).take(MAX_SHARDS_NAMED + 1).collect();
        match *short.first()? {
            (Shard::ALL, has, all) => Some(MissingGames::Games(has, all)),
            _ => Some(MissingGames::Shards(short)),
        }
    }
}

impl fmt::Display for MissingGames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Games(has, all) => write!(f, "the files hold {has} of a match's {all} games"),
            Self::Shards(shards) => {
                let named =
                    shards.iter().take(MAX_SHARDS_NAMED).map(|&(shard, has, all)| match has {
                        0 => format!("shard {shard} is missing"),
                        _ => format!("shard {shard} has {has} of its {all} games"),
                    });
                let more = (shards.len() > MAX_SHARDS_NAMED).then(|| "and more".into());
                f.write_str(&named.chain(more).collect::<Vec<_>>().join(", "))
            }
        }
    }
}
