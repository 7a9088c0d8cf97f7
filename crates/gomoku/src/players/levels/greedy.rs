//! Choosing a point as a beginner does: by the rows that it makes and spoils, with no look ahead.

use folkplay_core::Rng;
use folkplay_search::levels::{rank, sample_noise};

use crate::players::master::patterns::Shape;
use crate::players::master::position::Position;
use crate::rules::{DIRECTIONS, Point, Stones};

/// By [`Shape`]: how much a row draws the eye.
const SHAPE_VALUES: [f64; Shape::COUNT] =
    [0.0, 0.5, 1.0, 2.0, 5.0, 6.0, 7.0, 7.0, 20.0, 24.0, 22.0, 300.0, 10_000.0, 0.0];
/// Spoiling a row is worth this share of making one.
const DEFENCE: f64 = 0.6;
/// Points within so many cells of the last stone are in plain sight.
const SIGHT: usize = 2;

#[derive(Clone, Copy)]
pub struct Greedy {
    /// The chance of not seeing a row that runs straight and is in plain sight.
    pub oversight: f64,
    /// How far it misjudges the logarithm of a point's appeal.
    pub noise: f64,
}

impl Greedy {
    /// The legal points, the most appealing first.
    pub fn ranked(&self, game: &Stones, rng: &mut Rng) -> Vec<Point> {
        let (position, own) = (Position::new(game), game.to_move());
        let focus = game.last().unwrap_or(game.board().size().centre());
        // Drawn once, so that a row which is missed is missed at both ends.
        let attention = [(); 2].map(|()| DIRECTIONS.map(|_| rng.fraction()));
        let mut points = game.legal();
        rank(&mut points, |&point| {
            let distance = point.distance(focus);
            let mut value = 1.0 / (1 + distance) as f64;
            for (stone, share, attention) in
                [(own, 1.0, attention[0]), (!own, DEFENCE, attention[1])]
            {
                for (line, shape) in position.shapes(point, stone).into_iter().enumerate() {
                    if attention[line] >= self.chance_to_miss(shape, DIRECTIONS[line], distance) {
                        value += share * SHAPE_VALUES[shape as usize];
                    }
                }
            }
            libm::log(value) + self.noise * sample_noise(rng)
        });
        points
    }

    /// Diagonals and far-away points are harder to see, and four in a row is easier.
    fn chance_to_miss(&self, shape: Shape, direction: i32, distance: usize) -> f64 {
        let is_diagonal = ![1, Point::STRIDE as i32].contains(&direction.abs());
        let factors = [(is_diagonal, 1.5), (distance > SIGHT, 1.25), (shape == Shape::Five, 0.3)];
        factors.iter().filter(|it| it.0).fold(self.oversight, |chance, it| chance * it.1)
    }
}
