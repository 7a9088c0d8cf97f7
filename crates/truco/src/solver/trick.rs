//! The first and second tricks: how a card passes from a holding to the table, and values back.
//!
//! Before the lead a range is a plain list of holdings. After it each holding is a row, with a lane
//! for each card that may have been led.

use super::holdings::{COUNT, MASS_ROOM, mass, parts};
use super::lanes::{LANES, Lanes, Room, numbers, numbers_mut, vectorised};
use super::tree::Stage;
use super::walk::{Cards, Pass, Reaches, Walk};
use crate::classes::{CLASSES, Deck};

/// The lane of a lead that is face down.
pub const HIDDEN: usize = 0;

pub const fn lane_of(class: usize) -> usize {
    class + 1
}

/// What comes after a trick.
pub trait Sequel {
    /// The learner's values, with a plane for each class that the follower may have laid. The
    /// follower's reach is laid out in the same way.
    fn values(&self, walk: &mut Walk, next: usize, reaches: Reaches, out: &mut [Lanes], room: Room);
}

/// A trick that starts with `HELD` cards in each hand.
pub struct Lead<const HELD: usize, S> {
    deck: Deck,
    follow: Follow<HELD, S>,
}

struct Follow<const HELD: usize, S> {
    deck: [Lanes; CLASSES],
    sequel: S,
}

/// What is left of a deck after each lead.
pub fn after_the_lead(deck: &Deck) -> [Lanes; CLASSES] {
    std::array::from_fn(|class| {
        let mut left = Lanes::from_fn(|lane| deck[class] - f32::from(lane == lane_of(class)));
        left.0[HIDDEN] = after_hiding(deck)[class];
        left
    })
}

/// One lane stands for every face-down card. It is nearly always a low one, and which matters little,
/// so a share of a card goes from each of the low classes.
fn after_hiding(deck: &Deck) -> Deck {
    const LOW: usize = 5;
    let kept = 1.0 - 1.0 / deck[..LOW].iter().sum::<f32>();
    std::array::from_fn(|class| deck[class] * if class < LOW { kept } else { 1.0 })
}

impl<const HELD: usize, S: Sequel> Lead<HELD, S> {
    const MAY_HIDE: bool = HELD == 2;

    pub fn new(deck: Deck, sequel: S) -> Self {
        Self { deck, follow: Follow { deck: after_the_lead(&deck), sequel } }
    }

    /// The leader's reach after its card.
    fn spread(&self, flows: &[Lanes], out: &mut [Lanes]) {
        let (flows, plane) = (numbers(flows), COUNT[HELD].next_multiple_of(LANES));
        out.fill(Lanes::ZERO);
        for (row, parts) in parts(HELD).enumerate() {
            for (choice, part) in parts.iter().enumerate() {
                out[part.rest].0[lane_of(part.class)] += flows[choice * plane + row] * part.share;
            }
            if Self::MAY_HIDE {
                let ways = (self.deck[parts[0].class] - parts[0].twins) * parts[0].share;
                out[parts[0].rest].0[HIDDEN] += flows[HELD * plane + row] * ways;
            }
        }
    }

    fn gather_for_the_leader(&self, values: &[Lanes], other: &[Lanes], out: &mut [Lanes]) {
        let (out, plane) = (numbers_mut(out), COUNT[HELD].next_multiple_of(LANES));
        for (row, parts) in parts(HELD).enumerate() {
            for (choice, part) in parts.iter().enumerate() {
                out[choice * plane + row] = values[part.rest].0[lane_of(part.class)];
            }
        }
        if Self::MAY_HIDE {
            // Scale that lane's values to the hands that can be there beside this very card.
            let (hiding, mut loose, room) =
                (&mut out[HELD * plane..], [0.0; CLASSES], &mut [0.0; MASS_ROOM]);
            mass(&self.deck, [HELD, HELD], numbers(other), hiding, room);
            mass(&after_hiding(&self.deck), [1, HELD], numbers(other), &mut loose, room);
            for (value, parts) in hiding.iter_mut().zip(parts(HELD)) {
                let kept = parts[0].rest;
                let scale = if loose[kept] > 0.0 { *value / loose[kept] } else { 0.0 };
                *value = scale.clamp(0.0, 2.0) * values[kept].0[HIDDEN];
            }
        }
    }

    fn gather_for_the_follower(&self, values: &[Lanes], out: &mut [Lanes]) {
        let cards: f32 = self.deck.iter().sum();
        let mut ways = [0.0; LANES];
        // The hidden card is none of the follower's.
        ways[HIDDEN] = if Self::MAY_HIDE { (cards - 2.0) / (cards - 1.0) } else { 0.0 };
        ways[lane_of(0)..lane_of(CLASSES)].copy_from_slice(&self.deck);
        for ((out, parts), values) in numbers_mut(out).iter_mut().zip(parts(HELD)).zip(values) {
            let held: f32 = parts.iter().map(|part| values.0[lane_of(part.class)]).sum();
            *out = (*values * Lanes(ways)).0.iter().sum::<f32>() - held;
        }
    }
}

impl<const HELD: usize, S: Sequel> Cards for Lead<HELD, S> {
    fn mass(&self, _: Pass, reach: &[Lanes], out: &mut [Lanes], _: Room) {
        out.fill(Lanes::ZERO);
        mass(&self.deck, [HELD, HELD], numbers(reach), numbers_mut(out), &mut [0.0; MASS_ROOM]);
    }

    fn lay(
        &self,
        walk: &mut Walk,
        next: usize,
        [flows, other]: Reaches,
        out: &mut [Lanes],
        mut room: Room,
    ) {
        let (led, following) = (room.take(COUNT[HELD - 1]), room.take(COUNT[HELD]));
        self.spread(flows, led);
        following.iter_mut().zip(numbers(other)).for_each(|(row, &reach)| *row = reach.into());
        let values = room.take(walk.tree.span.plane(Stage::Follow(HELD), walk.pass.learner));
        walk.visit(next, &self.follow, [led, following], values, room);
        out.fill(Lanes::ZERO);
        if walk.pass.learner == 0 {
            self.gather_for_the_leader(values, other, out);
        } else {
            self.gather_for_the_follower(values, out);
        }
    }
}

impl<const HELD: usize, S: Sequel> Cards for Follow<HELD, S> {
    fn mass(&self, pass: Pass, reach: &[Lanes], out: &mut [Lanes], mut room: Room) {
        let room = room.take(MASS_ROOM);
        vectorised!(pass.level, {
            if pass.learner == 0 {
                mass(&self.deck, [HELD - 1, HELD], reach, out, room);
            } else {
                mass(&self.deck, [HELD, HELD - 1], reach, out, room);
            }
        });
    }

    fn lay(
        &self,
        walk: &mut Walk,
        next: usize,
        [led, flows]: Reaches,
        out: &mut [Lanes],
        mut room: Room,
    ) {
        let (Pass { learner, level, .. }, plane, rests) = (walk.pass, COUNT[HELD], COUNT[HELD - 1]);
        let (followed, values) = (room.take(CLASSES * rests), room.take(CLASSES * rests));
        vectorised!(level, {
            for (row, parts) in parts(HELD).enumerate() {
                // Cards of one class are neighbours, and the last of them leaves the sum for all.
                let (mut reach, mut class) = (Lanes::ZERO, CLASSES);
                for (choice, part) in parts.iter().enumerate() {
                    let flow = flows[choice * plane + row] * part.share;
                    (reach, class) =
                        (if part.class == class { reach + flow } else { flow }, part.class);
                    followed[part.class * rests + part.rest] = reach;
                }
            }
        });
        self.sequel.values(walk, next, [led, followed], values, room);
        vectorised!(level, {
            if learner == 0 {
                for (row, parts) in parts(HELD - 1).enumerate() {
                    let mut sum = Lanes::ZERO;
                    for (class, &ways) in self.deck.iter().enumerate() {
                        sum += ways * values[class * rests + row];
                    }
                    for part in parts {
                        sum = sum - values[part.class * rests + row];
                    }
                    out[row] = sum;
                }
            } else {
                for (row, parts) in parts(HELD).enumerate() {
                    for (choice, part) in parts.iter().enumerate() {
                        out[choice * plane + row] = values[part.class * rests + part.rest];
                    }
                }
            }
        });
    }
}
