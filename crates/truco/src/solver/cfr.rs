//! One pass of counterfactual regret minimisation over a tree, for every holding at once.
//!
//! A *reach* is the chance that a player, holding those very cards, plays to a node. A *value* is
//! what a holding gains, summed over the other's hands and weighted by their reach.

use fearless_simd::Level;

use super::lanes::{Lanes, Stack, vectorised};
use super::tree::{Node, NodeKind, PublicTree};

/// Each player expects the other to slip this often, so that it has an answer to every move.
pub const TREMBLE: f32 = 0.002;

/// The reach of each player.
pub type Ranges<'a> = [&'a [Lanes]; 2];

/// What the cards mean at one stage of the hand.
pub trait CardStage {
    /// For each of the learner's holdings: the sum of the other's reach.
    fn opponent_reach(&self, pass: Pass, reach: &[Lanes], out: &mut [Lanes], stack: Stack);

    /// The learner's values once the player on turn lays a card and the tree goes on at `next`.
    /// That player's reach has a plane for each choice of card, and so has `out` if it learns.
    fn play(&self, cfr: &mut Cfr, id: usize, ranges: Ranges, out: &mut [Lanes], stack: Stack);
}

#[derive(Clone, Copy)]
pub struct Pass {
    /// The player whose regrets are brought up to date.
    pub traverser: usize,
    pub simd: Level,
    /// What is kept of earlier regrets.
    discount: f32,
    /// How much this pass counts in the average.
    pub weight: f32,
}

impl Pass {
    /// Discounted CFR+: early regrets fade, and late strategies count most. Iterations count from 1.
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
    /// The weighted sum of the strategies so far, if it is wanted.
    pub average: Option<&'a mut [Lanes]>,
}

impl Cfr<'_> {
    /// Learns from a node on, and gives the learner's values there.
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
        let action_reach = stack.take(ACTIONS * plane);
        let regrets = &self.regrets[node.slice()];
        split_reach::<ACTIONS>(simd, regrets, ranges[node.player], action_reach);
        let (is_traverser, width) = (node.player == traverser, out.len());
        let after = |first: usize, actions: usize| {
            let mut ranges = ranges;
            ranges[node.player] = &action_reach[first * plane..][..actions * plane];
            ranges
        };

        // The learner gets a plane of values for each choice; the other's choices add up.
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
    }
}

/// Regret matching: each choice in proportion to its regret, or all alike if there is none.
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

/// Divides a reach among the choices.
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
