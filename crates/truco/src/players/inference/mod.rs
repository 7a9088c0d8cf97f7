//! The inferring player, for any rules: one-ply Monte Carlo search by rollouts (Tesauro and
//! Galperin, 1996) over deals sampled from a belief.
//!
//! A policy network, trained by self-play, gives the priors, the belief's likelihoods and the
//! rollout policy. The opponent model adjusts it for the other side's seats.

mod belief;
pub mod decision;
pub mod features;
pub mod history;
pub mod network;
mod opponent_model;
mod opponent_type;
pub mod policy;
mod posterior;
pub mod priors;
mod stakes;
pub mod state;
#[cfg(test)]
mod tests;
mod unseen;

use folkplay_cards::players::rollouts::RolloutStats;
use folkplay_core::{Limits, Rng, Seat, Watch};

use self::belief::Belief;
use self::history::HandHistory;
use self::opponent_model::OpponentModel;
use self::policy::PolicyNetwork;
pub use self::posterior::OpponentPosterior;
use self::priors::priors;
use self::state::HandState;
use super::evaluation::{Evaluation, Marginals, strengths};
use crate::rules::{Action, View, side_of};

/// Evaluates the actions of the view's seat against any opponent model. A node is a sample.
pub fn evaluate(
    view: &View,
    policy: PolicyNetwork,
    model: Option<&OpponentModel>,
    limits: &Limits,
    watch: &dyn Watch,
    rng: &mut Rng,
) -> Evaluation {
    let due = view.hand.as_ref().zip(view.seat).filter(|(hand, seat)| hand.due().contains(seat));
    let Some((hand, own)) = due else { return Evaluation::default() };
    let Some(mut history) = HandHistory::new(hand.rules, hand.score, &view.log, policy) else {
        return Evaluation::default();
    };
    let has_signalled = |partner| view.signals.0.iter().any(|&(maker, _)| maker == partner);
    let has_signals = policy.weights.reads_signals && hand.rules.partners(own).any(has_signalled);
    history.signaller = has_signals.then(|| (own, hand.holdings[own.index()]));
    let opponents = model.map(|model| (side_of(own).other(), model));
    let policy = PolicyNetwork { opponents, ..policy };
    // Step 1. Belief: weight each hidden holding by the likelihood of its seat's actions and signals.
    let belief = Belief::new(hand, &history, &view.signals, policy);

    // Step 2. Priors, from the policy network.
    let mut state = history.final_state();
    state.hand = belief.sample(rng);
    // In a blind hand, any advantage is noise.
    let swing =
        if hand.is_blind() { f32::INFINITY } else { state.context.stakes.swing(hand.raises()) };
    let stats = RolloutStats::new(*policy.params, priors(hand, &state, own, policy), swing.into());
    let is_hidden = |&seat: &Seat| seat != own && hand.holdings[seat.index()].contains(&None);
    let hidden = Seat::all(hand.rules.seats()).filter(is_hidden);
    let mut marginals: Vec<_> = hidden.map(Marginals::new).collect();
    // Step 3. Rollouts, which shift the priors toward the actions that do better.
    let determinize = |rng: &mut Rng| {
        let hand = belief.sample(rng);
        marginals.iter_mut().for_each(|it| it.add(strengths(&hand, it.seat), 1.0));
        HandState { hand, ..state.clone() }
    };
    let found = stats.run((limits, watch, rng), determinize, |state, action, rng| match action {
        // Partners have seen the same cards, so one may not count on another to accept.
        Action::Fold if hand.side_on_eleven().is_some() => state.value_of_folding(own),
        _ => policy.rollout_after(state, own, action, rng),
    });
    found.with_marginals(marginals)
}
