//! `policy`: the policy network alone, with no search. It is what plays the network's training games.

use folkplay_cards::players::evaluation::Evaluation;
use folkplay_cards::players::network::POLICY;
use folkplay_cards::players::params::Params;
use folkplay_cards::side_of;
use folkplay_core::{Analysis, Limits, Player, PlayerKind, SelfPlayMove, Task, Watch};

use super::network::ChosenNetwork;
use super::search::Search;
use crate::rules::{Action, Envido, Move, View};

pub const KIND: PlayerKind<Envido> = PlayerKind {
    info: POLICY,
    build: |spec, game, host| Ok(Box::new(Policy(ChosenNetwork::new(spec, game, host)?))),
};

struct Policy(ChosenNetwork);

impl Policy {
    /// The value is that of playing the tricks out for the present stake.
    fn evaluate(&self, view: &View) -> Evaluation<Action> {
        Search::with(view, self.0.get(view.rules), Params::DEFAULT, |search| {
            let ((priors, strength), stake) = (search.priors(), search.state.hand.stake);
            let [won, lost] = [[stake, 0], [0, stake]]
                .map(|it| search.state.equity_with(side_of(search.own), it));
            Evaluation::unsearched(priors, (lost + strength * (won - lost)).into())
        })
    }
}

impl Player<Envido> for Policy {
    fn think(&mut self, view: &View, task: Task<'_, Move>) -> Analysis<Move> {
        self.evaluate(view).draw(task)
    }

    fn self_play(&mut self, view: &View, task: Task<'_, Move>) -> SelfPlayMove<Move> {
        self.evaluate(view).explore(task)
    }

    fn policy(&mut self, view: &View, _: &Limits, _: &dyn Watch) -> Option<Vec<(Move, f64)>> {
        Some(self.evaluate(view).policy())
    }
}
