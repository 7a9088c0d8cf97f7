//! `master`: Monte Carlo tree search (MCTS) with a value and policy [`network`].
//!
//! - [`search`] runs the simulations from a [`root`], and [`tree`] selects by PUCT. Their constants
//!   are in [`params`]. In [`selfplay`], [`gumbel`] chooses at the root.
//! - The [`position`] tracks [`threats`], and under [`polish`] rules the captures that wait. The
//!   network is told of those, of [`strings`], and of [`ladder`]s.
//! - The levels, and games of more than two seats, have no network. There a small [`policy`] gives
//!   the priors from a move's [`features`], and a [`playout`] by 3x3 [`patterns`] gives the value.
//! - [`endgame`] solves the last few points, and [`finish`] ends a decided game early.
//! - [`quiescence`] finds tactical blunders for the review, and is not used in play.

mod endgame;
#[cfg(test)]
mod endgame_tests;
pub mod features;
mod finish;
mod gumbel;
mod ladder;
pub mod network;
mod params;
pub mod patterns;
pub mod playout;
pub mod policy;
pub mod polish;
pub mod position;
mod quiescence;
pub mod root;
mod search;
mod selfplay;
mod strings;
#[cfg(test)]
mod tests;
mod threats;
pub mod tree;
pub mod weights;

use std::sync::Arc;

use folkplay_core::{
    Analysis, Error, Host, Limits, Line, Player, PlayerInfo, PlayerKind, Result, Seat,
    SelfPlayMove, Setting, Spec, Task,
};
use folkplay_search::Budget;

use self::network::Network;
pub use self::params::Params;
use self::position::Position;
pub use self::root::Root;
use self::search::{Search, Worker};
use self::tree::Node;
pub use self::weights::Weights;
use super::textbook::{think_with, win_by_grounding};
use crate::rules::{Dots, Move, Options, Point, SEATS, View};

const WEIGHTS: Setting =
    Setting::path("weights", "A network, or patterns, that `folkplay train` has fitted");
const NETWORK: Setting =
    Setting::one_of("network", "Whether it judges by its network, or by playouts", &["on", "off"]);

pub const KIND: PlayerKind<Dots> = PlayerKind {
    info: PlayerInfo {
        name: "master",
        about: "The strongest engine",
        options: &[WEIGHTS, NETWORK],
    },
    build: |spec, game, host| Ok(Box::new(Master::new(spec, game.choice(&SEATS)?, host)?)),
};

pub struct Master {
    params: Params,
    weights: Arc<Weights>,
    /// It serves only games of two seats.
    network: Option<Arc<Network>>,
    saved: Option<SavedTree>,
    is_decided: bool,
    /// How the last search weighed the root's moves.
    policy: Vec<(Point, f32)>,
}

/// The subtree of the move last played, for tree reuse.
struct SavedTree {
    options: Options,
    seat: Seat,
    /// After that move.
    position: Position,
    tree: Option<Node>,
}

impl Default for Master {
    fn default() -> Self {
        Self { network: Some(Network::built_in()), ..Self::with_playouts() }
    }
}

impl Master {
    /// A file of patterns is played by playouts, since the network would leave it unused.
    fn new(spec: &Spec, seats: usize, host: &dyn Host) -> Result<Self> {
        let master = Self { params: Params::read(spec)?, ..Self::with_playouts() };
        let has_network = seats == 2 && spec.choice::<String>(&NETWORK)? == "on";
        let read = |file: &[u8]| match file.starts_with(network::HEADER.name().as_bytes()) {
            true if !has_network => Err(Error::usage("a network needs two seats and network=on")),
            true => Ok((Weights::built_in(), Some(Arc::new(Network::read(file)?)))),
            false => Ok((Arc::new(Weights::read(file)?), None)),
        };
        Ok(match spec.file(&WEIGHTS, host, read)? {
            Some((weights, network)) => Self { weights, network, ..master },
            None => Self { network: has_network.then(Network::built_in), ..master },
        })
    }

    /// The search of the levels.
    pub fn with_playouts() -> Self {
        let (network, saved, is_decided, policy) = Default::default();
        let (params, weights) = (Params::DEFAULT, Weights::built_in());
        Self { params, weights, network, saved, is_decided, policy }
    }

    fn network_for(&self, game: &Dots) -> Option<Arc<Network>> {
        self.network.clone().filter(|_| game.options.seats == 2)
    }

    /// Tree reuse: the subtree that the last search grew for this position, if any.
    fn reuse_tree(&mut self, game: &Dots, root: &Root) -> Option<Node> {
        let (mut saved, reply) = self.saved.take().zip(game.last)?;
        if saved.options != game.options || !saved.position.real_board().cell(reply).is_free() {
            return None;
        }
        saved.position.play_by_rules(reply);
        // Under Polish rules the other seat may have declared more than the search did, or less.
        let boards = |it: &Position| (it.board.clone(), it.real_board().clone());
        let is_same = boards(&saved.position) == boards(&root.position) && saved.seat == game.mover;
        saved.tree.filter(|_| is_same)?.into_child(reply)
    }

    /// `shortlist` prunes the root moves, which come with their priors, best first.
    pub fn think_among(
        &mut self,
        game: &Dots,
        task: Task<'_, Move>,
        shortlist: impl FnOnce(&Root, &mut Vec<(Point, f32)>),
    ) -> Analysis<Move> {
        self.think_by(game, task, |this, task| this.search(game, task, false, shortlist))
    }

    /// Turns the points that `search` finds into moves, and sees whether to end the game.
    fn think_by(
        &mut self,
        game: &Dots,
        task: Task<'_, Move>,
        search: impl FnOnce(&mut Self, Task<'_, Point>) -> Analysis<Point>,
    ) -> Analysis<Move> {
        let mut found = think_with(game, task, polish::with_chains, |task| search(self, task));
        if self.network.is_none()
            && let Some(filler) = polish::filler_instead(game, found.best_move())
        {
            let line = Line { pv: vec![polish::with_chains(game, filler)], ..found.best().clone() };
            finish::promote(&mut found, line);
        }
        finish::consider_grounding(game, &mut found);
        self.is_decided = finish::is_decided(game, &found);
        found
    }

    fn solve_or_search(
        &mut self,
        game: &Dots,
        task: Task<'_, Move>,
        explores: bool,
    ) -> Analysis<Move> {
        let (solved, spent) = match win_by_grounding(game) {
            Some(found) => (Some(found), 0),
            None => endgame::solve(game, &task.limits, task.watch),
        };
        if let Some(found) = solved {
            self.is_decided = finish::is_decided(game, &found);
            return found;
        }
        let limits = Limits { nodes: task.limits.nodes.map(|it| it - spent), ..task.limits };
        let found = self.think_by_mcts(game, Task { limits, ..task }, explores);
        Analysis { nodes: found.nodes + spent, ..found }
    }

    /// Searches the moves with the highest priors, and waiting moves if there is room.
    fn think_by_mcts(
        &mut self,
        game: &Dots,
        mut task: Task<'_, Move>,
        explores: bool,
    ) -> Analysis<Move> {
        let is_gumbel = explores && self.network_for(game).is_some() && task.limits.nodes.is_some();
        let noise = (explores && !is_gumbel).then(|| task.rng.fork());
        let width = self.params.root_width.max(task.limits.lines);
        self.think_by(game, task, |this, task| {
            this.search(game, task, is_gumbel, |root, moves| {
                noise.into_iter().for_each(|rng| selfplay::add_noise(moves, rng));
                moves.truncate(width);
                root.add_root_waiting_moves(moves, width);
            })
        })
    }

    fn search(
        &mut self,
        game: &Dots,
        mut task: Task<'_, Point>,
        is_gumbel: bool,
        shortlist: impl FnOnce(&Root, &mut Vec<(Point, f32)>),
    ) -> Analysis<Point> {
        let (limits, root) = (Limits { depth: None, ..task.limits }, Root::with(game, self.params));
        let (budget, weights) = (Budget::new(&limits, task.watch), self.weights.clone());
        let network = self.network_for(game);
        let network = network.as_deref().map(|it| (it, task.rng.below(8)));
        let mut evaluator = network.map(|(it, symmetry)| it.evaluator(game.options, symmetry));
        let (mut moves, value) = root.moves_by(evaluator.as_mut(), &weights.policy);
        shortlist(&root, &mut moves);
        let tree = Node::new(moves);
        value.iter().for_each(|it| _ = tree.stats.add(it.reward(&self.params.for_tree(true))));
        if let Some(simulations) = limits.nodes.filter(|_| is_gumbel) {
            let search = Search::new(&root, &weights, network, limits, tree);
            let (worker, found);
            worker = Worker::new(&search, evaluator, task.rng.fork());
            (found, self.policy) = gumbel::sequential_halving(
                &search,
                worker,
                budget.counter(),
                simulations,
                task.rng,
            );
            return found;
        }

        let mut tree = tree.reusing(self.reuse_tree(game, &root));
        // The connection may replace the last root move, so that must not be the only one.
        let connection = finish::best_connection(&root).filter(|_| tree.edges.len() > 1);
        connection.iter().for_each(|&point| tree.boost(point, self.params.connection_prior));
        // Time management: stop early when the game is already decided.
        let may_hurry =
            !limits.is_analysis && limits.move_time().is_some() && finish::is_safe_lead(game);
        let report = |found: &Analysis<Point>| {
            if may_hurry && finish::is_certain(found.best().value) {
                budget.stop();
            }
            (task.report)(found);
        };
        let search = Search::new(&root, &weights, network, limits, tree);
        let (mut found, tree) = (search.run(&budget, evaluator, task.rng, &report), search.tree);
        finish::prefer_connection(game, &mut found, &tree, connection);

        self.policy = tree.edges.iter().map(|it| (it.point, it.stats.count() as f32)).collect();
        let (played, mut after) = (*found.best_move(), root.position.clone());
        root.replay(&mut after, [played]);
        // With more seats, several replies come before its next turn.
        let (options, tree) =
            (game.options, tree.into_child(played).filter(|_| game.options.seats == 2));
        self.saved = Some(SavedTree { options, seat: game.mover, position: after, tree });
        found
    }
}

impl Player<Dots> for Master {
    fn think(&mut self, view: &View, task: Task<'_, Move>) -> Analysis<Move> {
        self.solve_or_search(&view.game, task, false)
    }

    fn self_play(&mut self, view: &View, task: Task<'_, Move>) -> SelfPlayMove<Move> {
        self.policy.clear();
        let found = self.solve_or_search(&view.game, task, true);
        selfplay::describe(&view.game, &found, &self.policy)
    }

    fn kept_bytes(&self) -> Option<usize> {
        self.saved.as_ref()?.tree.as_ref().map(Node::bytes)
    }

    fn ownership(&self, View { game, .. }: &View) -> Option<Vec<f32>> {
        let network = self.network_for(game).filter(|_| game.end.is_none())?;
        Some(network.ownership(game.options, &mut root::position_of(game)))
    }

    fn nodes_per_second(&self, View { game, .. }: &View) -> Option<u64> {
        let (area, board) = (game.options.size.area(), &game.board);
        let nanoseconds = match self.network_for(game) {
            // The inputs are worked out for every point, and cost most around the dots.
            Some(_) => 20_000 + 80 * area + 700 * (area - board.free_count()),
            // A playout fills the zone.
            None => 10_000 + 250 * root::zone(board, self.params.zone_reach).len(),
        };
        Some(1_000_000_000 / nanoseconds as u64)
    }

    fn tactical_loss(&self, view: &View, later: &[&View]) -> Option<(Move, f64)> {
        let (game, later): (_, Vec<_>) = (&view.game, later.iter().map(|it| &it.game).collect());
        if game.options.seats > 2 {
            return None;
        }
        let (point, dots) = quiescence::loss(game, &later, &self.weights.policy)?;
        Some((polish::with_chains(game, point), dots.into()))
    }

    fn offers_to_stop(&self) -> bool {
        self.is_decided
    }
}
