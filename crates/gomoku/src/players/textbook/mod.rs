//! Five in a row for the textbook searches: what the moves are, and what a position is worth.

mod evaluation;

use folkplay_core::{
    Analysis, Error, Host, Outcome, Player, PlayerInfo, PlayerKind, Result, Rng, Setting, Side,
    Spec, Task,
};
use folkplay_search::{Lookahead, Position, Score, Simulation, alphabeta, mcts, minimax};
use folkplay_text::quote;
use strum::VariantNames;

use self::evaluation::Evaluation;
use super::PointSearch;
use super::lessons::{LEARN, Learner, Lessons};
use super::player::GomokuPlayer;
use crate::rules::{Cell, Gomoku, Point, Size, Stone, Stones};

const EVAL: Setting = Setting::one_of(
    "eval",
    "The evaluation: Planète H's, or that of Caro on Android",
    Evaluation::VARIANTS,
);

const NEAR: Setting = Setting::open(
    "near",
    "Try only points within this many cells of a stone",
    &["off", "1", "2", "3"],
);

pub const MINIMAX: PlayerKind<Gomoku> = PlayerKind {
    info: PlayerInfo { name: "minimax", about: "Textbook minimax", options: &[EVAL, NEAR, LEARN] },
    build: |spec, _, host| Textbook::build(|position, task| minimax(position, task), spec, host),
};

pub const ALPHABETA: PlayerKind<Gomoku> = PlayerKind {
    info: PlayerInfo {
        name: "alphabeta",
        about: "Textbook alpha-beta with iterative deepening",
        options: &[EVAL, NEAR, LEARN],
    },
    build: |spec, _, host| Textbook::build(|position, task| alphabeta(position, task), spec, host),
};

pub const MCTS: PlayerKind<Gomoku> = PlayerKind {
    info: PlayerInfo { name: "mcts", about: "Monte Carlo tree search", options: &[NEAR, LEARN] },
    build: |spec, _, host| Textbook::build(|position, task| mcts(position, task), spec, host),
};

type Search = fn(SearchPosition<'_>, Task<'_, Point>) -> Analysis<Point>;

struct Textbook {
    search: Search,
    evaluation: Evaluation,
    near: Option<usize>,
}

impl Textbook {
    fn build(search: Search, spec: &Spec, host: &dyn Host) -> Result<Box<dyn Player<Gomoku>>> {
        let near = match spec.value(&NEAR) {
            "off" => None,
            cells => Some(cells.parse().ok().filter(|&cells| cells > 0).ok_or_else(|| {
                Error::usage(format!("near is {}; give a number from 1, or off", quote(cells)))
            })?),
        };
        let search = Self { search, evaluation: spec.choice(&EVAL)?, near };
        Ok(Box::new(GomokuPlayer {
            search,
            book: None,
            lessons: Lessons::recall(spec, Learner::Textbook, host)?,
        }))
    }
}

impl PointSearch for Textbook {
    fn think(&mut self, game: &Stones, avoid: &[Point], task: Task<'_, Point>) -> Analysis<Point> {
        let board = game.board();
        // Between equal moves a search keeps the first, so the centre comes first.
        let centre = board.size().centre();
        let mut points: Vec<Point> = board.points_with(Cell::Empty).collect();
        let squared = |a: usize, b: usize| a.abs_diff(b).pow(2);
        points.sort_by_key(|p| squared(p.x(), centre.x()) + squared(p.y(), centre.y()));
        let stones: Vec<_> = board.stones().map(|(point, _)| point).collect();
        let avoid = (stones.len(), avoid);
        let (game, points) = (game.clone(), &points);
        (self.search)(SearchPosition { game, stones, points, avoid, player: self }, task)
    }
}

struct SearchPosition<'a> {
    game: Stones,
    /// Where the stones are, the newest last.
    stones: Vec<Point>,
    /// The points that were empty at the root, in the order to try them.
    points: &'a [Point],
    /// The number of stones at the root, and the moves not to try there.
    avoid: (usize, &'a [Point]),
    player: &'a Textbook,
}

impl SearchPosition<'_> {
    /// For each row, a bit for every column that is within `cells` of a stone.
    fn neighbourhood(&self, cells: usize) -> [u64; Size::LONGEST] {
        let span = |at: usize| {
            at.saturating_sub(cells)..at.saturating_add(cells).min(Size::LONGEST - 1) + 1
        };
        let mut rows = [0; Size::LONGEST];
        for stone in &self.stones {
            let columns = span(stone.x());
            let bits = (1 << columns.end) - (1 << columns.start);
            rows[span(stone.y())].iter_mut().for_each(|row| *row |= bits);
        }
        rows
    }
}

impl Position for SearchPosition<'_> {
    type Move = Point;

    fn mover(&self) -> Side {
        self.game.to_move().side()
    }

    fn moves(&self, moves: &mut Vec<Point>) {
        if self.game.outcome().is_some() {
            return;
        }
        let board = self.game.board();
        let is_allowed = |point: &Point| self.game.foul(*point).is_none();
        moves.extend(self.points);
        moves.retain(|&point| board[point] == Cell::Empty);
        if let Some(rows) = self.player.near.map(|cells| self.neighbourhood(cells)) {
            moves.retain(|point| rows[point.y()] >> point.x() & 1 == 1);
        }
        if self.game.rules().restricts(self.game.to_move()) {
            moves.retain(is_allowed);
        }
        if self.stones.len() == self.avoid.0 {
            moves.retain(|point| !self.avoid.1.contains(point));
        }
        // On an empty board nothing is near, and in renju everything may be forbidden.
        if moves.is_empty() {
            let mut empty =
                self.points.iter().copied().filter(|&point| board[point] == Cell::Empty);
            moves.extend(empty.clone().find(is_allowed).or(empty.next()));
        }
    }

    fn play(&mut self, point: Point) {
        self.game.place(point);
        self.stones.push(point);
    }
}

impl Lookahead for SearchPosition<'_> {
    const SCALE: f64 = 300.0;

    fn undo(&mut self) {
        if let Some(point) = self.stones.pop() {
            self.game.take_back(point);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn evaluate(&self, side: Side) -> Score {
        self.player.evaluation.of(self.game.board(), &self.stones, Stone::BOTH[side.index()])
    }

    fn offers_every_move(&self) -> bool {
        self.player.near.is_none()
    }
}

impl Simulation for SearchPosition<'_> {
    fn value(&self, side: Side) -> f64 {
        self.game.outcome().map_or(0.5, |outcome| outcome.value_for(side))
    }

    /// Draws from one list of moves until it runs out, which is far cheaper than a list a move.
    fn play_out(&mut self, rng: &mut Rng, moves: &mut Vec<Point>) {
        moves.clear();
        while self.game.outcome().is_none() {
            let is_fresh = moves.is_empty();
            if is_fresh {
                self.moves(moves);
            }
            let point = moves.swap_remove(rng.below(moves.len()));
            if is_fresh || self.game.foul(point).is_none() {
                self.play(point);
            }
        }
    }
}

impl Clone for SearchPosition<'_> {
    fn clone(&self) -> Self {
        Self { game: self.game.clone(), stones: self.stones.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.game.clone_from(&source.game);
        self.stones.clone_from(&source.stones);
        (self.points, self.avoid, self.player) = (source.points, source.avoid, source.player);
    }
}

#[cfg(test)]
mod tests {
    use folkplay_core::{Game, Limits, Stopwatch};

    use super::*;
    use crate::rules::tests::draw;
    use crate::rules::{Move, Rule};

    fn think(
        kind: &PlayerKind<Gomoku>,
        spec: &str,
        game: &Stones,
        limits: Limits,
    ) -> Analysis<Move> {
        let mut player = (kind.build)(&spec.parse().unwrap(), &Spec::new("gomoku"), &()).unwrap();
        player.think(
            &Gomoku::from(game.clone()).view(None),
            Task::new(limits, &Stopwatch::start(), Rng::new(1)),
        )
    }

    #[test]
    fn each_search_wins_and_blocks() {
        for picture in ["OXXXX* ...... OOO", "XOOOO* ...... XX"] {
            let (game, starred) = draw(Rule::Standard, "6", picture, Stone::Black);
            for (kind, spec) in [(MINIMAX, "m"), (ALPHABETA, "a:eval=squares"), (MCTS, "m:near=1")]
            {
                let analysis = think(&kind, spec, &game, Limits::nodes(20_000));
                assert_eq!(*analysis.best_move(), Move::Place(starred[0]), "{spec} on {picture}");
            }
        }
    }

    #[test]
    fn near_limits_the_moves() {
        let limits = Limits { depth: Some(1), lines: 999, ..Limits::default() };
        let moves = |spec, picture| {
            let (game, _) = draw(Rule::Freestyle, "9", picture, Stone::White);
            think(&ALPHABETA, spec, &game, limits).lines.len()
        };
        assert_eq!(
            [moves("a", ". .X"), moves("a:near=1", ". .X"), moves("a:near=2", ". .X")],
            [80, 8, 15]
        );
        assert_eq!(moves("a:near=1", "."), 1);
    }
}
