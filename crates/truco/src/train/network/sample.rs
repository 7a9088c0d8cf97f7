//! A training sample: one hand, with all of its cards.

use folkplay_core::{Game, Rng, Seat};
use folkplay_lab::TrainingPly;

use crate::players::inference::decision::Decision;
use crate::players::inference::policy::PolicyNetwork;
use crate::players::inference::state::{HandContext, HandState};
use crate::rules::{Action, Hand, Move, Truco, side_of};

/// How often partners in a mão de 11 ignore each other's cards, which is how inference sees them.
const UNSHARED_RATE: f64 = 0.2;
/// How often a side's partners signal.
const SIGNAL_RATE: f64 = 0.3;

pub struct Sample {
    pub dealt: Hand,
    shares_cards: bool,
    signals: [bool; 2],
    pub actions: Vec<(Seat, Action)>,
}

/// The hands of a match, but for blind ones.
pub fn all(start: &Truco, plies: &[TrainingPly<Move>], rng: &mut Rng) -> Vec<Sample> {
    let (mut game, mut samples) = (start.clone(), Vec::<Sample>::new());
    for TrainingPly { ply, .. } in plies {
        game.play_unchecked(ply);
        if let (&Move::Act(action), Some(seat), Some(sample)) =
            (&ply.mv, ply.seat, samples.last_mut())
        {
            sample.actions.push((seat, action));
        } else if let Some(dealt) = game.hand_in_play().cloned() {
            let signals = [(); 2].map(|()| dealt.rules.seats() > 2 && rng.fraction() < SIGNAL_RATE);
            let shares_cards = rng.fraction() >= UNSHARED_RATE;
            samples.push(Sample { dealt, shares_cards, signals, actions: Vec::new() });
        }
    }
    let is_known = |hand: &Hand| {
        hand.holdings[..hand.rules.seats()].as_flattened().iter().all(Option::is_some)
    };
    samples.retain(|sample| !sample.dealt.is_blind() && is_known(&sample.dealt));
    samples
}

impl Sample {
    /// The score that the hand led to.
    pub fn score_after(&self) -> [u8; 2] {
        let mut hand = self.dealt.clone();
        self.actions.iter().for_each(|&(seat, action)| hand.act(seat, action));
        hand.score_now()
    }

    /// The decisions in which one of the policy's seats had a choice. Self-play has no signals and no
    /// rivals, so a hand that is to have either is played again.
    pub fn decisions<'a>(
        &self,
        context: &'a HandContext,
        policy: PolicyNetwork,
        rng: &mut Rng,
    ) -> Vec<(HandState<'a>, Decision)> {
        let (mut state, mut decisions) = (HandState::new(self.dealt.clone(), context), Vec::new());
        let signals = if policy.rivals.is_some() { [false; 2] } else { self.signals };
        (state.shares_cards, state.signals) = (self.shares_cards, signals);
        let is_as_played = signals == [false; 2] && policy.rivals.is_none();
        let mut played = self.actions.iter().copied().filter(|_| is_as_played);
        while let Some(&due) = state.hand.due().first() {
            let known = played.next();
            let decision = Decision::new(&state.hand, known.map_or(due, |(seat, _)| seat));
            let chosen = known.map(|it| it.1).or_else(|| policy.choose(&state, &decision, rng));
            let (Some(action), seat) = (chosen, decision.seat) else { break };
            if decision.forced().is_none() && policy.rivals.is_none_or(|it| it.0 != side_of(seat)) {
                decisions.push((state.clone(), decision));
            }
            state.act(seat, action);
        }
        decisions
    }
}
