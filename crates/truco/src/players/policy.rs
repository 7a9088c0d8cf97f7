//! `policy`: the policy network alone, with no search. It is what plays the network's training games.

use folkplay_cards::players::network::{POLICY, WEIGHTS};
use folkplay_core::{
    Analysis, Host, Limits, Player, PlayerKind, Result, SelfPlayMove, Spec, Task, Watch,
};

use super::evaluation::Evaluation;
use super::inference::decision::Decision;
use super::inference::history::HandHistory;
use super::inference::network::{self, Weights};
use super::inference::policy::PolicyNetwork;
use super::inference::priors::priors;
use crate::rules::{Move, Rules, Truco, View, side_of};

pub const KIND: PlayerKind<Truco> = PlayerKind {
    info: POLICY,
    build: |spec, game, host| Ok(Box::new(Policy(read_weights(spec, game, host)?))),
};

/// The network that a player's options name, if they do.
pub fn read_weights(spec: &Spec, game: &Spec, host: &dyn Host) -> Result<Option<Weights<'static>>> {
    spec.file(&WEIGHTS, host, |file| network::read(Rules::from_spec(game)?.seats(), file))
}

struct Policy(Option<Weights<'static>>);

impl Policy {
    fn evaluate(&self, view: &View) -> Option<Evaluation> {
        let (hand, own) = view.hand.as_ref().zip(view.seat)?;
        let network =
            self.0.as_ref().map_or_else(|| PolicyNetwork::built_in(hand.rules), PolicyNetwork::new);
        let history = HandHistory::new(hand.rules, hand.score, &view.log, network)?;
        let mut state = history.final_state();
        state.hand = hand.clone();
        let strength = network.predict(&state, &Decision::new(hand, own)).hand_strength;
        let value = state.context.stakes.expected(side_of(own), hand.raises(), strength).into();
        Some(Evaluation::unsearched(priors(hand, &state, own, network), value))
    }
}

impl Player<Truco> for Policy {
    fn think(&mut self, view: &View, task: Task<'_, Move>) -> Analysis<Move> {
        self.evaluate(view).expect("a seat that is due has a hand").draw(task)
    }

    fn self_play(&mut self, view: &View, task: Task<'_, Move>) -> SelfPlayMove<Move> {
        self.evaluate(view).expect("a seat that is due has a hand").explore(task)
    }

    fn policy(&mut self, view: &View, _: &Limits, _: &dyn Watch) -> Option<Vec<(Move, f64)>> {
        Some(self.evaluate(view)?.policy())
    }
}
