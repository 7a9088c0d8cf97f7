//! The network's sparse input features, which encode the deciding seat's information set.

use arrayvec::ArrayVec;
use folkplay_core::{Seat, Side};

use super::buckets::BUCKETS;
use super::decision::{Decision, Held, held};
use super::stakes::STAKES;
use super::state::{ACTION_FEATURES, HandState, TrickStatus};
use crate::rules::{Hand, Mode, Phase, side_of};

/// These come first. Each seat's action features follow.
const STATE_FEATURES: usize = 671;
const TRICK_RESULTS: usize = 7;
const PHASES: usize = 3;
const POT_ODDS_STEPS: usize = 25;

/// The size of the input layer.
pub fn count(seats: usize) -> usize {
    STATE_FEATURES + seats * ACTION_FEATURES
}

/// The features that are 1. The state's features come in one-hot groups.
#[derive(Default)]
pub struct Features {
    pub active: ArrayVec<u16, 64>,
    next_group: usize,
}

impl Features {
    pub fn new(state: &HandState, decision: &Decision) -> Self {
        let (hand, seat) = (&state.hand, decision.seat);
        let mut features = Self::default();
        features.add_phase(state, seat);
        features.add_pot_odds(state, side_of(seat));
        features.add_cards(state, decision);
        debug_assert_eq!(features.next_group, STATE_FEATURES);
        for &(other, feature) in &state.action_features {
            let group = STATE_FEATURES + places(hand, seat, other) * ACTION_FEATURES;
            features.active.push((group + usize::from(feature)) as u16);
        }
        features
    }

    /// Adds a one-hot group over the combinations of some values, each given with its bound.
    #[inline(always)]
    fn add_if<const N: usize>(&mut self, is_on: bool, values: [(usize, usize); N]) {
        let join = |(index, size), &(value, bound)| (index * bound + value, size * bound);
        let (index, size): (usize, usize) = values.iter().fold((0, 1), join);
        if is_on {
            self.active.push((self.next_group + index) as u16);
        }
        self.next_group += size;
    }

    #[inline(always)]
    fn add<const N: usize>(&mut self, values: [(usize, usize); N]) {
        self.add_if(true, values);
    }

    fn add_phase(&mut self, state: &HandState, seat: Seat) {
        let (hand, side) = (&state.hand, side_of(seat));
        let trick_results = (trick_results(hand, side), TRICK_RESULTS);
        let phase = match hand.phase {
            Phase::Answering { folded: None, .. } => (1, PHASES),
            Phase::Answering { .. } => (2, PHASES),
            _ => (0, PHASES),
        };
        let sides = [side, side.other()];
        let [we_may_raise, they_may_raise] = sides.map(|side| flag(hand.has_raise_left(side)));
        let [ours, theirs] = sides.map(|side| flag(hand.on_match_point()[side.index()]));
        let is_short_deck = flag(hand.rules.mode == Mode::Limpo);
        self.add([trick_results, (hand.trick().len(), 4), (places(hand, seat, hand.on_turn()), 4)]);
        self.add([trick_results, phase, (state.standing(side) as usize, 4)]);
        self.add([phase, (hand.raises(), STAKES), we_may_raise, they_may_raise]);
        self.add([ours, theirs, is_short_deck, flag(hand.rules.reraise)]);
    }

    /// The score enters only as each side's pot odds for the last, the next and the following
    /// raise. So one network serves every mode's stakes.
    fn add_pot_odds(&mut self, state: &HandState, own: Side) {
        let now = state.hand.raises();
        for raises in [now.checked_sub(1), Some(now), Some(now + 1)] {
            for side in [own, own.other()] {
                let odds = raises.map_or(0.0, |raises| state.context.stakes.pot_odds(side, raises));
                let step = ((odds * POT_ODDS_STEPS as f32) as usize).min(POT_ODDS_STEPS - 1);
                self.add_if(raises.is_some(), [(step, POT_ODDS_STEPS)]);
            }
        }
    }

    fn add_cards(&mut self, state: &HandState, decision: &Decision) {
        let (hand, seat, side) = (&state.hand, decision.seat, side_of(decision.seat));
        let sees_partner =
            state.shares_cards && hand.rules.seats() > 2 && hand.side_on_eleven() == Some(side);
        let partners =
            if sees_partner { held(hand, hand.rules.after(seat, 2)) } else { Held::new() };
        let in_sight = decision.held.iter().chain(&partners);
        let seen = in_sight.fold(state.shown, |seen, (_, card)| seen | card.bit());
        let bucket = state.context.buckets.having_seen(seen);
        let (trick, top) = (hand.tricks.len(), state.top());
        let standing = (state.standing(side) as usize, TrickStatus::Open as usize);

        self.add_if(top.is_some(), [standing, (top.map_or(0, &bucket), BUCKETS)]);
        for (cards, tricks) in [(&decision.held, 3), (&partners, 1)] {
            let is_yet_to_play = cards.len() + trick == 3;
            for index in 0..3 {
                let strength = cards.get(index).map(|&(strength, _)| strength);
                let bucketed = (strength.map_or(0, &bucket), BUCKETS);
                let against_top = ((strength.cmp(&top) as isize + 1) as usize, 3);
                let contends = strength.is_some() && top.is_some() && is_yet_to_play;
                self.add_if(strength.is_some(), [(trick % tricks, tricks), bucketed]);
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
fn trick_results(hand: &Hand, side: Side) -> usize {
    let Some(first) = hand.tricks.first() else { return 0 };
    3 * hand.tricks.len() - first.map_or(0, |winner| if side_of(winner) == side { 1 } else { 2 })
}
