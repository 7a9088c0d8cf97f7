//! Random openings, for the arena to choose the level ones from.

use folkplay_core::{Rng, Spec};

use crate::rules::{Point, SIZE, Size};

/// The stones fall in a square this wide, anywhere on the board: the edge is what tames the lead
/// of the first player.
const PATCH: usize = 7;

/// Three to six stones, which is too few for any of them to win or be forbidden.
pub fn random(game: &Spec, rng: &mut Rng) -> Vec<String> {
    let Ok(size) = game.value(&SIZE).parse::<Size>() else { return Vec::new() };
    let [columns, rows] = [size.width(), size.height()].map(|side| {
        let start = rng.below(side.saturating_sub(PATCH) + 1);
        start..side.min(start + PATCH)
    });
    let mut points: Vec<Point> =
        rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y))).collect();
    rng.shuffle(&mut points);
    points.iter().take(3 + rng.below(4)).map(Point::to_string).collect()
}
