//! What a player finds at one decision: a mixed strategy, action values and likely hidden cards.

use folkplay_core::{Analysis, Line, Seat, Task};

use crate::probability::{is_distribution, sample_to_front};
use crate::rules::{Action, Hand, Move, STRENGTHS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedAction {
    pub action: Action,
    /// How often to play it.
    pub probability: f64,
    /// The match equity after it.
    pub value: f64,
}

/// The belief about one hidden hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marginals {
    pub seat: Seat,
    /// By card strength: the probability that it holds at least one such card.
    pub probs: [f64; STRENGTHS],
}

impl Marginals {
    pub fn new(seat: Seat) -> Self {
        Self { seat, probs: [0.0; STRENGTHS] }
    }

    /// Counts one deal, with this weight.
    pub fn add(&mut self, hand: &Hand, weight: f64) {
        let held =
            hand.cards_of(self.seat).fold(0, |all, it| all | 1 << it.strength(hand.manilhas));
        (0..STRENGTHS).filter(|it| held >> it & 1 == 1).for_each(|it| self.probs[it] += weight);
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Evaluation {
    /// Every legal action, in the order of the rules. Empty if the seat is not due.
    pub actions: Vec<RatedAction>,
    pub marginals: Vec<Marginals>,
    pub samples: u64,
}

impl Evaluation {
    /// Samples an action from the strategy, and puts it first among the actions and the lines.
    pub fn draw(&mut self, mut task: Task<'_, Move>) -> Analysis<Move> {
        debug_assert!(is_distribution(self.actions.iter().map(|it| it.probability)));
        let actions = &mut self.actions;
        actions.sort_by(|a, b| {
            b.probability.total_cmp(&a.probability).then(b.value.total_cmp(&a.value))
        });
        sample_to_front(actions, |it| it.probability, &mut task.rng);

        let line = |&RatedAction { action, probability, value }: &RatedAction| Line {
            probability: Some(probability),
            ..Line::estimated(vec![Move::Act(action)], value)
        };
        let lines = actions.iter().take(task.limits.lines.max(1)).map(line).collect();
        Analysis { lines, depth: 0, nodes: self.samples }
    }
}
