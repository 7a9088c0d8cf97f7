//! How the opposing side departs from sound play, learned from the hands that it has finished.

use folkplay_core::Seat;
use folkplay_lab::Seal;

use super::manner::{BETS, Manner, QUESTIONS};
use super::network::Network;
use super::policy::Policy;
use super::story::Story;
use super::style::{self, Impression, STYLES};
use super::unseen::{Guess, Unseen};
use crate::rules::{Event, View, side_of};

const SEAL: Seal = Seal { format: "truco habits", version: 1 };

/// By default the opponents are taken to play soundly, with a little doubt.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habits([Impression; QUESTIONS.len()]);

impl Habits {
    /// Learns from each hand that is both dealt and finished in `events`, a part of the view's log.
    pub fn learn(&mut self, view: &View, events: &[Event]) {
        let Some(own) = view.seat else { return };
        for events in events.split_inclusive(|event| matches!(event, Event::Hand { .. })) {
            let Some(&Event::Hand { winner, points, mut score }) = events.last() else { continue };
            if let Some(winner) = winner {
                score[usize::from(winner) - 1] -= points;
            }
            let Some(story) = Story::new(view.rules, score, events) else { continue };
            for seat in Seat::all(view.rules.seats()).filter(|&seat| side_of(seat) != side_of(own))
            {
                self.learn_from(&story, seat);
            }
        }
    }

    /// How sure it is that the opponents do not bet soundly, from 0 to 1.
    pub fn evidence(&self) -> f64 {
        self.0[..BETS].iter().map(Impression::suspicion).fold(0.0, f64::max)
    }

    /// What it has learned, for a host to keep between matches.
    pub fn write(&self) -> Vec<u8> {
        let chances = self.0.iter().flat_map(|impression| impression.chances);
        SEAL.close(&chances.flat_map(f64::to_le_bytes).collect::<Vec<_>>())
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (numbers, _) = SEAL.open(bytes).ok()?.as_chunks();
        let chances: Vec<f64> = numbers.iter().map(|&bytes| f64::from_le_bytes(bytes)).collect();
        let chances: [[f64; STYLES]; QUESTIONS.len()] = chances.as_chunks().0.try_into().ok()?;
        Some(Self(chances.map(Impression::new)))
    }

    /// Weighs each style over all that the seat may have held. Meanwhile the other questions are
    /// taken to be answered in their expected styles.
    fn learn_from(&mut self, story: &Story, seat: Seat) {
        let hand = story.ending().hand;
        let policy = Policy { network: Network::built_in(hand.rules.seats()), opponents: None };
        let mut likelihoods = [[0.0; STYLES]; QUESTIONS.len()];
        for Guess { holding, mut ways } in Unseen::new(&hand).guesses(hand.holdings[seat.index()]) {
            // By question and style: the likelihood, over that of the expected style.
            let mut ratios = [[1.0; STYLES]; QUESTIONS.len()];
            story.retell(seat, holding, |scene, decision, action| {
                let (sound, pick) = (policy.leaning(scene, decision), decision.pick_for(action));
                for ((question, impression), ratios) in
                    QUESTIONS.iter().zip(&self.0).zip(&mut ratios)
                {
                    let Some(likelihood) = question.likelihood(&sound, pick) else { continue };
                    let expected = likelihood(&impression.expected);
                    ways *= expected;
                    for (ratio, style) in ratios.iter_mut().zip(style::ALL.iter()) {
                        *ratio *= likelihood(style) / expected;
                    }
                }
            });
            for (sum, ratio) in likelihoods.as_flattened_mut().iter_mut().zip(ratios.as_flattened())
            {
                *sum += ways * ratio;
            }
        }
        for (impression, likelihoods) in self.0.iter_mut().zip(likelihoods) {
            impression.update(likelihoods);
        }
    }

    /// How these opponents are now expected to play.
    pub fn manner(&self) -> Manner {
        Manner(self.0.each_ref().map(|impression| impression.expected))
    }
}
