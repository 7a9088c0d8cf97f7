//! The first and second tricks: playing a card maps ranges forward, and values back.
//!
//! Before the lead a range is a plain list of holdings. After it each holding is a row, with a lane
//! for each card that may have been led.

use arrayvec::ArrayVec;

use super::cfr::{CardStage, Cfr, Pass, Ranges};
use super::classes::MAX_CLASSES;
use super::holdings::{BUFFER_SIZE, cards_of, count, opponent_reach};
use super::lanes::{LANES, Lanes, Stack, floats, floats_mut, vectorised};
use super::tree::Stage;

/// The lane of a lead that is face down.
pub const HIDDEN: usize = 0;

pub const fn lane_of(class: usize) -> usize {
    class + 1
}

/// What comes after a trick.
pub trait TrickContinuation {
    /// The traverser's values at node `id`, with a plane for each class that the follower may have
    /// played. The follower's range is laid out in the same way.
    fn visit(&self, cfr: &mut Cfr, id: usize, ranges: Ranges, out: &mut [Lanes], stack: Stack);
}

/// A trick that starts with `HELD` cards in each hand.
pub struct Lead<const HELD: usize, S> {
    /// The cards of each class.
    deck: Vec<f32>,
    may_hide: bool,
    follow: Follow<HELD, S>,
}

struct Follow<const HELD: usize, S> {
    deck: Vec<Lanes>,
    continuation: S,
}

/// What is left of a deck after each lead.
pub fn after_the_lead(deck: &[f32]) -> Vec<Lanes> {
    let left = |class: usize| {
        let mut left = Lanes::from_fn(|lane| deck[class] - f32::from(lane == lane_of(class)));
        left.0[HIDDEN] = after_hiding(deck)[class];
        left
    };
    (0..deck.len()).map(left).collect()
}

/// One lane stands for every face-down card. That is nearly always a low card, so a fraction of a
/// card is removed from each of the low classes.
fn after_hiding(deck: &[f32]) -> ArrayVec<f32, MAX_CLASSES> {
    let low = (deck.len() - 3) / 2;
    let kept = 1.0 - 1.0 / deck[..low].iter().sum::<f32>();
    (0..deck.len()).map(|class| deck[class] * if class < low { kept } else { 1.0 }).collect()
}

impl<const HELD: usize, S: TrickContinuation> Lead<HELD, S> {
    pub fn new(deck: &[f32], may_hide: bool, continuation: S) -> Self {
        let follow = Follow { deck: after_the_lead(deck), continuation };
        Self { deck: deck.into(), may_hide, follow }
    }

    /// The leader's range after its card.
    fn spread(&self, action_reach: &[Lanes], out: &mut [Lanes]) {
        let (action_reach, plane) =
            (floats(action_reach), count(self.deck.len(), HELD).next_multiple_of(LANES));
        out.fill(Lanes::ZERO);
        for (row, cards) in cards_of(self.deck.len(), HELD).enumerate() {
            for (action, card) in cards.iter().enumerate() {
                out[card.rest].0[lane_of(card.class)] +=
                    action_reach[action * plane + row] * card.share;
            }
            if self.may_hide {
                let combos = (self.deck[cards[0].class] - cards[0].twins) * cards[0].share;
                out[cards[0].rest].0[HIDDEN] += action_reach[HELD * plane + row] * combos;
            }
        }
    }

    fn leader_values(&self, values: &[Lanes], other: &[Lanes], out: &mut [Lanes]) {
        let (out, plane) = (floats_mut(out), count(self.deck.len(), HELD).next_multiple_of(LANES));
        for (row, cards) in cards_of(self.deck.len(), HELD).enumerate() {
            for (action, card) in cards.iter().enumerate() {
                out[action * plane + row] = values[card.rest].0[lane_of(card.class)];
            }
        }
        if self.may_hide {
            // That lane's card removal is an average. Rescale for the card really hidden.
            let (hiding, mut loose, buffer) =
                (&mut out[HELD * plane..], [0.0; MAX_CLASSES], &mut [0.0; BUFFER_SIZE]);
            opponent_reach(&self.deck, [HELD, HELD], floats(other), hiding, buffer);
            opponent_reach(&after_hiding(&self.deck), [1, HELD], floats(other), &mut loose, buffer);
            for (value, cards) in hiding.iter_mut().zip(cards_of(self.deck.len(), HELD)) {
                let kept = cards[0].rest;
                let scale = if loose[kept] > 0.0 { *value / loose[kept] } else { 0.0 };
                *value = scale.clamp(0.0, 2.0) * values[kept].0[HIDDEN];
            }
        }
    }

    fn follower_values(&self, values: &[Lanes], out: &mut [Lanes]) {
        let cards: f32 = self.deck.iter().sum();
        let mut combos = [0.0; LANES];
        // The hidden card is none of the follower's.
        combos[HIDDEN] = if self.may_hide { (cards - 2.0) / (cards - 1.0) } else { 0.0 };
        combos[lane_of(0)..lane_of(self.deck.len())].copy_from_slice(&self.deck);
        for ((out, cards), values) in
            floats_mut(out).iter_mut().zip(cards_of(self.deck.len(), HELD)).zip(values)
        {
            let held: f32 = cards.iter().map(|card| values.0[lane_of(card.class)]).sum();
            *out = (*values * Lanes(combos)).0.iter().sum::<f32>() - held;
        }
    }
}

impl<const HELD: usize, S: TrickContinuation> CardStage for Lead<HELD, S> {
    fn opponent_reach(&self, _: Pass, reach: &[Lanes], out: &mut [Lanes], _: Stack) {
        out.fill(Lanes::ZERO);
        let buffer = &mut [0.0; BUFFER_SIZE];
        opponent_reach(&self.deck, [HELD, HELD], floats(reach), floats_mut(out), buffer);
    }

    fn play(&self, cfr: &mut Cfr, id: usize, ranges: Ranges, out: &mut [Lanes], mut stack: Stack) {
        let [action_reach, other] = ranges;
        let (led, following) = (
            stack.take(count(self.deck.len(), HELD - 1)),
            stack.take(count(self.deck.len(), HELD)),
        );
        self.spread(action_reach, led);
        following.iter_mut().zip(floats(other)).for_each(|(row, &reach)| *row = reach.into());
        let values = stack.take(cfr.tree.plane(Stage::Follow(HELD), cfr.pass.traverser));
        cfr.visit(id, &self.follow, [led, following], values, stack);
        out.fill(Lanes::ZERO);
        if cfr.pass.traverser == 0 {
            self.leader_values(values, other, out);
        } else {
            self.follower_values(values, out);
        }
    }
}

impl<const HELD: usize, S: TrickContinuation> CardStage for Follow<HELD, S> {
    fn opponent_reach(&self, pass: Pass, reach: &[Lanes], out: &mut [Lanes], mut stack: Stack) {
        let buffer = stack.take(BUFFER_SIZE);
        vectorised!(pass.simd, {
            if pass.traverser == 0 {
                opponent_reach(&self.deck, [HELD - 1, HELD], reach, out, buffer);
            } else {
                opponent_reach(&self.deck, [HELD, HELD - 1], reach, out, buffer);
            }
        });
    }

    fn play(&self, cfr: &mut Cfr, id: usize, ranges: Ranges, out: &mut [Lanes], mut stack: Stack) {
        let [led, action_reach] = ranges;
        let (Pass { traverser, simd, .. }, plane, rests) =
            (cfr.pass, count(self.deck.len(), HELD), count(self.deck.len(), HELD - 1));
        let (followed, values) =
            (stack.take(self.deck.len() * rests), stack.take(self.deck.len() * rests));
        vectorised!(simd, {
            for (row, cards) in cards_of(self.deck.len(), HELD).enumerate() {
                // Cards of one class are adjacent, so the last of them writes their sum.
                let (mut reach, mut class) = (Lanes::ZERO, MAX_CLASSES);
                for (action, card) in cards.iter().enumerate() {
                    let part = action_reach[action * plane + row] * card.share;
                    (reach, class) =
                        (if card.class == class { reach + part } else { part }, card.class);
                    followed[card.class * rests + card.rest] = reach;
                }
            }
        });
        self.continuation.visit(cfr, id, [led, followed], values, stack);
        vectorised!(simd, {
            if traverser == 0 {
                for (row, cards) in cards_of(self.deck.len(), HELD - 1).enumerate() {
                    let mut sum = Lanes::ZERO;
                    for (class, &combos) in self.deck.iter().enumerate() {
                        sum += combos * values[class * rests + row];
                    }
                    for card in cards {
                        sum = sum - values[card.class * rests + row];
                    }
                    out[row] = sum;
                }
            } else {
                for (row, cards) in cards_of(self.deck.len(), HELD).enumerate() {
                    for (action, card) in cards.iter().enumerate() {
                        out[action * plane + row] = values[card.class * rests + card.rest];
                    }
                }
            }
        });
    }
}
