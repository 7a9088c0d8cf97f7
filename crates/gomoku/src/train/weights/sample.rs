//! A position as the network sees it, with the value and the move to learn.

use super::selfplay::{GameRecord, MoveRecord};
use crate::players::master::classes::Threat;
use crate::players::master::position::Position;
use crate::players::master::weights::row_of;
use crate::rules::{Point, Stone, Stones};

/// TD(λ) (Sutton, 1988): how much of a position's value comes from how the game went on,
/// and not from its own search.
const TD_LAMBDA: f32 = 0.75;

/// An empty point that has a stone in line, or is a move to consider.
pub struct SamplePoint {
    /// The mover's, then the other's: the row of each pattern, in `rows[..count]`.
    pub rows: [[u16; 4]; 2],
    pub counts: [u8; 2],
    pub classes: [u16; 2],
    pub is_move: bool,
}

pub struct Sample {
    pub mover: Stone,
    pub points: Vec<SamplePoint>,
    pub value: f32,
    /// The index of the best move, unless all lose.
    pub best: Option<usize>,
}

/// The positions of a game that a search would evaluate.
pub fn all(start: &Stones, game: &GameRecord) -> Vec<Sample> {
    let (mut position, mut samples) = (Position::new(start), Vec::new());
    for (record, value) in game.iter().zip(values(game)) {
        if let Some((best, own_value)) =
            record.found.filter(|_| position.danger() != Some(Threat::Five))
        {
            samples.push(Sample::new(&position, Some(best).filter(|_| own_value > 0.0), value));
        }
        position.play(record.played);
    }
    samples
}

/// Temporal differences: each value leans toward the next, unless it is proven or the move was random.
fn values(game: &GameRecord) -> Vec<f32> {
    let mut later = None;
    let value = |record: &MoveRecord| {
        let (best, own) = record.found.unwrap_or((record.played, 0.5));
        let goes_on = best == record.played && 0.0 < own && own < 1.0;
        let outcome = later.filter(|_| goes_on).map_or(own, |later: f32| 1.0 - later);
        *later.insert(own + TD_LAMBDA * (outcome - own))
    };
    let mut values: Vec<f32> = game.iter().rev().map(value).collect();
    values.reverse();
    values
}

impl Sample {
    fn new(position: &Position, best: Option<Point>, value: f32) -> Self {
        let (mover, mut is_move) = (position.to_move(), [false; Point::COUNT]);
        position.visit_candidates(position.danger(), |point| is_move[point.index()] = true);
        let mut sample = Self { mover, points: Vec::with_capacity(160), value, best: None };
        for point in position.empty_points() {
            let classes = [mover, !mover].map(|stone| position.class(point, stone).class() as u16);
            let is_move = is_move[point.index()];
            let mut inputs = SamplePoint { rows: [[0; 4]; 2], counts: [0; 2], classes, is_move };
            for (line, patterns) in position.patterns(point).into_iter().enumerate() {
                for (view, stone) in [mover, !mover].into_iter().enumerate() {
                    let pattern = patterns[stone as usize];
                    inputs.rows[view][usize::from(inputs.counts[view])] =
                        row_of(line, pattern) as u16;
                    inputs.counts[view] += u8::from(pattern.number() != 0);
                }
            }
            if is_move && Some(point) == best {
                sample.best = Some(sample.points.len());
            }
            sample.points.extend((is_move || inputs.counts != [0; 2]).then_some(inputs));
        }
        sample
    }
}
