//! Verification searches: repeated searches that confirm or clear a suspected mistake.
//!
//! A round searches the position after the better move, and then that after the move played. Rounds
//! go on until their mean is clearly on one side of the threshold.

use crate::results::Severity;

pub const SEVERITIES: [Severity; 3] = [Severity::Inaccuracy, Severity::Mistake, Severity::Blunder];
/// The win chance that each fault gives away, at least.
pub const CHANCE_THRESHOLDS: [f64; 3] = [0.08, 0.15, 0.25];
/// The same in points that are lost by force, whatever the win chance.
pub const POINT_THRESHOLDS: [f64; 3] = [3.0, 5.0, 10.0];
/// Points lost by force are a sacrifice if the final margin clearly drops by less than this.
const MIN_MARGIN_DROP: f64 = 1.0;
/// The standard error of a margin that can be trusted, in points.
const PRECISE: f64 = 0.2;

const ROUNDS_TO_MARK: usize = 2;
const MAX_ROUNDS: usize = 6;
/// The standard errors that make a difference significant. They are estimated from few rounds.
const SIGNIFICANT: f64 = 2.5;
/// It takes more to overrule a loss by force, since short searches misjudge ladders.
const CONCLUSIVE: f64 = 5.0;

/// The worst fault that such a loss amounts to.
pub fn grade(loss: f64, thresholds: [f64; 3]) -> Option<Severity> {
    thresholds.iter().rposition(|&threshold| loss >= threshold).map(|index| SEVERITIES[index])
}

/// One search's evaluation of a move, for the seat that made it.
#[derive(Clone, Copy)]
pub struct MoveEval {
    pub chance: f64,
    pub margin: Option<f64>,
}

impl MoveEval {
    /// The least drop in win chance that is marked. A margin comes from a Monte Carlo search, in
    /// which a smaller drop than a blunder's does not repeat from one search to the next.
    pub fn threshold(self) -> f64 {
        if self.margin.is_some() { CHANCE_THRESHOLDS[2] } else { CHANCE_THRESHOLDS[0] }
    }
}

pub struct Verification {
    /// The better move, and what follows.
    pub better: Vec<String>,
    played: String,
    /// The points that it loses by force, if that is why it is suspected.
    pub points: Option<f64>,
    /// Of the better move and of the one played, in turn.
    samples: Vec<MoveEval>,
}

impl Verification {
    pub fn new(better: &str, played: &str, points: Option<f64>) -> Self {
        Self { better: vec![better.into()], played: played.into(), points, samples: Vec::new() }
    }

    fn is_between_rounds(&self) -> bool {
        self.samples.len().is_multiple_of(2)
    }

    fn rounds(&self) -> &[[MoveEval; 2]] {
        self.samples.as_chunks().0
    }

    /// The move to search next.
    pub fn next_move(&self) -> &str {
        if self.is_between_rounds() { &self.better[0] } else { &self.played }
    }

    /// Adds a search's evaluation of that move, and its principal variation.
    pub fn add(&mut self, sample: MoveEval, line: Vec<String>) {
        if self.is_between_rounds() {
            self.better.splice(1.., line);
        }
        self.samples.push(sample);
    }

    /// The mean win chances after the better move and after the one played.
    pub fn chances(&self) -> (f64, f64) {
        let mean = |at: usize| Estimate::of(self.rounds().iter().map(|it| it[at].chance), 0.0).mean;
        (mean(0), mean(1))
    }

    /// Whether further rounds would tell no more.
    pub fn is_settled(&self) -> bool {
        let rounds = self.rounds().len();
        if rounds == 0 || !self.is_between_rounds() {
            return false;
        }
        let (is_cleared, is_confirmed) = match self.points {
            // Two rounds can agree by chance, so a sacrifice takes them all.
            Some(_) => (false, self.drop_in_margin().is_none_or(|it| it.mean >= MIN_MARGIN_DROP)),
            None => {
                let (drop, threshold) = (self.drop_in_chance(), self.threshold());
                (drop.upper_bound() < threshold, drop.lower_bound() >= threshold)
            }
        };
        is_cleared || (is_confirmed && rounds >= ROUNDS_TO_MARK) || rounds >= MAX_ROUNDS
    }

    /// The mark that it gets, once it is settled.
    pub fn fault(&self) -> Option<Severity> {
        let drop = self.drop_in_chance();
        let is_significant = drop.mean >= self.threshold() && drop.lower_bound() > 0.0;
        let by_chance = grade(drop.mean, CHANCE_THRESHOLDS).filter(|_| is_significant);
        let points = self.points.filter(|&it| !self.is_sacrifice(it));
        let by_points = points.and_then(|it| grade(it, POINT_THRESHOLDS));
        by_chance.into_iter().chain(by_points).max_by_key(|&fault| fault as usize)
    }

    /// Whether the final margin shows that these points were well spent. Where the margins are not
    /// precise the board is open, and a search may overrate a free move by several points.
    fn is_sacrifice(&self, points: f64) -> bool {
        self.drop_in_margin().is_some_and(|drop| {
            let least = if drop.error <= PRECISE { MIN_MARGIN_DROP } else { -points };
            drop.mean + CONCLUSIVE * drop.error < least
        })
    }

    fn threshold(&self) -> f64 {
        self.samples.iter().map(|sample| sample.threshold()).fold(0.0, f64::max)
    }

    fn drop_in_chance(&self) -> Estimate {
        let drops = self.rounds().iter().map(|[better, played]| better.chance - played.chance);
        Estimate::of(drops, self.threshold() / 5.0)
    }

    /// `None` unless every search gave a margin.
    fn drop_in_margin(&self) -> Option<Estimate> {
        let drops =
            self.rounds().iter().map(|[better, played]| Some(better.margin? - played.margin?));
        Some(Estimate::of(drops.collect::<Option<Vec<_>>>()?.into_iter(), 0.0))
    }
}

/// A mean, with its standard error.
struct Estimate {
    mean: f64,
    error: f64,
}

impl Estimate {
    /// The values are taken to have a standard deviation of at least `noise`.
    fn of(values: impl ExactSizeIterator<Item = f64> + Clone, noise: f64) -> Self {
        let count = values.len() as f64;
        let mean = values.clone().sum::<f64>() / count;
        let variance = values.map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        Self { mean, error: (variance.max(noise * noise) / count).sqrt() }
    }

    fn lower_bound(&self) -> f64 {
        self.mean - SIGNIFICANT * self.error
    }

    fn upper_bound(&self) -> f64 {
        self.mean + SIGNIFICANT * self.error
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The mark and the rounds that it took, where the rounds show these drops over and over: in
    /// margin if `points` are lost, and otherwise in win chance.
    fn outcome(points: Option<f64>, drops: &[f64]) -> (Option<Severity>, usize) {
        let (mut verification, mut drops) =
            (Verification::new("a", "b", points), drops.iter().cycle());
        while !verification.is_settled() {
            for drop in [0.0, *drops.next().unwrap()] {
                let chance = if points.is_some() { 0.99 } else { 0.7 - drop };
                verification
                    .add(MoveEval { chance, margin: points.map(|_| 20.0 - drop) }, Vec::new());
            }
        }
        (verification.fault(), verification.rounds().len())
    }

    #[test]
    fn a_drop_in_win_chance_is_marked_only_if_it_repeats() {
        assert_eq!(outcome(None, &[0.01]), (None, 1));
        assert_eq!(outcome(None, &[0.2, 0.22]), (Some(Severity::Mistake), 2));
        assert_eq!(outcome(None, &[0.07, 0.11]), (Some(Severity::Inaccuracy), 6));
        assert_eq!(outcome(None, &[0.6, 0.0, 0.0]), (None, 6));
    }

    #[test]
    fn points_lost_by_force_are_marked_in_a_won_game_unless_they_are_a_sacrifice() {
        assert_eq!(outcome(Some(5.0), &[5.0, 6.0]), (Some(Severity::Mistake), 2));
        assert_eq!(outcome(Some(5.0), &[-12.0, 9.0]), (Some(Severity::Mistake), 6));
        assert_eq!(outcome(Some(5.0), &[-3.0, -1.0]), (Some(Severity::Mistake), 6));
        assert_eq!(outcome(Some(5.0), &[0.2, -0.2]), (None, 6));
        assert_eq!(outcome(Some(5.0), &[-9.0, -11.0]), (None, 6));
    }
}
