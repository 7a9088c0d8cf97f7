//! A position as the learner sees it, with the value and the move to learn.

use super::selfplay::{Played, Turn};
use crate::players::master::field::Field;
use crate::players::master::weights::row_of;
use crate::players::master::worth::Threat;
use crate::rules::{Point, Stone, Stones};

/// How much of a position's value comes from how the game went on, and not from its own search.
const HINDSIGHT: f32 = 0.75;

/// An empty point that has a stone in line, or is a move to consider.
pub struct Site {
    /// The mover's, then the other's: the row of each pattern, in `rows[..count]`.
    pub rows: [[u16; 4]; 2],
    pub counts: [u8; 2],
    pub classes: [u16; 2],
    pub is_move: bool,
}

pub struct Example {
    pub mover: Stone,
    pub sites: Vec<Site>,
    pub value: f32,
    /// The site of the best move, unless all lose.
    pub best: Option<usize>,
}

/// The positions of a game that a search would evaluate.
pub fn all(start: &Stones, game: &Played) -> Vec<Example> {
    let (mut field, mut examples) = (Field::new(start), Vec::new());
    for (turn, value) in game.iter().zip(values(game)) {
        if let Some((best, own_value)) = turn.found.filter(|_| field.danger() != Some(Threat::Five))
        {
            examples.push(Example::new(&field, Some(best).filter(|_| own_value > 0.0), value));
        }
        field.play(turn.played);
    }
    examples
}

/// Temporal differences: each value leans toward the next, unless it is proven or the move strayed.
fn values(game: &Played) -> Vec<f32> {
    let mut later = None;
    let value = |turn: &Turn| {
        let (best, own) = turn.found.unwrap_or((turn.played, 0.5));
        let goes_on = best == turn.played && 0.0 < own && own < 1.0;
        let outcome = later.filter(|_| goes_on).map_or(own, |later: f32| 1.0 - later);
        *later.insert(own + HINDSIGHT * (outcome - own))
    };
    let mut values: Vec<f32> = game.iter().rev().map(value).collect();
    values.reverse();
    values
}

impl Example {
    fn new(field: &Field, best: Option<Point>, value: f32) -> Self {
        let (mover, mut is_move) = (field.to_move(), [false; Point::COUNT]);
        field.visit_likely(field.danger(), |point| is_move[point.index()] = true);
        let mut example = Self { mover, sites: Vec::with_capacity(160), value, best: None };
        for point in field.empty_points() {
            let classes = [mover, !mover].map(|stone| field.worth(point, stone).class() as u16);
            let is_move = is_move[point.index()];
            let mut site = Site { rows: [[0; 4]; 2], counts: [0; 2], classes, is_move };
            for (line, patterns) in field.patterns(point).into_iter().enumerate() {
                for (view, stone) in [mover, !mover].into_iter().enumerate() {
                    let pattern = patterns[stone as usize];
                    site.rows[view][usize::from(site.counts[view])] = row_of(line, pattern) as u16;
                    site.counts[view] += u8::from(pattern.number() != 0);
                }
            }
            if is_move && Some(point) == best {
                example.best = Some(example.sites.len());
            }
            example.sites.extend((is_move || site.counts != [0; 2]).then_some(site));
        }
        example
    }
}
