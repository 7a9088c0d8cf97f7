//! `master`: blueprint and subgame re-solving with two seats, and inference elsewhere.

mod resolver;
#[cfg(test)]
mod tests;
mod values;

use std::sync::Arc;

use folkplay_cards::players::explanation::MasterExplanation;
use folkplay_cards::players::network::WEIGHTS;
use folkplay_cards::players::params::Params;
use folkplay_core::{
    Analysis, Error, Explanation, Host, Limits, Player, PlayerInfo, PlayerKind, Result, Rng,
    Setting, Side, Spec, Task, Watch,
};

use self::resolver::Resolver;
use super::evaluation::Evaluation;
use super::inference;
use super::inference::network::{self, Weights};
use super::inference::policy::PolicyNetwork;
use super::mcts::Ismcts;
use super::policy::read_weights;
use crate::model::{Model, has_a_model};
use crate::rules::{Move, Rules, Truco, View};

pub const MODEL: Setting = Setting::path("model", "Scores that `folkplay train` has solved");

pub const KIND: PlayerKind<Truco> = PlayerKind {
    info: PlayerInfo {
        name: "master",
        about: "The strongest player: close to unbeatable with two seats",
        options: &[MODEL, WEIGHTS],
    },
    build: |spec, game, host| Ok(Box::new(Master::new(spec, game, host)?)),
};

pub struct Master {
    params: Params,
    /// In place of the built-in policy network.
    weights: Option<Weights<'static>>,
    resolver: Resolver,
    last: Option<MasterExplanation>,
}

impl Master {
    pub fn new(spec: &Spec, game: &Spec, host: &dyn Host) -> Result<Self> {
        let rules = Rules::from_spec(game)?;
        if spec.get(MODEL.name).is_some() && !has_a_model(rules) {
            return Err(Error::usage("only plain two-seat games are played by a model"));
        }
        let read = |file: &[u8]| match Model::read_checked(file)? {
            model if model.mode == rules.mode => Ok(model),
            model => Err(Error::syntax(format!("it is for {}, not {}", model.mode, rules.mode))),
        };
        let usual = || match rules.seats() == 2 {
            true => Model::built_in(rules.mode),
            false => Arc::new(Model::new(rules.mode)),
        };
        let model = spec.file(&MODEL, host, read)?.unwrap_or_else(usual);
        let (params, weights) = (Params::read(spec)?, read_weights(spec, game, host)?);
        Ok(Self { params, weights, resolver: Resolver::new(model), last: None })
    }

    pub fn policy_network(&self, rules: Rules) -> PolicyNetwork<'_> {
        let weights = self.weights.as_ref().unwrap_or_else(|| network::built_in(rules.seats()));
        PolicyNetwork { params: &self.params, ..PolicyNetwork::new(weights) }
    }

    /// Every action of the seat that is due, with its probability and its value.
    pub fn evaluate(
        &mut self,
        view: &View,
        limits: &Limits,
        watch: &dyn Watch,
        rng: &mut Rng,
    ) -> Evaluation {
        let model = Arc::clone(&self.resolver.model);
        // Valuing every action needs time of its own.
        let time =
            limits.move_time().map(|time| if limits.wants_values() { time / 2 } else { time });
        let to_solve = Limits { time, clock: None, ..*limits };
        let lookup = self.resolver.solve(view, &to_solve, watch);
        if let (Some(lookup), Some(hand), Some(seat)) = (lookup, &view.hand, view.seat) {
            return values::evaluate(&model, &lookup, hand, seat, limits, watch);
        }
        inference::evaluate(view, self.policy_network(view.rules), None, limits, watch, rng)
    }

    /// Samples an action, and keeps the explanation.
    pub fn choose(
        &mut self,
        view: &View,
        mut evaluation: Evaluation,
        task: Task<'_, Move>,
    ) -> Analysis<Move> {
        let found = evaluation.draw(task);
        // In a blind hand there is nothing to go by.
        let seen = view.hand.as_ref().filter(|hand| !hand.is_blind()).zip(view.seat);
        self.last = seen.map(|(hand, seat)| {
            MasterExplanation::new(&evaluation, hand.cards_of(seat), &hand.manilhas)
        });
        found
    }
}

impl Player<Truco> for Master {
    fn think(&mut self, view: &View, mut task: Task<'_, Move>) -> Analysis<Move> {
        let evaluation = self.evaluate(view, &task.limits, task.watch, &mut task.rng);
        self.choose(view, evaluation, task)
    }

    fn policy(
        &mut self,
        view: &View,
        limits: &Limits,
        watch: &dyn Watch,
    ) -> Option<Vec<(Move, f64)>> {
        let cursor = self.resolver.solve(view, limits, watch)?.current();
        let probs = resolver::action_probs(cursor, view.hand.as_ref()?, view.seat?);
        Some(probs.iter().map(|&(action, prob)| (Move::Act(action), prob)).collect())
    }

    fn kept_bytes(&self) -> Option<usize> {
        Some(self.resolver.heap_bytes())
    }

    fn static_value(&self, view: &View) -> Option<f64> {
        let solved = self.resolver.model.equity(Side::from_index(0), view.score, view.next_leader);
        solved.filter(|_| !view.rules.blind_ferro).or_else(|| Ismcts.static_value(view))
    }

    fn explain(&self) -> Option<Explanation> {
        self.last.as_ref()?.explanation()
    }
}
