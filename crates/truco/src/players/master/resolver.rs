//! Finds the strategy for a real hand: the blueprint in the first trick, then a re-solved subgame.

use std::sync::Arc;

use arrayvec::ArrayVec;
use fearless_simd::Level;
use folkplay_core::{Limits, Seat, Watch};
use folkplay_search::Budget;

use crate::abstraction::{Abstraction, PublicAction};
use crate::model::{Model, has_a_model};
use crate::rules::{Action, Card, Event, Hand, Phase, TARGET, View};
use crate::solver::{Betting, PublicHistory, Strategy, Subgame};

/// The CFR iterations for a subgame, unless a node limit is given.
pub const ITERATIONS: u64 = 100;

pub type ActionProbs = ArrayVec<(Action, f64), 4>;

/// Caches the strategies of the latest hand, which the next decision is likely to need too.
pub struct Resolver {
    pub model: Arc<Model>,
    blueprint: Option<Cached<([u8; 2], usize), Strategy>>,
    subgame: Option<Cached<(PublicHistory, u64), Subgame>>,
    /// The log that the histories are for. `exploit` asks about it with every holding in turn.
    log: Option<Arc<Vec<Event>>>,
}

struct Cached<Key, Solved> {
    /// Everything that the solution depends on.
    key: Key,
    solved: Solved,
    history: PublicHistory,
}

/// Where a hand stands in the blueprint and in its subgame.
pub struct Lookup<'a> {
    pub blueprint: Cursor<'a>,
    /// Once the first trick is over.
    pub subgame: Option<(Cursor<'a>, &'a Subgame)>,
}

/// A strategy, and a position in its tree.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub strategy: &'a Strategy,
    pub history: &'a PublicHistory,
}

impl Resolver {
    pub fn new(model: Arc<Model>) -> Self {
        Self { model, blueprint: None, subgame: None, log: None }
    }

    pub fn heap_bytes(&self) -> usize {
        let blueprint = self.blueprint.as_ref().map_or(0, |it| it.solved.heap_bytes());
        blueprint + self.subgame.as_ref().map_or(0, |it| it.solved.strategy.heap_bytes())
    }

    /// Replays the hand, and solves its subgame if it has got there. `None` if the model has no
    /// blueprint for it.
    pub fn solve(&mut self, view: &View, limits: &Limits, watch: &dyn Watch) -> Option<Lookup<'_>> {
        let hand =
            view.hand.as_ref().filter(|hand| view.seat.is_some_and(|it| is_solved(hand, it)));
        let hand = hand.filter(|hand| hand.rules.mode == self.model.mode)?;
        let iterations = limits.nodes.unwrap_or(ITERATIONS);
        let is_known = self.log.as_ref().is_some_and(|log| Arc::ptr_eq(log, &view.log))
            && self.subgame.as_ref().is_none_or(|subgame| subgame.key.1 == iterations);
        if !is_known {
            self.log = None;
            let limits = Limits { nodes: Some(iterations), ..*limits };
            self.update(hand, public_actions(view, hand), &limits, watch)?;
            self.log = Some(Arc::clone(&view.log));
        }
        let Cached { solved: strategy, history, .. } = self.blueprint.as_ref()?;
        let subgame = self.subgame.as_ref().filter(|_| history.is_at_end(strategy));
        let subgame = subgame
            .map(|it| (Cursor { strategy: &it.solved.strategy, history: &it.history }, &it.solved));
        Some(Lookup { blueprint: Cursor { strategy, history }, subgame })
    }

    fn update(
        &mut self,
        hand: &Hand,
        mut public_actions: impl Iterator<Item = PublicAction>,
        limits: &Limits,
        watch: &dyn Watch,
    ) -> Option<()> {
        let (mut score, vira) = (hand.score, vira_class(hand));
        score.rotate_left(hand.leader.index());
        if self.blueprint.as_ref().is_none_or(|blueprint| blueprint.key != (score, vira)) {
            let (key, solved) = ((score, vira), self.model.blueprint(score, vira)?);
            self.blueprint = Some(Cached { key, history: PublicHistory::start(&solved), solved });
            self.subgame = None;
        }
        let Cached { solved: strategy, history, .. } = self.blueprint.as_mut()?;
        *history = PublicHistory::replay(strategy, &mut public_actions);
        if history.is_at_end(strategy) {
            let key = (history.clone(), limits.nodes?);
            if self.subgame.as_ref().is_none_or(|subgame| subgame.key != key) {
                let budget = Budget::new(limits, watch);
                let mut counter = budget.counter_with_interval(1);
                let deck = hand.rules.mode.deck_without(vira);
                let solved =
                    Subgame::solve(strategy, history, deck, Betting::Full, Level::new(), |_| {
                        counter.count();
                        counter.is_stopped()
                    });
                self.subgame =
                    Some(Cached { key, history: PublicHistory::start(&solved.strategy), solved });
            }
            let subgame = self.subgame.as_mut()?;
            subgame.history = PublicHistory::replay(&subgame.solved.strategy, &mut public_actions);
        }
        Some(())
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

impl<'a> Lookup<'a> {
    pub fn current(&self) -> Cursor<'a> {
        self.subgame.map_or(self.blueprint, |(cursor, _)| cursor)
    }
}

impl Cursor<'_> {
    /// The strategy of a seat that is due, for the cards that `hand` gives it.
    pub fn action_probs(&self, hand: &Hand, seat: Seat) -> ActionProbs {
        let class = |card: &Card| Abstraction::of(hand).class(*card);
        let mut cards: ArrayVec<Card, 3> = hand.cards_of(seat).collect();
        cards.sort_unstable_by_key(class);
        if hand.phase != Phase::Playing && !self.history.is_answer(self.strategy) {
            return ActionProbs::from_iter([(answer_to_a_needless_raise(hand, seat, &cards), 1.0)]);
        }
        let held: ArrayVec<u8, 3> = cards.iter().map(class).collect();
        let card = |wanted: u8| cards[held.partition_point(|&class| class < wanted)];
        let mut probs = ActionProbs::new();
        for (public, prob) in self.strategy.action_probs(self.history.state, &held) {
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
