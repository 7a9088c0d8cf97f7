//! `master`: the tuned engine.
//!
//! [`pvs`] searches one position, [`root`] deepens that search over the moves at hand, and [`proof`]
//! checks a win against the draw rules before it is announced.

mod proof;
mod pvs;
mod root;
mod searcher;
#[cfg(test)]
mod tests;

use folkplay_core::{
    Analysis, Error, Host, Player, PlayerInfo, PlayerKind, Result, Setting, Spec, Task,
};
use folkplay_search::{Budget, Table, with_helpers};

pub use self::searcher::{Knowledge, Searcher};
use super::patterns::Weights;
use crate::Draughts;
use crate::rules::{Fixed, Move, Notated, VARIANT, Variant, View, with_variant};
use crate::tables::Tables;

const WEIGHTS: Setting = Setting::path("weights", "Patterns that `folkplay train` has fitted");

pub const KIND: PlayerKind<Draughts> = PlayerKind {
    info: PlayerInfo { name: "master", about: "The strongest engine", options: &[WEIGHTS] },
    build: |spec, game, host| Ok(Box::new(Master::new(spec, game.choice(&VARIANT)?, host)?)),
};

pub const MAX_DEPTH: u32 = 100;
/// Enough to give a forced move a value, and too few to notice.
const NODES_WHEN_FORCED: u64 = 20_000;

pub struct Master {
    variant: Variant,
    own_weights: Option<Weights>,
    tables: &'static Tables,
    table: Table,
}

impl Master {
    fn new(spec: &Spec, variant: Variant, host: &dyn Host) -> Result<Self> {
        let own_weights = spec.file(&WEIGHTS, host, |file| match Weights::read(file)? {
            (fitted, weights) if fitted == variant => Ok(weights),
            (fitted, _) => {
                Err(Error::syntax(format!("it is for {fitted} draughts, not {variant}")))
            }
        })?;
        Ok(Self { own_weights, ..Self::with(variant, Tables::largest(variant, host)) })
    }

    pub fn with(variant: Variant, tables: &'static Tables) -> Self {
        Self { variant, own_weights: None, tables, table: Table::default() }
    }

    fn search<V: Fixed>(
        &mut self,
        game: &Draughts,
        mut task: Task<'_, Notated>,
    ) -> Analysis<Notated> {
        let mut limits = task.limits;
        if let [only] = game.position.legal(V::VARIANT)[..] {
            let mut after = game.clone();
            after.play(only);
            if limits.is_analysis && after.outcome().is_none() {
                let only = game.notate(&[only]).remove(0);
                return task.after(only, |task| self.search::<V>(&after, task));
            }
            limits = limits.for_a_forced_move(NODES_WHEN_FORCED);
        }
        let budget = Budget::new(&limits, task.watch);
        self.table.fit(&limits, &budget, 10_000_000, 4);
        let weights = self.own_weights.as_ref().unwrap_or_else(|| Weights::built_in(V::VARIANT));
        let knowledge = Knowledge { weights, tables: self.tables, table: &self.table };
        let searcher = || Searcher::<V>::new(game, knowledge, budget.meter());

        let notate = |found: &Analysis<Move>| found.map_lines(|line| game.notate(line));
        let report = |found: &Analysis<Move>| (task.report)(&notate(found));
        let last_depth = limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        let choices = searcher().choices(&mut task.rng);
        // Helpers only fill the table. Every other one skips depths, so that they spread out.
        let help = |number: usize| {
            let depths = (1..=MAX_DEPTH).step_by(1 + number % 2);
            searcher().deepen(&mut choices.clone(), depths, 1, &mut |_, _, _| true);
        };
        let lead = || searcher().analyse(choices.clone(), last_depth, limits.lines, &report);
        let found = with_helpers(limits.threads, &budget, &self.table, help, lead);
        Analysis { nodes: budget.nodes(), ..notate(&found) }
    }
}

impl Player<Draughts> for Master {
    fn think(&mut self, view: &View, task: Task<'_, Notated>) -> Analysis<Notated> {
        let variant = view.game.variant;
        if variant != self.variant {
            *self = Self::with(variant, Tables::built_in(variant));
        }
        with_variant!(variant, V => self.search::<V>(&view.game, task))
    }

    fn kept_bytes(&self) -> Option<usize> {
        Some(self.table.bytes())
    }

    fn nodes_per_second(&self, _: &View) -> Option<u64> {
        Some(4_000_000)
    }
}
