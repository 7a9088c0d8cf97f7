//! Takes a real hand to the solver, and its strategy back to real actions.

use std::sync::Arc;

use arrayvec::ArrayVec;
use folkplay_cards::solver::{self, Cursor, Lookup, PublicAction};
use folkplay_core::{Limits, Seat, Watch};

use crate::abstraction::Abstraction;
use crate::model::{Model, has_a_model};
use crate::rules::{Action, Card, Event, Hand, Phase, TARGET, View};

pub type ActionProbs = ArrayVec<(Action, f64), 4>;

pub struct Resolver {
    pub model: Arc<Model>,
    /// By the score and the class of the vira.
    solver: solver::Resolver<([u8; 2], usize)>,
    /// The log and the node limit of the last replay. `exploit` asks with every holding in turn.
    replayed: Option<(Arc<Vec<Event>>, Option<u64>)>,
}

impl Resolver {
    pub fn new(model: Arc<Model>) -> Self {
        Self { model, solver: solver::Resolver::default(), replayed: None }
    }

    pub fn heap_bytes(&self) -> usize {
        self.solver.heap_bytes()
    }

    /// Replays the hand, and solves its subgame if it has got there. `None` if the model has no
    /// blueprint for it.
    pub fn solve(&mut self, view: &View, limits: &Limits, watch: &dyn Watch) -> Option<Lookup<'_>> {
        let hand =
            view.hand.as_ref().filter(|hand| view.seat.is_some_and(|it| is_solved(hand, it)));
        let hand = hand.filter(|hand| hand.rules.mode == self.model.mode)?;
        let is_known = (self.replayed.as_ref())
            .is_some_and(|(log, nodes)| Arc::ptr_eq(log, &view.log) && *nodes == limits.nodes);
        if !is_known {
            let (mut score, vira) = (hand.score, vira_class(hand));
            score.rotate_left(hand.leader.index());
            self.solver.choose((score, vira), || self.model.blueprint(score, vira))?;
            let deck = hand.rules.mode.deck_without(vira);
            self.solver.replay(public_actions(view, hand), deck, limits, watch);
            self.replayed = Some((Arc::clone(&view.log), limits.nodes));
        }
        self.solver.lookup()
    }
}

/// Whether a model serves this hand, with every card known that the seat should know.
fn is_solved(hand: &Hand, seat: Seat) -> bool {
    let is_known = |&play| hand.card_of(play).is_some() || play.down && play.seat != seat;
    has_a_model(hand.rules)
        && !hand.is_blind()
        && hand.plays.iter().all(is_known)
        && hand.unplayed(seat).all(|(_, card)| card.is_some())
}

pub fn vira_class(hand: &Hand) -> usize {
    hand.vira.map_or(0, |vira| Abstraction::of(hand).class(vira).into())
}

/// The moves of the hand in play.
fn public_actions(view: &View, hand: &Hand) -> impl Iterator<Item = PublicAction> {
    let class = |card| Abstraction::of(hand).class(card);
    view.hand_events().iter().filter_map(move |event| match *event {
        Event::Play { card: Some(card), .. } => Some(PublicAction::Play(class(card))),
        Event::Play { card: None, .. } => Some(PublicAction::Hide),
        Event::Raise { .. } => Some(PublicAction::Raise),
        Event::Accept { .. } => Some(PublicAction::Accept),
        _ => None,
    })
}

/// The strategy of a seat that is due, for the cards that `hand` gives it.
pub fn action_probs(cursor: Cursor<'_>, hand: &Hand, seat: Seat) -> ActionProbs {
    let class = |card: &Card| Abstraction::of(hand).class(*card);
    let mut cards: ArrayVec<Card, 3> = hand.cards_of(seat).collect();
    cards.sort_unstable_by_key(class);
    if hand.phase != Phase::Playing && !cursor.history.is_answer(cursor.strategy) {
        return ActionProbs::from_iter([(answer_to_a_needless_raise(hand, seat, &cards), 1.0)]);
    }
    let held: ArrayVec<u8, 3> = cards.iter().map(class).collect();
    let card = |wanted: u8| cards[held.partition_point(|&class| class < wanted)];
    let mut probs = ActionProbs::new();
    for (public, prob) in cursor.strategy.action_probs(cursor.history.state, &held) {
        let action = match public {
            PublicAction::Play(class) => Action::Play(card(class)),
            PublicAction::Hide => Action::Hide(Some(cards[0])),
            PublicAction::Raise => Action::Raise,
            PublicAction::Accept => Action::Accept,
            PublicAction::Fold => Action::Fold,
        };
        match probs.iter_mut().find(|(known, _)| *known == action) {
            Some((_, known)) => *known += f64::from(prob),
            None if prob > 0.0 => probs.push((action, prob.into())),
            None => {}
        }
    }
    probs
}

/// Answers the two off-tree raises. One is by a side that would already win the match, so playing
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
    match (is_free || !loses, gains_more && hand.why_not_raise(seat).is_none()) {
        (false, _) => Action::Fold,
        (true, true) => Action::Raise,
        (true, false) => Action::Accept,
    }
}
