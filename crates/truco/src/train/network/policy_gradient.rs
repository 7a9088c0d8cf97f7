//! A decision's gradient at the network's outputs.

use std::cell::Cell;

use folkplay_cards::train::{add_hand_strength, at_logits};
use folkplay_core::{Rng, Seat};
use folkplay_nn::train::loss::Loss;

use crate::players::inference::decision::{Decision, SLOTS, Slot};
use crate::players::inference::network::OUTPUTS;
use crate::players::inference::policy::PolicyNetwork;
use crate::players::inference::state::HandState;
use crate::rules::{Phase, side_of};

/// What the critic expects of each slot, and the share of an action's value that is its rollout.
pub struct Critique {
    pub values: [f32; SLOTS],
    pub lambda: f32,
}

/// The gradients at the policy's outputs, and at the critic's. Values are in swings, from that of an
/// even hand.
pub fn at_outputs(
    policy: PolicyNetwork,
    (state, decision): &(HandState, Decision),
    outputs: &[f32; OUTPUTS],
    Critique { values, lambda }: Critique,
    steps: u64,
    loss: &mut Loss,
    rng: &mut Rng,
) -> ([f32; OUTPUTS], [f32; SLOTS]) {
    let (seat, stakes, raises) = (decision.seat, &state.context.stakes, state.hand.raises());
    let (even, swing) = (stakes.expected(side_of(seat), raises, 0.5), stakes.swing(raises));
    let errors = [const { Cell::new(0.0) }; SLOTS];
    let value_of = |action, rng| {
        let slot = decision.actions.iter().position(|&it| it == Some(action)).unwrap_or(0);
        let error = values[slot] - (policy.rollout_after(state, seat, action, rng) - even) / swing;
        errors[slot].set(error);
        values[slot] - lambda * error
    };
    let mut gradient = at_logits(&decision.actions, outputs, None, steps, rng, value_of);
    let showdown = |rng: &mut Rng| showdown(policy, state.clone(), seat, rng);
    gradient[SLOTS] = add_hand_strength(outputs[SLOTS], loss, rng, showdown);
    (gradient, errors.map(Cell::into_inner))
}

/// 1 if the seat's side wins the hand when nobody raises or folds any more, and 0 if it loses.
fn showdown(policy: PolicyNetwork, mut state: HandState, own: Seat, rng: &mut Rng) -> f32 {
    while let Some(&seat) = state.hand.due().first() {
        let mut decision = Decision::new(&state.hand, seat);
        decision.actions[Slot::Raise as usize] = None;
        decision.actions[Slot::Fold as usize] = None;
        let Some(action) = policy.choose(&state, &decision, rng) else { break };
        state.act(seat, action);
    }
    match state.hand.phase {
        Phase::Over { winner: Some(side), .. } => f32::from(side == side_of(own)),
        _ => 0.5,
    }
}
