//! Which games a match has. Everything about a game follows from its index, so it is the same
//! whoever plays it, and whenever.

use std::num::NonZero;

use folkplay_catalog::Game;
use folkplay_core::{Error, Result, Rng, Seat, Spec};
use serde::{Deserialize, Serialize};

use crate::Shard;
use crate::{Entrant, Openings, Tally};

/// What makes two runs parts of the same match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The game's full spec.
    pub game: Spec,
    pub(crate) position: Option<String>,
    /// The entrants, in the order given.
    pub players: Vec<Entrant>,
    /// Whether the first plays all the others, and they do not play each other.
    pub(crate) gauntlet: bool,
    pub(crate) openings: String,
    pub(crate) seed: Option<u64>,
    /// For how many games in a row a pairing's players remember each other, if they do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) series: Option<NonZero<u32>>,
}

impl Terms {
    /// Who meets whom, as indexes into `players`.
    pub(crate) fn pairings(&self) -> Vec<[usize; 2]> {
        let count = self.players.len();
        let firsts = 0..if self.gauntlet { 1 } else { count };
        firsts.flat_map(|first| (first + 1..count).map(move |second| [first, second])).collect()
    }

    /// Says how `other` differs, if it does.
    pub(crate) fn difference(&self, other: &Self) -> Option<&'static str> {
        let differences = [
            (self.game != other.game || self.position != other.position, "another game"),
            (self.players != other.players, "other players or limits"),
            (self.gauntlet != other.gauntlet, "other pairings"),
            (self.openings != other.openings, "other openings"),
            (self.seed != other.seed, "another seed"),
            (self.series != other.series, "series of another length"),
        ];
        differences.into_iter().find_map(|(differs, how)| differs.then_some(how))
    }
}

/// A match. Its games come in pairs with the sides swapped: pair `p` is games `2p` and `2p + 1`.
/// A round is one pair for every pairing, all from the same opening or with the same deals. A block is
/// the fewest pairs of one pairing that hold whole series, and is played in order by one worker.
pub struct Plan {
    terms: Terms,
    start: Game,
    openings: Openings,
    pairings: Vec<[usize; 2]>,
    rounds: u64,
    shard: Shard,
}

/// What a match draws at random. Each has its own stream, so that none disturbs another.
#[derive(Clone, Copy)]
enum Stream {
    Openings,
    Deals,
    Players,
}

impl Plan {
    /// A round robin, or a `gauntlet`, with `games` games for each pairing.
    pub fn new(
        start: Game,
        mut players: Vec<Entrant>,
        gauntlet: bool,
        games: u32,
        openings: Openings,
        seed: Option<u64>,
    ) -> Result<Self> {
        if games == 0 || !games.is_multiple_of(2) {
            return Err(Error::usage(format!(
                "games come in pairs, so {games} will not do; give 2, 4, 6..."
            )));
        }
        if players.len() < 2 {
            return Err(Error::usage("a match needs at least two players"));
        }
        need_two_sides(&start)?;
        if start.turn().outcome().is_some() {
            return Err(Error::illegal("the game is already over in that position"));
        }
        Entrant::admit(&mut players, start.kind())?;
        let record = start.record();
        let (game, position) = (record.game, record.position);
        let terms = Terms {
            game,
            position,
            players,
            gauntlet,
            openings: openings.label(),
            seed,
            series: None,
        };
        let (pairings, rounds) = (terms.pairings(), u64::from(games / 2));
        Ok(Self { terms, start, openings, pairings, rounds, shard: Shard::ALL })
    }

    /// Only a part of the match.
    #[must_use]
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Lets players that learn remember each other for so many games in a row.
    #[must_use]
    pub fn series(mut self, games: Option<NonZero<u32>>) -> Self {
        self.terms.series = games.filter(|games| games.get() > 1);
        self
    }

    /// What a results file says of this match.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The game before any opening.
    pub fn start(&self) -> &Game {
        &self.start
    }

    pub(crate) fn has_series(&self) -> bool {
        self.terms.series.is_some()
    }

    fn series_length(&self) -> u64 {
        self.terms.series.map_or(1, |games| games.get().into())
    }

    /// Whether the players of a game remember the pairing's game before it.
    pub(crate) fn goes_on_a_series(&self, game: u64) -> bool {
        !(2 * self.round(game / 2) + game % 2).is_multiple_of(self.series_length())
    }

    fn rounds_a_block(&self) -> u64 {
        let games = self.series_length();
        if games.is_multiple_of(2) { games / 2 } else { games }
    }

    /// The blocks of this shard, in order.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = u64> + Send + use<> {
        let count = self.rounds.div_ceil(self.rounds_a_block()) * self.pairings.len() as u64;
        (self.shard.number - 1..count).step_by(self.shard.count as usize)
    }

    /// The pairs of a block, in order.
    pub(crate) fn pairs(&self, block: u64) -> impl Iterator<Item = u64> + use<> {
        let (pairings, length) = (self.pairings.len() as u64, self.rounds_a_block());
        let first = block / pairings * length;
        (first..self.rounds.min(first + length))
            .map(move |round| round * pairings + block % pairings)
    }

    /// How many games this shard has.
    pub fn game_count(&self) -> u64 {
        let (pairings, length) = (self.pairings.len() as u64, self.rounds_a_block());
        let own =
            |blocks: u64| blocks.saturating_sub(self.shard.number - 1).div_ceil(self.shard.count);
        // Each pairing's last block may be short.
        let (whole, all) =
            (own(self.rounds / length * pairings), own(self.rounds.div_ceil(length) * pairings));
        2 * (whole * length + (all - whole) * (self.rounds % length))
    }

    /// How many of them a tally has already.
    pub fn games_in(&self, tally: &Tally) -> u64 {
        let pairings = self.pairings.len() as u64;
        let is_own = |pair: u64| {
            let block = self.round(pair) / self.rounds_a_block() * pairings + pair % pairings;
            self.round(pair) < self.rounds && self.shard.holds(block)
        };
        tally.counted().filter(|game| is_own(game / 2)).count() as u64
    }

    /// Who plays each side of a game.
    pub(crate) fn sides(&self, game: u64) -> [usize; 2] {
        sides(&self.pairings, game)
    }

    pub(crate) fn opening(&self, pair: u64) -> Game {
        let round = self.round(pair);
        self.openings.get(&self.start, round, &mut self.rng(Stream::Openings, round))
    }

    pub(crate) fn dealer(&self, pair: u64) -> Rng {
        self.rng(Stream::Deals, self.round(pair))
    }

    pub(crate) fn players_rng(&self, game: u64) -> Rng {
        self.rng(Stream::Players, game)
    }

    fn round(&self, pair: u64) -> u64 {
        pair / self.pairings.len() as u64
    }

    fn rng(&self, stream: Stream, index: u64) -> Rng {
        let base = Rng::new(self.terms.seed.unwrap_or(0)).bits();
        Rng::new(base.wrapping_add(index << 2 | stream as u64))
    }
}

/// Refuses a game in which three or four play each for themselves.
pub(crate) fn need_two_sides(game: &Game) -> Result<()> {
    match Seat::all(game.seats()).map(|seat| game.side(seat).number()).max() {
        Some(sides @ 3..) => Err(Error::usage(format!(
            "matches and grading need a game with two sides, and this one has {sides}; give seats=2"
        ))),
        _ => Ok(()),
    }
}

pub(crate) fn sides(pairings: &[[usize; 2]], game: u64) -> [usize; 2] {
    let [first, second] = pairings[(game / 2 % pairings.len() as u64) as usize];
    if game.is_multiple_of(2) { [first, second] } else { [second, first] }
}
