//! The policy network's outputs, and its `instinct` file.

use std::sync::OnceLock;

use folkplay_cards::players::network::{self, USUAL_WIDTH, read_numbers, slot_probs};
use folkplay_core::{Error, Result, trained};
use folkplay_lab::{Description, FileHeader};
use folkplay_nn::layers::sigmoid;

use super::decision::{BettingContext, Decision, SLOTS};
use super::features;
use crate::rules::NAME;

/// A logit for each slot, and then one for hand strength.
pub const OUTPUTS: usize = SLOTS + 1;

pub const HEADER: FileHeader = FileHeader { format: "truco instinct", version: 2 };

pub type Weights<'a> = network::Weights<'a, OUTPUTS>;

/// The network's output for a decision.
#[derive(Clone, Copy)]
pub struct Prediction {
    /// By slot: the softmax of the legal slots' logits.
    pub probs: [f32; SLOTS],
    /// The probability of winning the hand, if nobody raised or folded from here on.
    pub hand_strength: f32,
    pub betting: BettingContext,
}

impl Prediction {
    pub fn new(decision: &Decision, outputs: &[f32; OUTPUTS]) -> Self {
        let (probs, hand_strength) =
            (slot_probs(&decision.actions, outputs), sigmoid(outputs[SLOTS]));
        Self { probs, hand_strength, betting: decision.betting }
    }
}

pub fn built_in_file(seats: usize) -> &'static [u8] {
    match seats {
        2 => trained!("truco", "instinct-2.bin"),
        4 => trained!("truco", "instinct-4.bin"),
        _ => trained!("truco", "instinct-6.bin"),
    }
}

pub fn built_in(seats: usize) -> &'static Weights<'static> {
    static WEIGHTS: [OnceLock<Weights<'static>>; 3] = [const { OnceLock::new() }; 3];
    let embedded = || read(seats, built_in_file(seats)).expect("the built-in file is whole");
    WEIGHTS[seats / 2 - 1].get_or_init(embedded)
}

pub fn read(seats: usize, file: &[u8]) -> Result<Weights<'static>> {
    let inputs = features::count(seats);
    let (description, bytes) = Description::decode(&HEADER, file, |_, contents| {
        let shape = [inputs, USUAL_WIDTH];
        Ok((network::describe(NAME, seats, shape, Description::UNKNOWN_RUN), contents.into()))
    })?;
    let (width, numbers) = read_numbers(&description, &bytes)?;
    if numbers.len() != Weights::length(inputs, width) {
        return Err(Error::syntax(format!("it is not a network for {seats} seats")));
    }
    Ok(Weights { width, numbers: numbers.into() })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_file_for_another_table_is_refused() {
        assert!(super::read(4, super::built_in_file(2)).is_err());
    }
}
