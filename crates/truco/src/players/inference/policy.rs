//! The policy that every seat is expected to follow, and rollouts by it.

use folkplay_cards::players::network::draw;
use folkplay_cards::players::params::Params;
use folkplay_core::{Rng, Seat, Side};

use super::decision::Decision;
use super::features;
use super::network::{self, Prediction, Weights};
use super::opponent_model::OpponentModel;
use super::state::HandState;
use crate::players::equity::LearnedEquity;
use crate::rules::{Action, Mode, Rules, side_of};

#[derive(Clone, Copy)]
pub struct PolicyNetwork<'a> {
    pub weights: &'a Weights<'a>,
    pub params: &'a Params,
    /// A side that plays by another network, when this one is trained to exploit it.
    pub rivals: Option<(Side, &'a Weights<'a>)>,
    /// A side whose probabilities an opponent model adjusts.
    pub opponents: Option<(Side, &'a OpponentModel)>,
}

impl<'a> PolicyNetwork<'a> {
    pub fn new(weights: &'a Weights<'a>) -> Self {
        Self { weights, params: &Params::DEFAULT, rivals: None, opponents: None }
    }

    pub fn built_in(rules: Rules) -> Self {
        Self::new(network::built_in(rules.seats()))
    }

    pub fn equity(&self, mode: Mode) -> LearnedEquity<'a> {
        LearnedEquity { mode, corrections: &self.weights.corrections }
    }

    pub fn predict(&self, state: &HandState, decision: &Decision) -> Prediction {
        let rivals = self.rivals.filter(|&(side, _)| side == side_of(decision.seat));
        let weights = rivals.map_or(self.weights, |(_, weights)| weights);
        let outputs = weights.policy.forward(&features::of(state, decision));
        let prediction = Prediction::new(decision, &outputs);
        match self.opponents {
            Some((side, model)) if side == side_of(decision.seat) => model.adjust(prediction),
            _ => prediction,
        }
    }

    pub fn choose(&self, state: &HandState, decision: &Decision, rng: &mut Rng) -> Option<Action> {
        decision
            .forced()
            .or_else(|| draw(&decision.actions, &self.predict(state, decision).probs, rng))
    }

    /// Plays to the end of a hand whose cards are all known.
    pub fn rollout(&self, state: &mut HandState, rng: &mut Rng) {
        while let Some(&seat) = state.hand.due().first() {
            let action = if state.hand.is_blind() {
                state.hand.actions(seat).first().copied()
            } else {
                self.choose(state, &Decision::new(&state.hand, seat), rng)
            };
            let Some(action) = action else { return };
            state.act(seat, action);
        }
    }

    /// The seat's match equity after this action and one rollout. To compare actions with less
    /// variance, give each a copy of one generator (common random numbers).
    pub fn rollout_after(
        &self,
        state: &HandState,
        seat: Seat,
        action: Action,
        mut rng: Rng,
    ) -> f32 {
        let mut state = state.clone();
        state.act(seat, action);
        self.rollout(&mut state, &mut rng);
        state.context.stakes.value(&state.hand, side_of(seat))
    }
}
