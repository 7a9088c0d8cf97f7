//! One game of `master` against itself, and how it is stored.

use std::sync::Arc;

use folkplay_core::{Limits, Rng, Stopwatch, Task};

use crate::opening;
use crate::players::PointSearch;
use crate::players::master::Master;
use crate::players::master::nnue::{Nnue, SCALE};
use crate::players::master::position::Position;
use crate::players::master::weights::Weights;
use crate::rules::{Point, Stones};

/// ε-greedy exploration: how often a move is any candidate, as most moves in a search are.
const EPSILON: f64 = 0.04;
/// Most games that last this long are drawn, so only some are played on.
const LONG_GAME: usize = 90;
const PLAYED_ON: f64 = 0.2;
const OPENING_TRIES: usize = 3;

#[derive(Clone, Copy)]
pub struct MoveRecord {
    pub played: Point,
    /// The search's move and the mover's expected result, except in the opening.
    pub found: Option<(Point, f32)>,
}

pub type GameRecord = Vec<MoveRecord>;

/// Each move is stored as three little-endian 16-bit numbers, and three zeros end the game.
pub fn play(start: &Stones, weights: &Arc<Weights>, nodes: u64, rng: &mut Rng) -> Vec<u8> {
    let (mut game, mut numbers) = (start.clone(), Vec::new());
    for point in balanced_opening(start, weights, rng) {
        game.place(point);
        numbers.extend([point.index() as u16, 0, 0]);
    }
    let (mut master, watch) = (Master::with(Arc::clone(weights)), Stopwatch::start());
    for _ in 0..if rng.fraction() < PLAYED_ON { usize::MAX } else { LONG_GAME } {
        let position = Position::new(&game);
        if game.outcome().is_some() || position.quick_win().is_some() {
            break;
        }
        let found = master.think(&game, &[], Task::new(Limits::nodes(nodes), &watch, rng.fork()));
        let (best, mut others) = (*found.best_move(), Vec::new());
        if rng.fraction() < EPSILON {
            position.visit_candidates(position.danger(), |point| others.push(point));
        }
        let played = rng.pick(&others).copied().filter(|&it| position.allows(it)).unwrap_or(best);
        let value = (found.best().value * f64::from(u16::MAX)) as u16;
        numbers.extend([played.index() as u16, best.index() as u16, value]);
        game.place(played);
    }
    numbers.into_iter().chain([0; 3]).flat_map(u16::to_le_bytes).collect()
}

fn balanced_opening(start: &Stones, weights: &Weights, rng: &mut Rng) -> Vec<Point> {
    let imbalance = |points: &Vec<Point>| {
        let mut game = start.clone();
        points.iter().for_each(|&point| game.place(point));
        let position = Position::new(&game);
        Nnue::new(weights, &position).evaluate(&position).abs() / SCALE as i32
    };
    let openings = (0..OPENING_TRIES).map(|_| opening::points(start.board().size(), rng));
    openings.min_by_key(imbalance).unwrap_or_default()
}

/// The games in these bytes, if all their moves are on empty points.
pub fn read(start: &Stones, bytes: &[u8]) -> Option<Vec<GameRecord>> {
    let numbers: Vec<u16> = bytes.as_chunks().0.iter().map(|&it| u16::from_le_bytes(it)).collect();
    let games = numbers.as_chunks().0.split(|&record| record == [0; 3]);
    let read_game = |records: &[[u16; 3]]| {
        let mut empty: Vec<_> = start.board().size().points().collect();
        let record = |&[played, best, value]: &[u16; 3]| {
            let [played, best] = [played, best].map(|index| Point::from_index(index.into()));
            let found =
                empty.contains(&best).then(|| (best, f32::from(value) / f32::from(u16::MAX)));
            empty.swap_remove(empty.iter().position(|&point| point == played)?);
            Some(MoveRecord { played, found })
        };
        records.iter().map(record).collect()
    };
    games.filter(|records| !records.is_empty()).map(read_game).collect()
}
