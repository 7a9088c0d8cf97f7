//! `level1` to `level7`: the search, with fewer samples and a distorted policy.

use folkplay_cards::players::evaluation::Evaluation;
use folkplay_cards::players::levels::{self, HOPELESS, Habit, Handicap, LEVELS};
use folkplay_cards::players::params::Params;
use folkplay_core::{Analysis, Player, Task};
use folkplay_search::levels::{Ladder, cap_nodes};

use super::belief::Belief;
use super::decision::Decision;
use super::habits::{ACCEPTING_MARGIN, CALL_SLOPE, surplus};
use super::network::{ChosenNetwork, Network};
use super::search::Search;
use crate::rules::{Action, Envido, Move, Phase, View};

/// What a point of its count adds to a beginner's sense of winning.
const CHANCE_A_POINT: f64 = 0.04;

pub struct Level(levels::Level);

impl Ladder<Envido> for Level {
    fn at(index: usize) -> Self {
        Self(LEVELS[index])
    }
}

impl Player<Envido> for Level {
    fn think(&mut self, view: &View, mut task: Task<'_, Move>) -> Analysis<Move> {
        task.limits = cap_nodes(task.limits, self.0.samples);
        let evaluate = |search: Search| match self.0.handicap {
            Some(handicap) => evaluate(handicap, search, &mut task),
            None => search.infer(&mut task),
        };
        Search::with(view, Network::built_in(view.rules.seats()), Params::DEFAULT, evaluate)
            .draw(task)
    }

    fn static_value(&self, view: &View) -> Option<f64> {
        ChosenNetwork::default().static_value(view)
    }
}

/// Rollouts on uniform determinizations, with no inference.
fn evaluate(
    handicap: Handicap,
    mut search: Search,
    task: &mut Task<'_, Move>,
) -> Evaluation<Action> {
    if handicap.forgets {
        search.state.action_features.clear();
    }
    let (hand, (priors, strength)) = (&search.state.hand, search.priors());
    let (dealt, held) = (hand.dealt[search.own.index()], Decision::new(hand, search.own).held);
    let surplus = |call| surplus(hand.count_of(dealt), call, hand.rules.has_muestra);
    let habit = |action| match (action, hand.phase) {
        (Action::Play(card), _) if card == held[0].1 => Habit::BestCard,
        (Action::Raise, _) => Habit::Bet(-0.5),
        (Action::Call(call), _) => Habit::Bet(CALL_SLOPE * surplus(call)),
        (Action::Fold, Phase::Contested(contest)) => {
            Habit::Fold(-CHANCE_A_POINT * (surplus(contest.call) + ACCEPTING_MARGIN))
        }
        (Action::Fold, _) => Habit::Fold(HOPELESS - f64::from(strength)),
        _ => Habit::Other,
    };
    let priors = handicap.distort(priors, (dealt, hand.score), habit);
    search.roll_out(priors, &Belief::uniform(hand, &mut task.rng), task)
}
