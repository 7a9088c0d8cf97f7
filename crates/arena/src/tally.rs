//! Adds games up, keeping only a hash of each.

use std::collections::{BTreeMap, HashSet};

use folkplay_core::{Error, Result, Spec};

use crate::coverage::Coverage;
use crate::plan::sides;
use crate::referee::Effort;
use crate::stats::Pairs;
use crate::{Cause, Entrant, Fault, Header, Missing, Played, Sprt, Terms};

/// The most points that the course of a test is drawn with.
const COURSE_POINTS: usize = 512;

/// The games of one or more matches of the same game. Players are told apart by name.
pub struct Tally {
    game: Spec,
    /// The name that the game was asked for by.
    pub(crate) name: String,
    pub(crate) sprt: Option<Sprt>,
    pub(crate) standings: Vec<Standing>,
    /// By two indexes into `standings`, the lower first, and from its point of view.
    pub(crate) meetings: BTreeMap<[usize; 2], Meeting>,
    /// How many games had each number of plies.
    pub(crate) lengths: BTreeMap<usize, u64>,
    /// The first two players' pairs so far, after every `course_step` of them.
    pub(crate) course: Vec<Pairs>,
    course_step: u64,
    matches: Vec<Match>,
    /// The match that games are being added to.
    current: usize,
    games: u64,
    duplicates: u64,
    /// The fingerprints of the games, and of the pairs.
    seen: HashSet<u64>,
    /// That of the last header to have one.
    pub(crate) secret_seed: Option<u64>,
}

pub(crate) struct Standing {
    pub entrant: Entrant,
    /// Losses, draws and wins.
    pub results: [u64; 3],
    pub forfeits: u64,
    /// The forfeits that were on time.
    pub late: u64,
    pub first_forfeit: Option<Fault>,
    pub effort: Effort,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Meeting {
    /// Losses, draws and wins.
    pub results: [u64; 3],
    pub pairs: Pairs,
    /// Without the pairs that repeat another, move for move.
    pub distinct: Pairs,
    /// The games that repeat another.
    pub repeats: u64,
}

impl Meeting {
    /// Whether so many games are repeats that even the distinct pairs depend on each other.
    pub fn is_repetitive(&self) -> bool {
        4 * self.repeats > self.results.iter().sum()
    }

    /// The pairs that an interval or a verdict may rest on.
    pub fn evidence(&self) -> Pairs {
        if self.is_repetitive() { Pairs::default() } else { self.distinct }
    }
}

struct Match {
    terms: Terms,
    /// Its players, as indexes into the tally's standings.
    ranks: Vec<usize>,
    coverage: Coverage,
    /// By pair: the half points and the fingerprint of the one game of it that has been counted.
    lone_games: BTreeMap<u64, (usize, Option<u64>)>,
}

impl Tally {
    /// No games yet, of the match that `header` starts.
    pub fn new(header: &Header) -> Self {
        let mut tally = Self {
            game: header.terms.game.clone(),
            name: header.name.clone(),
            sprt: header.sprt,
            standings: Vec::new(),
            meetings: BTreeMap::new(),
            lengths: BTreeMap::new(),
            course: Vec::new(),
            course_step: 1,
            matches: Vec::new(),
            current: 0,
            games: 0,
            duplicates: 0,
            seen: HashSet::new(),
            secret_seed: None,
        };
        tally.select(header);
        tally
    }

    /// Makes this the match that the next games belong to.
    pub(crate) fn enter(&mut self, header: &Header) -> Result<()> {
        if header.terms.game != self.game {
            return Err(Error::syntax(format!(
                "these games are {}, not {}",
                header.terms.game, self.game
            )));
        }
        self.select(header);
        Ok(())
    }

    fn select(&mut self, header: &Header) {
        match self.matches.iter().position(|known| known.terms == header.terms) {
            Some(known) => self.current = known,
            None => self.add_match(&header.terms),
        }
        self.matches[self.current].coverage.expect(header);
        self.secret_seed = header.secret_seed.or(self.secret_seed);
    }

    fn add_match(&mut self, terms: &Terms) {
        let ranks: Vec<usize> =
            terms.players.iter().map(|entrant| self.standing_of(entrant)).collect();
        let (coverage, lone_games) = Default::default();
        self.current = self.matches.len();
        self.matches.push(Match { terms: terms.clone(), ranks, coverage, lone_games });
    }

    fn standing_of(&mut self, entrant: &Entrant) -> usize {
        self.standings.iter().position(|it| it.entrant.name == entrant.name).unwrap_or_else(|| {
            let (results, forfeits, late, first_forfeit, effort) = Default::default();
            self.standings.push(Standing {
                entrant: entrant.clone(),
                results,
                forfeits,
                late,
                first_forfeit,
                effort,
            });
            self.standings.len() - 1
        })
    }

    /// Counts a game, unless it has been counted already, and says whether it did.
    pub(crate) fn add(&mut self, played: &Played) -> bool {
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
            if let Some(fault) = played.forfeit.as_ref().filter(|_| half_points(side) == 0) {
                standing.forfeits += 1;
                standing.late += u64::from(fault.cause == Cause::Time);
                standing.first_forfeit.get_or_insert_with(|| fault.clone());
            }
        }

        let lower = usize::from(sides[1] < sides[0]);
        let (key, half_points) = ([sides[lower], sides[1 - lower]], half_points(lower));
        let meeting = self.meetings.entry(key).or_default();
        meeting.results[half_points] += 1;
        let mut is_new =
            |fingerprint: Option<u64>| fingerprint.is_none_or(|it| self.seen.insert(it));
        let fingerprint = played.fingerprint(sides);
        meeting.repeats += u64::from(!is_new(fingerprint));
        match current.lone_games.remove(&(played.index / 2)) {
            None => _ = current.lone_games.insert(played.index / 2, (half_points, fingerprint)),
            Some((other_points, other)) => {
                meeting.pairs.0[other_points + half_points] += 1;
                if is_new(fingerprint.zip(other).map(|(one, other)| one ^ other)) {
                    meeting.distinct.0[other_points + half_points] += 1;
                    if key == [0, 1] {
                        self.extend_course();
                    }
                }
            }
        }
        true
    }

    /// Keeps every pair at first, then every second, then every fourth.
    fn extend_course(&mut self) {
        let pairs = self.meetings[&[0, 1]].distinct;
        if pairs.count().is_multiple_of(self.course_step) {
            self.course.push(pairs);
        }
        if self.course.len() == COURSE_POINTS {
            self.course_step *= 2;
            self.course.retain(|pairs| pairs.count().is_multiple_of(self.course_step));
        }
    }

    /// The current match's games that have been counted.
    pub(crate) fn coverage(&self) -> &Coverage {
        &self.matches[self.current].coverage
    }

    /// What each unfinished match lacks. One that a test may have cut short lacks nothing.
    pub fn missing(&self) -> impl Iterator<Item = Missing> {
        let missing = |it: &Match| it.coverage.missing(|rounds| it.terms.schedule(rounds));
        let all = self.matches.iter().filter_map(missing);
        all.filter(|it| matches!(it, Missing::Shards(_)) || !self.is_decided())
    }

    /// By side: who played a game of the current match, as indexes into the standings.
    pub(crate) fn sides(&self, index: u64) -> [usize; 2] {
        let Match { terms, ranks, .. } = &self.matches[self.current];
        sides(&[terms.pairing(index / 2)], index).map(|player| ranks[player])
    }

    /// By side: the names of who played a game of the current match.
    pub fn names(&self, index: u64) -> [&str; 2] {
        self.sides(index).map(|standing| self.standings[standing].entrant.name.as_str())
    }

    /// The pairs by which the first player can be judged against the second.
    pub(crate) fn evidence(&self) -> Pairs {
        self.meetings.get(&[0, 1]).map(Meeting::evidence).unwrap_or_default()
    }

    /// The game's full spec.
    pub fn game(&self) -> &Spec {
        &self.game
    }

    /// The matches that the games come from.
    pub(crate) fn terms(&self) -> impl Iterator<Item = &Terms> {
        self.matches.iter().map(|it| &it.terms)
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
        let mut entrants = self.terms().flat_map(|terms| &terms.players);
        let is_other = |entrant: &&Entrant| self.standings.iter().all(|it| it.entrant != **entrant);
        entrants.find(is_other).map(|entrant| entrant.name.as_str())
    }

    /// Judges the first player against the second by this test, instead of the match's own.
    pub fn test_with(&mut self, sprt: Sprt) {
        self.sprt = Some(sprt);
    }

    /// Whether there is a test, and it has reached a bound.
    pub fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|sprt| Sprt::decide(sprt.llr(self.evidence())).is_some())
    }
}
