//! `master`: the tuned engine.
//!
//! | Module | Job |
//! |---|---|
//! | [`root`] | The root, for the shared [driver](folkplay_search::driver) |
//! | [`search`] | PVS with ProbCut and LMR, and the quiescence search |
//! | [`movepick`], [`history`] | Move ordering |
//! | [`params`] | Its margins, which are also options |
//! | [`searcher`] | One thread's state |
//! | [`wdl`] | Probes the win, draw and loss tables |
//! | [`proof`] | Checks a win against the draw rules before it is announced |
//! | [`evaluation`](super::evaluation) | The evaluation |

mod history;
mod movepick;
mod params;
mod proof;
mod root;
mod search;
mod searcher;
mod selfplay;
#[cfg(test)]
mod tests;
mod wdl;

use std::sync::Mutex;

use folkplay_core::{
    Analysis, Error, Host, Line, Player, PlayerInfo, PlayerKind, Result, SelfPlayMove, Setting,
    Spec, Task,
};
use folkplay_lab::book::{BOOK, BOOK_FILE, PlayerBook};
use folkplay_search::{Budget, EvalCache, TimeParams, TranspositionTable, driver};

pub use self::params::Params;
use self::searcher::{Memory, Searcher, Shared};
use super::book;
use super::evaluation::Weights;
use crate::Draughts;
use crate::rules::{Fixed, Move, Notated, VARIANT, Variant, View, with_variant};
use crate::tablebase::Tablebases;
use crate::tablebase::wdl::WdlTables;

const WEIGHTS: Setting = Setting::path("weights", "An evaluation that `folkplay train` has fitted");

pub const KIND: PlayerKind<Draughts> = PlayerKind {
    info: PlayerInfo {
        name: "master",
        about: "The strongest engine",
        options: &[BOOK, BOOK_FILE, WEIGHTS],
    },
    build: |spec, game, host| Ok(Box::new(Master::new(spec, game.choice(&VARIANT)?, host)?)),
};

/// Enough to give a forced move a value, and too few to notice.
const NODES_WHEN_FORCED: u64 = 20_000;

pub struct Master {
    variant: Variant,
    params: Params,
    time_params: TimeParams,
    book: Option<PlayerBook>,
    own_weights: Option<Weights>,
    built_in_weights: fn(Variant) -> &'static Weights,
    tablebases: &'static Tablebases,
    wdl: Option<&'static WdlTables>,
    tt: TranspositionTable,
    memories: Vec<Mutex<Memory>>,
}

impl Master {
    fn new(spec: &Spec, variant: Variant, host: &dyn Host) -> Result<Self> {
        let own_weights = spec.file(&WEIGHTS, host, |file| match Weights::read(file)? {
            (fitted, weights) if fitted == variant => Ok(weights),
            (fitted, _) => {
                Err(Error::syntax(format!("it is for {fitted} draughts, not {variant}")))
            }
        })?;
        let book = PlayerBook::new(spec, host, |file| book::read(file, variant), book::built_in)?;
        let (params, wdl) = (Params::read(spec)?, WdlTables::stored(variant, host));
        Ok(Self {
            params,
            time_params: TimeParams::read(spec)?,
            book,
            own_weights,
            wdl,
            ..Self::with(variant, Tablebases::largest(variant, host))
        })
    }

    pub fn with(variant: Variant, tablebases: &'static Tablebases) -> Self {
        Self {
            variant,
            params: Params::DEFAULT,
            time_params: TimeParams::DEFAULT,
            book: None,
            own_weights: None,
            built_in_weights: Weights::built_in,
            tablebases,
            wdl: None,
            tt: TranspositionTable::default(),
            memories: Vec::new(),
        }
    }

    /// The search of the upper levels.
    pub fn with_patterns_alone(variant: Variant, tablebases: &'static Tablebases) -> Self {
        Self { built_in_weights: Weights::patterns_alone, ..Self::with(variant, tablebases) }
    }

    /// Plays from the book, if it has a move.
    fn choose(&mut self, game: &Draughts, mut task: Task<'_, Notated>) -> Analysis<Notated> {
        let book = self.book.as_ref().and_then(|it| it.under(&task.limits));
        let moves = || book::moves(&game.position, game.variant);
        match book.and_then(|book| book.choose(&moves(), None, &mut task.rng)) {
            Some((mv, _)) if task.limits.is_analysis => self.search(game, Some(mv), task),
            Some((mv, value)) => {
                let lines = vec![Line::estimated(game.notate(&[mv]), value)];
                Analysis { lines, depth: 0, nodes: 0 }
            }
            None => self.search(game, None, task),
        }
    }

    /// In analysis, a move that is forced or `chosen` gets the value of the best reply to it.
    fn search(
        &mut self,
        game: &Draughts,
        chosen: Option<Move>,
        task: Task<'_, Notated>,
    ) -> Analysis<Notated> {
        let (mut limits, legal) = (task.limits, game.position.legal(game.variant));
        if let Some(only) = chosen.or(legal.first().copied().filter(|_| legal.len() == 1)) {
            let mut after = game.clone();
            after.play(only);
            if limits.is_analysis && after.outcome().is_none() {
                let only = game.notate(&[only]).remove(0);
                return task.after(only, |task| self.search(&after, None, task));
            }
            limits = limits.for_a_forced_move(NODES_WHEN_FORCED);
        }
        let notate = |found: &Analysis<Move>| found.map_lines(|line| game.notate(line));
        let report = &|found: &Analysis<Move>| (task.report)(&notate(found));
        notate(&self.run(game, Task { limits, watch: task.watch, rng: task.rng, report }))
    }

    /// The search alone.
    pub fn run(&mut self, game: &Draughts, task: Task<'_, Move>) -> Analysis<Move> {
        with_variant!(game.variant, V => self.run_as::<V>(game, task))
    }

    fn run_as<V: Fixed>(&mut self, game: &Draughts, task: Task<'_, Move>) -> Analysis<Move> {
        let Task { limits, watch, rng, report } = task;
        let budget = Budget::with_soft_limit(&limits, watch);
        self.tt.fit(&limits, &budget, 10_000_000, 4);
        let weights =
            self.own_weights.as_ref().unwrap_or_else(|| (self.built_in_weights)(V::VARIANT));
        self.memories.resize_with(limits.threads.max(1), Mutex::default);
        let Self { params, time_params, tablebases, wdl, ref tt, ref memories, .. } = *self;
        let shared = Shared { params, time_params, weights, tablebases, wdl, tt, memories };
        let new_thread =
            || Searcher::<V>::new(game, shared, budget.counter()).with_root_moves(&mut rng.clone());
        driver::search(&limits, &budget, &self.tt, new_thread, report)
    }

    /// A protocol's manager may change the variant.
    fn follow(&mut self, variant: Variant) {
        if variant != self.variant {
            *self = Self {
                params: self.params,
                time_params: self.time_params,
                book: self.book.take(),
                ..Self::with(variant, Tablebases::built_in(variant))
            };
        }
    }
}

impl Player<Draughts> for Master {
    fn think(&mut self, view: &View, task: Task<'_, Notated>) -> Analysis<Notated> {
        self.follow(view.game.variant);
        self.choose(&view.game, task)
    }

    fn self_play(&mut self, view: &View, task: Task<'_, Notated>) -> SelfPlayMove<Notated> {
        let game = &view.game;
        self.follow(game.variant);
        selfplay::choose(game, task, |task| self.run(game, task))
    }

    fn has_tables_for(&self, View { game, .. }: &View) -> bool {
        let value = with_variant!(game.variant, V => self.tablebases.value::<V>(&game.position, &mut Vec::new()));
        value.is_some() || self.wdl.is_some_and(|it| it.covers(&game.position))
    }

    fn book_moves(&self, View { game, .. }: &View) -> Vec<Line<Notated>> {
        let moves = book::moves(&game.position, game.variant).into_iter();
        let moves: Vec<_> = moves.map(|(key, mv)| (key, game.notate(&[mv]).remove(0))).collect();
        self.book.iter().flat_map(|it| it.book.lines(&moves)).collect()
    }

    fn kept_bytes(&self) -> Option<usize> {
        Some(self.tt.bytes() + self.memories.len() * EvalCache::BYTES)
    }

    fn nodes_per_second(&self, _: &View) -> Option<u64> {
        Some(4_000_000)
    }
}
