//! The network's sparse input features, which encode the deciding seat's information set.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use folkplay_cards::places_after;
use folkplay_cards::players::features::{Features, flag};
use folkplay_cards::players::trick::{self, Held};
use folkplay_core::{Seat, Side};

use super::decision::{Decision, held};
use super::stakes::STAKES;
use super::state::{ACTION_FEATURES, HandState};
use crate::rules::{Hand, Mode, Phase, WEAKEST_SIGNALLED, side_of};

const PHASES: usize = 3;

/// The places that the features tell apart. Two seats have the features of four.
fn places(seats: usize) -> usize {
    seats.max(4)
}

/// These come first. Each seat's action features follow.
fn state_features(seats: usize) -> usize {
    559 + 7 * places(seats).pow(2)
}

pub fn count_without_signals(seats: usize) -> usize {
    state_features(seats) + seats * ACTION_FEATURES
}

/// The size of the input layer. The last inputs are how many signalled cards the partners have left,
/// by how many cards the next of them has.
pub fn count(seats: usize) -> usize {
    count_without_signals(seats) + if seats > 2 { 4 * 4 } else { 0 }
}

pub fn of(state: &HandState, decision: &Decision) -> Features {
    let (seats, seat) = (state.hand.rules.seats(), decision.seat);
    let mut features = Features::default();
    add_phase(&mut features, state, seat);
    add_pot_odds(&mut features, state, side_of(seat));
    let signalled = add_cards(&mut features, state, decision);
    debug_assert_eq!(features.next_group, state_features(seats));
    for &(other, feature) in &state.action_features {
        let group = features.next_group + places_after(seat, other, seats) * ACTION_FEATURES;
        features.active.push((group + usize::from(feature)) as u16);
    }
    if let Some(signalled) = signalled {
        features.next_group = count_without_signals(seats);
        let left = state.hand.unplayed(state.hand.rules.after(seat, 2)).count();
        features.add([(signalled, 4), (left, 4)]);
    }
    features
}

fn add_phase(features: &mut Features, state: &HandState, seat: Seat) {
    let (hand, side, seats) = (&state.hand, side_of(seat), state.hand.rules.seats());
    let results = trick::results(&hand.tricks, side);
    let phase = match hand.phase {
        // Every partner has folded.
        Phase::Answering { folded, .. } if seats > 2 && 2 * folded.len() + 2 == seats => {
            (2, PHASES)
        }
        Phase::Answering { .. } => (1, PHASES),
        _ => (0, PHASES),
    };
    let sides = [side, side.other()];
    let [we_may_raise, they_may_raise] = sides.map(|side| flag(hand.has_raise_left(side)));
    let [ours, theirs] = sides.map(|side| flag(hand.on_match_point()[side.index()]));
    let is_short_deck = flag(hand.rules.mode == Mode::Limpo);
    let on_turn = (places_after(seat, hand.on_turn(), seats), places(seats));
    features.add([results, (hand.trick().len(), places(seats)), on_turn]);
    features.add([results, phase, (state.trick.standing(side) as usize, 4)]);
    features.add([phase, (hand.raises(), STAKES), we_may_raise, they_may_raise]);
    features.add([ours, theirs, is_short_deck, flag(hand.rules.reraise)]);
}

/// The score enters only as each side's pot odds for the last, the next and the following raise. So
/// one network serves every mode's stakes.
fn add_pot_odds(features: &mut Features, state: &HandState, own: Side) {
    let now = state.hand.raises();
    for raises in [now.checked_sub(1), Some(now), Some(now + 1)] {
        for side in [own, own.other()] {
            features.add_pot_odds(raises.map(|raises| state.context.stakes.pot_odds(side, raises)));
        }
    }
}

/// Gives the number of the partners' cards that it knows by their signals, if it goes by those.
fn add_cards(features: &mut Features, state: &HandState, decision: &Decision) -> Option<usize> {
    let (hand, side) = (&state.hand, side_of(decision.seat));
    let sees_partners = state.shares_cards && hand.side_on_eleven() == Some(side);
    let has_signals = state.signals[side.index()] && !sees_partners;
    let knows_some = sees_partners || has_signals;
    let mut partners = if knows_some { best_of_partners(hand, decision.seat) } else { Held::new() };
    partners.retain(|&mut (strength, _)| sees_partners || strength >= WEAKEST_SIGNALLED);
    let in_sight = decision.held.iter().chain(&partners);
    let seen = in_sight.fold(state.shown, |seen, (_, card)| seen | card.bit());
    let (hands, bucket) = ([&decision.held, &partners], state.context.buckets.having_seen(seen));
    state.trick.add_cards(features, (side, hand.tricks.len()), &hands, bucket);
    has_signals.then_some(partners.len())
}

/// As many of the partners' strongest cards as one of them has left.
fn best_of_partners(hand: &Hand, seat: Seat) -> Held {
    let hands: ArrayVec<_, 2> = hand.rules.partners(seat).map(|it| held(hand, it)).collect();
    let mut cards: ArrayVec<_, 6> = hands.iter().flatten().copied().collect();
    cards.sort_by_key(|&(strength, _)| Reverse(strength));
    cards.into_iter().take(hands.iter().map(Held::len).max().unwrap_or(0)).collect()
}
