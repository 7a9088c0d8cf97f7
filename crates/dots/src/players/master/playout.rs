//! The playout (rollout) policy. Each move is first sampled among the *replies*: captures, escapes
//! and the neighbours of the last dot. Failing that it is a *global* move, anywhere in the zone.

use folkplay_core::{Rng, Seat};

use super::patterns::{global_class, local_classes, tactical_moves};
use super::polish::pool_owner;
use super::position::Position;
use super::root::Root;
use super::weights::Weights;
use crate::rules::{MAX_SEATS, Point, Rules, SECOND, ring};

/// A move that a playout considered, for training.
#[cfg_attr(not(feature = "train"), expect(dead_code))]
pub struct PlayoutDecision {
    pub seat: Seat,
    pub class: usize,
    pub probability: f32,
    pub is_taken: bool,
}

#[derive(Default)]
pub struct Playout {
    /// The points still to sample from. Some may have been played since.
    open: Vec<Point>,
    /// By seat: the sampled points that were in its houses.
    houses: [Vec<Point>; MAX_SEATS],
}

impl Playout {
    /// Plays to the end from a descendant of `root`, and returns each seat's lead over the best of
    /// the others. Training passes `observe` to record each decision.
    pub fn run(
        &mut self,
        pos: &mut Position,
        root: &Root,
        weights: &Weights,
        rng: &mut Rng,
        mut observe: impl FnMut(PlayoutDecision),
    ) -> [f32; MAX_SEATS] {
        self.open.clone_from(&root.zone);
        self.houses.iter_mut().for_each(Vec::clear);
        while let Some(point) = reply(pos, weights, root.params.tenuki_weight, rng, &mut observe)
            .or_else(|| {
                self.global_move(pos, weights, root.params.playout_tries, rng, &mut observe)
            })
        {
            pos.play(point);
        }
        if root.options.rules == Rules::Classic {
            self.fill_houses(pos);
        }
        let mut halves = pos.board.scores().map(|score| 2 * score);
        halves[SECOND.index()] += root.options.komi.0;
        if pos.undeclared.is_some() {
            let owners = pos.real_board().free_points().filter_map(|it| pool_owner(pos, it));
            owners.for_each(|owner| halves[owner.index()] += 1);
        }
        std::array::from_fn(|seat| {
            let best = pos.others(Seat::from_index(seat)).map(|other| halves[other.index()]).max();
            (halves[seat] - best.unwrap_or(0)) as f32 / 2.0
        })
    }

    /// A random point outside the houses, by rejection sampling on its 3x3 pattern.
    #[inline]
    fn global_move(
        &mut self,
        pos: &Position,
        weights: &Weights,
        max_tries: usize,
        rng: &mut Rng,
        observe: &mut impl FnMut(PlayoutDecision),
    ) -> Option<Point> {
        let mut tries = 0;
        while !self.open.is_empty() {
            let bits = rng.bits();
            let index = (((bits >> 32) * self.open.len() as u64) >> 32) as usize;
            let point = self.open[index];
            let cell = pos.board.cell(point);
            if !cell.is_free() || cell.house.is_some() {
                self.open.swap_remove(index);
                if let Some(owner) = cell.house {
                    self.houses[owner.index()].push(point);
                }
                continue;
            }
            tries += 1;
            let is_last = tries >= max_tries;
            if let Some(exit) = pos.trap(point, pos.mover) {
                if is_last {
                    return Some(pos.trap(exit, pos.mover).unwrap_or(exit));
                }
                continue;
            }
            let class = global_class(pos, point);
            let probability = if is_last { 1.0 } else { weights.gammas[class].min(1.0) };
            let is_taken = fraction(bits) < probability;
            observe(PlayoutDecision { seat: pos.mover, class, probability, is_taken });
            if is_taken {
                return Some(self.open.swap_remove(index));
            }
        }
        None
    }

    /// There is no passing: each fills its own houses, and with none left must enter another's.
    fn fill_houses(&mut self, pos: &mut Position) {
        loop {
            let next = |seat: Seat| {
                std::iter::from_fn(|| self.houses[seat.index()].pop())
                    .find(|&it| pos.board.cell(it).is_free())
            };
            let mut owners = [pos.mover].into_iter().chain(pos.others(pos.mover));
            let Some(point) = owners.find_map(next) else { return };
            pos.play(point);
        }
    }
}

/// A uniform number in [0, 1), from the lowest 16 bits.
#[inline]
fn fraction(bits: u64) -> f32 {
    f32::from(bits as u16) / 65536.0
}

/// Samples a reply in proportion to its gamma. `None` is tenuki.
#[inline]
fn reply(
    pos: &Position,
    weights: &Weights,
    tenuki_weight: f32,
    rng: &mut Rng,
    observe: &mut impl FnMut(PlayoutDecision),
) -> Option<Point> {
    let weight = |class: usize| weights.gammas[class];
    let (local, mut local_sum) = (local_classes(pos), 0.0);
    let sums = local.map(|class| {
        local_sum += weight(class);
        local_sum
    });
    let tactical_sum: f32 = tactical_moves(pos).map(|(_, class)| weight(class)).sum();
    let total = local_sum + tactical_sum + tenuki_weight;
    let drawn = fraction(rng.bits()) * total;
    let chosen = if drawn < local_sum {
        let direction = sums.iter().filter(|&&sum| sum <= drawn).count();
        Some((ring::neighbour(pos.recent[0], direction), local[direction % 8]))
    } else {
        let mut sum = local_sum;
        tactical_moves(pos).find(|&(_, class)| {
            sum += weight(class);
            drawn < sum
        })
    };
    let local =
        (0..8).map(|direction| (ring::neighbour(pos.recent[0], direction), local[direction]));
    for reply @ (_, class) in local.chain(tactical_moves(pos)) {
        let (probability, is_taken) = (weight(class) / total, chosen == Some(reply));
        observe(PlayoutDecision { seat: pos.mover, class, probability, is_taken });
    }
    chosen.map(|(point, _)| point)
}
