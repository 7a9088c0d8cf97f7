//! One-ply Monte Carlo search by rollouts, over deals sampled from a belief. The policy network
//! gives the priors, the belief's likelihoods and the rollout policy.

use folkplay_cards::players::evaluation::{Evaluation, Marginals};
use folkplay_cards::players::network::forced;
use folkplay_cards::players::params::Params;
use folkplay_cards::players::rollouts::{Priors, RolloutStats, normalised};
use folkplay_cards::{Cards, SeenSignals, side_of};
use folkplay_core::{Seat, Task};

use super::belief::Belief;
use super::decision::Decision;
use super::network::Network;
use super::state::{HandContext, HandState};
use crate::rules::{Action, Hand, Move, Phase, View};

/// A decision of a view's seat.
pub struct Search<'a> {
    pub network: &'a Network<'a>,
    pub params: Params,
    pub own: Seat,
    /// As the seat knows it.
    pub state: HandState<'a>,
    seen: &'a SeenSignals,
    /// The state before each of the others' actions.
    earlier: Vec<(HandState<'a>, Seat, Action)>,
}

impl Search<'_> {
    /// Sets one up for a view whose seat is due, and hands it to `then`.
    pub fn with<T>(
        view: &View,
        network: &Network,
        params: Params,
        then: impl FnOnce(Search) -> T,
    ) -> T {
        let due = view.hand.as_ref().zip(view.past.as_ref()).zip(view.seat);
        let ((hand, past), own) = due.expect("a seat that is due has a hand");
        let context = HandContext::new(hand, &network.equity);
        let (mut state, mut earlier) = (HandState::new(past.begun(), &context), Vec::new());
        for &(seat, action) in &past.actions {
            earlier.extend((seat != own).then(|| (state.clone(), seat, action)));
            state.act(seat, action);
        }
        state.hand = hand.clone();
        then(Search { network, params, own, state, seen: &view.signals, earlier })
    }

    /// The network's priors without dominated actions, and its estimate of hand strength.
    pub fn priors(&self) -> (Priors<Action>, f32) {
        let (hand, decision) = (&self.state.hand, Decision::new(&self.state.hand, self.own));
        let (probs, hand_strength) = self.network.predict(&self.state, &decision);
        let weight = |action| match decision.actions.iter().position(|&it| it == Some(action)) {
            Some(slot) if !is_dominated(hand, self.own, action) => {
                probs[slot].max(self.params.min_prior)
            }
            _ => 0.0,
        };
        let weights = hand.actions(self.own).into_iter().map(|it| (it, weight(it).into()));
        (normalised(weights.collect()), hand_strength)
    }

    /// Policy-based inference (Rebstock et al., 2019): how likely a seat's actions are with these cards.
    fn likelihood(&mut self, seat: Seat, cards: Cards) -> f32 {
        let mut likelihood = 1.0;
        for (state, _, action) in self.earlier.iter_mut().filter(|it| it.1 == seat) {
            state.hand.dealt[seat.index()] = cards;
            let decision = Decision::new(&state.hand, seat);
            if let Some(slot) =
                decision.slot_of(*action).filter(|_| forced(&decision.actions).is_none())
            {
                let (probs, _) = self.network.predict(state, &decision);
                likelihood *= probs[slot] + self.params.belief_smoothing as f32;
            }
        }
        likelihood
    }

    /// The whole search.
    pub fn infer(mut self, task: &mut Task<'_, Move>) -> Evaluation<Action> {
        let (hand, signals) = (self.state.hand.clone(), self.state.hand.signals());
        let likelihood = |seat, cards| {
            let of_signals = signals.likelihood(self.seen, seat, cards, || hand.count_of(cards));
            of_signals * self.likelihood(seat, cards)
        };
        let belief = Belief::new(&hand, &mut task.rng, likelihood);
        self.roll_out(self.priors().0, &belief, task)
    }

    /// Shifts the priors toward the actions that do better on deals from the belief.
    pub fn roll_out(
        &self,
        priors: Priors<Action>,
        belief: &Belief,
        task: &mut Task<'_, Move>,
    ) -> Evaluation<Action> {
        let mut marginals: Vec<_> = belief.hidden_seats().map(Marginals::new).collect();
        let determinize = |rng: &mut _| {
            let hand = belief.sample(rng);
            for marginals in &mut marginals {
                marginals
                    .add(hand.held(marginals.seat).iter().map(|it| hand.ranking.strength(it)), 1.0);
            }
            HandState { hand, ..self.state.clone() }
        };
        let rollout_after =
            |state: &_, action, rng| self.network.rollout_after(state, self.own, action, rng);
        let stats = RolloutStats::new(self.params, priors, self.state.swing().into());
        let effort = (&task.limits, task.watch, &mut task.rng);
        stats.run(effort, determinize, rollout_after).with_marginals(marginals)
    }
}

/// Raising a stake that already wins the match, or refusing the match away.
pub fn is_dominated(hand: &Hand, seat: Seat, action: Action) -> bool {
    let (side, points) = match (action, hand.phase) {
        (Action::Raise, _) => (side_of(seat), hand.stake + u8::from(hand.asker.is_some())),
        (Action::Fold, Phase::Contested(it)) => (side_of(seat).other(), hand.points_if_refused(it)),
        (Action::Fold, _) => (side_of(seat).other(), hand.stake),
        _ => return false,
    };
    hand.score[side.index()] + points >= hand.rules.target
}
