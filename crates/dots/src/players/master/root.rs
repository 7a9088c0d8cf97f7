//! The position that a search starts from, and the moves that it considers.

use super::features::describe;
use super::field::{Field, NOWHERE};
use super::priors::{Priors, softmax};
use crate::players::textbook::automatic_board;
use crate::rules::{Area, Dots, Margin, Point, Rules};

/// How far from the dots a point may matter.
const REACH: i32 = 4;

pub struct Root {
    pub field: Field,
    pub rules: Rules,
    pub komi: Margin,
    /// The free points, by the game's own rules.
    pub free: Vec<Point>,
    /// Those near enough to the dots to matter yet.
    pub zone: Vec<Point>,
}

impl Root {
    pub fn new(game: &Dots) -> Self {
        let recent = [game.last, game.before_last].map(|dot| dot.unwrap_or(NOWHERE));
        let field = Field::new(automatic_board(game), game.mover, recent);
        let (board, size) = (&field.board, game.options.size);
        let dots = size.points().filter(|&point| !board.cell(point).is_free());
        let mut near = Area::EMPTY;
        for dot in dots.chain([size.centre()]) {
            for (x, y) in (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |y| (x, y))) {
                near.insert(dot.step(y * Point::STRIDE as i32 + x, 1));
            }
        }
        let zone = near.points().filter(|&point| board.cell(point).is_free()).collect();
        let free = game.board.free_points().collect();
        Self { field, rules: game.options.rules, komi: game.options.komi, free, zone }
    }

    /// The moves to consider in a position that came from this one. Houses are for when nothing
    /// else is left, unless the dot captures.
    pub fn candidates(&self, field: &Field) -> Vec<Point> {
        let board = &field.board;
        let tier = |point: Point| match board.cell(point).house {
            None => 0,
            Some(owner) if owner == field.mover => 1,
            Some(_) if field.threats(field.mover).iter().any(|it| it.point == point) => 0,
            Some(_) => 2,
        };
        let free = || self.zone.iter().copied().filter(|&point| board.cell(point).is_free());
        let best = free().map(tier).min();
        free().filter(|&point| Some(tier(point)) == best).collect()
    }

    /// At most `width` candidates, each with its prior, the likeliest first.
    pub fn ranked(&self, field: &mut Field, priors: &Priors, width: usize) -> Vec<(Point, f32)> {
        let points = self.candidates(field);
        let mut chances = Vec::with_capacity(points.len());
        describe(field, &points, |features| chances.push(priors.logit(&priors.hidden(features))));
        softmax(&mut chances);
        let mut ranked: Vec<_> = points.into_iter().zip(chances).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked.truncate(width);
        ranked
    }
}
