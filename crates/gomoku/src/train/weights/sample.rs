//! A position as the network sees it, with the value and the moves to learn.
//!
//! A pattern is the same read from either end, and lines that a symmetry exchanges share their
//! rows. So a sample is the same under all eight symmetries, and none needs to be applied.

use folkplay_lab::{Label, TrainingPly};

use crate::players::master::classes::Threat;
use crate::players::master::patterns::Pattern;
use crate::players::master::position::Position;
use crate::players::master::weights::row_of;
use crate::rules::{Move, Point, Size, Stone, Stones};

/// A sample's points are cells of a grid with rows this long, which has room for their neighbours.
pub const STRIDE: usize = Size::LONGEST + 3;
pub const CELLS: usize = (Size::LONGEST + 5) * STRIDE;

/// An empty point that has a stone in line, or is a move to consider.
#[derive(Clone, Copy, Default)]
pub struct SamplePoint {
    /// The mover's, then the other's: the row of each pattern.
    pub rows: [[u16; 4]; 2],
    pub cell: u16,
    pub classes: [u16; 2],
}

pub struct Sample {
    pub mover: Stone,
    /// The moves to consider come first.
    pub points: Box<[SamplePoint]>,
    pub moves: usize,
    pub value: f32,
    /// Indexes among the points, with their probabilities. Empty if every move loses.
    pub policy: Vec<(usize, f32)>,
}

/// The positions of a game that a search would evaluate.
pub fn all(start: &Stones, plies: &[TrainingPly<Move>]) -> Vec<Sample> {
    let (mut position, mut samples) = (Position::new(start), Vec::new());
    for TrainingPly { ply, label } in plies {
        let Move::Place(point) = ply.mv else { continue };
        let is_evaluated =
            position.danger() != Some(Threat::Five) && position.quick_win().is_none();
        let label = label.as_ref().filter(|_| is_evaluated);
        samples.extend(label.map(|label| Sample::new(&position, start.board().size(), label)));
        position.play(point);
    }
    samples
}

impl Sample {
    pub fn new(position: &Position, size: Size, label: &Label) -> Self {
        let (mover, mut moves, mut is_move) =
            (position.to_move(), Vec::with_capacity(128), [false; Point::COUNT]);
        position.visit_candidates(position.danger(), |point| {
            moves.push(point);
            is_move[point.index()] = true;
        });
        let inputs = |point: Point| SamplePoint::new(position, point);
        let others = position.empty_points().filter(|point| !is_move[point.index()]).map(inputs);
        let mut points = Vec::with_capacity(position.empty_count());
        points.extend(moves.iter().copied().map(inputs));
        points.extend(others.filter(SamplePoint::has_stones));
        let index = |&(action, share): &(u32, f32)| {
            Some((moves.iter().position(|&point| size.number(point) == action as usize)?, share))
        };
        let policy: Option<Vec<_>> = label.policy.iter().map(index).collect();
        let policy = policy.filter(|_| label.search_value > 0.0).unwrap_or_default();
        Self { mover, points: points[..].into(), moves: moves.len(), value: label.value, policy }
    }
}

impl SamplePoint {
    #[inline]
    fn new(position: &Position, point: Point) -> Self {
        let views = [position.to_move(), !position.to_move()];
        let classes = views.map(|stone| position.class(point, stone).class() as u16);
        let cell = ((point.y() + 2) * STRIDE + point.x() + 2) as u16;
        let mut inputs = Self { classes, cell, ..Self::default() };
        for (line, patterns) in position.patterns(point).into_iter().enumerate() {
            for (view, stone) in views.into_iter().enumerate() {
                inputs.rows[view][line] = row_of(line, patterns[stone as usize]) as u16;
            }
        }
        inputs
    }

    #[inline]
    fn has_stones(&self) -> bool {
        let all = self.rows.as_flattened().iter().fold(0, |bits, row| bits | row);
        !usize::from(all).is_multiple_of(Pattern::NUMBERS)
    }
}
