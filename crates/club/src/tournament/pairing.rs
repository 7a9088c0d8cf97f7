//! Pairing a round, as a matching of the greatest weight among the entries that have not met.

use std::cmp::Reverse;
use std::collections::HashSet;

use folkplay_core::Result;
use mwmatching::{Matching, SENTINEL};

use super::games::Pairing;
use super::{Round, Tournament, not_now};

/// What a pairing costs. Each of these outweighs those below it.
const SECOND_BYE: i32 = 100_000_000;
const SQUARED_HALF_POINT: i32 = 20_000;
const SAME_SEAT_DUE: i32 = 300;
/// Above any cost, since the matching wants gains.
const GAIN: i32 = 4 * SECOND_BYE;

/// What the pairing knows of an entry.
struct Seed {
    entry: usize,
    half_points: i32,
    /// How much more often it has had the first seat than the second, doubled, with one more
    /// toward the seat that it had last.
    first_seats: i32,
    byes: usize,
}

/// The opponent of a place in a round of the circle method, for an even number of places.
fn circle_opponent(place: usize, round: usize, places: usize) -> usize {
    let turning = places - 1;
    let opposite = (2 * (round % turning) + turning - place % turning) % turning;
    match place {
        _ if place == turning => round % turning,
        _ if opposite == place => turning,
        _ => opposite,
    }
}

/// Two places, and the gain of pairing them.
type Edge = (usize, usize, i32);

/// Each place's mate.
fn matching(edges: Vec<Edge>) -> Vec<usize> {
    if edges.is_empty() { Vec::new() } else { Matching::new(edges).max_cardinality().solve() }
}

/// The best matching may leave a small field with no way to pair everyone next time. Then it is
/// made again without one of its pairs, the lowest first.
fn matching_with_a_sequel(edges: &[Edge], places: usize) -> Vec<usize> {
    let without = |is_out: &dyn Fn(usize, usize) -> bool| {
        matching(edges.iter().filter(|it| !is_out(it.0, it.1)).copied().collect())
    };
    let is_perfect = |mates: &[usize]| mates.len() == places && !mates.contains(&SENTINEL);
    let has_sequel =
        |mates: &Vec<usize>| is_perfect(mates) && is_perfect(&without(&|a, b| mates[a] == b));
    let best = matching(edges.into());
    let pairs = best.iter().enumerate().rev().filter(|&(a, &b)| a < b && b != SENTINEL);
    let others = pairs.map(|(a, &b)| without(&|x, y| (x, y) == (a, b)));
    [best.clone()].into_iter().chain(others).find(has_sequel).unwrap_or(best)
}

impl Tournament {
    /// The pairs among these entries that have not met, by their places in the list.
    pub(super) fn unplayed(&self, entries: &[usize]) -> Vec<(usize, usize)> {
        let met: HashSet<_> =
            self.pairings().map(|it| it.entries).flat_map(|[a, b]| [(a, b), (b, a)]).collect();
        let pairs = (0..entries.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        pairs.filter(|&(a, b)| !met.contains(&(entries[a], entries[b]))).collect()
    }

    /// By points, and then by rating.
    fn seeds(&self) -> Vec<Seed> {
        let points = self.points();
        let seed = |entry: usize| {
            let seats =
                self.pairings().filter_map(|it| it.entries.iter().position(|&it| it == entry));
            let seats: Vec<i32> = seats.map(|seat| 1 - 2 * seat as i32).collect();
            Seed {
                entry,
                half_points: (2.0 * points[entry]) as i32,
                first_seats: 2 * seats.iter().sum::<i32>() + seats.last().unwrap_or(&0),
                byes: self.rounds.iter().filter(|round| round.byes.contains(&entry)).count(),
            }
        };
        let rating = |entry: usize| {
            self.entries[entry].players.iter().map(|it| it.rating).sum::<f64>() as i32
        };
        let mut seeds: Vec<_> = self.active().into_iter().map(seed).collect();
        seeds.sort_by_key(|it| Reverse((it.half_points, rating(it.entry))));
        seeds
    }

    /// As in the Dutch system, the top half of each score group meets its bottom half.
    fn swiss_cost(seeds: &[Seed], a: usize, b: usize) -> i32 {
        let (first, second) = (&seeds[a], &seeds[b]);
        let gap = first.half_points - second.half_points;
        let group = seeds.iter().filter(|it| it.half_points == first.half_points).count();
        let ideal_distance = if gap == 0 { group / 2 } else { 1 };
        let is_alike = first.first_seats * second.first_seats > 0;
        let clash =
            if is_alike { first.first_seats.abs().min(second.first_seats.abs()) } else { 0 };
        SQUARED_HALF_POINT * gap * gap
            + SAME_SEAT_DUE * clash
            + (b - a).abs_diff(ideal_distance) as i32
    }

    /// The circle method needs the fewest rounds. Whom it does not serve, such as a late entry, the
    /// matching pairs as it can.
    fn round_robin_cost(&self, starters: &[usize], entries: [usize; 2]) -> i32 {
        let [a, b] = entries.map(|entry| starters.iter().position(|&it| it == entry));
        let opponent =
            |place| circle_opponent(place, self.rounds.len(), starters.len().next_multiple_of(2));
        i32::from(a.is_none() || a.map(opponent) != b)
    }

    /// Those who were there for the first round.
    fn starters(&self) -> Vec<usize> {
        let Some(Round { pairings, byes }) = self.rounds.first() else { return self.active() };
        let mut entries: Vec<_> =
            pairings.iter().flat_map(|it| it.entries).chain(byes.iter().copied()).collect();
        entries.sort();
        entries
    }

    pub(super) fn pair(&mut self) -> Result<()> {
        if !self.can_pair() {
            return Err(not_now());
        }
        let (seeds, starters, is_swiss) =
            (self.seeds(), self.starters(), self.setup.rounds.is_some());
        let entries: Vec<_> = seeds.iter().map(|it| it.entry).collect();
        let cost = |a: usize, b: usize| match is_swiss {
            true => Self::swiss_cost(&seeds, a, b),
            false => self.round_robin_cost(&starters, [entries[a], entries[b]]),
        };
        let mut edges: Vec<_> =
            self.unplayed(&entries).into_iter().map(|(a, b)| (a, b, GAIN - cost(a, b))).collect();
        // The bye is one more opponent, who is best for the lowest that has not had it.
        let bye = entries.len();
        if is_swiss && bye % 2 == 1 {
            let cost = |(place, seed): (usize, &Seed)| {
                let again = if seed.byes > 0 { SECOND_BYE } else { 0 };
                again
                    + SQUARED_HALF_POINT * (seed.half_points + 1).pow(2)
                    + SAME_SEAT_DUE * (bye - place).min(60) as i32
            };
            edges.extend(seeds.iter().enumerate().map(|seed| (seed.0, bye, GAIN - cost(seed))));
        }
        let has_next = self.setup.rounds.is_some_and(|all| self.rounds.len() + 1 < all);
        let mates = if has_next {
            matching_with_a_sequel(&edges, bye.next_multiple_of(2))
        } else {
            matching(edges)
        };
        let mut round = Round { pairings: Vec::new(), byes: Vec::new() };
        for (a, seed) in seeds.iter().enumerate() {
            match mates.get(a).copied().filter(|&b| b != SENTINEL && b != bye) {
                None => round.byes.push(seed.entry),
                Some(b) if a < b => {
                    let is_odd_board = round.pairings.len() % 2 == 1;
                    let is_second =
                        (seed.first_seats, is_odd_board) > (seeds[b].first_seats, false);
                    let entries =
                        if is_second { [entries[b], entries[a]] } else { [entries[a], entries[b]] };
                    round.pairings.push(Pairing { entries, games: Vec::new(), by_hand: None });
                }
                Some(_) => {}
            }
        }
        self.rounds.push(round);
        Ok(())
    }
}
