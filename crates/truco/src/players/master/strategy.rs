//! The solved strategy of two-seat Paulista, looked up for a real hand.

use std::sync::Arc;

use arrayvec::ArrayVec;
use fearless_simd::Level;
use folkplay_core::{Limits, Seat, Watch};
use folkplay_search::Budget;

use crate::classes::{PublicAction, class_of, deck_without};
use crate::model::{Model, has_a_model};
use crate::rules::{Action, Card, Event, Hand, Phase, TARGET, View};
use crate::solver::{Detail, Ending, Plan, Spot};

/// The iterations that an ending gets, unless a number of nodes is given.
pub const ITERATIONS: u64 = 100;

/// Actions with their chances.
pub type Mix = ArrayVec<(Action, f64), 4>;

/// The plans of the last hand that was asked about, which the next question will likely need too.
pub struct Strategy {
    pub model: Arc<Model>,
    opening: Option<Kept<([u8; 2], usize), Plan>>,
    ending: Option<Kept<(Spot, u64), Ending>>,
    /// The moves that the spots are for. `exploit` asks about them with every holding in turn.
    log: Option<Arc<Vec<Event>>>,
}

struct Kept<Origin, Solved> {
    /// All that it follows from.
    origin: Origin,
    solved: Solved,
    spot: Spot,
}

/// Where a hand stands in its plans.
pub struct Bearing<'a> {
    pub opening: Course<'a>,
    /// Once the first trick is over.
    pub ending: Option<(Course<'a>, &'a Ending)>,
}

/// A way through one plan.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub plan: &'a Plan,
    pub spot: &'a Spot,
}

impl Strategy {
    pub fn new(model: Arc<Model>) -> Self {
        Self { model, opening: None, ending: None, log: None }
    }

    pub fn heap_bytes(&self) -> usize {
        let opening = self.opening.as_ref().map_or(0, |it| it.solved.heap_bytes());
        opening + self.ending.as_ref().map_or(0, |it| it.solved.plan.heap_bytes())
    }

    /// Follows the hand so far, and solves its ending if it has got there. `None` for a hand that the
    /// model is not for.
    pub fn find(&mut self, view: &View, limits: &Limits, watch: &dyn Watch) -> Option<Bearing<'_>> {
        let hand =
            view.hand.as_ref().filter(|hand| view.seat.is_some_and(|it| is_solved(hand, it)))?;
        let iterations = limits.nodes.unwrap_or(ITERATIONS);
        let is_known = self.log.as_ref().is_some_and(|log| Arc::ptr_eq(log, &view.log))
            && self.ending.as_ref().is_none_or(|ending| ending.origin.1 == iterations);
        if !is_known {
            self.log = None;
            let limits = Limits { nodes: Some(iterations), ..*limits };
            self.follow(hand, steps(view, hand), &limits, watch)?;
            self.log = Some(Arc::clone(&view.log));
        }
        let Kept { solved: plan, spot, .. } = self.opening.as_ref()?;
        let ending = self.ending.as_ref().filter(|_| spot.is_at_end(plan));
        let ending =
            ending.map(|it| (Course { plan: &it.solved.plan, spot: &it.spot }, &it.solved));
        Some(Bearing { opening: Course { plan, spot }, ending })
    }

    fn follow(
        &mut self,
        hand: &Hand,
        mut steps: impl Iterator<Item = PublicAction>,
        limits: &Limits,
        watch: &dyn Watch,
    ) -> Option<()> {
        let (mut score, vira) = (hand.score, vira_class(hand));
        score.rotate_left(hand.leader.index());
        if self.opening.as_ref().is_none_or(|opening| opening.origin != (score, vira)) {
            let plan = self.model.plan(score, vira)?;
            self.opening =
                Some(Kept { origin: (score, vira), spot: Spot::start(&plan), solved: plan });
            self.ending = None;
        }
        let Kept { solved: plan, spot, .. } = self.opening.as_mut()?;
        *spot = Spot::along(plan, &mut steps);
        if spot.is_at_end(plan) {
            let origin = (spot.clone(), limits.nodes?);
            if self.ending.as_ref().is_none_or(|ending| ending.origin != origin) {
                let budget = Budget::new(limits, watch);
                let mut meter = budget.meter_for_slow_nodes(1);
                let deck = deck_without(vira);
                let solved = Ending::solve(plan, spot, deck, Detail::Full, Level::new(), |_| {
                    meter.count();
                    meter.is_spent()
                });
                self.ending = Some(Kept { origin, spot: Spot::start(&solved.plan), solved });
            }
            let ending = self.ending.as_mut()?;
            ending.spot = Spot::along(&ending.solved.plan, &mut steps);
        }
        Some(())
    }
}

/// Whether this is two-seat Paulista, with every card known that the seat should know.
fn is_solved(hand: &Hand, seat: Seat) -> bool {
    let is_known = |&play| hand.card_of(play).is_some() || play.down && play.seat != seat;
    has_a_model(hand.rules)
        && !hand.is_blind()
        && hand.plays.iter().all(is_known)
        && hand.unplayed(seat).all(|(_, card)| card.is_some())
}

pub fn vira_class(hand: &Hand) -> usize {
    hand.vira.map_or(0, |vira| class_of(vira, hand.manilhas).into())
}

/// The moves of the hand in play.
fn steps(view: &View, hand: &Hand) -> impl Iterator<Item = PublicAction> {
    view.hand_events().iter().filter_map(|event| match *event {
        Event::Play { card: Some(card), .. } => {
            Some(PublicAction::Play(class_of(card, hand.manilhas)))
        }
        Event::Play { card: None, .. } => Some(PublicAction::Hide),
        Event::Raise { .. } => Some(PublicAction::Raise),
        Event::Accept { .. } => Some(PublicAction::Accept),
        _ => None,
    })
}

impl<'a> Bearing<'a> {
    pub fn now(&self) -> Course<'a> {
        self.ending.map_or(self.opening, |(course, _)| course)
    }
}

impl Course<'_> {
    /// What a seat that is due does, with the cards that `hand` gives it.
    pub fn mix(&self, hand: &Hand, seat: Seat) -> Mix {
        let class = |card: &Card| class_of(*card, hand.manilhas);
        let mut cards: ArrayVec<Card, 3> = hand.cards_of(seat).collect();
        cards.sort_unstable_by_key(class);
        if hand.phase != Phase::Playing && !self.spot.is_answer(self.plan) {
            return Mix::from_iter([(answer_to_a_needless_raise(hand, seat, &cards), 1.0)]);
        }
        let held: ArrayVec<u8, 3> = cards.iter().map(class).collect();
        let card = |wanted: u8| cards[held.partition_point(|&class| class < wanted)];
        let mut mix = Mix::new();
        for (choice, chance) in self.plan.mix(self.spot.place, &held) {
            let action = match choice {
                PublicAction::Play(class) => Action::Play(card(class)),
                PublicAction::Hide => Action::Hide(Some(cards[0])),
                PublicAction::Raise => Action::Raise,
                PublicAction::Accept => Action::Accept,
                PublicAction::Fold => Action::Fold,
            };
            match mix.iter_mut().find(|(known, _)| *known == action) {
                Some((_, known)) => *known += f64::from(chance),
                None if chance > 0.0 => mix.push((action, chance.into())),
                None => {}
            }
        }
        mix
    }
}

/// The plans leave out two raises. One is by a side that would already win the match, so that playing
/// on costs nothing. The other answers our own raise when we know who wins the last trick.
fn answer_to_a_needless_raise(hand: &Hand, seat: Seat, cards: &[Card]) -> Action {
    let points = |seat: Seat| hand.score[seat.index()];
    let is_free = points(hand.rules.after(seat, 1)) + hand.stake() >= TARGET;
    let mut shown = hand.clone();
    shown.act(seat, Action::Accept);
    cards.first().into_iter().for_each(|&card| shown.act(seat, Action::Play(card)));
    let loses = cards.is_empty()
        || matches!(shown.phase, Phase::Over { winner: Some(side), .. } if side.index() != seat.index());
    let gains_more = hand.stake_after(1).is_some_and(|stake| points(seat) + stake < TARGET);
    match (is_free || !loses, gains_more && hand.bar_to_raising(seat).is_none()) {
        (false, _) => Action::Fold,
        (true, true) => Action::Raise,
        (true, false) => Action::Accept,
    }
}
