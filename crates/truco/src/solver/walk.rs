//! One pass of counterfactual regret minimisation over a tree, for every holding at once.
//!
//! A *reach* is the chance that a player, holding those very cards, plays to a node. A *value* is
//! what a holding gains, summed over the other's hands and weighted by their reach.

use fearless_simd::Level;

use super::lanes::{Lanes, Room, vectorised};
use super::tree::{Kind, Node, Tree};

/// Each player expects the other to slip this often, so that it has an answer to every move.
pub const SLIP: f32 = 0.002;

/// The reach of each player.
pub type Reaches<'a> = [&'a [Lanes]; 2];

/// What the cards mean at one stage of the hand.
pub trait Cards {
    /// For each of the learner's holdings: the sum of the other's reach.
    fn mass(&self, pass: Pass, reach: &[Lanes], out: &mut [Lanes], room: Room);

    /// The learner's values once the player on turn lays a card and the tree goes on at `next`.
    /// That player's reach has a plane for each choice of card, and so has `out` if it learns.
    fn lay(&self, walk: &mut Walk, next: usize, reaches: Reaches, out: &mut [Lanes], room: Room);
}

#[derive(Clone, Copy)]
pub struct Pass {
    /// The player whose regrets are brought up to date.
    pub learner: usize,
    pub level: Level,
    /// What is kept of earlier regrets.
    memory: f32,
    /// How much this pass counts in the average.
    pub weight: f32,
}

impl Pass {
    /// Discounted CFR+: early regrets fade, and late strategies count most. Iterations count from 1.
    pub fn new(iteration: u64, learner: usize, level: Level) -> Self {
        let time = iteration as f32;
        let age = time * time.sqrt();
        Self { learner, level, memory: age / (age + 1.0), weight: time * time * time }
    }
}

pub struct Walk<'a> {
    pub tree: &'a Tree,
    pub pass: Pass,
    pub regrets: &'a mut [Lanes],
    /// The weighted sum of the strategies so far, if it is wanted.
    pub average: Option<&'a mut [Lanes]>,
}

impl Walk<'_> {
    /// Learns from a node on, and gives the learner's values there.
    pub fn visit(
        &mut self,
        node: usize,
        cards: &dyn Cards,
        reaches: Reaches,
        out: &mut [Lanes],
        room: Room,
    ) {
        let node = &self.tree.nodes[node];
        match (node.choices(), node.kind) {
            (2, _) => self.decide::<2>(node, cards, reaches, out, room),
            (3, _) => self.decide::<3>(node, cards, reaches, out, room),
            (4, _) => self.decide::<4>(node, cards, reaches, out, room),
            (_, Kind::Turn { next, .. }) => cards.lay(self, next, reaches, out, room),
            _ => unreachable!("a stage values its own leaves"),
        }
    }

    fn decide<const CHOICES: usize>(
        &mut self,
        node: &Node,
        cards: &dyn Cards,
        reaches: Reaches,
        out: &mut [Lanes],
        mut room: Room,
    ) {
        let (Pass { learner, level, .. }, plane) = (self.pass, node.plane);
        let flows = room.take(CHOICES * plane);
        split::<CHOICES>(level, &self.regrets[node.numbers()], reaches[node.player], flows);
        let (is_learning, width) = (node.player == learner, out.len());
        let taking = |first: usize, choices: usize| {
            let mut reaches = reaches;
            reaches[node.player] = &flows[first * plane..][..choices * plane];
            reaches
        };

        // The learner gets a plane of values for each choice; the other's choices add up.
        let values = room.take(CHOICES * width);
        let mut filled = 0;
        let mut planes = |count: usize| {
            let start = filled;
            filled += width * if is_learning { count } else { 1 };
            start..filled
        };
        match node.kind {
            Kind::Turn { cards: count, next } => {
                cards.lay(self, next, taking(0, count), &mut values[planes(count)], room.lend());
            }
            Kind::Answer { accepted } => {
                let folded = &mut values[planes(1)];
                cards.mass(self.pass, taking(0, 1)[1 - learner], folded, room.lend());
                let gain = self.tree.payoffs.gain(learner, 1 - node.player, node.bet.level);
                vectorised!(level, folded.iter_mut().for_each(|value| *value = *value * gain));
                self.visit(accepted, cards, taking(1, 1), &mut values[planes(1)], room.lend());
            }
            Kind::Leaf => {}
        }
        if let Some(raised) = node.raise {
            self.visit(raised, cards, taking(CHOICES - 1, 1), &mut values[planes(1)], room);
        }

        if is_learning {
            self.learn::<CHOICES>(node, reaches[learner], values, out);
        } else {
            add_up(level, &values[..filled], out);
        }
    }

    fn learn<const CHOICES: usize>(
        &mut self,
        node: &Node,
        reach: &[Lanes],
        values: &[Lanes],
        out: &mut [Lanes],
    ) {
        let (Pass { level, memory, weight, .. }, plane) = (self.pass, node.plane);
        let regrets = &mut self.regrets[node.numbers()];
        let mut average = self.average.as_mut().map(|average| &mut average[node.numbers()]);
        vectorised!(level, {
            for row in 0..plane {
                let chances = chances::<CHOICES>(regrets, plane, row);
                let mut value = Lanes::ZERO;
                for (choice, &chance) in chances.iter().enumerate() {
                    value += chance * values[choice * plane + row];
                }
                for at in (0..CHOICES).map(|choice| choice * plane + row) {
                    regrets[at] = (regrets[at] * memory + values[at] - value).positive_part();
                }
                if let Some(average) = &mut average {
                    for (choice, &chance) in chances.iter().enumerate() {
                        average[choice * plane + row] += chance * (reach[row] * weight);
                    }
                }
                out[row] = value;
            }
        });
    }
}

/// Regret matching: each choice in proportion to its regret, or all alike if there is none.
#[inline(always)]
fn chances<const CHOICES: usize>(regrets: &[Lanes], plane: usize, row: usize) -> [Lanes; CHOICES] {
    const TRACE: f32 = 1e-25;
    let (mut chances, mut sum) = ([Lanes::ZERO; CHOICES], Lanes::ZERO);
    for (choice, chance) in chances.iter_mut().enumerate() {
        *chance = regrets[choice * plane + row] + TRACE;
        sum += *chance;
    }
    let scale = Lanes::from(1.0) / sum;
    for chance in &mut chances {
        *chance = *chance * scale;
    }
    chances
}

/// Divides a reach among the choices.
fn split<const CHOICES: usize>(
    level: Level,
    regrets: &[Lanes],
    reach: &[Lanes],
    out: &mut [Lanes],
) {
    let plane = reach.len();
    vectorised!(level, {
        for (row, &reach) in reach.iter().enumerate() {
            for (choice, &chance) in chances::<CHOICES>(regrets, plane, row).iter().enumerate() {
                out[choice * plane + row] = reach * (chance * (1.0 - SLIP) + SLIP / CHOICES as f32);
            }
        }
    });
}

fn add_up(level: Level, planes: &[Lanes], out: &mut [Lanes]) {
    let (first, others) = planes.split_at(out.len());
    out.copy_from_slice(first);
    vectorised!(level, {
        for plane in others.chunks_exact(out.len()) {
            out.iter_mut().zip(plane).for_each(|(sum, &value)| *sum += value);
        }
    });
}
