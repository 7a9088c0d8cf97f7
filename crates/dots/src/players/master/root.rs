//! The root position of a search, and the moves of each node where there is no network.

use folkplay_nn::layers::softmax;

use super::features::extract;
use super::network::Evaluator;
use super::params::Params;
use super::policy::PolicyNet;
use super::polish::{Undeclared, chain_breakers, filler_point};
use super::position::{NO_POINT, Position};
use super::threats::count_captures;
use super::tree::Value;
use crate::players::textbook::automatic_board;
use crate::rules::{Bitboard, Board, Dots, Options, Point, Rules, ring};

const MAX_BREAKERS: usize = 4;

pub struct Root {
    pub params: Params,
    pub position: Position,
    pub options: Options,
    /// The free points near enough to a dot for playouts.
    pub zone: Vec<Point>,
    /// The patterns know only automatic capture, so they do not offer the moves that break a Polish
    /// chain, or that fill a point inside one.
    breakers: Vec<Point>,
    filler: Option<Point>,
}

/// The kinds of move, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MoveKind {
    Active,
    /// It only fills the mover's house.
    Waiting,
    /// It is captured in the opponent's house, which then has no more waiting moves.
    Sacrifice,
}

impl Root {
    pub fn new(game: &Dots) -> Self {
        Self::with(game, Params::DEFAULT)
    }

    pub fn with(game: &Dots, params: Params) -> Self {
        let (position, mut breakers) = (position_of(game), chain_breakers(game));
        breakers.truncate(MAX_BREAKERS);
        let last_resort =
            game.board.free_points().next().filter(|_| position.board.free_count() == 0);
        let filler = filler_point(game, &position.board).or(last_resort);
        let zone = zone(&game.board, params.zone_reach);
        Self { params, position, options: game.options, zone, breakers, filler }
    }

    /// Makes `pos` the position after these moves.
    pub fn replay(&self, pos: &mut Position, moves: impl IntoIterator<Item = Point>) {
        pos.clone_from(&self.position);
        moves.into_iter().for_each(|point| pos.play_by_rules(point));
    }

    /// The moves of the best kind that there is, in a descendant of the root.
    pub fn candidates(&self, pos: &Position) -> Vec<Point> {
        let best = self.kinds(pos).map(|(it, _)| it).min();
        self.kinds(pos).filter(|&(it, _)| Some(it) == best).map(|(_, point)| point).collect()
    }

    fn kinds(&self, pos: &Position) -> impl Iterator<Item = (MoveKind, Point)> {
        let free = self.zone.iter().filter(|&&point| pos.board.cell(point).is_free());
        free.map(|&point| (kind_of(pos, point), point))
    }

    /// At most `width` candidates, each with its prior, best first.
    pub fn ranked(
        &self,
        pos: &mut Position,
        policy: &PolicyNet,
        width: usize,
    ) -> Vec<(Point, f32)> {
        let points = self.candidates(pos);
        let mut priors = Vec::with_capacity(points.len());
        extract(pos, &points, |features| priors.push(policy.logit(features)));
        softmax(&mut priors);
        let mut ranked: Vec<_> = points.into_iter().zip(priors).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked.truncate(width);
        ranked
    }

    /// The moves of the root with their priors, and its value if there is a network to tell.
    pub fn moves_by(
        &self,
        evaluator: Option<&mut Evaluator<'_>>,
        policy: &PolicyNet,
    ) -> (Vec<(Point, f32)>, Option<Value>) {
        let Some(evaluator) = evaluator else { return (self.root_moves(policy), None) };
        let (value, _) = evaluator.evaluate(&mut self.position.clone());
        (evaluator.ranked(&self.position, usize::MAX), Some(value))
    }

    /// The moves of the root with their priors. There is at least one.
    pub fn root_moves(&self, policy: &PolicyNet) -> Vec<(Point, f32)> {
        let mut moves: Vec<_> =
            self.breakers.iter().map(|&it| (it, self.params.breaker_prior)).collect();
        let mut ranked = self.ranked(&mut self.position.clone(), policy, usize::MAX);
        ranked.retain(|(point, _)| moves.iter().all(|(known, _)| known != point));
        moves.extend(ranked);
        if moves.is_empty() {
            moves.extend(self.filler.map(|point| (point, 1.0)));
        }
        moves
    }

    /// Fills `moves` up to `width` with the points in houses. There is no passing, so when few
    /// others are left one of these may be the best.
    pub fn add_waiting_moves(&self, pos: &Position, moves: &mut Vec<(Point, f32)>, width: usize) {
        if moves.len() < width {
            let mut others: Vec<_> = self.kinds(pos).collect();
            others.sort_unstable();
            self.fill(moves, others.into_iter().map(|(_, point)| point), width);
        }
    }

    /// Like [`Root::add_waiting_moves`], with the filler first.
    pub fn add_root_waiting_moves(&self, moves: &mut Vec<(Point, f32)>, width: usize) {
        self.fill(moves, self.filler.into_iter(), width);
        self.add_waiting_moves(&self.position, moves, width);
    }

    fn fill(
        &self,
        moves: &mut Vec<(Point, f32)>,
        points: impl Iterator<Item = Point>,
        width: usize,
    ) {
        let known: Bitboard = moves.iter().map(|&(point, _)| point).collect();
        let new = points.filter(|&point| !known.contains(point)).take(width - moves.len());
        moves.extend(new.map(|point| (point, self.params.waiting_prior)));
    }
}

fn kind_of(pos: &Position, point: Point) -> MoveKind {
    let Position { board, mover, .. } = pos;
    let Some(owner) = board.cell(point).house else { return MoveKind::Active };
    if owner == *mover {
        // The opponent can break in only by capturing, on a point between two of its dots.
        let is_cutting_point =
            pos.others(*mover).any(|other| ring::runs(board.held(point, other)).count() > 1);
        if is_cutting_point { MoveKind::Active } else { MoveKind::Waiting }
    } else if count_captures(board, point, *mover, &mut Vec::new(), |_| {}) > 0 {
        MoveKind::Active
    } else {
        MoveKind::Sacrifice
    }
}

pub fn position_of(game: &Dots) -> Position {
    let recent = [game.last, game.before_last].map(|dot| dot.unwrap_or(NO_POINT));
    let mut position = Position::new(automatic_board(game), game.options.seats, game.mover, recent);
    position.undeclared = (game.options.rules == Rules::Polish)
        .then(|| Undeclared { board: game.board.clone(), is_threatened: true });
    position
}

/// The free points near a dot or the centre.
pub fn zone(board: &Board, reach: i32) -> Vec<Point> {
    let dots = board.size().points().filter(|&point| !board.cell(point).is_free());
    let dots: Bitboard = dots.chain([board.size().centre()]).collect();
    let near = (0..reach).fold(dots, |near, _| near.dilated(true));
    near.points().filter(|&point| board.cell(point).is_free()).collect()
}
