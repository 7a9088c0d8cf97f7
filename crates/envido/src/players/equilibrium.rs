//! Takes a real hand to the [solver](crate::solver), and its strategy back to real actions.

use std::sync::Arc;

use folkplay_cards::Cards;
use folkplay_cards::solver::{PublicAction, Resolver};
use folkplay_core::{Limits, Seat, Watch};

use super::search::is_dominated;
use crate::rules::{Action, Contest, Hand, Phase, View};
use crate::solver::contest::State;
use crate::solver::deduction::LastCard;
use crate::solver::model::Model;
use crate::solver::{class_of, count_of, deck};

/// An action may be listed more than once.
type ActionProbs = Vec<(Action, f64)>;

pub struct Equilibrium {
    pub model: Arc<Model>,
    /// By the score.
    pub resolver: Resolver<[u8; 2]>,
}

impl Equilibrium {
    pub fn new(model: Arc<Model>) -> Self {
        Self { model, resolver: Resolver::default() }
    }

    /// Each legal action of the seat that is due, with its probability. `None` where the model does
    /// not serve.
    pub fn policy(
        &mut self,
        view: &View,
        limits: &Limits,
        watch: &dyn Watch,
    ) -> Option<ActionProbs> {
        let (hand, seat) = view.hand.as_ref().zip(view.seat)?;
        let dealt = Some(hand.dealt[seat.index()]).filter(|it| it.len() == 3)?;
        let lacking = hand.rules.lacking(hand.score, hand.mano);
        let envido = match contest_state(hand, seat) {
            Some(state) => self.model.contest(lacking)?.action_probs(state, count_of(dealt)),
            None => vec![(None, 1.0)],
        };
        let mut probs = ActionProbs::new();
        for (action, share) in envido {
            let actions = match action.or_else(|| proven_action(hand, seat)) {
                Some(action) => vec![(action, 1.0)],
                None => self.tricks(view, lacking, hand.held(seat), limits, watch)?,
            };
            probs.extend(actions.into_iter().map(|(action, prob)| (action, share * prob)));
        }
        let total =
            |action| probs.iter().filter(|it| it.0 == action).fold(0.0, |sum, it| sum + it.1);
        Some(hand.actions(seat).into_iter().map(|action| (action, total(action))).collect())
    }

    /// After an envido, the tricks go on as if the hand had begun at the new score.
    fn tricks(
        &mut self,
        view: &View,
        lacking: [u8; 2],
        held: Cards,
        limits: &Limits,
        watch: &dyn Watch,
    ) -> Option<ActionProbs> {
        self.resolver.choose(lacking, || self.model.blueprint(lacking))?;
        self.resolver.replay(public_actions(&view.past.as_ref()?.actions), deck(), limits, watch);
        let cursor = self.resolver.lookup()?.current();
        let mut classes: Vec<_> = held.iter().map(class_of).collect();
        classes.sort_unstable();
        let real = |(action, prob): (PublicAction, f32)| {
            // Cards of one class are played equally often, so that the suit gives nothing away.
            let actions: Vec<_> = match action {
                PublicAction::Play(class) => {
                    held.iter().filter(|&it| class_of(it) == class).map(Action::Play).collect()
                }
                PublicAction::Raise => vec![Action::Raise],
                PublicAction::Accept => vec![Action::Accept],
                PublicAction::Fold | PublicAction::Hide => vec![Action::Fold],
            };
            let share = f64::from(prob) / actions.len() as f64;
            actions.into_iter().map(move |action| (action, share))
        };
        let probs = cursor.strategy.action_probs(cursor.history.state, &classes);
        Some(probs.into_iter().flat_map(real).collect())
    }
}

/// The seat's decision about the envido, if it has one to make.
fn contest_state(hand: &Hand, seat: Seat) -> Option<State> {
    let player = |seat| usize::from(seat != hand.mano);
    match hand.phase {
        Phase::Contested(it) => {
            Some(State::Answering(Contest { caller: Seat::from_index(player(it.caller)), ..it }))
        }
        _ => hand.may_open(seat).then(|| State::Opening(player(seat))),
    }
}

/// The cards, raises and answers to them. Calls and their answers are left out.
fn public_actions(actions: &[(Seat, Action)]) -> impl Iterator<Item = PublicAction> {
    let mut previous = None;
    actions.iter().filter_map(move |&(_, action)| match (previous.replace(action), action) {
        (Some(Action::Call(_)), _) => None,
        (_, Action::Play(card)) => Some(PublicAction::Play(class_of(card))),
        (_, Action::Raise) => Some(PublicAction::Raise),
        (_, Action::Accept) => Some(PublicAction::Accept),
        _ => None,
    })
}

/// In the last trick, a seat that is sure to win raises, and one that is sure to lose refuses a raise.
fn proven_action(hand: &Hand, seat: Seat) -> Option<Action> {
    let &[first, _] = &hand.tricks[..] else { return None };
    let led = |by| hand.table.iter().find(|it| it.0 == by).map(|it| it.1);
    let (other, card) = (seat.other(), hand.held(seat).iter().next());
    let deduce = || LastCard::deduce(hand.dealt[other.index()], hand.told[other.index()].count);
    let last_card = led(other).map_or_else(deduce, LastCard::known);
    let wins = last_card
        .loses_to(led(seat).or(card.map(class_of))?, first.unwrap_or(hand.mano) == seat)?;
    let gains_by_raising = hand.may_raise(seat) && !is_dominated(hand, seat, Action::Raise);
    match (wins, hand.phase) {
        (true, _) if gains_by_raising => Some(Action::Raise),
        (true, Phase::Playing) => card.map(Action::Play),
        (true, _) => Some(Action::Accept),
        (false, Phase::Playing) => None,
        (false, _) => Some(Action::Fold),
    }
}
