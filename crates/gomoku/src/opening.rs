//! Random openings, for the arena to choose the level ones from.

use folkplay_core::{Rng, Spec};

use crate::rules::{Gomoku, Point, Size, Stage};

/// The stones fall in a square this wide, anywhere on the board: the edge is what tames the lead
/// of the first player.
const PATCH: usize = 7;

/// None under an opening rule, where the players lay their own.
pub fn random(game: &Spec, rng: &mut Rng) -> Vec<String> {
    let game = Gomoku::start(game, None).ok().filter(|game| game.stage() == Stage::FREE);
    let points = game.map(|game| points(game.stones().board().size(), rng)).unwrap_or_default();
    points.iter().map(Point::to_string).collect()
}

/// Three to six stones, which is too few for any of them to win or be forbidden.
pub fn points(size: Size, rng: &mut Rng) -> Vec<Point> {
    let [columns, rows] = [size.width(), size.height()].map(|side| {
        let start = rng.below(side.saturating_sub(PATCH) + 1);
        start..side.min(start + PATCH)
    });
    let mut points: Vec<Point> =
        rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y))).collect();
    rng.shuffle(&mut points);
    points.truncate(3 + rng.below(4));
    points
}
