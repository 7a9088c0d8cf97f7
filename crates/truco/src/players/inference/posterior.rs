//! Bayesian opponent modelling (as in Southey et al., 2005), from the hands that have finished.

use folkplay_core::Seat;
use folkplay_lab::FileHeader;

use super::history::HandHistory;
use super::opponent_model::{BETTING_TENDENCIES, OpponentModel, TENDENCIES};
use super::opponent_type::{self, TYPES, TypePosterior};
use super::policy::PolicyNetwork;
use super::unseen::{Completion, Unseen};
use crate::rules::{Event, View, side_of};

const HEADER: FileHeader = FileHeader { format: "truco habits", version: 1 };

/// A posterior for each tendency. The default is the prior, which is nearly all baseline.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpponentPosterior([TypePosterior; TENDENCIES.len()]);

impl OpponentPosterior {
    /// Learns from each hand that is both dealt and finished in `events`, a part of the view's log.
    pub fn learn(&mut self, view: &View, events: &[Event]) {
        let Some(own) = view.seat else { return };
        let policy = PolicyNetwork::built_in(view.rules);
        for events in events.split_inclusive(|event| matches!(event, Event::Hand { .. })) {
            let Some(&Event::Hand { winner, points, mut score }) = events.last() else { continue };
            if let Some(winner) = winner {
                score[usize::from(winner) - 1] -= points;
            }
            let Some(history) = HandHistory::new(view.rules, score, events, policy) else {
                continue;
            };
            for seat in Seat::all(view.rules.seats()).filter(|&seat| side_of(seat) != side_of(own))
            {
                self.learn_from(&history, seat);
            }
        }
    }

    /// How sure it is that the opponents' betting is not the baseline's, from 0 to 1.
    pub fn evidence(&self) -> f64 {
        self.0[..BETTING_TENDENCIES].iter().map(TypePosterior::evidence).fold(0.0, f64::max)
    }

    /// What it has learned, for a host to keep between matches.
    pub fn write(&self) -> Vec<u8> {
        let probs = self.0.iter().flat_map(|posterior| posterior.probs);
        HEADER.encode(&probs.flat_map(f64::to_le_bytes).collect::<Vec<_>>())
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (numbers, _) = HEADER.decode(bytes).ok()?.as_chunks();
        let probs: Vec<f64> = numbers.iter().map(|&bytes| f64::from_le_bytes(bytes)).collect();
        let probs: [[f64; TYPES]; TENDENCIES.len()] = probs.as_chunks().0.try_into().ok()?;
        Some(Self(probs.map(TypePosterior::new)))
    }

    /// Updates each tendency, summing the likelihoods over every holding that the seat may have
    /// had. Meanwhile the other tendencies are held at their posterior means.
    fn learn_from(&mut self, history: &HandHistory, seat: Seat) {
        let hand = history.final_state().hand;
        let policy = PolicyNetwork::built_in(hand.rules);
        let mut likelihoods = [[0.0; TYPES]; TENDENCIES.len()];
        let completions = Unseen::new(&hand).completions(hand.holdings[seat.index()]);
        for Completion { holding, mut combos } in completions {
            // By tendency and type: the likelihood, divided by that of the mean type.
            let mut ratios = [[1.0; TYPES]; TENDENCIES.len()];
            history.replay(seat, holding, |state, decision, action| {
                let (baseline, slot) = (policy.predict(state, decision), decision.slot_of(action));
                for ((tendency, posterior), ratios) in
                    TENDENCIES.iter().zip(&self.0).zip(&mut ratios)
                {
                    let Some(likelihood) = tendency.likelihood(&baseline, slot) else { continue };
                    let expected = likelihood(&posterior.expected);
                    combos *= expected;
                    for (ratio, opponent) in ratios.iter_mut().zip(opponent_type::ALL.iter()) {
                        *ratio *= likelihood(opponent) / expected;
                    }
                }
            });
            for (sum, ratio) in likelihoods.as_flattened_mut().iter_mut().zip(ratios.as_flattened())
            {
                *sum += combos * ratio;
            }
        }
        for (posterior, likelihoods) in self.0.iter_mut().zip(likelihoods) {
            posterior.update(likelihoods);
        }
    }

    /// How these opponents are now expected to play.
    pub fn mean_model(&self) -> OpponentModel {
        OpponentModel(self.0.each_ref().map(|posterior| posterior.expected))
    }
}
