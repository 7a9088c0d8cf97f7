//! One pass of vector-form CFR over the public tree, for all holdings at once.
//!
//! A *range* gives, for each holding, the player's *reach* probability: that of playing to this
//! node. A *value* is counterfactual: the payoff summed over the opponent's holdings, weighted by
//! their reach.

use fearless_simd::Level;

use super::lanes::{Lanes, Stack, vectorised};
use super::tree::{Node, NodeKind, PublicTree};

/// Trembling hand: actions are uniformly random this often, so that every node is reached.
pub const TREMBLE: f32 = 0.002;

/// The range of each player.
pub type Ranges<'a> = [&'a [Lanes]; 2];

/// How cards are dealt, played and compared at one stage of the hand.
pub trait CardStage {
    /// For each of the traverser's holdings: the opponent's total reach, with card removal.
    fn opponent_reach(&self, pass: Pass, reach: &[Lanes], out: &mut [Lanes], stack: Stack);

    /// The traverser's values after the player on turn plays a card, which leads to node `id`. That
    /// player's range has a plane for each choice of card, and so has `out` if it traverses.
    fn play(&self, cfr: &mut Cfr, id: usize, ranges: Ranges, out: &mut [Lanes], stack: Stack);
}

#[derive(Clone, Copy)]
pub struct Pass {
    /// The player whose regrets are updated. The two take turns (alternating updates).
    pub traverser: usize,
    pub simd: Level,
    /// The factor on earlier regrets.
    discount: f32,
    /// The weight of this pass in the average strategy.
    pub weight: f32,
}

impl Pass {
    /// Discounted CFR (Brown and Sandholm, 2019) with α = 1.5 and γ = 3. Iterations count from 1.
    pub fn new(iteration: u64, traverser: usize, simd: Level) -> Self {
        let t = iteration as f32;
        let growth = t * t.sqrt();
        Self { traverser, simd, discount: growth / (growth + 1.0), weight: t * t * t }
    }
}

pub struct Cfr<'a> {
    pub tree: &'a PublicTree,
    pub pass: Pass,
    pub regrets: &'a mut [Lanes],
    /// The average strategy, as a weighted sum that is not normalised, if it is wanted.
    pub average: Option<&'a mut [Lanes]>,
}

impl Cfr<'_> {
    /// Updates the subtree of a node, and writes the traverser's counterfactual values to `out`.
    pub fn visit(
        &mut self,
        node: usize,
        cards: &dyn CardStage,
        ranges: Ranges,
        out: &mut [Lanes],
        stack: Stack,
    ) {
        let node = &self.tree.nodes[node];
        match (node.action_count(), node.kind) {
            (2, _) => self.visit_decision::<2>(node, cards, ranges, out, stack),
            (3, _) => self.visit_decision::<3>(node, cards, ranges, out, stack),
            (4, _) => self.visit_decision::<4>(node, cards, ranges, out, stack),
            (_, NodeKind::Card { next, .. }) => cards.play(self, next, ranges, out, stack),
            _ => unreachable!("a stage values its own leaves"),
        }
    }

    fn visit_decision<const ACTIONS: usize>(
        &mut self,
        node: &Node,
        cards: &dyn CardStage,
        ranges: Ranges,
        out: &mut [Lanes],
        mut stack: Stack,
    ) {
        let (Pass { traverser, simd, .. }, plane) = (self.pass, node.plane);
        // Step 1. The current strategy splits the acting player's range among its actions.
        let action_reach = stack.take(ACTIONS * plane);
        let regrets = &self.regrets[node.slice()];
        split_reach::<ACTIONS>(simd, regrets, ranges[node.player], action_reach);
        let (is_traverser, width) = (node.player == traverser, out.len());
        let after = |first: usize, actions: usize| {
            let mut ranges = ranges;
            ranges[node.player] = &action_reach[first * plane..][..actions * plane];
            ranges
        };

        // Step 2. Recurse, with a plane of values for each of the traverser's actions.
        let values = stack.take(ACTIONS * width);
        let mut filled = 0;
        let mut planes = |count: usize| {
            let start = filled;
            filled += width * if is_traverser { count } else { 1 };
            start..filled
        };
        match node.kind {
            NodeKind::Card { cards: count, next } => {
                cards.play(self, next, after(0, count), &mut values[planes(count)], stack.lend());
            }
            NodeKind::Answer { accepted } => {
                let folded = &mut values[planes(1)];
                cards.opponent_reach(self.pass, after(0, 1)[1 - traverser], folded, stack.lend());
                let gain = self.tree.payoffs.gain(traverser, 1 - node.player, node.bet.raises);
                vectorised!(simd, folded.iter_mut().for_each(|value| *value = *value * gain));
                self.visit(accepted, cards, after(1, 1), &mut values[planes(1)], stack.lend());
            }
            NodeKind::Leaf => {}
        }
        if let Some(raised) = node.raise {
            self.visit(raised, cards, after(ACTIONS - 1, 1), &mut values[planes(1)], stack);
        }

        // Step 3. Update the traverser's regrets, or sum the values over the opponent's actions.
        if is_traverser {
            self.update::<ACTIONS>(node, ranges[traverser], values, out);
        } else {
            sum_planes(simd, &values[..filled], out);
        }
    }

    fn update<const ACTIONS: usize>(
        &mut self,
        node: &Node,
        reach: &[Lanes],
        values: &[Lanes],
        out: &mut [Lanes],
    ) {
        debug_assert_eq!((reach.len(), values.len()), (node.plane, ACTIONS * node.plane));
        let (Pass { simd, discount, weight, .. }, plane) = (self.pass, node.plane);
        let regrets = &mut self.regrets[node.slice()];
        let mut average = self.average.as_mut().map(|average| &mut average[node.slice()]);
        vectorised!(simd, {
            for row in 0..plane {
                let probs = regret_matching::<ACTIONS>(regrets, plane, row);
                let mut value = Lanes::ZERO;
                for (action, &prob) in probs.iter().enumerate() {
                    value += prob * values[action * plane + row];
                }
                // Regret matching+ (Tammelin, 2014): a cumulative regret never falls below zero.
                for at in (0..ACTIONS).map(|action| action * plane + row) {
                    regrets[at] = (regrets[at] * discount + values[at] - value).positive_part();
                }
                if let Some(average) = &mut average {
                    for (action, &prob) in probs.iter().enumerate() {
                        average[action * plane + row] += prob * (reach[row] * weight);
                    }
                }
                out[row] = value;
            }
        });
        // It would otherwise be played for the sake of the opponent's trembles.
        if self.tree.has_needless_raise(node) {
            regrets[(ACTIONS - 1) * plane..].fill(Lanes::ZERO);
        }
    }
}

/// Regret matching (Hart and Mas-Colell, 2000): in proportion to regret, or uniform without any.
#[inline(always)]
fn regret_matching<const N: usize>(regrets: &[Lanes], plane: usize, row: usize) -> [Lanes; N] {
    const EPSILON: f32 = 1e-25;
    let (mut probs, mut sum) = ([Lanes::ZERO; N], Lanes::ZERO);
    for (action, prob) in probs.iter_mut().enumerate() {
        *prob = regrets[action * plane + row] + EPSILON;
        sum += *prob;
    }
    let scale = Lanes::from(1.0) / sum;
    for prob in &mut probs {
        *prob = *prob * scale;
    }
    probs
}

/// Multiplies a range by each action's probability, with trembles.
fn split_reach<const N: usize>(simd: Level, regrets: &[Lanes], reach: &[Lanes], out: &mut [Lanes]) {
    let plane = reach.len();
    vectorised!(simd, {
        for (row, &reach) in reach.iter().enumerate() {
            for (action, &prob) in regret_matching::<N>(regrets, plane, row).iter().enumerate() {
                out[action * plane + row] = reach * (prob * (1.0 - TREMBLE) + TREMBLE / N as f32);
            }
        }
    });
}

fn sum_planes(simd: Level, planes: &[Lanes], out: &mut [Lanes]) {
    let (first, others) = planes.split_at(out.len());
    out.copy_from_slice(first);
    vectorised!(simd, {
        for plane in others.chunks_exact(out.len()) {
            out.iter_mut().zip(plane).for_each(|(sum, &value)| *sum += value);
        }
    });
}
