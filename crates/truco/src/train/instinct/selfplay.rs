//! Plays hands at all tables and scores, and at each decision compares the picks on the real cards.

use std::cell::LazyCell;

use folkplay_core::{Result, Rng, Seat, Spec};

use super::learner::Learner;
use crate::players::equity::Equity;
use crate::players::inference::decision::{Decision, PICKS, Pick};
use crate::players::inference::inputs::Inputs;
use crate::players::inference::network::{Leaning, OUTPUTS};
use crate::players::inference::policy::Policy;
use crate::players::inference::scene::{Backdrop, Scene};
use crate::rules::{Action, Deal, Hand, NAME, Phase, Rules, TARGET, side_of};

/// Paulista is the most played, so it comes up twice.
const MODES: [&str; 5] = ["paulista", "paulista", "mineiro", "velha", "limpo"];
/// How often a seat makes any move at all, so that the others learn what to do then.
const EXPLORATION: f64 = 0.02;
/// How often partners in a mão de 11 ignore each other's cards, which is how inference sees them.
const UNSHARED: f64 = 0.2;
/// A pick with lower odds than these is not tried every time.
const RARE: f32 = 0.15;
/// A pull toward even odds, as a share of the bonus. The gradient fades with a pick's odds, so
/// without it a pick that was dropped early would never come back.
const REVIVAL: f32 = 0.06;
/// How often a decision also teaches the seat's strength, and how much that counts.
const SHOWDOWNS: f64 = 0.1;
const SHOWDOWN_WEIGHT: f32 = 0.08;

pub struct Tables(Vec<(Rules, Equity)>);

impl Tables {
    pub fn new(seats: usize) -> Result<Self> {
        let table = |(mode, reraise): (&str, &str)| {
            let spec = Spec::new(NAME).with("seats", seats).with("mode", mode);
            let rules = Rules::from_spec(&spec.with("reraise", reraise))?;
            Ok((rules, Equity::new(rules.mode)))
        };
        let options = MODES.into_iter().flat_map(|mode| [(mode, "on"), (mode, "off")]);
        options.map(table).collect::<Result<_>>().map(Self)
    }

    pub fn play_hand(&self, learner: &mut Learner, bonus: f32, rng: &mut Rng) {
        let (rules, equity) = &self.0[rng.below(self.0.len())];
        let plain = rules.mode.stakes()[0];
        let score = [(); 2].map(|()| plain * rng.below((TARGET / plain).into()) as u8);
        let hand = Hand::new(*rules, score, Seat::from_index(0), &Deal::random(*rules, rng));
        let backdrop = Backdrop::new(&hand, equity);
        let mut scene = Scene::new(hand, &backdrop);
        scene.shares_cards = rng.fraction() >= UNSHARED;
        while let Some((seat, action)) = next_move(learner, &scene, bonus, rng) {
            scene.act(seat, action);
        }
    }
}

/// Learns from the decision that is due, and makes it.
fn next_move(
    learner: &mut Learner,
    scene: &Scene,
    bonus: f32,
    rng: &mut Rng,
) -> Option<(Seat, Action)> {
    let due = scene.hand.due();
    // At a real table either partner may answer first.
    let seat = *if rng.fraction() < EXPLORATION { rng.pick(&due) } else { due.first() }?;
    let decision = Decision::new(&scene.hand, seat);
    if let Some(action) = decision.forced() {
        return Some((seat, action));
    }
    let inputs = Inputs::new(scene, &decision);
    let activity = learner.network.run(&inputs);
    let mut leaning = Leaning::new(&decision, &activity.outputs);
    let policy = Policy { network: &learner.network, opponents: None };

    let (luck, swing) = (rng.fork(), scene.backdrop.stakes.swing(scene.hand.raises()));
    let worth = |pick: usize| {
        let try_out = |action| policy.try_out(scene, seat, action, luck.clone());
        decision.actions[pick].map_or(0.0, try_out) / swing - bonus * libm::logf(leaning.odds[pick])
    };
    let mut wish = gradient(leaning.odds, worth, rng);
    let even = evenly(&decision);
    for pick in 0..PICKS {
        wish[pick] += REVIVAL * bonus * (even[pick] - leaning.odds[pick]);
    }
    if rng.fraction() < SHOWDOWNS {
        let won = showdown(policy, scene.clone(), seat, rng);
        wish[PICKS] = SHOWDOWN_WEIGHT * (won - leaning.strength);
    }
    learner.add(&inputs, &activity, &wish);

    if rng.fraction() < EXPLORATION {
        leaning.odds = even;
    }
    Some((seat, leaning.draw(&decision, rng)?))
}

fn evenly(decision: &Decision) -> [f32; PICKS] {
    let share = 1.0 / decision.actions.iter().flatten().count() as f32;
    decision.actions.map(|action| action.map_or(0.0, |_| share))
}

/// How the logits should move to raise the expected worth. Play-outs are most of the cost, so a
/// rare pick is tried only now and then, and counts for more when it is.
fn gradient(odds: [f32; PICKS], worth: impl Fn(usize) -> f32, rng: &mut Rng) -> [f32; OUTPUTS] {
    let favourite = (0..PICKS).max_by(|&a, &b| odds[a].total_cmp(&odds[b])).unwrap_or(0);
    let baseline = LazyCell::new(|| worth(favourite));
    let mut wish = [0.0; OUTPUTS];
    for tried in (0..PICKS).filter(|&pick| pick != favourite) {
        if RARE * (rng.fraction() as f32) < odds[tried] {
            let gain = odds[tried].max(RARE) * (worth(tried) - *baseline);
            wish[tried] += gain;
            wish.iter_mut().zip(odds).for_each(|(wish, odds)| *wish -= gain * odds);
        }
    }
    wish
}

/// 1 if the seat's side wins the hand when nobody raises or folds any more, and 0 if it loses.
fn showdown(policy: Policy, mut scene: Scene, own: Seat, rng: &mut Rng) -> f32 {
    while let Some(&seat) = scene.hand.due().first() {
        let mut decision = Decision::new(&scene.hand, seat);
        decision.actions[Pick::Raise as usize] = None;
        decision.actions[Pick::Fold as usize] = None;
        let Some(action) = policy.choose(&scene, &decision, rng) else { break };
        scene.act(seat, action);
    }
    match scene.hand.phase {
        Phase::Over { winner: Some(side), .. } => f32::from(side == side_of(own)),
        _ => 0.5,
    }
}
