//! A training sample: one hand or duel, with all of its cards.

use folkplay_cards::players::network::forced;
use folkplay_core::{Encoding, Game, Side};
use folkplay_lab::TrainingPly;

use crate::players::decision::{Decision, SLOTS};
use crate::players::state::{HandContext, HandState};
use crate::rules::{Action, Envido, Move, Past};

pub struct Sample {
    pub past: Past,
    /// By action: the slots' probabilities in the policy that played it.
    pub policies: Vec<[f32; SLOTS]>,
    /// Of the match.
    pub winner: Option<Side>,
}

/// The hands of a match, but for those with unknown cards.
pub fn all(start: &Envido, plies: &[TrainingPly<Move>]) -> Vec<Sample> {
    let (mut game, mut samples) = (start.clone(), Vec::<Sample>::new());
    for TrainingPly { ply, label } in plies {
        if let Some(((sample, hand), seat)) =
            samples.last_mut().zip(game.hand_in_play()).zip(ply.seat)
        {
            let prob = |action: Option<Action>| {
                let number = game.action_of(&action?.into())?;
                label.as_ref()?.policy.iter().find(|it| it.0 == number).map(|it| it.1)
            };
            let action = if let Move::Act(action) = ply.mv { action } else { Action::Accept };
            sample.past.actions.push((seat, action));
            sample
                .policies
                .push(Decision::new(hand, seat).actions.map(|it| prob(it).unwrap_or(0.0)));
        }
        game.play_unchecked(ply);
        let begun = game.past().filter(|it| it.actions.is_empty()).cloned();
        samples.extend(begun.map(|past| Sample { past, policies: Vec::new(), winner: None }));
    }
    let winner = game.turn().outcome().and_then(|outcome| outcome.winner());
    samples.retain(|it| it.past.start.dealt[..game.seats()].iter().all(|cards| cards.len() == 3));
    samples.into_iter().map(|sample| Sample { winner, ..sample }).collect()
}

impl Sample {
    /// The decisions in which a seat had a choice.
    pub fn decisions<'a>(
        &'a self,
        context: &'a HandContext<'a>,
    ) -> impl Iterator<Item = (HandState<'a>, Decision, &'a [f32; SLOTS])> {
        let mut state = HandState::new(self.past.begun(), context);
        self.past.actions.iter().zip(&self.policies).filter_map(move |(&(seat, action), policy)| {
            let decision = Decision::new(&state.hand, seat);
            let choice =
                forced(&decision.actions).is_none().then(|| (state.clone(), decision, policy));
            state.act(seat, action);
            choice
        })
    }
}
