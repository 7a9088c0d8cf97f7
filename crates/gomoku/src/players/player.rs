//! Makes a player of a search, by adding the openings, passing, the book and book learning.

use folkplay_core::{
    Analysis, Host, Lesson, Line, Player, PlayerInfo, PlayerKind, Result, SelfPlayMove, Setting,
    Spec, Task, Verdict, Watch,
};
use folkplay_lab::book::{BOOK, BOOK_FILE, PlayerBook};

use super::lessons::{LEARN_AT_A_TABLE, Learner, Lessons};
use super::master::{Master, position::Position, weights::Weights};
use super::{PointSearch, book, openings};
use crate::rules::{Gomoku, Move, Point, RULES, Stage, Stones, View};

const WEIGHTS: Setting = Setting::path("weights", "Weights that `folkplay train` has made");

pub const MASTER: PlayerKind<Gomoku> = PlayerKind {
    info: PlayerInfo {
        name: "master",
        about: "The strongest engine",
        options: &[BOOK, LEARN_AT_A_TABLE, BOOK_FILE, WEIGHTS],
    },
    build: build_master,
};

fn build_master(spec: &Spec, game: &Spec, host: &dyn Host) -> Result<Box<dyn Player<Gomoku>>> {
    let weights = spec.file(&WEIGHTS, host, |file| Weights::read(file, game.choice(&RULES)?))?;
    Ok(Box::new(GomokuPlayer {
        book: PlayerBook::new(spec, host, |file| book::read(file, game), book::built_in)?,
        search: Master::new(spec, weights)?,
        lessons: Lessons::recall(spec, Learner::Master, host)?,
    }))
}

pub struct GomokuPlayer<S> {
    pub search: S,
    pub book: Option<PlayerBook>,
    /// `None` if it does not learn.
    pub lessons: Option<Lessons>,
}

impl<S: PointSearch> GomokuPlayer<S> {
    fn place(&mut self, game: &Stones, mut task: Task<'_, Point>) -> Analysis<Point> {
        let avoid = self.lessons.as_ref().map(|it| it.mistakes(game)).unwrap_or_default();
        if let Some(book) = self.book.as_ref().and_then(|it| it.under(&task.limits)) {
            let won = self.lessons.as_ref().map(|lessons| &lessons.won);
            let chosen = book.choose(&book::moves(game, &avoid), won, &mut task.rng);
            if let Some((point, value)) = chosen.filter(|_| Position::new(game).is_quiet()) {
                if task.limits.is_analysis {
                    return self.search.analyse_move(game, point, task);
                }
                let lines = vec![Line::estimated(vec![point], value)];
                return Analysis { lines, depth: 0, nodes: 0 };
            }
        }
        let mut analysis = self.search.think(game, &avoid, task);
        // Only a win is proven without the moves that were left out.
        for line in analysis.lines.iter_mut().filter(|_| !avoid.is_empty()) {
            line.proof.take_if(|proof| proof.verdict != Verdict::Win);
        }
        analysis
    }
}

impl<S: PointSearch> Player<Gomoku> for GomokuPlayer<S> {
    fn think(&mut self, view: &View, task: Task<'_, Move>) -> Analysis<Move> {
        let (game, place) = (view.game.stones(), |&point: &Point| Move::Place(point));
        let Task { limits, watch, rng, report } = task;
        let task = Task::new(limits, watch, rng);
        let Stage::Settled { .. } = view.game.stage() else {
            return openings::think(&mut self.search, &view.game, task);
        };
        let report = |found: &Analysis<Point>| report(&found.map(place));
        let mut found = self.place(game, Task { report: &report, ..task }).map(place);
        if view.game.may_pass() {
            let legal = view.game.legal();
            found.lines.retain(|line| legal.contains(&line.pv[0]));
            // A pass in answer to a pass draws.
            if view.game.follows_a_pass() && found.lines.first().is_none_or(|it| it.value < 0.5) {
                found.lines.insert(0, Line::proven(vec![Move::Pass], Verdict::Draw, 1));
            }
            found
                .lines
                .extend(found.lines.is_empty().then(|| Line::estimated(vec![Move::Pass], 0.5)));
            found.lines.truncate(limits.lines.max(1));
        }
        found
    }

    fn book_moves(&self, view: &View) -> Vec<Line<Move>> {
        let is_settled = matches!(view.game.stage(), Stage::Settled { .. });
        let moves = book::moves(view.game.stones(), &[]).into_iter();
        let moves: Vec<_> = moves.map(|(key, point)| (key, Move::Place(point))).collect();
        self.book.iter().filter(|_| is_settled).flat_map(|it| it.book.lines(&moves)).collect()
    }

    /// A book's move has no search behind it, so none is used.
    fn self_play(&mut self, view: &View, task: Task<'_, Move>) -> SelfPlayMove<Move> {
        let is_stuck = || view.game.may_pass() && view.game.legal() == [Move::Pass];
        if !matches!(view.game.stage(), Stage::Settled { .. }) || is_stuck() {
            return SelfPlayMove::forced(*self.think(view, task).best_move());
        }
        let task = Task::new(task.limits, task.watch, task.rng);
        self.search.self_play(view.game.stones(), task).map(Move::Place)
    }

    fn kept_bytes(&self) -> Option<usize> {
        self.search.kept_bytes()
    }

    /// `master`'s, which is the slowest search.
    fn nodes_per_second(&self, _: &View) -> Option<u64> {
        Some(500_000)
    }

    fn keeps_lessons(&self) -> bool {
        self.lessons.is_some()
    }

    fn learn_from_game(
        &mut self,
        turns: &[(&View, Move)],
        result: f64,
        watch: &dyn Watch,
    ) -> Option<Lesson> {
        let own_stone = |&(view, mv): &(&'_ View, Move)| match (view.game.stage(), mv) {
            (Stage::Settled { .. }, Move::Place(point)) => {
                Some((view.game.stones().clone(), point))
            }
            _ => None,
        };
        let turns: Vec<_> = turns.iter().filter_map(own_stone).collect();
        let lessons = self.lessons.as_mut()?;
        match result {
            0.0 => lessons.learn_from_loss(&turns, watch),
            1.0 if self.book.is_some() => lessons.learn_from_win(&turns, watch),
            _ => None,
        }
    }
}
