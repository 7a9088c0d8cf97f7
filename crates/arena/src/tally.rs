//! Adds games up, keeping only a hash of each.

use std::collections::{BTreeMap, HashSet};

use folkplay_core::{Error, Record, Result, Spec};

use crate::coverage::Coverage;
use crate::referee::Effort;
use crate::stats::Pentanomial;
use crate::{Cause, Entrant, Forfeit, MatchConfig, MissingGames, PlayedGame, ResultsHeader, Sprt};

/// The most points in the chart of an SPRT's LLR.
const MAX_HISTORY_POINTS: usize = 512;

/// The games of one or more matches of the same game. Players are told apart by name.
pub struct Tally {
    game: Spec,
    /// The name that the game was asked for by.
    pub(crate) name: String,
    pub(crate) sprt: Option<Sprt>,
    pub(crate) standings: Vec<Standing>,
    /// By two indexes into `standings`, the lower first, and from its point of view.
    pub(crate) pairings: BTreeMap<[usize; 2], PairingStats>,
    /// How many games had each number of plies.
    pub(crate) lengths: BTreeMap<usize, u64>,
    /// The first two players' pairs so far, after every `history_step` of them.
    pub(crate) history: Vec<Pentanomial>,
    history_step: u64,
    matches: Vec<Match>,
    /// The match that games are being added to.
    current: usize,
    games: u64,
    duplicates: u64,
    /// The fingerprints of the games, and of the pairs.
    seen: HashSet<u64>,
    /// From the last header that has one.
    pub(crate) secret_seed: Option<u64>,
    /// The same.
    pub origin: Option<crate::Origin>,
}

#[derive(Default)]
pub(crate) struct Standing {
    pub entrant: Entrant,
    /// Losses, draws and wins.
    pub results: [u64; 3],
    pub forfeits: u64,
    /// The forfeits that were on time.
    pub time_forfeits: u64,
    pub first_forfeit: Option<Forfeit>,
    pub effort: Effort,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct PairingStats {
    /// Losses, draws and wins.
    pub results: [u64; 3],
    pub pairs: Pentanomial,
    /// Without the pairs that repeat another, move for move.
    pub distinct: Pentanomial,
    /// The games that repeat another.
    pub repeats: u64,
}

impl PairingStats {
    /// Whether so many games are repeats that even the distinct pairs depend on each other.
    pub fn is_repetitive(&self) -> bool {
        4 * self.repeats > self.results.iter().sum()
    }

    /// The pairs that a confidence interval or an SPRT may use.
    pub fn evidence(&self) -> Pentanomial {
        if self.is_repetitive() { Pentanomial::default() } else { self.distinct }
    }
}

struct Match {
    config: MatchConfig,
    /// Its players, as indexes into the tally's standings.
    players: Vec<usize>,
    coverage: Coverage,
    /// By pair: the half points and the fingerprint of the one game of it that has been counted.
    unpaired_games: BTreeMap<u64, (usize, Option<u64>)>,
}

impl Tally {
    /// No games yet, of the match that `header` starts.
    pub fn new(header: &ResultsHeader) -> Self {
        let mut tally = Self {
            game: header.config.game.clone(),
            name: header.name.clone(),
            sprt: header.sprt,
            standings: Vec::new(),
            pairings: BTreeMap::new(),
            lengths: BTreeMap::new(),
            history: Vec::new(),
            history_step: 1,
            matches: Vec::new(),
            current: 0,
            games: 0,
            duplicates: 0,
            seen: HashSet::new(),
            secret_seed: None,
            origin: None,
        };
        tally.select(header);
        tally
    }

    /// Makes this the match that the next games belong to.
    pub(crate) fn enter(&mut self, header: &ResultsHeader) -> Result<()> {
        let (found, wanted) = (&header.config.game, &self.game);
        if found != wanted {
            return Err(Error::syntax(format!("these games are {found}, not {wanted}")));
        }
        self.select(header);
        Ok(())
    }

    fn select(&mut self, header: &ResultsHeader) {
        match self.matches.iter().position(|known| known.config == header.config) {
            Some(known) => self.current = known,
            None => self.add_match(&header.config),
        }
        self.matches[self.current].coverage.expect(header);
        self.secret_seed = header.secret_seed.or(self.secret_seed);
        self.origin = header.origin.clone().or(self.origin.take());
    }

    fn add_match(&mut self, config: &MatchConfig) {
        let players: Vec<usize> =
            config.players.iter().map(|entrant| self.standing_of(entrant)).collect();
        let (coverage, unpaired_games) = Default::default();
        self.current = self.matches.len();
        self.matches.push(Match { config: config.clone(), players, coverage, unpaired_games });
    }

    fn standing_of(&mut self, entrant: &Entrant) -> usize {
        self.standings.iter().position(|it| it.entrant.name == entrant.name).unwrap_or_else(|| {
            self.standings.push(Standing { entrant: entrant.clone(), ..Standing::default() });
            self.standings.len() - 1
        })
    }

    /// Counts a game, unless it has been counted already, and says whether it did.
    pub(crate) fn add(&mut self, played: &PlayedGame) -> bool {
        let (sides, current) = (self.sides(played.index), &mut self.matches[self.current]);
        if !current.coverage.insert(played.index) {
            self.duplicates += 1;
            return false;
        }
        self.games += 1;
        *self.lengths.entry(played.plies).or_default() += 1;

        let half_points =
            |side: usize| played.winner.map_or(1, |winner| 2 * usize::from(winner.index() == side));
        for (side, standing) in sides.into_iter().enumerate() {
            let standing = &mut self.standings[standing];
            standing.results[half_points(side)] += 1;
            standing.effort.add(played.effort[side]);
            if let Some(forfeit) = played.forfeit.as_ref().filter(|_| half_points(side) == 0) {
                standing.forfeits += 1;
                standing.time_forfeits += u64::from(forfeit.cause == Cause::Time);
                standing.first_forfeit.get_or_insert_with(|| forfeit.clone());
            }
        }

        let lower = usize::from(sides[1] < sides[0]);
        let (key, half_points) = ([sides[lower], sides[1 - lower]], half_points(lower));
        let pairing = self.pairings.entry(key).or_default();
        pairing.results[half_points] += 1;
        let mut is_new =
            |fingerprint: Option<u64>| fingerprint.is_none_or(|it| self.seen.insert(it));
        let fingerprint = played.fingerprint(sides);
        pairing.repeats += u64::from(!is_new(fingerprint));
        match current.unpaired_games.remove(&(played.index / 2)) {
            None => _ = current.unpaired_games.insert(played.index / 2, (half_points, fingerprint)),
            Some((other_points, other)) => {
                pairing.pairs.0[other_points + half_points] += 1;
                if is_new(fingerprint.zip(other).map(|(one, other)| one ^ other)) {
                    pairing.distinct.0[other_points + half_points] += 1;
                    if key == [0, 1] {
                        self.extend_history();
                    }
                }
            }
        }
        true
    }

    /// Keeps every pair at first, then every second, then every fourth.
    fn extend_history(&mut self) {
        let pairs = self.pairings[&[0, 1]].distinct;
        if pairs.count().is_multiple_of(self.history_step) {
            self.history.push(pairs);
        }
        if self.history.len() == MAX_HISTORY_POINTS {
            self.history_step *= 2;
            self.history.retain(|pairs| pairs.count().is_multiple_of(self.history_step));
        }
    }

    /// The current match's games that have been counted.
    pub(crate) fn coverage(&self) -> &Coverage {
        &self.matches[self.current].coverage
    }

    /// What each unfinished match lacks. One that an SPRT may have cut short lacks nothing.
    pub fn missing(&self) -> impl Iterator<Item = MissingGames> {
        let missing = |it: &Match| it.coverage.missing(|rounds| it.config.schedule(rounds));
        let all = self.matches.iter().filter_map(missing);
        all.filter(|it| matches!(it, MissingGames::Shards(_)) || !self.is_decided())
    }

    /// By side: who played a game of the current match, as indexes into the standings.
    pub(crate) fn sides(&self, index: u64) -> [usize; 2] {
        let Match { config, players, .. } = &self.matches[self.current];
        config.sides(index).map(|player| players[player])
    }

    /// By side: the names of who played a game of the current match.
    pub fn names(&self, index: u64) -> [&str; 2] {
        self.sides(index).map(|standing| self.standings[standing].entrant.name.as_str())
    }

    /// A game of the current match as a record, with its players' names.
    pub fn record(&self, played: &PlayedGame) -> Record {
        played.record(&self.game, self.names(played.index))
    }

    /// The first player's pairs against the second, as far as the statistics may use them.
    pub(crate) fn evidence(&self) -> Pentanomial {
        self.pairings.get(&[0, 1]).map(PairingStats::evidence).unwrap_or_default()
    }

    /// All of the first player's pairs against the second.
    pub fn pairs(&self) -> Pentanomial {
        self.pairings.get(&[0, 1]).map(|it| it.pairs).unwrap_or_default()
    }

    /// The game's full spec.
    pub fn game(&self) -> &Spec {
        &self.game
    }

    /// The matches that the games come from.
    pub(crate) fn configs(&self) -> impl Iterator<Item = &MatchConfig> {
        self.matches.iter().map(|it| &it.config)
    }

    /// How many players there are.
    pub fn players(&self) -> usize {
        self.standings.len()
    }

    /// How many games have been counted.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many games were passed over, as already counted.
    pub fn duplicates(&self) -> u64 {
        self.duplicates
    }

    /// A name that stands for different players, or different limits, in different matches.
    pub fn ambiguous_name(&self) -> Option<&str> {
        let mut entrants = self.configs().flat_map(|config| &config.players);
        let is_other = |entrant: &&Entrant| self.standings.iter().all(|it| it.entrant != **entrant);
        entrants.find(is_other).map(|entrant| entrant.name.as_str())
    }

    /// Uses this SPRT instead of the match's own.
    pub fn set_sprt(&mut self, sprt: Sprt) {
        self.sprt = Some(sprt);
    }

    /// Whether there is an SPRT, and it has reached a bound.
    pub fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|sprt| Sprt::decide(sprt.llr(self.evidence())).is_some())
    }
}
