//! The network's sparse input features, which encode the deciding seat's information set.

use folkplay_cards::players::features::{Features, flag};
use folkplay_cards::players::trick;
use folkplay_cards::{SeatSet, places_after, side_of};
use folkplay_core::{MAX_SEATS, Seat};

use super::decision::Decision;
use super::state::{ACTION_FEATURES, HandState};
use crate::rules::{Call, Contest, MAX_COUNT, Phase};

/// These come first. Each seat's features follow.
const STATE_FEATURES: usize = 1351;
const COUNTS: usize = MAX_COUNT as usize + 1;
/// Those of its actions, the count that it said with and without a muestra, and *son buenas*.
const SEAT_FEATURES: usize = ACTION_FEATURES + 2 * COUNTS + 1;
/// Playing, answering a raise, answering an envido and answering a flor.
const PHASES: usize = 4;
/// The points that a side may lack, up to which each number is told apart.
const LACKING: usize = 9;

/// The size of the input layer.
pub fn count(seats: usize) -> usize {
    STATE_FEATURES + seats * SEAT_FEATURES
}

pub fn of(state: &HandState, decision: &Decision) -> Features {
    let (hand, seat, mut features) = (&state.hand, decision.seat, Features::default());
    let contest = if let Phase::Contested(contest) = hand.phase { Some(contest) } else { None };
    let phase = match contest {
        Some(contest) => 2 + usize::from(contest.call.is_of_flor()),
        None => usize::from(hand.asker.is_some()),
    };
    add_phase(&mut features, state, seat, (phase, PHASES));
    add_count(&mut features, state, seat, contest);
    add_score(&mut features, state, seat, contest);
    let seen = hand.played | hand.shown | hand.dealt[seat.index()];
    let (place, bucket) =
        ((side_of(seat), hand.tricks.len()), state.context.buckets.having_seen(seen.0));
    state.trick.add_cards(&mut features, place, &[&decision.held], bucket);
    debug_assert_eq!(features.next_group, STATE_FEATURES);

    let mut add = |other: Seat, feature: usize| {
        let group = STATE_FEATURES + places_after(seat, other, hand.rules.seats()) * SEAT_FEATURES;
        features.active.push((group + feature) as u16);
    };
    state.action_features.iter().for_each(|&(other, feature)| add(other, feature.into()));
    for other in hand.players.starting_at(seat) {
        let said = ACTION_FEATURES + usize::from(hand.rules.has_muestra) * COUNTS;
        match hand.told[other.index()].count {
            [_, MAX_COUNT] => {}
            [least, most] if least == most => add(other, said + usize::from(most)),
            _ => add(other, SEAT_FEATURES - 1),
        }
    }
    features
}

fn add_phase(features: &mut Features, state: &HandState, seat: Seat, phase: (usize, usize)) {
    let (hand, side) = (&state.hand, side_of(seat));
    let place = |other| (places_after(seat, other, hand.rules.seats()), MAX_SEATS);
    let (results, sides) = (trick::results(&hand.tricks, side), [side, side.other()]);
    let [we_may_raise, they_may_raise] = sides.map(|side| flag(hand.has_raise_left(side)));
    let others = |seats: SeatSet| seats.starting_at(seat).filter(|&it| it != seat);
    let [we_may_open, they_may_open] =
        sides.map(|side| flag(others(hand.seats_in.on(side)).any(|it| hand.may_open(it))));
    let partners_to_answer = others(hand.seats_in.on(side).without(hand.refusers)).count();
    let rules = [hand.rules.has_muestra, hand.rules.has_flor, hand.duels_left.is_some()].map(flag);
    features.add([results, (hand.table.len(), MAX_SEATS), place(hand.on_turn)]);
    features.add([results, phase, (state.trick.standing(side) as usize, 4)]);
    features.add([phase, (usize::from(hand.stake) - 1, 4), we_may_raise, they_may_raise]);
    features.add([phase, place(hand.mano), (partners_to_answer, 3)]);
    features.add([
        flag(hand.may_open(seat)),
        we_may_open,
        they_may_open,
        flag(hand.asker.is_some()),
    ]);
    features.add(rules);
}

/// The seat's count, apart for each kind of call that it may face.
fn add_count(features: &mut Features, state: &HandState, seat: Seat, contest: Option<Contest>) {
    let (hand, cards) = (&state.hand, state.hand.dealt[seat.index()]);
    let (count, muestra) = (usize::from(hand.count_of(cards)), flag(hand.rules.has_muestra));
    let is_live = contest.is_some() || hand.may_open(seat);
    let call = (contest.map_or(0, |it| 1 + it.call as usize), 1 + Call::COUNT);
    // Counts under 20 are all bad, and neighbouring ones share what is learned of them.
    let (fine, coarse) = (count.saturating_sub(19), count.saturating_sub(17) / 3);
    features.add_if(is_live, [muestra, flag(!hand.flors.is_empty()), (fine, COUNTS - 19)]);
    features.add_if(is_live, [muestra, call, (coarse, (COUNTS - 17).div_ceil(3))]);
    features.add_if(contest.is_some(), [call, (contest.map_or(0, |it| it.forfeit.into()), 8)]);
}

/// The score enters as what each side lacks near the end, and as the pot odds of each call.
fn add_score(features: &mut Features, state: &HandState, seat: Seat, contest: Option<Contest>) {
    let (hand, sides) = (&state.hand, [side_of(seat), side_of(seat).other()]);
    let lacking = sides.map(|side| usize::from(hand.rules.target - hand.score[side.index()]));
    lacking.into_iter().for_each(|points| features.add([(points.min(LACKING) - 1, LACKING)]));
    features.add_pot_odds(Some(state.equity_with(sides[0], [0, 0])));
    for refused in [hand.stake - 1, hand.stake, hand.stake + 1] {
        for side in sides {
            let points = [refused + 1, refused + 1, refused];
            features.add_pot_odds((refused > 0).then(|| state.pot_odds(side, points)));
        }
    }
    let odds = |contest: Contest, side: folkplay_core::Side| {
        let [won, lost] = [side, side.other()].map(|side| hand.points_if_won(contest, side));
        state.pot_odds(side, [won, lost, hand.points_if_refused(contest)])
    };
    features.add_pot_odds(contest.map(|it| odds(it, sides[0])));
    // The lowest call that it could make, and the highest.
    let calls = hand.calls(seat);
    for call in [calls.first(), calls.last()] {
        let made =
            call.map(|&it| contest.map_or(Contest::open(it, seat), |open| open.raised(it, seat)));
        sides.into_iter().for_each(|side| features.add_pot_odds(made.map(|it| odds(it, side))));
    }
}
