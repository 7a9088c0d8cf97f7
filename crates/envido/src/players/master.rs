//! `master`: the [equilibrium](super::equilibrium) where there is one, and elsewhere the
//! [search](super::search) at its full effort.

use std::sync::Arc;

use folkplay_cards::players::explanation::MasterExplanation;
use folkplay_cards::players::network::WEIGHTS;
use folkplay_cards::players::params::Params;
use folkplay_core::{
    Analysis, Error, Explanation, Host, Limits, Player, PlayerInfo, PlayerKind, Result, Setting,
    Spec, Task, Watch,
};

use super::equilibrium::Equilibrium;
use super::network::ChosenNetwork;
use super::search::Search;
use crate::rules::{Envido, Move, Rules, View};
use crate::solver::model::Model;

const MODEL: Setting = Setting::path("model", "Scores that `folkplay train` has solved");

pub const KIND: PlayerKind<Envido> = PlayerKind {
    info: PlayerInfo { name: "master", about: "The strongest engine", options: &[MODEL, WEIGHTS] },
    build: |spec, game, host| {
        let (network, params) = (ChosenNetwork::new(spec, game, host)?, Params::read(spec)?);
        let equilibrium = chosen_model(spec, game, host)?.map(Equilibrium::new);
        Ok(Box::new(Master { network, params, equilibrium, last: None }))
    },
};

#[derive(Default)]
pub struct Master {
    network: ChosenNetwork,
    params: Params,
    equilibrium: Option<Equilibrium>,
    last: Option<MasterExplanation>,
}

/// The model that a player's options name, or else the built-in one, if one serves the game.
pub fn chosen_model(spec: &Spec, game: &Spec, host: &dyn Host) -> Result<Option<Arc<Model>>> {
    match (Rules::from_spec(game)?.has_a_model(), spec.file(&MODEL, host, Model::read)?) {
        (true, model) => Ok(Some(model.map_or_else(Model::built_in, Arc::new))),
        (false, None) => Ok(None),
        (false, Some(_)) => Err(Error::usage("only two-seat argentino is played by a model")),
    }
}

impl Player<Envido> for Master {
    fn think(&mut self, view: &View, mut task: Task<'_, Move>) -> Analysis<Move> {
        // The search gives the values and the likely cards even where it does not choose the move.
        let time = task.limits.move_time().map(|time| time / 2);
        let solved = self.policy(view, &Limits { time, clock: None, ..task.limits }, task.watch);
        let network = self.network.get(view.rules);
        let mut evaluation = Search::with(view, network, self.params, |it| it.infer(&mut task));
        for (rated, (mv, probability)) in
            evaluation.actions.iter_mut().zip(solved.unwrap_or_default())
        {
            debug_assert_eq!(Move::Act(rated.action), mv);
            rated.probability = probability;
        }
        let found = evaluation.draw(task);
        self.last = view.hand.as_ref().zip(view.seat).map(|(hand, seat)| {
            MasterExplanation::new(&evaluation, hand.held(seat).iter(), &hand.ranking.trumps())
        });
        found
    }

    fn policy(
        &mut self,
        view: &View,
        limits: &Limits,
        watch: &dyn Watch,
    ) -> Option<Vec<(Move, f64)>> {
        let probs = self.equilibrium.as_mut()?.policy(view, limits, watch)?;
        Some(probs.into_iter().map(|(action, prob)| (action.into(), prob)).collect())
    }

    fn kept_bytes(&self) -> Option<usize> {
        self.equilibrium.as_ref().map(|it| it.resolver.heap_bytes())
    }

    fn static_value(&self, view: &View) -> Option<f64> {
        self.network.static_value(view)
    }

    fn explain(&self) -> Option<Explanation> {
        self.last.as_ref()?.explanation()
    }
}
