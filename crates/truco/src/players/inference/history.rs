//! One hand's public actions, to be replayed with supposed cards for a seat.

use folkplay_core::Seat;

use super::decision::{Decision, held};
use super::policy::PolicyNetwork;
use super::state::{HandContext, HandState};
use crate::rules::{Action, Deal, Event, Hand, Holding, Rules, side_of};

pub struct HandHistory {
    /// The hand as it was dealt, with no card known.
    start: Hand,
    context: HandContext,
    moves: Vec<(Seat, Action)>,
    /// A seat that has exchanged signals with its partners, and its cards.
    pub signaller: Option<(Seat, Holding)>,
}

impl HandHistory {
    /// Reads the events from the last deal on. `score` is the one at that deal.
    pub fn new(
        rules: Rules,
        score: [u8; 2],
        events: &[Event],
        policy: PolicyNetwork,
    ) -> Option<Self> {
        let seat = |number: u8| Seat::from_index(usize::from(number.saturating_sub(1)));
        let mut moves = Vec::new();
        for &event in events.iter().rev() {
            moves.push(match event {
                Event::Play { seat: by, card } => {
                    (seat(by), card.map_or(Action::Hide(None), Action::Play))
                }
                Event::Raise { seat: by, .. } => (seat(by), Action::Raise),
                Event::Accept { seat: by, .. } => (seat(by), Action::Accept),
                Event::Fold { seat: by } => (seat(by), Action::Fold),
                Event::Trick { .. } | Event::Hand { .. } => continue,
                Event::Deal { leader, vira } => {
                    let deal = Deal { vira, holdings: Default::default() };
                    let start = Hand::new(rules, score, seat(leader), &deal);
                    let context = HandContext::new(&start, policy.equity(rules.mode));
                    moves.reverse();
                    return Some(Self { start, context, moves, signaller: None });
                }
            });
        }
        None
    }

    /// The state after the last action, as a spectator knows it.
    pub fn final_state(&self) -> HandState<'_> {
        let mut state = HandState::new(self.start.clone(), &self.context);
        self.moves.iter().for_each(|&(seat, action)| state.act(seat, action));
        self.signaller.iter().for_each(|&(seat, _)| state.signals[side_of(seat).index()] = true);
        state
    }

    /// Calls `observe` with each decision of `seat` and its action, had it been dealt `holding`.
    pub fn replay(
        &self,
        seat: Seat,
        holding: Holding,
        mut observe: impl FnMut(&HandState, &Decision, Action),
    ) {
        let last = self.moves.iter().rposition(|&(actor, _)| actor == seat);
        let Some(last) = last.filter(|_| !self.start.is_blind()) else { return };
        let mut state = HandState::new(self.start.clone(), &self.context);
        state.hand.holdings[seat.index()] = holding;
        // Each seat's range is computed on its own, so its partner's cards are not known here.
        state.shares_cards = false;
        // But if its one partner has signalled, what it was told is.
        let is_sole_partner = |&(own, _): &(Seat, _)| self.start.rules.partners(seat).eq([own]);
        if let Some((partner, holding)) = self.signaller.filter(is_sole_partner) {
            state.hand.holdings[partner.index()] = holding;
            state.signals[side_of(seat).index()] = true;
        }
        for &(actor, mut action) in &self.moves[..=last] {
            if actor == seat {
                if action == Action::Hide(None) {
                    let weakest_first = held(&state.hand, seat).into_iter().rev();
                    let is_never_shown =
                        |&card: &_| !self.moves.contains(&(seat, Action::Play(card)));
                    action = Action::Hide(weakest_first.map(|(_, card)| card).find(is_never_shown));
                }
                let decision = Decision::new(&state.hand, seat);
                if decision.forced().is_none() {
                    observe(&state, &decision, action);
                }
            }
            state.act(actor, action);
        }
    }
}
