//! `level1` to `level7`: from a [`greedy`] choice, up to `master`'s search.

mod greedy;

use folkplay_core::{Analysis, Limits, Line, Player, Proof, Task, Verdict};
use folkplay_search::levels::{self, Ladder, add_noise, cap_depth, cap_nodes};

use self::greedy::Greedy;
use super::PointSearch;
use super::master::Master;
use super::player::GomokuPlayer;
use crate::rules::{Gomoku, Move, Point, Stones, View};

/// Until so many stones are down, every level chooses among several moves, so that games vary.
const OPENING: usize = 5;
const OPENING_NOISE: f64 = 0.15;
/// How many moves a level that misjudges them has in mind.
const CHOICES: usize = 5;

#[derive(Clone, Copy)]
pub struct Level {
    nodes: u64,
    method: Method,
}

#[derive(Clone, Copy)]
enum Method {
    Greedy(Greedy),
    /// `master`'s search, so many `plies` deep, following at most so many `threats` in a row.
    Search {
        plies: u32,
        threats: i32,
        noise: f64,
    },
}

const fn greedy(oversight: f64, noise: f64) -> Level {
    Level { nodes: 50, method: Method::Greedy(Greedy { oversight, noise }) }
}

const fn search(nodes: u64, plies: u32, threats: i32, noise: f64) -> Level {
    Level { nodes, method: Method::Search { plies, threats, noise } }
}

const LEVELS: [Level; levels::COUNT] = [
    greedy(0.29, 0.65),
    greedy(0.1, 0.45),
    greedy(0.004, 0.18),
    search(200, 1, 0, 12.0),
    search(450, 3, 2, 0.15),
    search(900, 8, 6, 0.0),
    search(3_500, 99, 48, 0.0),
];

impl Ladder<Gomoku> for Level {
    fn at(index: usize) -> Self {
        LEVELS[index]
    }
}

impl Player<Gomoku> for Level {
    fn think(&mut self, view: &View, task: Task<'_, Move>) -> Analysis<Move> {
        let task = Task::new(cap_nodes(task.limits, self.nodes), task.watch, task.rng);
        GomokuPlayer { search: self.method, book: None, lessons: None }.think(view, task)
    }
}

impl PointSearch for Method {
    fn think(&mut self, game: &Stones, _: &[Point], mut task: Task<'_, Point>) -> Analysis<Point> {
        let (wanted, mut rng) = (task.limits.lines.max(1), task.rng.fork());
        let search = |plies, threats, lines| {
            let limits = Limits { lines, ..cap_depth(task.limits, plies) };
            Master::for_level(game.rules().rule, threats).think(game, &[], Task { limits, ..task })
        };
        match *self {
            Self::Greedy(greedy) => {
                // A greedy choice has no win chance, so the shortest of searches lends it one.
                let found = search(1, 0, 1);
                if found.best().proof == Some(Proof { verdict: Verdict::Win, plies: Some(1) }) {
                    return found;
                }
                let value = found.best().value.clamp(0.01, 0.99);
                let points = greedy.ranked(game, &mut rng).into_iter().take(wanted);
                let lines = points.map(|point| Line::estimated(vec![point], value)).collect();
                Analysis { lines, ..found }
            }
            Self::Search { plies, threats, noise } => {
                let is_opening = game.board().stones().count() < OPENING;
                let noise = if is_opening { noise.max(OPENING_NOISE) } else { noise };
                let mut found =
                    search(plies, threats, if noise > 0.0 { wanted.max(CHOICES) } else { wanted });
                add_noise(&mut found.lines, noise, &mut rng);
                found.lines.truncate(wanted);
                found
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use folkplay_core::{Game, Rng, Stopwatch};

    use super::*;
    use crate::rules::tests::draw;
    use crate::rules::{Rule, Stone};

    /// In how many of a hundred tries a level plays Black's stone on a starred point.
    fn finds(level: usize, picture: &str) -> usize {
        let (game, starred) = draw(Rule::Freestyle, "9", picture, Stone::Black);
        let (view, watch) = (Gomoku::from(game).view(None), Stopwatch::start());
        let is_starred = |&seed: &u64| {
            let task = Task::new(Limits::nodes(500), &watch, Rng::new(seed));
            let found = Level::at(level - 1).think(&view, task);
            starred.iter().any(|&point| *found.best_move() == Move::Place(point))
        };
        (0..100).filter(is_starred).count()
    }

    #[test]
    fn every_level_makes_five() {
        for level in 1..=levels::COUNT {
            assert_eq!(finds(level, "X.OOOO .X ..* ...X ....X"), 100, "level{level}");
        }
    }

    #[test]
    fn a_beginner_mostly_stops_a_four_and_misses_threes_most_on_a_diagonal() {
        assert!(finds(1, ". . . . XOOOO*") > 70);
        let (straight, diagonal) =
            (". . . . .**OOO**", ". .* ..* ...O ....O .....O ......* .......*");
        let [seen, slanting] = [straight, diagonal].map(|picture| finds(1, picture));
        assert!(slanting < seen && seen < 90, "{slanting} and {seen}");
        assert_eq!([straight, diagonal].map(|picture| finds(5, picture)), [100; 2]);
    }
}
