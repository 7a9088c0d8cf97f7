//! Adds games up, in memory that does not grow with their number.

use std::collections::BTreeMap;

use folkplay_core::{Error, Result, Spec};

use crate::plan::sides;
use crate::referee::Effort;
use crate::stats::Pairs;
use crate::{Cause, Entrant, Fault, Header, Played, Sprt, Terms};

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
    repeats: u64,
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
}

struct Match {
    terms: Terms,
    /// As indexes into the tally's standings.
    pairings: Vec<[usize; 2]>,
    /// A bit for each game counted, 64 to a word.
    counted: BTreeMap<u64, u64>,
    /// By pair: the half points of the one game of it that has been counted.
    lone_games: BTreeMap<u64, usize>,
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
            repeats: 0,
        };
        tally.add_match(&header.terms);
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
        match self.matches.iter().position(|known| known.terms == header.terms) {
            Some(known) => self.current = known,
            None => self.add_match(&header.terms),
        }
        Ok(())
    }

    fn add_match(&mut self, terms: &Terms) {
        let ranks: Vec<usize> =
            terms.players.iter().map(|entrant| self.standing_of(entrant)).collect();
        let pairings =
            terms.pairings().into_iter().map(|pairing| pairing.map(|it| ranks[it])).collect();
        let (counted, lone_games) = Default::default();
        self.current = self.matches.len();
        self.matches.push(Match { terms: terms.clone(), pairings, counted, lone_games });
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
        if self.has(played.index) {
            self.repeats += 1;
            return false;
        }
        let (sides, current) = (self.sides(played.index), &mut self.matches[self.current]);
        *current.counted.entry(played.index / 64).or_default() |= 1 << (played.index % 64);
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
        match current.lone_games.remove(&(played.index / 2)) {
            None => _ = current.lone_games.insert(played.index / 2, half_points),
            Some(other) => {
                meeting.pairs.0[other + half_points] += 1;
                if key == [0, 1] {
                    self.extend_course();
                }
            }
        }
        true
    }

    /// Keeps every pair at first, then every second, then every fourth.
    fn extend_course(&mut self) {
        let pairs = self.pairs();
        if pairs.count().is_multiple_of(self.course_step) {
            self.course.push(pairs);
        }
        if self.course.len() == COURSE_POINTS {
            self.course_step *= 2;
            self.course.retain(|pairs| pairs.count().is_multiple_of(self.course_step));
        }
    }

    /// Whether the current match's game with this index has been counted.
    pub(crate) fn has(&self, index: u64) -> bool {
        let word = self.matches[self.current].counted.get(&(index / 64));
        word.is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    /// The indexes of the current match's games that have been counted.
    pub(crate) fn counted(&self) -> impl Iterator<Item = u64> {
        let words = self.matches[self.current].counted.keys();
        words
            .flat_map(|word| (0..64).map(move |bit| 64 * word + bit))
            .filter(|&index| self.has(index))
    }

    /// By side: who played a game of the current match, as indexes into the standings.
    pub(crate) fn sides(&self, index: u64) -> [usize; 2] {
        sides(&self.matches[self.current].pairings, index)
    }

    /// By side: the names of who played a game of the current match.
    pub fn names(&self, index: u64) -> [&str; 2] {
        self.sides(index).map(|standing| self.standings[standing].entrant.name.as_str())
    }

    /// The first player's pairs against the second.
    pub(crate) fn pairs(&self) -> Pairs {
        self.meetings.get(&[0, 1]).map(|meeting| meeting.pairs).unwrap_or_default()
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
    pub fn repeats(&self) -> u64 {
        self.repeats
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
        self.sprt.is_some_and(|sprt| Sprt::decide(sprt.llr(self.pairs())).is_some())
    }
}
