//! The formula of Sperzyński (2007): a move scores `k1 * importance + k2 * minimax`.
//!
//! A root move's importance is added at every leaf below it, so the shared alpha-beta finds the
//! sum.

use std::cmp::Reverse;

use folkplay_core::{Analysis, Outcome, Rng, Side, Task};
use folkplay_search::{Lookahead, Position, Score, alphabeta};

use super::set::Importance;
use crate::players::textbook::TextbookPosition;
use crate::rules::Point;

/// A move and the reply to it: the least that sees a dot in danger.
const DEFAULT_DEPTH: u32 = 2;
/// For a hundredth of importance.
const K1: Score = 1;
/// For half a dot. A whole dot outweighs any difference in importance.
const K2: Score = 125;
/// In half dots. The lead at the root is clamped to this, so that scores stay within range.
const MAX_LEAD: Score = 40;

/// Finds the best moves by the formula, and breaks ties at random.
pub fn search(
    root: &TextbookPosition,
    mut task: Task<'_, Point>,
    importance: impl Fn(Point, &mut Rng) -> Importance,
) -> Analysis<Point> {
    let lead = root.evaluate(root.mover());
    let mut position = FormulaPosition {
        position: root.clone(),
        boxes: vec![BoundingBox::of_dots(root)],
        root_moves: Vec::new(),
        importances: vec![0; Point::COUNT],
        importance: 0,
        surplus: lead - lead.clamp(-MAX_LEAD, MAX_LEAD),
    };
    let mut moves = Vec::new();
    position.moves_in_box(&mut moves);
    for &point in &moves {
        position.importances[point.index()] = importance(point, &mut task.rng);
    }
    task.rng.shuffle(&mut moves);
    moves.sort_by_key(|point| Reverse(position.importances[point.index()]));
    position.root_moves = moves;
    task.limits.depth.get_or_insert(DEFAULT_DEPTH);
    alphabeta(position, task)
}

/// The formula's `minimax` for a line that the search found: the mover's lead at its end, in dots.
pub fn lead_after(root: &TextbookPosition, line: &[Point]) -> f64 {
    let mut leaf = root.clone();
    line.iter().for_each(|&point| leaf.play(point));
    f64::from(leaf.evaluate(root.mover())) / 2.0
}

/// Around all the dots, and grown by one.
#[derive(Clone, Copy)]
struct BoundingBox {
    left: usize,
    top: usize,
    right: usize,
    bottom: usize,
}

impl BoundingBox {
    /// With no dots, it holds only the centre.
    fn of_dots(TextbookPosition { board, .. }: &TextbookPosition) -> Self {
        let dots = || board.size().points().filter(|&point| board.cell(point).dot.is_some());
        let first = dots().next().unwrap_or(board.size().centre());
        let (x, y) = (first.x(), first.y());
        dots().fold(Self { left: x, top: y, right: x, bottom: y }, Self::around)
    }

    fn around(self, dot: Point) -> Self {
        Self {
            left: self.left.min(dot.x().saturating_sub(1)),
            top: self.top.min(dot.y().saturating_sub(1)),
            right: self.right.max(dot.x() + 1),
            bottom: self.bottom.max(dot.y() + 1),
        }
    }

    fn contains(self, point: Point) -> bool {
        (self.left..=self.right).contains(&point.x())
            && (self.top..=self.bottom).contains(&point.y())
    }
}

struct FormulaPosition {
    position: TextbookPosition,
    /// The root's, and one after each move since.
    boxes: Vec<BoundingBox>,
    /// The most important first, which lets alpha-beta cut the most.
    root_moves: Vec<Point>,
    /// Of each root move, by its point.
    importances: Vec<Importance>,
    /// Of the root move that is being searched.
    importance: Importance,
    /// The lead at the root beyond [`MAX_LEAD`].
    surplus: Score,
}

impl FormulaPosition {
    fn is_at_root(&self) -> bool {
        self.boxes.len() == 1
    }

    fn bounding_box(&self) -> BoundingBox {
        self.boxes[self.boxes.len() - 1]
    }

    fn moves_in_box(&self, moves: &mut Vec<Point>) {
        self.position.moves(moves);
        moves.retain(|&point| self.bounding_box().contains(point));
    }
}

impl Position for FormulaPosition {
    type Move = Point;

    fn mover(&self) -> Side {
        self.position.mover()
    }

    fn moves(&self, moves: &mut Vec<Point>) {
        if self.is_at_root() { moves.extend(&self.root_moves) } else { self.moves_in_box(moves) }
    }

    fn play(&mut self, point: Point) {
        if self.is_at_root() {
            self.importance = self.importances[point.index()];
        }
        self.boxes.push(self.bounding_box().around(point));
        self.position.play(point);
    }
}

impl Lookahead for FormulaPosition {
    const SCALE: f64 = K2 as f64 * TextbookPosition::SCALE;

    fn undo(&mut self) {
        self.boxes.pop();
        self.position.undo();
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    fn evaluate(&self, side: Side) -> Score {
        K1 * self.importance + K2 * (self.position.evaluate(side) - self.surplus)
    }

    fn offers_every_move(&self) -> bool {
        false
    }
}
