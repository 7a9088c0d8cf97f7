//! What the network is told of a decision: only what the deciding seat knows.

use arrayvec::ArrayVec;
use folkplay_core::{Seat, Side};

use super::decision::{Decision, Held, held};
use super::grades::GRADES;
use super::scene::{CLUES, Scene, Standing};
use super::stakes::LEVELS;
use crate::rules::{Hand, Mode, Phase, side_of};

/// The inputs that come before the clues.
const FACTS: usize = 671;
const RECORDS: usize = 7;
const DUTIES: usize = 3;
const PRICES: usize = 25;

/// How many inputs there are at a table.
pub fn count(seats: usize) -> usize {
    FACTS + seats * CLUES
}

/// The inputs that are on. They come in groups, each with at most one on.
#[derive(Default)]
pub struct Inputs {
    pub on: ArrayVec<u16, 64>,
    next_group: usize,
}

impl Inputs {
    pub fn new(scene: &Scene, decision: &Decision) -> Self {
        let (hand, seat) = (&scene.hand, decision.seat);
        let mut inputs = Self::default();
        inputs.add_moment(scene, seat);
        inputs.add_prices(scene, side_of(seat));
        inputs.add_cards(scene, decision);
        debug_assert_eq!(inputs.next_group, FACTS);
        for &(other, clue) in &scene.clues {
            inputs.on.push((FACTS + places(hand, seat, other) * CLUES + usize::from(clue)) as u16);
        }
        inputs
    }

    /// Adds a group with an input for each combination of some values, given with their bounds.
    #[inline(always)]
    fn add_if<const N: usize>(&mut self, is_on: bool, values: [(usize, usize); N]) {
        let join = |(index, size), &(value, bound)| (index * bound + value, size * bound);
        let (index, size): (usize, usize) = values.iter().fold((0, 1), join);
        if is_on {
            self.on.push((self.next_group + index) as u16);
        }
        self.next_group += size;
    }

    #[inline(always)]
    fn add<const N: usize>(&mut self, values: [(usize, usize); N]) {
        self.add_if(true, values);
    }

    fn add_moment(&mut self, scene: &Scene, seat: Seat) {
        let (hand, side) = (&scene.hand, side_of(seat));
        let record = (record(hand, side), RECORDS);
        let duty = match hand.phase {
            Phase::Answering { folded: None, .. } => (1, DUTIES),
            Phase::Answering { .. } => (2, DUTIES),
            _ => (0, DUTIES),
        };
        let sides = [side, side.other()];
        let [we_may_raise, they_may_raise] = sides.map(|side| flag(hand.has_raise_left(side)));
        let [our_brink, their_brink] = sides.map(|side| flag(hand.on_the_brink()[side.index()]));
        let is_short_deck = flag(hand.rules.mode == Mode::Limpo);
        self.add([record, (hand.trick().len(), 4), (places(hand, seat, hand.on_turn()), 4)]);
        self.add([record, duty, (scene.standing(side) as usize, 4)]);
        self.add([duty, (hand.raises(), LEVELS), we_may_raise, they_may_raise]);
        self.add([our_brink, their_brink, is_short_deck, flag(hand.rules.reraise)]);
    }

    /// The score matters only through what it makes the last, the next and the following raise
    /// cost each side. So one network serves every mode's stakes.
    fn add_prices(&mut self, scene: &Scene, own: Side) {
        let raises = scene.hand.raises();
        for level in [raises.checked_sub(1), Some(raises), Some(raises + 1)] {
            for side in [own, own.other()] {
                let price = level.map_or(0.0, |level| scene.backdrop.stakes.price(side, level));
                let step = ((price * PRICES as f32) as usize).min(PRICES - 1);
                self.add_if(level.is_some(), [(step, PRICES)]);
            }
        }
    }

    fn add_cards(&mut self, scene: &Scene, decision: &Decision) {
        let (hand, seat, side) = (&scene.hand, decision.seat, side_of(decision.seat));
        let sees_partner =
            scene.shares_cards && hand.rules.seats() > 2 && hand.side_on_eleven() == Some(side);
        let partners =
            if sees_partner { held(hand, hand.rules.after(seat, 2)) } else { Held::new() };
        let in_sight = decision.held.iter().chain(&partners);
        let seen = in_sight.fold(scene.shown, |seen, (_, card)| seen | card.bit());
        let grade = scene.backdrop.grades.having_seen(seen);
        let (trick, top) = (hand.tricks.len(), scene.top());
        let standing = (scene.standing(side) as usize, Standing::Open as usize);

        self.add_if(top.is_some(), [standing, (top.map_or(0, &grade), GRADES)]);
        for (cards, tricks) in [(&decision.held, 3), (&partners, 1)] {
            let is_yet_to_play = cards.len() + trick == 3;
            for slot in 0..3 {
                let strength = cards.get(slot).map(|&(strength, _)| strength);
                let graded = (strength.map_or(0, &grade), GRADES);
                let against_top = ((strength.cmp(&top) as isize + 1) as usize, 3);
                let contends = strength.is_some() && top.is_some() && is_yet_to_play;
                self.add_if(strength.is_some(), [(trick % tricks, tricks), graded]);
                self.add_if(contends, [standing, against_top]);
            }
        }
    }
}

fn flag(is_set: bool) -> (usize, usize) {
    (is_set.into(), 2)
}

/// How many places after `seat` the other one plays.
fn places(hand: &Hand, seat: Seat, other: Seat) -> usize {
    other.index().wrapping_sub(seat.index()) & (hand.rules.seats() - 1)
}

/// How the finished tricks went. In an undecided hand, the first one tells how the second did.
fn record(hand: &Hand, side: Side) -> usize {
    let Some(first) = hand.tricks.first() else { return 0 };
    3 * hand.tricks.len() - first.map_or(0, |taker| if side_of(taker) == side { 1 } else { 2 })
}
