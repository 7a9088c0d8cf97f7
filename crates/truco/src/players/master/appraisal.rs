//! What the solved strategy says of one decision: the opponent's likely cards, and what each action
//! is worth if both seats keep to the plans from then on. None of this changes the move.

use std::collections::BTreeMap;
use std::time::Duration;

use arrayvec::ArrayVec;
use fearless_simd::Level;
use folkplay_core::{Limits, Seat, Watch};
use folkplay_search::Budget;

use super::strategy::{Bearing, Course, ITERATIONS, vira_class};
use crate::classes::{Pack, PublicAction, class_of, deck_without};
use crate::model::Model;
use crate::players::evaluation::{Choice, Likely, Weighing};
use crate::rules::{Action, Hand, Phase, side_of};
use crate::solver::{Detail, Ending, Plan, Spot, holdings};

/// In the first trick, an ending that comes less often than this is not solved for its value.
const RARE: f64 = 0.004;
/// The time that such endings may take, if no limit is given.
const USUAL_TIME: Duration = Duration::from_millis(250);

/// The hand with the opponent's cards filled in, and how likely they are.
type World = (Hand, f64);

pub fn weigh(
    model: &Model,
    bearing: &Bearing<'_>,
    hand: &Hand,
    seat: Seat,
    limits: &Limits,
    watch: &dyn Watch,
) -> Weighing {
    let (other, now) = (hand.rules.after(seat, 1), bearing.now());
    let (worlds, mix) = (worlds(bearing, hand, other), now.mix(hand, seat));
    let probability = |action| mix.iter().find(|it| it.0 == action).map_or(0.0, |it| it.1);
    let mut choices: Vec<_> = (hand.actions(seat).into_iter())
        .map(|action| Choice { action, probability: probability(action), value: 0.0 })
        .filter(|choice| limits.wants_values() || choice.probability > 0.0)
        .collect();

    let time = limits.move_time().or(limits.nodes.is_none().then_some(USUAL_TIME));
    let budget = Budget::new(&Limits { time, nodes: Some(u64::MAX), ..Limits::default() }, watch);
    let mut meter = budget.meter_for_slow_nodes(1);

    // Plays on to the end of the plan. What a first trick leaves open is kept by ending.
    let worth = |hand: &Hand| model.chance_after(side_of(seat), hand).unwrap_or(0.5);
    let mut open: BTreeMap<Spot, Vec<(usize, World)>> = BTreeMap::new();
    for world in &worlds {
        meter.count();
        for (index, choice) in choices.iter_mut().enumerate() {
            if meter.is_spent() {
                let mut hand = world.0.clone();
                hand.act(seat, choice.action);
                choice.value += world.1 * worth(&showdown(hand));
                continue;
            }
            play_on(now, world, choice.action, &mut |spot, (hand, weight)| match hand.phase {
                Phase::Over { .. } => choice.value += weight * worth(&hand),
                _ if !limits.wants_values() => choice.value += weight * worth(&showdown(hand)),
                _ => open.entry(spot.clone()).or_default().push((index, (hand, weight))),
            });
        }
    }

    let weight = |arrivals: &[(usize, World)]| arrivals.iter().map(|(_, (_, it))| it).sum::<f64>();
    let mut open: Vec<_> = open.into_iter().map(|(spot, it)| (weight(&it), spot, it)).collect();
    open.sort_by(|a, b| b.0.total_cmp(&a.0));
    let iterations = (limits.nodes.unwrap_or(ITERATIONS) / 8).clamp(8, ITERATIONS);
    for (weight, spot, arrivals) in open {
        meter.count();
        let ending = (weight > RARE && !meter.is_spent()).then(|| {
            let (deck, detail) = (deck_without(vira_class(hand)), Detail::Sketch { more: 1 });
            Ending::solve(now.plan, &spot, deck, detail, Level::new(), |done| done >= iterations)
                .plan
        });
        for (index, (hand, weight)) in arrivals {
            choices[index].value += match &ending {
                Some(plan) => played_out(plan, (hand, weight), &worth),
                None => weight * worth(&showdown(hand)),
            };
        }
    }

    choices.iter_mut().for_each(|choice| choice.value = choice.value.clamp(0.0, 1.0));
    let samples = bearing.ending.map_or(1, |(_, ending)| ending.iterations);
    Weighing { choices, likely: vec![likely(&worlds, other)], samples }
}

/// Every holding that the opponent can have, weighted by how likely it makes the moves so far.
fn worlds(bearing: &Bearing<'_>, hand: &Hand, other: Seat) -> Vec<World> {
    let laid = hand.plays.iter().filter(|play| play.seat == other);
    let shown: ArrayVec<u8, 3> =
        laid.filter_map(|&play| Some(class_of(hand.card_of(play)?, hand.manilhas))).collect();
    let (pack, player) = (Pack::unseen(hand), usize::from(other != hand.leader));
    let world = |unseen: Vec<u8>| {
        let likelihood = |Course { plan, spot }, player, shown: &[u8]| {
            let mut held: ArrayVec<u8, 3> = shown.iter().chain(&unseen).copied().collect();
            held.sort_unstable();
            spot.likelihood(plan, player, &held)
        };
        let (mut world, mut left) = (hand.clone(), pack);
        world.suppose(
            other,
            unseen.iter().map(|&class| left.draw(class)).collect::<Option<ArrayVec<_, 3>>>()?,
        );
        let mut weight =
            holdings::ways(pack.deck(), &unseen) * likelihood(bearing.opening, player, &shown);
        if let Some((course, ending)) = bearing.ending {
            weight *= likelihood(course, player ^ ending.leader, &shown[1..]);
        }
        Some((world, f64::from(weight)))
    };
    let mut worlds: Vec<World> =
        holdings::all(3 - shown.len()).into_iter().filter_map(world).collect();
    let total: f64 = worlds.iter().map(|(_, weight)| weight).sum();
    worlds.iter_mut().for_each(|(_, weight)| *weight /= total);
    // If time runs out, it is the unlikely ones that are valued roughly.
    worlds.sort_by(|a, b| b.1.total_cmp(&a.1));
    worlds
}

fn likely(worlds: &[World], seat: Seat) -> Likely {
    let mut likely = Likely { seat, chances: Default::default() };
    for (hand, weight) in worlds {
        let held = hand.cards_of(seat).map(|card| card.strength(hand.manilhas));
        let strengths = held.fold(0_u16, |strengths, strength| strengths | 1 << strength);
        for (strength, chance) in likely.chances.iter_mut().enumerate() {
            *chance += weight * f64::from(strengths >> strength & 1);
        }
    }
    likely
}

/// Makes a move, and follows every way that the plan goes on, until the hand or the plan ends.
fn play_on(
    course: Course<'_>,
    (hand, weight): &World,
    action: Action,
    arrive: &mut dyn FnMut(&Spot, World),
) {
    let (mut hand, mut spot, plan) = (hand.clone(), course.spot.clone(), course.plan);
    spot.follow(plan, PublicAction::new(action, hand.manilhas));
    hand.act(hand.due()[0], action);
    match hand.due().first().filter(|_| !spot.is_at_end(plan)) {
        Some(&seat) => {
            let course = Course { plan, spot: &spot };
            for (action, chance) in course.mix(&hand, seat) {
                play_on(course, &(hand.clone(), weight * chance), action, arrive);
            }
        }
        None => arrive(&spot, (hand, *weight)),
    }
}

/// A world's part in a value, when an ending is played by its plan.
fn played_out(plan: &Plan, (hand, weight): World, worth: &dyn Fn(&Hand) -> f64) -> f64 {
    let (course, mut value) = (Course { plan, spot: &Spot::start(plan) }, 0.0);
    for (action, chance) in course.mix(&hand, hand.due()[0]) {
        let arrive = &mut |_: &Spot, (hand, weight): World| value += weight * worth(&hand);
        play_on(course, &(hand.clone(), weight * chance), action, arrive);
    }
    value
}

/// The end of the hand with no more betting. The best card first is then as good as any.
fn showdown(mut hand: Hand) -> Hand {
    while let Some(&seat) = hand.due().first()
        && let Some(action) = plain_action(&hand, seat)
    {
        hand.act(seat, action);
    }
    hand
}

fn plain_action(hand: &Hand, seat: Seat) -> Option<Action> {
    if hand.phase != Phase::Playing {
        return Some(Action::Accept);
    }
    hand.cards_of(seat).max_by_key(|card| card.strength(hand.manilhas)).map(Action::Play)
}
