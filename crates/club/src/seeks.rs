//! Quick pairing: those who wait for a game are matched by rating, less strictly as they wait.

use std::time::Duration;

/// The gap in rating that is accepted at once, and what each second adds to it.
const FIRST_GAP: f64 = 150.0;
const GAP_A_SECOND: f64 = 40.0;

/// Somebody who is waiting.
#[allow(missing_docs)]
pub struct Seek<T> {
    pub seeker: T,
    pub rating: f64,
    pub since: Duration,
}

/// Takes the closest group that all its members accept, in the order of the seats. The sides are
/// picked in the order ABBAAB, so that they are level.
pub fn take_group<T>(seeks: &mut Vec<Seek<T>>, seats: usize, now: Duration) -> Option<Vec<T>> {
    seeks.sort_by(|a, b| a.rating.total_cmp(&b.rating));
    let gap = |group: &[Seek<T>]| group[seats - 1].rating - group[0].rating;
    let accepted =
        |it: &Seek<T>| FIRST_GAP + GAP_A_SECOND * now.saturating_sub(it.since).as_secs_f64();
    let groups = seeks.windows(seats).enumerate();
    let fit = groups.filter(|(_, group)| group.iter().all(|it| gap(group) <= accepted(it)));
    let (first, _) = fit.min_by(|a, b| gap(a.1).total_cmp(&gap(b.1)))?;
    let mut group: Vec<_> = seeks.drain(first..first + seats).map(|it| it.seeker).collect();
    if let [_, _, third, fourth, ..] = &mut group[..] {
        std::mem::swap(third, fourth);
    }
    Some(group)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waiting(ratings: &[u32]) -> Vec<Seek<u32>> {
        ratings
            .iter()
            .map(|&it| Seek { seeker: it, rating: it.into(), since: Duration::ZERO })
            .collect()
    }

    #[test]
    fn the_nearest_meet_at_once_and_the_rest_after_a_wait() {
        let mut seeks = waiting(&[1500, 1000, 1620, 1640]);
        let mut at = |seconds| take_group(&mut seeks, 2, Duration::from_secs(seconds));
        assert_eq!([at(0), at(5), at(10)], [Some(vec![1620, 1640]), None, Some(vec![1000, 1500])]);
        let pairs = take_group(&mut waiting(&[4, 3, 2, 1]), 4, Duration::ZERO);
        assert_eq!(pairs, Some(vec![1, 2, 4, 3]));
    }
}
