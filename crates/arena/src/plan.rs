//! Which games a match has. Everything about a game follows from its index, so it is the same
//! whoever plays it, and whenever.

use std::num::NonZero;

use folkplay_catalog::Game;
use folkplay_core::{Error, Record, Result, Rng, Seat};

use crate::results::VERSION;
use crate::schedule::Schedule;
use crate::{Entrant, MatchConfig, Openings, ResultsHeader, Shard, Sprt, Tally};

/// A match, or one shard of it.
pub struct Plan {
    config: MatchConfig,
    start: Game,
    openings: Openings,
    /// For each pairing.
    games: u32,
    shard: Shard,
    /// A random seed, for when none was given and an external engine could work the deals out
    /// from the default one. It is not in the config, so shards need not share it.
    secret_seed: Option<u64>,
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
            let why = format!("games come in pairs, so {games} will not do; give 2, 4, 6...");
            return Err(Error::usage(why));
        }
        if players.len() < 2 {
            return Err(Error::usage("a match needs at least two players"));
        }
        need_two_sides(&start)?;
        if start.turn().outcome().is_some() {
            return Err(Error::illegal("the game is already over in that position"));
        }
        Entrant::validate(&mut players, start.kind())?;
        let has_programs = players.iter().any(|it| it.is_program(start.kind()));
        let needs_secret = seed.is_none() && has_programs && start.has_secrets();
        let secret_seed = needs_secret.then(getrandom::u64).transpose().map_err(|error| {
            Error::unavailable(format!("the system gave no randomness: {error}"))
        })?;
        let (Record { game, position, .. }, label) = (start.record(), openings.label());
        let config =
            MatchConfig { game, position, players, gauntlet, openings: label, seed, series: None };
        Ok(Self { config, start, openings, games, shard: Shard::ALL, secret_seed })
    }

    /// Only a part of the match.
    #[must_use]
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Lets players that learn remember each other for so many games in a row.
    #[must_use]
    pub fn series(mut self, games: Option<NonZero<u32>>) -> Self {
        self.config.series = games.filter(|games| games.get() > 1);
        self
    }

    /// Takes the secret seed of an earlier run, so that a resumed match has the same deals.
    #[must_use]
    pub fn resuming(self, tally: &Tally) -> Self {
        Self { secret_seed: self.secret_seed.and(tally.secret_seed), ..self }
    }

    /// What a results file says of this match.
    pub fn config(&self) -> &MatchConfig {
        &self.config
    }

    /// The first line of its results file.
    pub fn header(&self, sprt: Option<Sprt>) -> ResultsHeader {
        ResultsHeader {
            folkplay_results: VERSION,
            name: self.start.kind().preset().name.into(),
            config: self.config.clone(),
            sprt,
            games: Some(self.games),
            shard: Some(self.shard).filter(|&shard| shard != Shard::ALL),
            secret_seed: self.secret_seed,
            origin: None,
        }
    }

    /// The game before any opening.
    pub fn start(&self) -> &Game {
        &self.start
    }

    pub(crate) fn has_series(&self) -> bool {
        self.config.series.is_some()
    }

    pub(crate) fn schedule(&self) -> Schedule {
        self.config.schedule(u64::from(self.games / 2))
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
        let base = Rng::new(self.config.seed.or(self.secret_seed).unwrap_or(0)).bits();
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
