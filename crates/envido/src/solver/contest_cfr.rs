//! Solves the envido's betting by CFR+, count against count.
//!
//! What is played is a restricted Nash response (Johanson, Zinkevich and Bowling, 2007): the
//! equilibrium of a game in which the opponent is now and then bound to a beginner's habits.

use std::array::from_fn;
use std::sync::LazyLock;

use folkplay_cards::Cards;

use super::contest::{ByCount, COUNTS, ContestStrategy, Node, State, TREE, count_in, row_of};
use super::{count_of, holdings_of};
use crate::players::habits::{ACCEPTING_MARGIN, CALL_SLOPE, surplus};
use crate::rules::Action;

const ITERATIONS: u32 = 2000;
/// Trembling hand: an action is uniformly random this often, so that every node is reached.
const TREMBLE: f64 = 0.0001;

/// The probability that two hands have these counts.
static DEALS: LazyLock<[ByCount; COUNTS]> = LazyLock::new(|| {
    let with_row = |cards| (cards, row_of(count_of(cards)));
    let hands: Vec<_> = holdings_of(Cards::ALL).into_iter().map(with_row).collect();
    let mut deals = [[0.0; COUNTS]; COUNTS];
    for &(own, row) in &hands {
        let others = hands.iter().filter(|&&(other, _)| (own & other).is_empty());
        others.for_each(|&(_, column)| deals[row][column] += 1.0);
    }
    let all: f64 = deals.as_flattened().iter().sum();
    deals.map(|row| row.map(|it| it / all))
});

struct Cfr<'a> {
    /// At each terminal node: the mano's equity, by who has the best count.
    equities: &'a [[f64; 2]],
    /// By player: how often it is a beginner.
    beginners: [f64; 2],
    /// By the node that an action leads to.
    regrets: Vec<ByCount>,
    average: Vec<ByCount>,
    traverser: usize,
    /// Of this iteration in the average.
    weight: f64,
}

/// By node and by player: a beginner's reach. It makes the highest call that it feels up to.
static HABITS: LazyLock<Vec<[ByCount; 2]>> = LazyLock::new(|| {
    let mut ranges = vec![[[1.0; COUNTS]; 2]; TREE.len()];
    for (id, node) in TREE.iter().enumerate() {
        let Some(player) = node.state.player() else { continue };
        let mut left = ranges[id][player];
        for &child in node.children.iter().rev() {
            let lead = |count| match (TREE[child].action, node.state) {
                (Some(Action::Call(call)), _) => surplus(count, call, false),
                (Some(Action::Accept), State::Answering(contest)) => {
                    surplus(count, contest.call, false) + ACCEPTING_MARGIN
                }
                _ => f64::INFINITY,
            };
            let taken: ByCount =
                from_fn(|row| left[row] / (1.0 + libm::exp(-CALL_SLOPE * lead(count_in(row)))));
            left = from_fn(|row| left[row] - taken[row]);
            ranges[child] = ranges[id];
            ranges[child][player] = taken;
        }
    }
    ranges
});

/// Each player's response to an opponent who is a beginner so often, and the mano's equity in the
/// plain equilibrium. `tricks` gives that equity at the score after an envido.
pub fn solve(
    lacking: [u8; 2],
    beginner: f64,
    tricks: impl Fn([u8; 2]) -> f64,
) -> (ContestStrategy, f64) {
    let equities = |node: &Node| [0, 1].map(|best| tricks(node.state.score_after(lacking, best)));
    let equities: Vec<_> = TREE.iter().map(equities).collect();
    let [(mut average, _), (second, _), (_, equity)] = [[0.0, beginner], [beginner, 0.0], [0.0; 2]]
        .map(|beginners| Cfr::run(&equities, beginners));
    let of_second = TREE.iter().filter(|it| it.state.player() == Some(1));
    of_second.flat_map(|it| &it.children).for_each(|&child| average[child] = second[child]);
    (ContestStrategy::new(average), equity)
}

impl<'a> Cfr<'a> {
    /// The weights of the average strategy, and the mano's mean equity.
    fn run(equities: &'a [[f64; 2]], beginners: [f64; 2]) -> (Vec<ByCount>, f64) {
        let [regrets, average] = [(); 2].map(|()| vec![[0.0; COUNTS]; TREE.len()]);
        let mut cfr = Self { equities, beginners, regrets, average, traverser: 0, weight: 0.0 };
        let (mut equity, mut weights) = (0.0, 0.0);
        for iteration in 1..=ITERATIONS {
            cfr.weight = f64::from(iteration) * f64::from(iteration);
            for (traverser, sign) in [(0, 1.0), (1, -1.0)] {
                cfr.traverser = traverser;
                equity += sign * cfr.weight * cfr.visit(0, [[1.0; COUNTS]; 2]).iter().sum::<f64>();
                weights += cfr.weight;
            }
        }
        (cfr.average, equity / weights)
    }

    /// The traverser's counterfactual values.
    fn visit(&mut self, id: usize, ranges: [ByCount; 2]) -> ByCount {
        let Node { state, children, .. } = &TREE[id];
        let Some(player) = state.player() else { return self.terminal(id, ranges) };
        // Regret matching, which is uniform while there is no regret.
        let share = |regret: f64| regret + f64::MIN_POSITIVE;
        let sums: ByCount =
            from_fn(|row| children.iter().map(|&it| share(self.regrets[it][row])).sum());
        let mut values = [0.0; COUNTS];
        for &child in children {
            let probs: ByCount = from_fn(|row| share(self.regrets[child][row]) / sums[row]);
            let trembling = |prob| prob * (1.0 - TREMBLE) + TREMBLE / children.len() as f64;
            let mut after = ranges;
            after[player] = from_fn(|row| ranges[player][row] * trembling(probs[row]));
            for (row, value) in self.visit(child, after).into_iter().enumerate() {
                if player == self.traverser {
                    values[row] += probs[row] * value;
                    self.regrets[child][row] += value;
                    self.average[child][row] += self.weight * ranges[player][row] * probs[row];
                } else {
                    values[row] += value;
                }
            }
        }
        for &child in children.iter().filter(|_| player == self.traverser) {
            self.regrets[child] = from_fn(|row| (self.regrets[child][row] - values[row]).max(0.0));
        }
        values
    }

    fn terminal(&self, id: usize, ranges: [ByCount; 2]) -> ByCount {
        let (own, other, deals) = (self.traverser, 1 - self.traverser, &*DEALS);
        let utility = |best: usize| self.equities[id][best] * [1.0, -1.0][own];
        let (free, bound) = (ranges[other], HABITS[id][other]);
        let range: ByCount =
            from_fn(|it| free[it] + self.beginners[other] * (bound[it] - free[it]));
        from_fn(|row| {
            let reach = |column: usize| deals[row][column] * range[column];
            // An equal count goes to the mano.
            let beaten = row + usize::from(own == 0);
            utility(own) * (0..beaten).map(reach).sum::<f64>()
                + utility(other) * (beaten..COUNTS).map(reach).sum::<f64>()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tricks([own, other]: [u8; 2]) -> f64 {
        match (own, other) {
            (0, _) => 1.0,
            (_, 0) => 0.0,
            _ => 0.5 + 0.015 * (f64::from(other) - f64::from(own)),
        }
    }

    /// What a player gains on the mano's equity against a beginner.
    fn value_against_a_beginner(strategy: &ContestStrategy, player: usize) -> f64 {
        let after = |it: &Node| [0, 1].map(|best| tricks(it.state.score_after([30, 30], best)));
        let equities: Vec<_> = TREE.iter().map(after).collect();
        let (regrets, average, weight) = Default::default();
        let (equities, beginners, traverser) = (&equities[..], [1.0; 2], player);
        let cfr = Cfr { equities, beginners, regrets, average, traverser, weight };
        let (mut reach, mut value) = (vec![[1.0; COUNTS]; TREE.len()], 0.0);
        for (id, node) in TREE.iter().enumerate() {
            for &child in &node.children {
                let is_own = node.state.player() == Some(player);
                let probs = if is_own { *strategy.probs_of(child) } else { [1.0; COUNTS] };
                reach[child] = from_fn(|row| reach[id][row] * probs[row]);
            }
            if node.children.is_empty() {
                let values = cfr.terminal(id, [[0.0; COUNTS]; 2]);
                value += (0..COUNTS).map(|row| reach[id][row] * values[row]).sum::<f64>();
            }
        }
        value
    }

    #[test]
    fn the_more_it_expects_a_beginner_the_more_it_wins_from_one() {
        let solved = [0.0, 0.4, 1.0].map(|beginner| solve([30, 30], beginner, tricks));
        for player in [0, 1] {
            let values = solved.each_ref().map(|it| value_against_a_beginner(&it.0, player));
            assert!(values.is_sorted_by(|less, more| less + 0.0002 < *more), "{values:?}");
        }
        assert_eq!(solved[0].1, solved[2].1);
    }
}
