//! Dots for the textbook searches: what the moves are, and what a position is worth.
//!
//! They look ahead as if every capture were automatic, and under Polish rules declare all they can.

use folkplay_core::{
    Analysis, Line, Outcome, Player, PlayerInfo, PlayerKind, Rng, Seat, Side, Task, Verdict,
};
use folkplay_search::{Lookahead, Position, Score, Simulation, alphabeta, mcts, minimax};

use crate::rules::{Board, Dots, End, Move, Options, Point, Rules, SECOND, View, outcome_by_score};

pub const MINIMAX: PlayerKind<Dots> = PlayerKind {
    info: PlayerInfo { name: "minimax", about: "Textbook minimax on captured dots", options: &[] },
    build: |_, _, _| Ok(Box::new(Textbook(minimax))),
};

pub const ALPHABETA: PlayerKind<Dots> = PlayerKind {
    info: PlayerInfo {
        name: "alphabeta",
        about: "Textbook alpha-beta with iterative deepening",
        options: &[],
    },
    build: |_, _, _| Ok(Box::new(Textbook(alphabeta))),
};

pub const MCTS: PlayerKind<Dots> = PlayerKind {
    info: PlayerInfo { name: "mcts", about: "Monte Carlo tree search", options: &[] },
    build: |_, _, _| Ok(Box::new(Textbook(mcts))),
};

pub struct Textbook(pub fn(TextbookPosition, Task<'_, Point>) -> Analysis<Point>);

impl Player<Dots> for Textbook {
    fn think(&mut self, view: &View, task: Task<'_, Move>) -> Analysis<Move> {
        think_with(&view.game, task, Dots::greedy_move, |task| {
            self.0(TextbookPosition::new(&view.game), task)
        })
    }
}

/// Grounds if that wins. Otherwise runs `search` on points, and `declare` turns them into moves.
pub fn think_with(
    game: &Dots,
    task: Task<'_, Move>,
    declare: fn(&Dots, Point) -> Move,
    search: impl FnOnce(Task<'_, Point>) -> Analysis<Point>,
) -> Analysis<Move> {
    if let Some(found) = win_by_grounding(game) {
        return found;
    }
    let notate = |found: &Analysis<Point>| {
        found.map_lines(|line| {
            let rest = line[1..].iter().map(|&point| Move::dot(point));
            [declare(game, line[0])].into_iter().chain(rest).collect()
        })
    };
    let report = |found: &Analysis<Point>| (task.report)(&notate(found));
    let Task { limits, watch, rng, .. } = task;
    notate(&search(Task { limits, watch, rng, report: &report }))
}

/// The answer when grounding wins on the spot.
pub fn win_by_grounding(game: &Dots) -> Option<Analysis<Move>> {
    let lead = || game.margin(&End::Grounded).seen_by(game.mover).points();
    let margin = (game.options.rules == Rules::Russian).then(lead).filter(|&it| it > 0.0)?;
    let line = Line { margin: Some(margin), ..Line::proven(vec![Move::Ground], Verdict::Win, 1) };
    Some(Analysis { lines: vec![line], depth: 1, nodes: 1 })
}

/// The game's board as automatic capture would have it.
pub fn automatic_board(game: &Dots) -> Board {
    match game.options.rules {
        Rules::Polish => with_automatic_captures(&game.board, game.mover),
        Rules::Classic | Rules::Russian => game.board.clone(),
    }
}

/// Of two Polish captures that rule each other out the mover's is made, since it can be declared first.
pub fn with_automatic_captures(board: &Board, mover: Seat) -> Board {
    let mut board = board.clone();
    board.captures(mover).iter().for_each(|chain| board.enclose(chain, mover));
    board.resolve_captures(|_, _| {});
    board.commit();
    board
}

pub struct TextbookPosition {
    pub board: Board,
    pub mover: Seat,
    options: Options,
    /// The points that were free at the root, in the order to try them.
    points: Vec<Point>,
}

impl TextbookPosition {
    pub fn new(game: &Dots) -> Self {
        Self::with_move_order(game, |_| {})
    }

    /// Points that are equally near the last dot come in a random order.
    pub fn shuffled(game: &Dots, rng: &mut Rng) -> Self {
        Self::with_move_order(game, |points| rng.shuffle(points))
    }

    fn with_move_order(game: &Dots, break_ties: impl FnOnce(&mut [Point])) -> Self {
        // If the undeclared captures hold every free point, they are left undeclared.
        let settled = automatic_board(game);
        let board = if settled.free_count() > 0 { settled } else { game.board.clone() };
        // Between equal moves a search keeps the first, so those near the last dot come first.
        let focus = game.last.unwrap_or(board.size().centre());
        let mut points: Vec<Point> = board.free_points().collect();
        break_ties(&mut points);
        points.sort_by_key(|it| {
            it.x().abs_diff(focus.x()).pow(2) + it.y().abs_diff(focus.y()).pow(2)
        });
        Self { board, mover: game.mover, options: game.options, points }
    }

    /// Each seat's score, in half points and with komi.
    fn totals(&self) -> impl Iterator<Item = (Seat, i32)> {
        let komi = |seat| if seat == SECOND { self.options.komi.0 } else { 0 };
        Seat::all(self.options.seats)
            .map(move |seat| (seat, 2 * self.board.score(seat) + komi(seat)))
    }
}

impl Clone for TextbookPosition {
    fn clone(&self) -> Self {
        Self { board: self.board.clone(), points: self.points.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.board.clone_from(&source.board);
        self.points.clone_from(&source.points);
        (self.mover, self.options) = (source.mover, source.options);
    }
}

impl Position for TextbookPosition {
    type Move = Point;

    fn mover(&self) -> Side {
        Side::from_index(self.mover.index())
    }

    fn moves(&self, moves: &mut Vec<Point>) {
        moves.extend(self.points.iter().filter(|&&point| self.board.cell(point).is_free()));
    }

    #[inline]
    fn play(&mut self, point: Point) {
        self.board.play(point, self.mover);
        self.mover = self.options.next(self.mover);
    }
}

impl Lookahead for TextbookPosition {
    const SCALE: f64 = 6.0;

    fn undo(&mut self) {
        self.board.undo();
        let seats = self.options.seats;
        self.mover = Seat::from_index((self.mover.index() + seats - 1) % seats);
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.board.free_count() == 0).then(|| outcome_by_score(self.totals()))
    }

    /// The lead over the best of the others.
    fn evaluate(&self, side: Side) -> Score {
        let best = |is_own: bool| {
            let totals = self.totals().filter(|(seat, _)| (seat.index() == side.index()) == is_own);
            totals.map(|(_, total)| total).max().unwrap_or(0)
        };
        best(true) - best(false)
    }

    /// The other rules have grounding, or chains to choose, and with more seats there are no proofs.
    fn offers_every_move(&self) -> bool {
        self.options.rules == Rules::Classic && self.options.seats == 2
    }
}

impl Simulation for TextbookPosition {
    fn value(&self, side: Side) -> f64 {
        outcome_by_score(self.totals()).value_for(side)
    }

    /// A light playout: fills the board in a uniformly random order.
    fn play_out(&mut self, rng: &mut Rng, moves: &mut Vec<Point>) {
        moves.clone_from(&self.points);
        rng.shuffle(moves);
        for &point in &*moves {
            if self.board.cell(point).is_free() {
                self.play(point);
            }
        }
    }
}
