//! `master`: the [search](super::search) at its full effort.

use folkplay_cards::players::explanation::MasterExplanation;
use folkplay_cards::players::network::WEIGHTS;
use folkplay_cards::players::params::Params;
use folkplay_core::{Analysis, Explanation, Player, PlayerInfo, PlayerKind, Task};

use super::network::ChosenNetwork;
use super::search::Search;
use crate::rules::{Envido, Move, View};

pub const KIND: PlayerKind<Envido> = PlayerKind {
    info: PlayerInfo { name: "master", about: "The strongest engine", options: &[WEIGHTS] },
    build: |spec, game, host| {
        let (network, params) = (ChosenNetwork::new(spec, game, host)?, Params::read(spec)?);
        Ok(Box::new(Master { network, params, last: None }))
    },
};

#[derive(Default)]
pub struct Master {
    network: ChosenNetwork,
    params: Params,
    last: Option<MasterExplanation>,
}

impl Player<Envido> for Master {
    fn think(&mut self, view: &View, mut task: Task<'_, Move>) -> Analysis<Move> {
        let network = self.network.get(view.rules);
        let mut evaluation = Search::with(view, network, self.params, |it| it.infer(&mut task));
        let found = evaluation.draw(task);
        self.last = view.hand.as_ref().zip(view.seat).map(|(hand, seat)| {
            MasterExplanation::new(&evaluation, hand.held(seat).iter(), &hand.ranking.trumps())
        });
        found
    }

    fn static_value(&self, view: &View) -> Option<f64> {
        self.network.static_value(view)
    }

    fn explain(&self) -> Option<Explanation> {
        self.last.as_ref()?.explanation()
    }
}
