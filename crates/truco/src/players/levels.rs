//! `level1` to `level7`: the inferring player, with fewer samples and a distorted policy.

use folkplay_cards::players::levels::{self, HOPELESS, Habit, Handicap, LEVELS};
use folkplay_cards::players::rollouts::RolloutStats;
use folkplay_core::{Analysis, Player, Rng, Task};
use folkplay_search::levels::{Ladder, cap_nodes};

use super::evaluation::Evaluation;
use super::inference;
use super::inference::decision::Decision;
use super::inference::history::HandHistory;
use super::inference::policy::PolicyNetwork;
use super::inference::priors::priors;
use super::mcts::Ismcts;
use crate::rules::{Action, Move, Truco, View};

pub struct Level(levels::Level);

impl Ladder<Truco> for Level {
    fn at(index: usize) -> Self {
        Self(LEVELS[index])
    }
}

impl Player<Truco> for Level {
    fn think(&mut self, view: &View, mut task: Task<'_, Move>) -> Analysis<Move> {
        task.limits = cap_nodes(task.limits, self.0.samples);
        let evaluation = self.0.handicap.and_then(|handicap| evaluate(handicap, view, &mut task));
        let mut evaluation = evaluation.unwrap_or_else(|| {
            let policy = PolicyNetwork::built_in(view.rules);
            inference::evaluate(view, policy, None, &task.limits, task.watch, &mut task.rng)
        });
        evaluation.draw(task)
    }

    fn static_value(&self, view: &View) -> Option<f64> {
        Ismcts.static_value(view)
    }
}

/// Rollouts on uniform determinizations, with no belief.
fn evaluate(handicap: Handicap, view: &View, task: &mut Task<'_, Move>) -> Option<Evaluation> {
    let (hand, own) = view.hand.as_ref().zip(view.seat).filter(|(hand, _)| !hand.is_blind())?;
    let policy = PolicyNetwork::built_in(hand.rules);
    let history = HandHistory::new(hand.rules, hand.score, &view.log, policy)?;
    let mut state = history.final_state();
    state.hand = hand.clone();
    if handicap.forgets {
        state.shown = 0;
        state.action_features.clear();
    }
    let determinize = |rng: &mut Rng| {
        let mut sample = state.clone();
        sample.hand.determinize(rng);
        sample
    };
    let sample = determinize(&mut task.rng);
    let decision = Decision::new(&sample.hand, own);
    let strength = f64::from(policy.predict(&sample, &decision).hand_strength);
    let habit = |action| match action {
        Action::Play(card) if card == decision.held[0].1 => Habit::BestCard,
        Action::Hide(_) => Habit::Hide,
        Action::Raise => Habit::Bet(-0.5),
        Action::Fold => Habit::Fold(HOPELESS - strength),
        _ => Habit::Other,
    };
    let dealt = hand.holdings[own.index()].into_iter().flatten().collect();
    let priors = handicap.distort(priors(hand, &sample, own, policy), (dealt, hand.score), habit);
    let swing = state.context.stakes.swing(hand.raises()).into();
    let rollout_after = |state: &_, action, rng| policy.rollout_after(state, own, action, rng);
    let effort = (&task.limits, task.watch, &mut task.rng);
    Some(RolloutStats::new(*policy.params, priors, swing).run(effort, determinize, rollout_after))
}

#[cfg(test)]
mod tests {
    use folkplay_core::{Limits, Stopwatch};

    use super::*;
    use crate::testing::view;

    fn prob(level: usize, game: &str, position: &str, moves: &str, mv: &str) -> f64 {
        let (limits, watch) = (Limits { lines: 9, ..Limits::default() }, Stopwatch::start());
        let task = Task::new(limits, &watch, Rng::new(1));
        let found = Level::at(level - 1).think(&view(game, position, moves), task);
        let line = found.lines.iter().find(|line| line.pv[0].to_string() == mv);
        line.and_then(|line| line.probability).unwrap()
    }

    /// The mean probability of a fold over the rivals' scores, each of which seeds other noise.
    fn folds(level: usize, game: &str, own_points: u8, moves: &str) -> f64 {
        let at = |rivals| prob(level, game, &format!("{rivals}-{own_points}/1"), moves, "fold");
        (0..8).map(at).sum::<f64>() / 8.0
    }

    #[test]
    fn every_level_plays_a_fair_hand_on_eleven_and_against_a_raise() {
        for (game, own_points, moves) in [
            ("truco", 11, "deal:Qe:?,?,?:3o,2e,7c"),
            ("truco:mode=mineiro", 10, "deal:-:?,?,?:3o,2e,Kc"),
            ("truco:seats=4", 11, "deal:Qe:?,?,?:3o,2e,7c:?,?,?:3e,Ao,5c"),
            ("truco", 3, "deal:Qe:?,?,?:3o,3e,Kc raise"),
            ("truco:seats=4", 3, "deal:Qe:?,?,?:Jo,3e,Kc:?,?,?:?,?,? raise"),
        ] {
            for level in 1..=6 {
                let folds = folds(level, game, own_points, moves);
                assert!(folds < 0.1, "level{level} folds {folds} of {moves}");
            }
        }
    }

    #[test]
    fn a_beginner_folds_hopeless_hands_but_not_always() {
        for (own_points, last) in [(11, ""), (3, " raise")] {
            let folds = folds(1, "truco", own_points, &format!("deal:Qe:?,?,?:4o,5e,6c{last}"));
            assert!((0.3..0.95).contains(&folds), "{folds}");
        }
    }

    #[test]
    fn a_beginner_is_timid_in_some_hands_and_over_bold_in_others() {
        let raises = |cards: &str| {
            let moves = format!("deal:Qe:{cards}:?,?,?");
            (0..8).map(move |it| prob(2, "truco", &format!("{it}-{it}/1"), &moves, "raise"))
        };
        assert!(raises("Jp,3e,2c").any(|it| it < 0.1));
        assert!(raises("4o,5e,6c").any(|it| it > 0.5));
    }

    #[test]
    fn no_level_folds_the_match_away() {
        for level in 1..=LEVELS.len() {
            let moves = "deal:Qe:?,?,?:4o,5e,6c raise raise raise";
            assert_eq!(prob(level, "truco", "9-0/1", moves, "fold"), 0.0, "level{level}");
        }
    }
}
