//! Action values and the belief about the opponent's cards, if both seats follow the solved
//! strategies from here on. They are for analysis, and do not change the move.

use std::collections::BTreeMap;
use std::time::Duration;

use arrayvec::ArrayVec;
use fearless_simd::Level;
use folkplay_cards::solver::{
    Betting, Cursor, ITERATIONS, Lookup, PublicHistory, Strategy, Subgame, holdings,
};
use folkplay_core::{Limits, Seat, Watch};
use folkplay_search::Budget;

use super::resolver::{action_probs, vira_class};
use crate::abstraction::{Abstraction, CardPool};
use crate::model::Model;
use crate::players::evaluation::{Evaluation, Marginals, RatedAction, strengths};
use crate::rules::{Action, Hand, Phase, side_of};

/// In the first trick, a subgame with less reach than this is not solved for its value.
const MIN_REACH: f64 = 0.004;
/// The time that the subgames may take, if no limit is given.
const DEFAULT_TIME: Duration = Duration::from_millis(250);

/// A determinization, and its probability.
type World = (Hand, f64);

pub fn evaluate(
    model: &Model,
    lookup: &Lookup<'_>,
    hand: &Hand,
    seat: Seat,
    limits: &Limits,
    watch: &dyn Watch,
) -> Evaluation {
    let (other, current) = (hand.rules.after(seat, 1), lookup.current());
    let (worlds, probs) = (worlds(lookup, hand, other), action_probs(current, hand, seat));
    let probability = |action| probs.iter().find(|it| it.0 == action).map_or(0.0, |it| it.1);
    let mut actions: Vec<_> = (hand.actions(seat).into_iter())
        .map(|action| RatedAction { action, probability: probability(action), value: 0.0 })
        .filter(|rated| limits.wants_values() || rated.probability > 0.0)
        .collect();

    let time = limits.move_time().or(limits.nodes.is_none().then_some(DEFAULT_TIME));
    let budget = Budget::new(&Limits { time, nodes: Some(u64::MAX), ..Limits::default() }, watch);
    let mut counter = budget.counter_with_interval(1);

    // Step 1. Expand each action in each world to the end of the tree. Group the hands that the
    // first trick leaves open by their subgame.
    let equity = |hand: &Hand| model.equity_after(side_of(seat), hand).unwrap_or(0.5);
    let mut open: BTreeMap<PublicHistory, Vec<(usize, World)>> = BTreeMap::new();
    for world in &worlds {
        counter.count();
        for (index, rated) in actions.iter_mut().enumerate() {
            if counter.is_stopped() {
                let mut hand = world.0.clone();
                hand.act(seat, rated.action);
                rated.value += world.1 * equity(&showdown(hand));
                continue;
            }
            expand(current, world, rated.action, &mut |history, (hand, weight)| match hand.phase {
                Phase::Over { .. } => rated.value += weight * equity(&hand),
                _ if !limits.wants_values() => rated.value += weight * equity(&showdown(hand)),
                _ => open.entry(history.clone()).or_default().push((index, (hand, weight))),
            });
        }
    }

    // Step 2. Solve those subgames with capped betting, the likeliest first, while time lasts.
    let weight = |arrivals: &[(usize, World)]| arrivals.iter().map(|(_, (_, it))| it).sum::<f64>();
    let mut open: Vec<_> = open.into_iter().map(|(key, it)| (weight(&it), key, it)).collect();
    open.sort_by(|a, b| b.0.total_cmp(&a.0));
    let iterations = (limits.nodes.unwrap_or(ITERATIONS) / 8).clamp(8, ITERATIONS);
    for (weight, history, arrivals) in open {
        counter.count();
        let subgame = (weight > MIN_REACH && !counter.is_stopped()).then(|| {
            let (deck, betting) =
                (hand.rules.mode.deck_without(vira_class(hand)), Betting::Capped { more: 1 });
            let is_done = |done| done >= iterations;
            Subgame::solve(current.strategy, &history, deck, betting, Level::new(), is_done)
        });
        for (index, (hand, weight)) in arrivals {
            actions[index].value += match &subgame {
                Some(subgame) => subgame_value(&subgame.strategy, (hand, weight), &equity),
                None => weight * equity(&showdown(hand)),
            };
        }
    }

    actions.iter_mut().for_each(|rated| rated.value = rated.value.clamp(0.0, 1.0));
    let samples = lookup.subgame.map_or(1, |(_, subgame)| subgame.iterations);
    let mut marginals = Marginals::new(other);
    worlds.iter().for_each(|(hand, weight)| marginals.add(strengths(hand, other), *weight));
    Evaluation { actions, marginals: vec![marginals], samples }
}

/// The belief, by Bayes's rule: each holding of the opponent, weighted by its combos and reach.
fn worlds(lookup: &Lookup<'_>, hand: &Hand, other: Seat) -> Vec<World> {
    let laid = hand.plays.iter().filter(|play| play.seat == other);
    let shown: ArrayVec<u8, 3> =
        laid.filter_map(|&play| Some(Abstraction::of(hand).class(hand.card_of(play)?))).collect();
    let (pool, player) = (CardPool::unseen(hand), usize::from(other != hand.leader));
    let world = |unseen: Vec<u8>| {
        let reach = |Cursor { strategy, history }, player, shown: &[u8]| {
            let mut held: ArrayVec<u8, 3> = shown.iter().chain(&unseen).copied().collect();
            held.sort_unstable();
            history.reach(strategy, player, &held)
        };
        let (mut world, mut left) = (hand.clone(), pool);
        let cards = unseen.iter().map(|&class| left.draw(class));
        world.assign_cards(other, cards.collect::<Option<ArrayVec<_, 3>>>()?);
        let mut weight =
            holdings::combos(pool.deck(), &unseen) * reach(lookup.blueprint, player, &shown);
        if let Some((cursor, subgame)) = lookup.subgame {
            weight *= reach(cursor, player ^ subgame.leader, &shown[1..]);
        }
        Some((world, f64::from(weight)))
    };
    let mut worlds: Vec<World> = holdings::all(hand.rules.mode.classes(), 3 - shown.len())
        .into_iter()
        .filter_map(world)
        .collect();
    let total: f64 = worlds.iter().map(|(_, weight)| weight).sum();
    worlds.iter_mut().for_each(|(_, weight)| *weight /= total);
    // If time runs out, it is the unlikely ones that are valued roughly.
    worlds.sort_by(|a, b| b.1.total_cmp(&a.1));
    worlds
}

/// Takes an action, then every branch of the strategy, until the hand or the tree ends.
fn expand(
    cursor: Cursor<'_>,
    (hand, weight): &World,
    action: Action,
    arrive: &mut dyn FnMut(&PublicHistory, World),
) {
    let (mut hand, mut history, strategy) = (hand.clone(), cursor.history.clone(), cursor.strategy);
    history.push(strategy, Abstraction::of(&hand).public(action));
    hand.act(hand.due()[0], action);
    match hand.due().first().filter(|_| !history.is_at_end(strategy)) {
        Some(&seat) => {
            let cursor = Cursor { strategy, history: &history };
            for (action, prob) in action_probs(cursor, &hand, seat) {
                expand(cursor, &(hand.clone(), weight * prob), action, arrive);
            }
        }
        None => arrive(&history, (hand, *weight)),
    }
}

/// A world's weighted value, when a subgame is played by its strategy.
fn subgame_value(strategy: &Strategy, (hand, weight): World, equity: &dyn Fn(&Hand) -> f64) -> f64 {
    let (cursor, mut value) = (Cursor { strategy, history: &PublicHistory::start(strategy) }, 0.0);
    for (action, prob) in action_probs(cursor, &hand, hand.due()[0]) {
        let arrive = &mut |_: &_, (hand, weight): World| value += weight * equity(&hand);
        expand(cursor, &(hand.clone(), weight * prob), action, arrive);
    }
    value
}

/// The end of the hand with no more betting. The best card first is then as good as any.
fn showdown(mut hand: Hand) -> Hand {
    while let Some(&seat) = hand.due().first() {
        let best = hand.cards_of(seat).max_by_key(|card| card.strength(hand.manilhas));
        match (hand.phase, best) {
            (Phase::Playing, Some(card)) => hand.act(seat, Action::Play(card)),
            (Phase::Playing, None) => break,
            _ => hand.act(seat, Action::Accept),
        }
    }
    hand
}
