//! The figures of a tally. This is also what `--json` prints.

use folkplay_text::sheet;
use serde::Serialize;

use crate::stats::{Bound, Pentanomial, ratings};
use crate::tally::{PairingStats, Standing};
use crate::{Decision, Model, Sprt, Tally};

/// Everything that a report says.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "report.ts"))]
pub struct Summary {
    pub(super) game: String,
    pub(super) games: u64,
    /// The games that repeat another between the same players, move for move.
    pub(super) repeats: u64,
    /// Whether the repeats of some pairing are so many that it gives no interval and no verdict.
    pub(super) repetitive: bool,
    /// In the order given.
    pub(super) players: Vec<PlayerSummary>,
    /// With two players and a finished pair: the first one's lead.
    pub(super) elo: Option<f64>,
    /// Half the width of the 95% interval.
    pub(super) elo_error: Option<f64>,
    /// After a clean sweep, `elo` is only a bound.
    pub(super) elo_bound: Option<Bound>,
    pub(super) normalized_elo: Option<f64>,
    /// The likelihood of superiority, from 0 to 1.
    pub(super) los: Option<f64>,
    /// With two players: the pairs in which the first scored 0, 1/2, 1, 3/2 and 2.
    pub(super) pairs: Option<[u64; 5]>,
    pub(super) sprt: Option<SprtSummary>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "report.ts"))]
pub struct PlayerSummary {
    pub name: String,
    pub player: String,
    pub limits: String,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// These are among the losses.
    pub forfeits: u64,
    pub first_forfeit: Option<String>,
    /// From 0 to 1.
    pub score: f64,
    /// In Elo, with the mean of the field at 0.
    pub rating: f64,
    /// None after a clean sweep, when the rating is only a bound, and after repetitive games.
    pub rating_error: Option<f64>,
    pub ms_per_move: Option<f64>,
    pub nodes_per_move: Option<f64>,
    /// By player.
    pub against: Vec<TotalScore>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "report.ts"))]
pub struct TotalScore {
    pub points: f64,
    pub games: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "report.ts"))]
pub struct SprtSummary {
    pub model: Model,
    pub elo0: f64,
    pub elo1: f64,
    pub llr: f64,
    /// The test ends when `llr` is this far from 0.
    pub threshold: f64,
    pub decision: Option<Decision>,
}

fn points([losses, draws, wins]: [u64; 3]) -> TotalScore {
    TotalScore { points: wins as f64 + draws as f64 / 2.0, games: losses + draws + wins }
}

impl Tally {
    /// How `player` did against `other`.
    fn pairing(&self, player: usize, other: usize) -> PairingStats {
        let key = [player.min(other), player.max(other)];
        let mut stats = self.pairings.get(&key).copied().unwrap_or_default();
        if other < player {
            stats.results.reverse();
            stats.pairs.0.reverse();
            stats.distinct.0.reverse();
        }
        stats
    }

    /// The figures so far.
    pub fn summary(&self) -> Summary {
        let count = self.standings.len();
        let met: Vec<_> = self.pairings.iter().map(|(&key, it)| (key, it.distinct)).collect();
        let players = ratings(count, &met).into_iter().enumerate();
        let duel = (count == 2).then(|| self.evidence());
        let elo = duel.and_then(Pentanomial::elo);
        Summary {
            game: self.game().to_string(),
            games: self.games(),
            repeats: self.pairings.values().map(|it| it.repeats).sum(),
            repetitive: self.pairings.values().any(PairingStats::is_repetitive),
            players: players.map(|(player, rating)| self.player_summary(player, rating)).collect(),
            elo: elo.map(|elo| elo.value),
            elo_error: elo.map(|elo| elo.error),
            elo_bound: elo.and_then(|elo| elo.bound),
            normalized_elo: duel.and_then(Pentanomial::normalized_elo),
            los: duel.and_then(Pentanomial::los),
            pairs: duel.map(|_| self.pairing(0, 1).pairs.0),
            sprt: self.sprt.zip(duel).map(|(sprt @ Sprt { model, elo0, elo1 }, pairs)| {
                let (llr, threshold) = (sprt.llr(pairs), Sprt::threshold());
                SprtSummary { model, elo0, elo1, llr, threshold, decision: Sprt::decide(llr) }
            }),
        }
    }

    fn player_summary(&self, player: usize, rating: f64) -> PlayerSummary {
        let Standing { entrant, results, forfeits, first_forfeit, effort, .. } =
            &self.standings[player];
        let count = self.standings.len();
        let pairings: Vec<PairingStats> =
            (0..count).map(|other| self.pairing(player, other)).collect();
        let pairs = pairings.iter().fold(Pentanomial::default(), |all, it| all.plus(it.distinct));
        let is_repetitive = pairings.iter().any(PairingStats::is_repetitive);
        let elo = pairs.elo().filter(|elo| elo.bound.is_none() && !is_repetitive);
        // That error is against the others; the mean of the field includes the player.
        let against_mean = (count - 1) as f64 / count as f64;
        let TotalScore { points: scored, games } = points(*results);
        let per_move = |total: f64| (effort.moves > 0).then(|| total / effort.moves as f64);
        PlayerSummary {
            name: entrant.name.clone(),
            player: entrant.player.clone(),
            limits: entrant.limits.to_string(),
            wins: results[2],
            draws: results[1],
            losses: results[0],
            forfeits: *forfeits,
            first_forfeit: first_forfeit.as_ref().map(ToString::to_string),
            score: scored / games.max(1) as f64,
            rating,
            rating_error: elo.map(|elo| elo.error * against_mean),
            ms_per_move: per_move(effort.seconds * 1e3),
            nodes_per_move: effort.nodes.and_then(|nodes| per_move(nodes as f64)),
            against: pairings.iter().map(|pairing| points(pairing.results)).collect(),
        }
    }
}

impl PlayerSummary {
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }
}

impl Summary {
    /// Indexes into `players`, the best rated first.
    pub(super) fn ranking(&self) -> Vec<usize> {
        let mut ranking: Vec<usize> = (0..self.players.len()).collect();
        ranking.sort_by(|&a, &b| self.players[b].rating.total_cmp(&self.players[a].rating));
        ranking
    }

    /// The standings, for a spreadsheet.
    pub fn csv(&self) -> String {
        const HEADER: &str = "rank,name,games,wins,draws,losses,forfeits,score,rating,rating_error";
        let row = |(index, rank): (usize, u64)| {
            let it = &self.players[index];
            let mut row = vec![rank.to_string(), sheet::as_text(&it.name)];
            let counts = [it.games(), it.wins, it.draws, it.losses, it.forfeits];
            row.extend(counts.map(|count| count.to_string()));
            let error = it.rating_error.map_or(String::new(), |error| format!("{error:.1}"));
            row.extend([format!("{:.4}", it.score), format!("{:.1}", it.rating), error]);
            row
        };
        sheet::write(
            &Vec::from_iter(HEADER.split(',')),
            self.ranking().into_iter().zip(1..).map(row),
        )
    }
}
