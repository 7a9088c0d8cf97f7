//! `master`: the tuned engine.
//!
//! [`shapes`] and [`worth`] are tables; [`field`] and [`spots`] keep them applied to a board; [`tactics`] reads
//! forced play off it, and [`network`] the rest, by the trained [`weights`]; [`pvs`] and [`threats`] search;
//! [`searcher`] drives one thread of that, for as long as [`pace`] allows.

pub mod field;
mod moves;
pub mod network;
mod pace;
mod points;
mod pvs;
mod searcher;
pub mod shapes;
mod spots;
mod tactics;
#[cfg(test)]
mod tests;
mod threats;
pub mod weights;
pub mod worth;

use std::sync::Arc;

use folkplay_core::{
    Analysis, Error, Host, Line, Player, PlayerInfo, PlayerKind, Result, Setting, Spec, Task,
    Verdict,
};
use folkplay_search::{Budget, Table, with_helpers};

use self::field::Field;
use self::searcher::Searcher;
use self::weights::Weights;
use self::worth::Threat;
use super::Brain;
use super::book::Book;
use super::lessons::{LEARN_AT_A_TABLE, Learner, Lessons};
use super::seated::Seated;
use crate::rules::{Gomoku, Point, RULES, Stones};

const BOOK: Setting = Setting {
    name: "book",
    about: "Play from the opening book",
    choices: &["on", "off"],
    open: false,
};
const BOOK_FILE: Setting = Setting::path("book-file", "A book that `folkplay train` has made");
const WEIGHTS: Setting = Setting::path("weights", "Weights that `folkplay train` has made");

pub const KIND: PlayerKind<Gomoku> = PlayerKind {
    info: PlayerInfo {
        name: "master",
        about: "The strongest engine",
        options: &[BOOK, LEARN_AT_A_TABLE, BOOK_FILE, WEIGHTS],
    },
    build,
};

fn build(spec: &Spec, game: &Spec, host: &dyn Host) -> Result<Box<dyn Player<Gomoku>>> {
    let weights = spec.file(&WEIGHTS, host, |file| Weights::read(file, game.choice(&RULES)?))?;
    let book = spec.file(&BOOK_FILE, host, |file| Book::read_for(file, game))?;
    let uses_book = spec.choice::<String>(&BOOK)? == "on";
    if book.is_some() && !uses_book {
        return Err(Error::usage("book-file is not used with book=off; leave one of them out"));
    }
    Ok(Box::new(Seated {
        brain: weights.map(Arc::new).map_or_else(Master::default, Master::with),
        has_own_book: book.is_some(),
        book: uses_book.then(|| book.map_or_else(Book::built_in, Arc::new)),
        lessons: Lessons::recall(spec, Learner::Master, host)?,
    }))
}

const MAX_DEPTH: u32 = 100;
/// Enough to give a forced move a value, and too few to notice.
const NODES_WHEN_FORCED: u64 = 2_000;

#[derive(Default)]
pub struct Master {
    /// In place of the built-in ones.
    weights: Option<Arc<Weights>>,
    table: Table,
    /// The most threats in a row that its solvers follow, if not as many as they can.
    foresight: Option<i32>,
}

impl Master {
    pub fn with(weights: Arc<Weights>) -> Self {
        Self { weights: Some(weights), ..Self::default() }
    }

    pub fn short_sighted(threats: i32) -> Self {
        Self { foresight: Some(threats), ..Self::default() }
    }
}

impl Brain for Master {
    fn think(&mut self, game: &Stones, avoid: &[Point], task: Task<'_, Point>) -> Analysis<Point> {
        let field = Field::new(game);
        if let Some(line) = without_search(game, &field, avoid) {
            if task.limits.is_analysis && line.proof.is_none() {
                // The search tries points near stones, so it starts after the first.
                return self.analyse_move(game, line.pv[0], task);
            }
            return Analysis { lines: vec![line], depth: 1, nodes: 1 };
        }
        let (mut limits, answer) = (task.limits, only_answer(&field));
        if let Some(point) = answer.filter(|_| limits.is_analysis) {
            return self.analyse_move(game, point, task);
        }
        if answer.is_some() || field.evident_win() == Some(3) {
            limits = limits.for_a_forced_move(NODES_WHEN_FORCED);
        }
        let budget = Budget::elastic(&limits, task.watch);
        self.table.fit(&limits, &budget, 3_000_000, 8);

        let weights = self.weights.clone().unwrap_or_else(|| Weights::built_in(game.rules().rule));
        let last_depth = limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        let searcher = || {
            let mut searcher = Searcher::new(field.clone(), &weights, &self.table, budget.meter());
            searcher.excluded.extend(avoid);
            searcher.foresight = self.foresight.unwrap_or(searcher.foresight);
            searcher
        };
        // Helpers only fill the table. Every other one skips depths, so that they spread out.
        let help = |number: usize| {
            searcher().deepen((1..=MAX_DEPTH).step_by(1 + number % 2), 1, &|_| {});
        };
        let lead = || searcher().deepen(1..=last_depth, limits.lines.max(1), task.report);
        let mut analysis = with_helpers(limits.threads, &budget, &self.table, help, lead);
        if analysis.lines.is_empty() {
            analysis.lines.push(Line::estimated(vec![most_urgent(game, &field, avoid)], 0.5));
        }
        Analysis { nodes: budget.nodes(), ..analysis }
    }

    fn kept_bytes(&self) -> Option<usize> {
        Some(self.table.bytes())
    }
}

/// The first move, a winning one, or any move where all lose at once.
fn without_search(game: &Stones, field: &Field, avoid: &[Point]) -> Option<Line<Point>> {
    if let Some(five) = field.points(field.to_move(), Threat::Five).iter().next() {
        return Some(Line::proven(vec![five], Verdict::Win, 1));
    }
    let urgent = || most_urgent(game, field, avoid);
    if game.board().stones().next().is_none() {
        return Some(Line::estimated(vec![urgent()], 0.5));
    }
    let plies = match field.danger() {
        _ if !field.empty_points().any(|point| field.allows(point)) => 1,
        Some(danger) if !field.answers(danger).is_empty() => return None,
        Some(Threat::Five) => 2,
        Some(_) if field.fours().all(|four| !field.allows(four)) => 4,
        _ => return None,
    };
    Some(Line::proven(vec![urgent()], Verdict::Loss, plies))
}

/// The one move that meets a threat, if there is just one.
fn only_answer(field: &Field) -> Option<Point> {
    let danger = field.danger()?;
    let may_hit_back = danger == Threat::Unstoppable && field.fours().next().is_some();
    let answers = field.answers(danger);
    (answers.len() == 1 && !may_hit_back).then(|| answers[0])
}

/// The legal move that looks best without any search.
fn most_urgent(game: &Stones, field: &Field, avoid: &[Point]) -> Point {
    let (own, size) = (field.to_move(), game.board().size());
    let answers = field.danger().map(|danger| field.answers(danger)).unwrap_or_default();
    let urgency = |&point: &Point| {
        let blocks_five = field.worth(point, !own).threat() == Threat::Five;
        let shapes = [own, !own].map(|stone| field.shapes(point, stone));
        let promise: usize = shapes.as_flattened().iter().map(|&shape| shape as usize).sum();
        let is_wanted = (answers.contains(&point), blocks_five, !avoid.contains(&point));
        (is_wanted, promise, point == size.centre(), size.depth(point))
    };
    game.legal().into_iter().max_by_key(urgency).unwrap_or(size.centre())
}
