//! Finds the strategy for a real hand: the blueprint in the first trick, then a re-solved subgame.

use fearless_simd::Level;
use folkplay_core::{Limits, Watch};
use folkplay_search::Budget;

use super::{Betting, Deck, PublicAction, PublicHistory, Strategy, Subgame};

/// The CFR iterations for a subgame, unless a node limit is given.
pub const ITERATIONS: u64 = 100;

/// Caches the strategies of the latest hand, which the next decision is likely to need too. A `Key`
/// tells one blueprint and its deck from another.
#[derive(Default)]
pub struct Resolver<Key> {
    blueprint: Option<Cached<Key, Strategy>>,
    subgame: Option<Cached<(PublicHistory, u64), Subgame>>,
}

struct Cached<Key, Solved> {
    /// Everything that the solution depends on.
    key: Key,
    solved: Solved,
    history: PublicHistory,
}

/// Where a hand stands in the blueprint and in its subgame.
pub struct Lookup<'a> {
    pub blueprint: Cursor<'a>,
    /// Once the first trick is over.
    pub subgame: Option<(Cursor<'a>, &'a Subgame)>,
}

/// A strategy, and a position in its tree.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub strategy: &'a Strategy,
    pub history: &'a PublicHistory,
}

impl<Key: PartialEq> Resolver<Key> {
    pub fn heap_bytes(&self) -> usize {
        let blueprint = self.blueprint.as_ref().map_or(0, |it| it.solved.heap_bytes());
        blueprint + self.subgame.as_ref().map_or(0, |it| it.solved.strategy.heap_bytes())
    }

    /// Makes this the blueprint, and calls `load` unless it already is. `None` if that fails.
    pub fn choose(&mut self, key: Key, load: impl FnOnce() -> Option<Strategy>) -> Option<()> {
        if self.blueprint.as_ref().is_none_or(|blueprint| blueprint.key != key) {
            let solved = load()?;
            self.blueprint = Some(Cached { key, history: PublicHistory::start(&solved), solved });
            self.subgame = None;
        }
        Some(())
    }

    /// Replays a hand, and solves its subgame if it has got there.
    pub fn replay(
        &mut self,
        mut actions: impl Iterator<Item = PublicAction>,
        deck: Deck,
        limits: &Limits,
        watch: &dyn Watch,
    ) {
        let Some(Cached { solved: strategy, history, .. }) = &mut self.blueprint else { return };
        *history = PublicHistory::replay(strategy, &mut actions);
        if !history.is_at_end(strategy) {
            return;
        }
        let key = (history.clone(), limits.nodes.unwrap_or(ITERATIONS));
        self.subgame.take_if(|subgame| subgame.key != key);
        let subgame = self.subgame.get_or_insert_with(|| {
            let budget = Budget::new(&Limits { nodes: Some(key.1), ..*limits }, watch);
            let mut counter = budget.counter_with_interval(1);
            let solved =
                Subgame::solve(strategy, history, deck, Betting::Full, Level::new(), |_| {
                    counter.count();
                    counter.is_stopped()
                });
            Cached { key, history: PublicHistory::start(&solved.strategy), solved }
        });
        subgame.history = PublicHistory::replay(&subgame.solved.strategy, &mut actions);
    }

    /// Where the last replay ended.
    pub fn lookup(&self) -> Option<Lookup<'_>> {
        let Cached { solved: strategy, history, .. } = self.blueprint.as_ref()?;
        let subgame = self.subgame.as_ref().filter(|_| history.is_at_end(strategy));
        let subgame = subgame
            .map(|it| (Cursor { strategy: &it.solved.strategy, history: &it.history }, &it.solved));
        Some(Lookup { blueprint: Cursor { strategy, history }, subgame })
    }
}

impl<'a> Lookup<'a> {
    pub fn current(&self) -> Cursor<'a> {
        self.subgame.map_or(self.blueprint, |(cursor, _)| cursor)
    }
}
