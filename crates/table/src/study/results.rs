//! The study's totals.

use std::collections::{BTreeMap, HashSet};

use super::trial::{Trial, TrialOutcome};
use crate::messages::{LevelTally, Proportion, StudyResult, Subject, VolunteerLevel};

/// The results for each game and player.
pub fn findings(trials: &[Trial]) -> Vec<StudyResult> {
    let mut by_subject = BTreeMap::<_, Vec<_>>::new();
    for trial in trials {
        by_subject.entry(&trial.subject).or_default().push(trial);
    }
    let levels = [VolunteerLevel::Beginner, VolunteerLevel::Intermediate, VolunteerLevel::Advanced];
    let result = |(subject, trials): (&Subject, Vec<_>)| StudyResult {
        subject: subject.clone(),
        levels: levels.map(|level| tally(level, &trials)).into(),
    };
    by_subject.into_iter().map(result).collect()
}

fn tally(level: VolunteerLevel, trials: &[&Trial]) -> LevelTally {
    use TrialOutcome::*;
    let trials = trials.iter().filter(|trial| trial.level == level);
    let count = |result| trials.clone().filter(|trial| trial.outcome == result).count() as u32;
    let [wins, losses, draws, abandoned, void] = [Won, Lost, Drawn, Abandoned, Void].map(count);
    let volunteers = trials.map(|trial| trial.volunteer).collect::<HashSet<_>>().len() as u32;
    let [wins, losses] = [wins, losses].map(|count| share(count, wins + losses + draws));
    LevelTally { level, volunteers, wins, losses, draws, abandoned, void }
}

/// Wilson's interval, which stays honest for few matches and for a clean sweep.
fn share(count: u32, all: u32) -> Proportion {
    const Z: f64 = 1.959_964;
    if all == 0 {
        return Proportion { count, share: 0.0, low: 0.0, high: 1.0 };
    }
    let (hits, all) = (f64::from(count), f64::from(all));
    let middle = (hits + Z * Z / 2.0) / (all + Z * Z);
    let half = Z * (hits * (all - hits) / all + Z * Z / 4.0).sqrt() / (all + Z * Z);
    let (low, high) = ((middle - half).max(0.0), (middle + half).min(1.0));
    Proportion { count, share: hits / all, low, high }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_agree_with_newcombes_examples() {
        for (count, all, expected) in
            [(81, 263, [2553, 3662]), (0, 20, [0, 1611]), (1, 29, [61, 1718])]
        {
            let Proportion { low, high, .. } = share(count, all);
            assert_eq!([low, high].map(|bound| (bound * 1e4).round() as u32), expected);
        }
    }
}
