//! The position that a search starts from, and the moves that it considers.

use super::declare::{chain_breakers, spare_point};
use super::features::describe;
use super::field::{Field, NOWHERE};
use super::priors::{Priors, softmax};
use super::threats::probe;
use crate::players::textbook::automatic_board;
use crate::rules::{Area, Board, Dots, Margin, Point, Rules, ring};

/// How far from the dots a point may matter.
const REACH: i32 = 4;
/// The network has no opinion on these two kinds of move, so they have fixed priors.
const WAITING_PRIOR: f32 = 0.002;
const BREAKER_PRIOR: f32 = 0.3;
/// Each needs a field of its own.
const MOST_BREAKERS: usize = 4;

pub struct Root {
    pub field: Field,
    pub rules: Rules,
    pub komi: Margin,
    /// The free points, by the game's own rules.
    pub free: Vec<Point>,
    /// Those near enough to the dots to matter yet.
    pub zone: Vec<Point>,
    /// `field` takes undeclared Polish captures for made, and so cannot play a move that breaks one,
    /// or a spare move inside one. These come with the positions that they lead to.
    breakers: Vec<(Point, Field)>,
    spare: Option<(Point, Field)>,
}

/// What a move is good for, the most useful first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Active,
    /// It only fills the mover's house.
    Waiting,
    /// It is captured in the rival's house, which then has no more waiting moves.
    Sacrifice,
}

impl Root {
    pub fn new(game: &Dots) -> Self {
        let field = field_of(game);
        let with_field = |point| {
            let mut after = game.clone();
            after.apply(&game.greedy_move(point));
            (point, field_of(&after))
        };
        let breakers = chain_breakers(game).into_iter().take(MOST_BREAKERS).map(with_field);
        let free: Vec<_> = game.board.free_points().collect();
        let last_resort = free.first().copied().filter(|_| field.board.free_count() == 0);
        let spare = spare_point(game, &field.board).or(last_resort).map(with_field);
        let (rules, komi, zone) = (game.options.rules, game.options.komi, zone(&game.board));
        Self { field, rules, komi, free, zone, breakers: breakers.collect(), spare }
    }

    /// Makes `field` the position after these moves.
    pub fn replay(&self, field: &mut Field, moves: impl IntoIterator<Item = Point>) {
        let mut moves = moves.into_iter().peekable();
        let known =
            self.breakers.iter().chain(&self.spare).find(|it| moves.next_if_eq(&it.0).is_some());
        field.clone_from(known.map_or(&self.field, |(_, after)| after));
        moves.for_each(|point| field.play(point));
    }

    /// The moves of the best use that there is, in a position that came from this one.
    pub fn candidates(&self, field: &Field) -> Vec<Point> {
        let best = self.uses(field).map(|(it, _)| it).min();
        self.uses(field).filter(|&(it, _)| Some(it) == best).map(|(_, point)| point).collect()
    }

    fn uses(&self, field: &Field) -> impl Iterator<Item = (Use, Point)> {
        let free = self.zone.iter().filter(|&&point| field.board.cell(point).is_free());
        free.map(|&point| (use_of(field, point), point))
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

    /// The root's own candidates, of which there is at least one.
    pub fn first_moves(&self, priors: &Priors) -> Vec<(Point, f32)> {
        let mut moves: Vec<_> = self.breakers.iter().map(|it| (it.0, BREAKER_PRIOR)).collect();
        let mut ranked = self.ranked(&mut self.field.clone(), priors, usize::MAX);
        ranked.retain(|(point, _)| moves.iter().all(|(known, _)| known != point));
        moves.extend(ranked);
        if moves.is_empty() {
            moves.extend(self.spare.iter().map(|&(point, _)| (point, 1.0)));
        }
        moves
    }

    /// Fills `moves` up to `width` with the points in houses. There is no passing, so when few
    /// others are left one of these may be the best.
    pub fn add_waiting_moves(&self, field: &Field, moves: &mut Vec<(Point, f32)>, width: usize) {
        if moves.len() < width {
            let mut others: Vec<_> = self.uses(field).collect();
            others.sort_unstable();
            fill(moves, others.into_iter().map(|(_, point)| point), width);
        }
    }

    /// The same at the root.
    pub fn add_first_waiting_moves(&self, moves: &mut Vec<(Point, f32)>, width: usize) {
        fill(moves, self.spare.iter().map(|&(point, _)| point), width);
        self.add_waiting_moves(&self.field, moves, width);
    }
}

fn fill(moves: &mut Vec<(Point, f32)>, points: impl Iterator<Item = Point>, width: usize) {
    let known: Area = moves.iter().map(|&(point, _)| point).collect();
    let new = points.filter(|&point| !known.contains(point)).take(width - moves.len());
    moves.extend(new.map(|point| (point, WAITING_PRIOR)));
}

fn use_of(Field { board, mover, .. }: &Field, point: Point) -> Use {
    let Some(owner) = board.cell(point).house else { return Use::Active };
    if owner == *mover {
        // The rival can break in only by capturing, on a point between two of its dots.
        let is_cutting_point = ring::friends(board.held(point, mover.other())).count() > 1;
        if is_cutting_point { Use::Active } else { Use::Waiting }
    } else if probe(board, point, *mover, &mut Vec::new(), |_| {}) > 0 {
        Use::Active
    } else {
        Use::Sacrifice
    }
}

fn field_of(game: &Dots) -> Field {
    let recent = [game.last, game.before_last].map(|dot| dot.unwrap_or(NOWHERE));
    Field::new(automatic_board(game), game.mover, recent)
}

/// The free points near a dot or the centre.
pub fn zone(board: &Board) -> Vec<Point> {
    let dots = board.size().points().filter(|&point| !board.cell(point).is_free());
    let mut near = Area::EMPTY;
    for dot in dots.chain([board.size().centre()]) {
        for (x, y) in (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |y| (x, y))) {
            near.insert(dot.step(y * Point::STRIDE as i32 + x, 1));
        }
    }
    near.points().filter(|&point| board.cell(point).is_free()).collect()
}
