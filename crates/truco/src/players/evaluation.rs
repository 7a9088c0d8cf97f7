//! What a player finds at one decision: a mixed strategy, action values and likely hidden cards.

use folkplay_core::{Analysis, Line, Seat, Task};

use crate::probability::sample_to_front;
use crate::rules::{Action, Move, STRENGTHS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub action: Action,
    /// How often to play it.
    pub probability: f64,
    /// The chance to win the match after it.
    pub value: f64,
}

/// What a seat whose cards are hidden may still hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Likely {
    pub seat: Seat,
    /// By strength: the chance that it holds at least one such card.
    pub chances: [f64; STRENGTHS],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Weighing {
    /// Every legal action, in the order of the rules. Empty if the seat is not due.
    pub choices: Vec<Choice>,
    pub likely: Vec<Likely>,
    pub samples: u64,
}

impl Weighing {
    /// Draws an action by the chances, and puts it first among the choices and the lines.
    pub fn draw(&mut self, mut task: Task<'_, Move>) -> Analysis<Move> {
        let choices = &mut self.choices;
        choices.sort_by(|a, b| {
            b.probability.total_cmp(&a.probability).then(b.value.total_cmp(&a.value))
        });
        sample_to_front(choices, |choice| choice.probability, &mut task.rng);

        let line = |&Choice { action, probability, value }: &Choice| Line {
            probability: Some(probability),
            ..Line::estimated(vec![Move::Act(action)], value)
        };
        let lines = choices.iter().take(task.limits.lines.max(1)).map(line).collect();
        Analysis { lines, depth: 0, nodes: self.samples }
    }
}
