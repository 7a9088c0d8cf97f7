//! What `level1` to `level7` share in every game: their names, their limits, and rough judgement.

use folkplay_core::{Game, Limits, Line, Player, PlayerInfo, PlayerKind, Rng};

/// How many levels there are.
pub const COUNT: usize = 7;

const NAMES: [(&str, &str); COUNT] = [
    ("level1", "Has just learned the rules"),
    ("level2", "A beginner"),
    ("level3", "Plays now and then"),
    ("level4", "Plays often"),
    ("level5", "A keen player"),
    ("level6", "A strong player"),
    ("level7", "The last step before master"),
];

/// A game's player that comes in levels.
pub trait Ladder<G: Game>: Player<G> + 'static {
    /// The player at an index below [`COUNT`], the weakest first.
    fn at(index: usize) -> Self;
}

/// A level's entry in a family's list of players.
pub const fn kind<G: Game, L: Ladder<G>, const INDEX: usize>() -> PlayerKind<G> {
    let (name, about) = NAMES[INDEX];
    let info = PlayerInfo { name, about, options: &[] };
    PlayerKind { info, build: |_, _, _| Ok(Box::new(L::at(INDEX))) }
}

/// A family's list of players: `master`, the levels of a [`Ladder`], and the rest.
#[macro_export]
macro_rules! players {
    ($master:expr, levels of $ladder:ty, $($other:expr),* $(,)?) => {
        $crate::players!($master, $ladder, [0 1 2 3 4 5 6], $($other),*)
    };
    ($master:expr, $ladder:ty, [$($index:literal)*], $($other:expr),*) => {
        &[$master, $($crate::levels::kind::<_, $ladder, $index>(),)* $($other),*]
    };
}

/// The limits of a level with this budget. Those that it is given can only cut it short.
pub fn cap_nodes(given: Limits, nodes: u64) -> Limits {
    Limits { nodes: Some(given.nodes.map_or(nodes, |it| it.min(nodes))), threads: 1, ..given }
}

/// The same limits, looking no more than so many plies ahead.
pub fn cap_depth(given: Limits, plies: u32) -> Limits {
    Limits { depth: Some(given.depth.map_or(plies, |it| it.min(plies))), ..given }
}

/// Nearly normal noise with a standard deviation of 1. It never passes 3, so a move that is far
/// worse is never taken for the best.
pub fn sample_noise(rng: &mut Rng) -> f64 {
    2.0 * (rng.fraction() + rng.fraction() + rng.fraction()) - 3.0
}

/// Puts the items in the order of their appeal, the highest first.
pub fn rank<T>(items: &mut Vec<T>, mut appeal: impl FnMut(&T) -> f64) {
    let mut judged: Vec<_> = items.drain(..).map(|item| (appeal(&item), item)).collect();
    judged.sort_by(|a, b| b.0.total_cmp(&a.0));
    items.extend(judged.into_iter().map(|(_, item)| item));
}

/// Ranks the lines again, with noise of this standard deviation added to each one's logit.
pub fn add_noise<M>(lines: &mut Vec<Line<M>>, noise: f64, rng: &mut Rng) {
    /// Beyond this, values no longer tell moves apart, and the search's own order stands.
    const DECIDED: f64 = 0.998;
    rank(lines, |&Line { value, .. }| {
        let logit = libm::log(value / (1.0 - value));
        match value {
            DECIDED.. => logit + 3.0 * noise,
            _ if 1.0 - value >= DECIDED => logit - 3.0 * noise,
            _ => logit + noise * sample_noise(rng),
        }
    });
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn limits_can_only_cut_a_level_short() {
        let generous = Limits { threads: 8, depth: Some(9), ..Limits::nodes(999) };
        let kept = cap_depth(cap_nodes(generous, 50), 2);
        assert_eq!(kept, Limits { depth: Some(2), ..Limits::nodes(50) });
        let mean = Limits { time: Some(Duration::ZERO), depth: Some(1), ..Limits::nodes(5) };
        assert_eq!(cap_depth(cap_nodes(mean, 50), 2), mean);
        assert_eq!(cap_nodes(Limits::default(), 50).time_limit(), None);
    }

    #[test]
    fn close_moves_are_confused_and_a_far_worse_one_never_is() {
        let first_places = |values: [f64; 3]| {
            let mut counts = [0; 3];
            for seed in 0..200 {
                let mut lines = (0..3).map(|mv| Line::estimated(vec![mv], values[mv])).collect();
                add_noise(&mut lines, 0.4, &mut Rng::new(seed));
                counts[lines[0].pv[0]] += 1;
            }
            counts
        };
        let [best, close, far] = first_places([0.6, 0.55, 0.1]);
        assert!(best > close && close > 40 && far == 0, "{best} {close} {far}");
        assert_eq!(first_places([1.0, 1.0, 0.99]), [200, 0, 0]);
        assert_eq!(first_places([0.001, 0.001, 0.0]), [200, 0, 0]);
    }
}
