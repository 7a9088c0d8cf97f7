//! Random openings, for the arena to choose the level ones from.

use folkplay_core::{Game, Rng, Spec};

use crate::rules::Dots;

/// Two dots for each seat in the middle half of the board, which is too few to close anything.
pub fn random(game: &Spec, rng: &mut Rng) -> Vec<String> {
    let Ok(game) = Dots::start(game, None) else { return Vec::new() };
    let size = game.board.size();
    let margin = size.width().min(size.height()) / 4;
    let mut points: Vec<_> =
        game.board.free_points().filter(|&point| size.depth(point) > margin).collect();
    rng.shuffle(&mut points);
    points.iter().take(2 * game.seats()).map(ToString::to_string).collect()
}
