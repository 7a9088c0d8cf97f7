//! The prior of each legal action: the policy network's, without dominated or wasteful actions.

use folkplay_cards::players::rollouts::{Priors, normalised};
use folkplay_core::Seat;

use super::decision::{Decision, held};
use super::policy::PolicyNetwork;
use super::state::HandState;
use crate::rules::{Action, Hand, Phase, TARGET, side_of};

/// `hand` is the seat's own view, and `sample` any determinization of it.
pub fn priors(
    hand: &Hand,
    sample: &HandState,
    seat: Seat,
    policy: PolicyNetwork,
) -> Priors<Action> {
    let decision = Decision::new(&sample.hand, seat);
    let probs = policy.predict(sample, &decision).probs;
    let slots =
        decision.actions.map(|action| action.map(|action| cheapest_equivalent(hand, seat, action)));
    let weight = |action: Action| match action {
        Action::PlayPlace(_) => 1.0,
        _ if is_dominated(hand, seat, action) => 0.0,
        _ => {
            let alike = slots.iter().zip(probs).filter(|&(&slot, _)| slot == Some(action));
            alike.fold(0.0, |sum, (_, prob)| sum + f64::from(prob.max(policy.params.min_prior)))
        }
    };
    normalised(hand.actions(seat).into_iter().map(|action| (action, weight(action))).collect())
}

/// Raising a stake that already wins the match, or folding the match away.
fn is_dominated(hand: &Hand, seat: Seat, action: Action) -> bool {
    let (side, raises) = match action {
        Action::Raise => (side_of(seat), u8::from(hand.phase != Phase::Playing)),
        Action::Fold => (side_of(seat).other(), 0),
        _ => return false,
    };
    hand.stake_after(raises).is_some_and(|stake| hand.score[side.index()] + stake >= TARGET)
}

/// The action, or the weakest card face up that ends the hand in just the same way. A partner who
/// sees a good card wasted does not stop to check that it made no difference.
fn cheapest_equivalent(hand: &Hand, seat: Seat, action: Action) -> Action {
    let outcome = |action| {
        let mut hand = hand.clone();
        hand.act(seat, action);
        Some(hand.phase).filter(|phase| matches!(phase, Phase::Over { .. }))
    };
    if !matches!(action, Action::Play(_) | Action::Hide(_)) || outcome(action).is_none() {
        return action;
    }
    let mut weakest_first = held(hand, seat).into_iter().rev().map(|(_, card)| Action::Play(card));
    weakest_first.find(|&plain| outcome(plain) == outcome(action)).unwrap_or(action)
}
