//! Type erasure for players.

use std::any::Any;
use std::time::Duration;

use folkplay_core::{
    Analysis, Encoding, Error, Explanation, Game, History, Lesson, Limits, Line, Player, Result,
    SelfPlayMove, SelfPlayPly, StoredMove, Task, View as _, Watch, message,
};

use crate::any_game::{AnyGame, View};
use crate::policy::{Chances, no_policy};

/// A [`Player`] of any game, with moves as text. Its methods are described there.
#[allow(missing_docs)]
pub trait AnyPlayer: Send {
    fn think(&mut self, view: &View, task: Task<'_, String>) -> Result<Analysis<String>>;
    /// Moves for the first seat due. It gives the ply, and the mover's result if it adjudicates.
    fn self_play(
        &mut self,
        game: &dyn AnyGame,
        task: Task<'_, ()>,
    ) -> Result<(SelfPlayPly, Option<f64>)>;
    fn policy(&mut self, view: &View, limits: &Limits, watch: &dyn Watch) -> Result<Chances>;
    fn has_tables_for(&self, view: &View) -> bool;
    fn book_moves(&self, view: &View) -> Result<Vec<Line<String>>>;
    fn static_value(&self, view: &View) -> Result<Option<f64>>;
    fn ownership(&self, view: &View) -> Option<Vec<f32>>;
    fn nodes_per_second(&self, view: &View) -> Option<u64>;
    fn tactical_loss(&self, view: &View, later: &[View]) -> Option<(String, f64)>;
    fn kept_bytes(&self) -> Option<usize>;
    fn recall(&mut self, memory: &[u8]);
    fn learn(&mut self, view: &View) -> Option<Vec<u8>>;
    fn keeps_lessons(&self) -> bool;
    fn learn_from_game(&mut self, turns: &[(View, String)], result: f64) -> Option<Lesson>;
    fn offers_to_stop(&self) -> bool;
    fn explain(&self) -> Option<Explanation>;
}

impl<G: Encoding> AnyPlayer for Box<dyn Player<G>> {
    fn think(&mut self, view: &View, task: Task<'_, String>) -> Result<Analysis<String>> {
        let view = own_view::<G>(view)?;
        if view.legal().is_empty() {
            return Err(no_move());
        }
        let Task { limits, watch, rng, report } = task;
        let report = |analysis: &Analysis<G::Move>| report(&analysis.map(ToString::to_string));
        let analysis = self.as_mut().think(view, Task { limits, watch, rng, report: &report });
        Ok(analysis.map(ToString::to_string))
    }

    fn self_play(
        &mut self,
        game: &dyn AnyGame,
        task: Task<'_, ()>,
    ) -> Result<(SelfPlayPly, Option<f64>)> {
        let game = (game as &dyn Any).downcast_ref().map(History::<G>::now);
        let due = game.and_then(|game| Some((game, game.turn().first()?)));
        let (game, seat) = due.ok_or_else(no_move)?;
        let task = Task::new(task.limits, task.watch, task.rng);
        let SelfPlayMove { mv, search, is_exploratory, adjudication } =
            self.as_mut().self_play(&game.view(Some(seat)), task);
        let action =
            game.action_of(&mv).filter(|&action| game.move_of(seat, action).as_ref() == Some(&mv));
        let stored = action.map_or_else(|| StoredMove::Text(mv.to_string()), StoredMove::Action);
        let mut ply = SelfPlayPly { is_exploratory, ..SelfPlayPly::new(stored) };
        if let Some((value, policy)) = search {
            ply = ply.with_search(
                value,
                policy.iter().filter_map(|(mv, share)| Some((game.action_of(mv)?, *share))),
            );
        }
        Ok((ply, adjudication))
    }

    fn policy(&mut self, view: &View, limits: &Limits, watch: &dyn Watch) -> Result<Chances> {
        let policy =
            self.as_mut().policy(own_view::<G>(view)?, limits, watch).ok_or_else(no_policy)?;
        let mut chances = Chances::new();
        // A player may come to one move in several ways.
        for (mv, chance) in policy.into_iter().map(|(mv, chance)| (mv.to_string(), chance)) {
            match chances.iter_mut().find(|(known, _)| *known == mv) {
                Some((_, sum)) => *sum += chance,
                None => chances.push((mv, chance)),
            }
        }
        Ok(chances)
    }

    fn has_tables_for(&self, view: &View) -> bool {
        own_view::<G>(view).is_ok_and(|view| self.as_ref().has_tables_for(view))
    }

    fn book_moves(&self, view: &View) -> Result<Vec<Line<String>>> {
        let lines = self.as_ref().book_moves(own_view::<G>(view)?);
        Ok(Analysis { lines, depth: 0, nodes: 0 }.map(ToString::to_string).lines)
    }

    fn static_value(&self, view: &View) -> Result<Option<f64>> {
        Ok(self.as_ref().static_value(own_view::<G>(view)?))
    }

    fn ownership(&self, view: &View) -> Option<Vec<f32>> {
        self.as_ref().ownership(own_view::<G>(view).ok()?)
    }

    fn nodes_per_second(&self, view: &View) -> Option<u64> {
        self.as_ref().nodes_per_second(own_view::<G>(view).ok()?)
    }

    fn tactical_loss(&self, view: &View, later: &[View]) -> Option<(String, f64)> {
        let later: Vec<_> = later.iter().flat_map(own_view::<G>).collect();
        let (mv, points) = self.as_ref().tactical_loss(own_view::<G>(view).ok()?, &later)?;
        Some((mv.to_string(), points))
    }

    fn kept_bytes(&self) -> Option<usize> {
        self.as_ref().kept_bytes()
    }

    fn recall(&mut self, memory: &[u8]) {
        self.as_mut().recall(memory);
    }

    fn learn(&mut self, view: &View) -> Option<Vec<u8>> {
        self.as_mut().learn(own_view::<G>(view).ok()?)
    }

    fn keeps_lessons(&self) -> bool {
        self.as_ref().keeps_lessons()
    }

    fn learn_from_game(&mut self, turns: &[(View, String)], result: f64) -> Option<Lesson> {
        let turns = turns.iter().filter_map(|(view, mv)| {
            let view = own_view::<G>(view).ok()?;
            Some((view, view.legal().into_iter().find(|legal| legal.to_string() == *mv)?))
        });
        // This is bounded by nodes, and there may be no clock to read.
        self.as_mut().learn_from_game(&turns.collect::<Vec<_>>(), result, &|| Duration::ZERO)
    }

    fn offers_to_stop(&self) -> bool {
        self.as_ref().offers_to_stop()
    }

    fn explain(&self) -> Option<Explanation> {
        self.as_ref().explain()
    }
}

fn no_move() -> Error {
    Error::illegal(message!("no-move", "this seat has no move to make"))
}

fn own_view<G: Game>(view: &View) -> Result<&G::View> {
    (view.as_ref() as &dyn Any)
        .downcast_ref()
        .ok_or_else(|| Error::usage(message!("other-game", "this player is for another game")))
}
