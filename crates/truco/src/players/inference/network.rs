//! The policy network's outputs, and its `instinct` file.

use std::borrow::Cow;
use std::sync::OnceLock;

use folkplay_cards::players::network::{self, USUAL_WIDTH, read_numbers, slot_probs};
use folkplay_core::{Error, Result, trained};
use folkplay_lab::{Description, FileHeader};
use folkplay_nn::layers::sigmoid;

use super::decision::{BettingContext, Decision, SLOTS};
use super::features;
use crate::players::equity::CORRECTIONS;
use crate::rules::NAME;

/// A logit for each slot, and then one for hand strength.
pub const OUTPUTS: usize = SLOTS + 1;

pub const HEADER: FileHeader = FileHeader { format: "truco instinct", version: 2 };

/// The size by which a file states its corrections.
pub const SCORES: &str = "scores";

pub struct Weights<'a> {
    pub policy: network::Weights<'a, OUTPUTS>,
    /// The learned part of [the equity table](crate::players::equity).
    pub corrections: Cow<'a, [f32]>,
    /// Whether it was trained with signals. If not, it is told of none.
    pub reads_signals: bool,
}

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

/// The file has the network, and then the corrections. One that does not state those has none, and
/// has no inputs for signals either.
pub fn read(seats: usize, file: &[u8]) -> Result<Weights<'static>> {
    let (inputs, unsignalled) = (features::count(seats), features::count_without_signals(seats));
    let (description, bytes) = Description::decode(&HEADER, file, |_, contents| {
        let shape = [unsignalled, USUAL_WIDTH];
        Ok((network::describe(NAME, seats, shape, Description::UNKNOWN_RUN), contents.into()))
    })?;
    let (width, mut numbers) = read_numbers(&description, &bytes)?;
    let reads_signals = description.shape.contains_key(SCORES);
    if !reads_signals {
        let at = numbers.len().min(unsignalled * width);
        numbers.splice(at..at, vec![0.0; (inputs - unsignalled) * width]);
        numbers.extend([0.0; CORRECTIONS]);
    }
    let length = network::Weights::<OUTPUTS>::length(inputs, width);
    if numbers.len() != length + CORRECTIONS {
        return Err(Error::syntax(format!("it is not a network for {seats} seats")));
    }
    let corrections = numbers.split_off(length).into();
    Ok(Weights {
        policy: network::Weights { width, numbers: numbers.into() },
        corrections,
        reads_signals,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_file_for_another_table_is_refused() {
        assert!(super::read(4, super::built_in_file(2)).is_err());
    }
}
