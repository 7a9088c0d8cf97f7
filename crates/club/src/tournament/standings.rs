//! Points and tie-breaks.

use folkplay_table::messages::{EntrantView, Standing};

use super::Tournament;
use super::entries::Status;

/// What an entry scored in a round, and against whom if the game was played.
type Scored = (f64, Option<usize>);

impl Tournament {
    /// By entry. A bye is a point in a Swiss. In a round robin everyone has one, so it is left out.
    fn scores(&self) -> Vec<Vec<Scored>> {
        let mut scores = vec![Vec::new(); self.entries.len()];
        for (pairing, result) in self.pairings().filter_map(|it| Some((it, self.result_of(it)?))) {
            for (side, &entry) in pairing.entries.iter().enumerate() {
                let is_met = result.is_played() || self.setup.rounds.is_none();
                scores[entry]
                    .push((result.points()[side], is_met.then_some(pairing.entries[1 - side])));
            }
        }
        let byes =
            self.rounds.iter().flat_map(|it| &it.byes).filter(|_| self.setup.rounds.is_some());
        byes.for_each(|&entry| scores[entry].push((1.0, None)));
        scores
    }

    /// By entry.
    pub(super) fn points(&self) -> Vec<f64> {
        self.scores().iter().map(|all| all.iter().fold(0.0, |sum, it| sum + it.0)).collect()
    }

    /// As FIDE has it, a Swiss round that was not played counts as one against an equal.
    pub(super) fn standings(&self) -> Vec<Standing> {
        let (points, scores) = (self.points(), self.scores());
        let standing = |entry: usize| {
            let sum = |weight: fn(f64) -> f64| {
                let term =
                    |&(score, opponent): &Scored| weight(score) * points[opponent.unwrap_or(entry)];
                scores[entry].iter().map(term).fold(0.0, |sum, it| sum + it)
            };
            let players = self.entries[entry].players.iter();
            Standing {
                entry,
                rank: 1,
                players: players
                    .map(|it| EntrantView { name: it.name.clone(), is_guest: it.is_guest })
                    .collect(),
                is_withdrawn: self.entries[entry].status != Status::Active,
                points: points[entry],
                buchholz: self.setup.rounds.map(|_| sum(|_| 1.0)),
                sonneborn_berger: sum(|score| score),
                wins: scores[entry].iter().filter(|it| it.0 == 1.0 && it.1.is_some()).count(),
            }
        };
        let mut all: Vec<_> =
            (0..self.entries.len()).map(standing).filter(|it| !it.players.is_empty()).collect();
        // All are whole numbers of quarters.
        let key = |it: &Standing| {
            [it.points, it.buchholz.unwrap_or(0.0), it.sonneborn_berger, it.wins as f64]
                .map(|it| (-4.0 * it) as i64)
        };
        all.sort_by_key(key);
        for place in 1..all.len() {
            all[place].rank = if key(&all[place]) == key(&all[place - 1]) {
                all[place - 1].rank
            } else {
                place + 1
            };
        }
        all
    }
}
