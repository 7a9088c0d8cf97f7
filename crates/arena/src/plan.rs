//! Which games a match has. Everything about a game follows from its index, so it is the same
//! whoever plays it, and whenever.

use std::num::NonZero;

use folkplay_catalog::Game;
use folkplay_core::{Error, Result, Rng, Seat, Spec};
use serde::{Deserialize, Serialize};

use crate::schedule::Schedule;
use crate::{Entrant, Openings, Shard, Tally};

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

    pub(crate) fn schedule(&self, rounds: u64) -> Schedule {
        let players = self.players.len() as u64;
        let pairings = if self.gauntlet { players - 1 } else { players * (players - 1) / 2 };
        Schedule { pairings, rounds, series: self.series.map_or(1, |games| games.get().into()) }
    }

    /// Who meets in a pair of games. A thousand players have too many pairings to list.
    pub(crate) fn pairing(&self, pair: u64) -> [usize; 2] {
        let others = self.players.len() - 1;
        let count = self.schedule(0).pairings;
        let (mut first, mut rest) = (0, (pair % count) as usize);
        while rest >= others - first {
            (first, rest) = (first + 1, rest - (others - first));
        }
        [first, first + 1 + rest]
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

/// A match, or one shard of it.
pub struct Plan {
    terms: Terms,
    start: Game,
    openings: Openings,
    pairings: Vec<[usize; 2]>,
    /// For each pairing.
    pub(crate) games: u32,
    pub(crate) shard: Shard,
    /// Stands in for a seed that was not given, where another program could use a known one to
    /// work out the deals. It is no part of the terms, so shards need not share it.
    pub(crate) secret_seed: Option<u64>,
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
        let has_programs = players.iter().any(|it| start.kind().program(&it.player).is_some());
        let needs_secret = seed.is_none() && has_programs && start.has_secrets();
        let secret_seed = needs_secret.then(getrandom::u64).transpose().map_err(|error| {
            Error::unavailable(format!("the system gave no randomness: {error}"))
        })?;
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
        let pairings = terms.pairings();
        Ok(Self { terms, start, openings, pairings, games, shard: Shard::ALL, secret_seed })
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

    /// Goes on with the deals of the run that a tally comes from.
    #[must_use]
    pub fn resuming(self, tally: &Tally) -> Self {
        Self { secret_seed: self.secret_seed.and(tally.secret_seed), ..self }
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

    pub(crate) fn schedule(&self) -> Schedule {
        self.terms.schedule(u64::from(self.games / 2))
    }

    /// The blocks of this shard, in order.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = u64> + Send + use<> {
        (self.shard.number - 1..self.schedule().block_count()).step_by(self.shard.count as usize)
    }

    /// How many games this shard has.
    pub fn game_count(&self) -> u64 {
        self.schedule().game_count(self.shard)
    }

    /// How many of them a tally has already.
    pub fn games_in(&self, tally: &Tally) -> u64 {
        let schedule = self.schedule();
        let blocks = tally.coverage().iter().filter_map(|game| schedule.block_of(game));
        blocks.filter(|&block| self.shard.holds(block)).count() as u64
    }

    /// Who plays each side of a game.
    pub(crate) fn sides(&self, game: u64) -> [usize; 2] {
        sides(&self.pairings, game)
    }

    pub(crate) fn opening(&self, pair: u64) -> Game {
        let round = self.schedule().round(pair);
        self.openings.get(&self.start, round, &mut self.rng(Stream::Openings, round))
    }

    pub(crate) fn dealer(&self, pair: u64) -> Rng {
        self.rng(Stream::Deals, self.schedule().round(pair))
    }

    pub(crate) fn players_rng(&self, game: u64) -> Rng {
        self.rng(Stream::Players, game)
    }

    fn rng(&self, stream: Stream, index: u64) -> Rng {
        let base = Rng::new(self.terms.seed.or(self.secret_seed).unwrap_or(0)).bits();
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
