//! A quick game to the end, and its count.

use folkplay_core::{Rng, Seat};

use super::field::Field;
use super::replies::{answers, class_anywhere, tactics};
use super::{Root, Weights};
use crate::rules::{FIRST, Point, Rules, ring};

/// So many points are drawn before the last is taken, whatever its shape.
const MOST_DRAWS: usize = 4;
/// The weight of not replying. A search has 1 here, but a playout that wanders off as often as that
/// loses dots that no player would.
const ELSEWHERE: f32 = 0.1;

/// A move that a playout could have made.
#[cfg_attr(not(feature = "train"), expect(dead_code))]
pub struct Choice {
    pub seat: Seat,
    pub class: usize,
    pub chance: f32,
    pub is_taken: bool,
}

#[derive(Default)]
pub struct Playout {
    /// The points still to draw from. Some may have been played since.
    open: Vec<Point>,
    /// By seat: those drawn that were in its houses.
    houses: [Vec<Point>; 2],
}

impl Playout {
    /// Plays on from a position that came from `root`, and returns the first seat's margin in points.
    /// `witness` hears of every choice, for training to learn from.
    pub fn run(
        &mut self,
        field: &mut Field,
        root: &Root,
        weights: &Weights,
        rng: &mut Rng,
        mut witness: impl FnMut(Choice),
    ) -> f32 {
        self.open.clone_from(&root.zone);
        self.houses.iter_mut().for_each(Vec::clear);
        while let Some(point) = reply(field, weights, rng, &mut witness)
            .or_else(|| self.anywhere(field, weights, rng, &mut witness))
        {
            field.play(point);
        }
        let mut halves = -root.komi.0;
        match root.rules {
            Rules::Russian => {}
            Rules::Classic => self.fill_houses(field),
            // A capture can mostly wait for the count, which leaves its free points their worth.
            Rules::Polish => {
                let empty = root
                    .free
                    .iter()
                    .map(|&point| field.board.cell(point))
                    .filter(|it| it.dot.is_none());
                let owners = empty.filter_map(|cell| cell.holder.or(cell.house));
                halves += owners.map(|seat| if seat == FIRST { 1 } else { -1 }).sum::<i32>();
            }
        }
        field.board.lead() as f32 + halves as f32 / 2.0
    }

    /// A random point outside the houses, good shapes more often than bad.
    #[inline]
    fn anywhere(
        &mut self,
        field: &Field,
        weights: &Weights,
        rng: &mut Rng,
        witness: &mut impl FnMut(Choice),
    ) -> Option<Point> {
        let mut draws = 0;
        while !self.open.is_empty() {
            let bits = rng.bits();
            let index = (((bits >> 32) * self.open.len() as u64) >> 32) as usize;
            let point = self.open[index];
            let cell = field.board.cell(point);
            if !cell.is_free() || cell.house.is_some() {
                self.open.swap_remove(index);
                if let Some(owner) = cell.house {
                    self.houses[owner.index() & 1].push(point);
                }
                continue;
            }
            draws += 1;
            let is_last = draws >= MOST_DRAWS;
            if let Some(exit) = field.trap(point, field.mover) {
                if is_last {
                    return Some(field.trap(exit, field.mover).unwrap_or(exit));
                }
                continue;
            }
            let class = class_anywhere(field, point);
            let chance = if is_last { 1.0 } else { weights.odds[class].min(1.0) };
            let is_taken = fraction(bits) < chance;
            witness(Choice { seat: field.mover, class, chance, is_taken });
            if is_taken {
                return Some(self.open.swap_remove(index));
            }
        }
        None
    }

    /// There is no passing: each fills its own houses, and with none left must enter the other's.
    fn fill_houses(&mut self, field: &mut Field) {
        loop {
            let own = field.mover.index() & 1;
            let mut next = |side: usize| {
                std::iter::from_fn(|| self.houses[side].pop())
                    .find(|&it| field.board.cell(it).is_free())
            };
            let Some(point) = next(own).or_else(|| next(own ^ 1)) else { return };
            field.play(point);
        }
    }
}

/// From 0 up to 1, out of the lowest bits.
#[inline]
fn fraction(bits: u64) -> f32 {
    f32::from(bits as u16) / 65536.0
}

/// A reply drawn by its weight, unless the draw falls on playing elsewhere.
#[inline]
fn reply(
    field: &Field,
    weights: &Weights,
    rng: &mut Rng,
    witness: &mut impl FnMut(Choice),
) -> Option<Point> {
    let weight = |class: usize| weights.odds[class];
    let (answers, mut nearby) = (answers(field), 0.0);
    let sums = answers.map(|class| {
        nearby += weight(class);
        nearby
    });
    let total = nearby + tactics(field).map(|(_, class)| weight(class)).sum::<f32>() + ELSEWHERE;
    let drawn = fraction(rng.bits()) * total;
    let chosen = if drawn < nearby {
        let direction = sums.iter().filter(|&&sum| sum <= drawn).count();
        Some((ring::neighbour(field.recent[0], direction), answers[direction % 8]))
    } else {
        let mut sum = nearby;
        tactics(field).find(|&(_, class)| {
            sum += weight(class);
            drawn < sum
        })
    };
    let answers =
        (0..8).map(|direction| (ring::neighbour(field.recent[0], direction), answers[direction]));
    for reply @ (_, class) in answers.chain(tactics(field)) {
        witness(Choice {
            seat: field.mover,
            class,
            chance: weight(class) / total,
            is_taken: chosen == Some(reply),
        });
    }
    chosen.map(|(point, _)| point)
}
