//! Offers to stop, a person's or an engine's. Stopping is a draw, or in some games a count.

use folkplay_core::{Ending, Outcome, Reason, Seat};

use crate::messages::StopOffer;
use crate::play::Awaited;
use crate::{Choice, Effect, Table};

/// An engine agrees to no draw before this, unless the game began from a set-up position.
const OPENING_PLIES: usize = 30;
/// How much of its expected result an engine will give up to end the game.
const CONCESSION: f64 = 0.05;

impl Table {
    /// Whether every side has a person to speak for it, so that no engine is asked.
    pub(crate) fn do_people_decide(&self) -> bool {
        let has_person = |side| self.people().any(|seat| self.game.side(seat) == side);
        self.engines().all(|seat| has_person(self.game.side(seat)))
    }

    /// All the people have agreed to stop. The one on turn offers that to the engines, or takes
    /// their offer.
    pub(crate) fn offer_stop(&mut self, seat: Seat) -> Effect {
        let is_opening = self.game.position().is_none() && self.game.plies() < OPENING_PLIES;
        if self.do_people_decide() || self.do_engines_offer() {
            self.agree_stop()
        } else if is_opening && self.game.outcome_of_stopping() == Some(Outcome::Drawn) {
            self.decline_stop(StopOffer::Early)
        } else {
            self.consult(Awaited::AnswerToStop, seat)
        }
    }

    /// Answers by the person's expected result, if the thinking gave one.
    pub(crate) fn answer_stop(&mut self, prospects: Option<f64>) -> Effect {
        // That does not say how several rivals share the rest, so each goes by its own last move.
        let expected = |seat: Seat| match &self.last_choices[seat.index()] {
            Some(choice) if self.game.seats() > 2 => Some(choice.value),
            _ => prospects.map(|prospects| 1.0 - prospects),
        };
        if self.suits_engines(expected) {
            self.agree_stop()
        } else {
            self.decline_stop(StopOffer::Declined)
        }
    }

    /// Keeps what an engine thought of the move that it has just made, and ends a game that only
    /// engines play if they all agree on its result.
    pub(crate) fn note_choice(&mut self, seat: Seat, choice: Choice) {
        self.last_choices[seat.index()] = Some(choice);
        self.game.stop_if_all_offer(|seat| self.last_choices[seat.index()].as_ref()?.offer());
    }

    /// The offer of this turn, and what has become of it.
    pub(crate) fn stop_offer(&self) -> Option<StopOffer> {
        let is_made =
            || self.is_person_due() && !self.do_people_decide() && self.do_engines_offer();
        let pending = (self.awaited == Awaited::AnswerToStop).then_some(StopOffer::Pending);
        pending.or(self.refusal).or_else(|| is_made().then_some(StopOffer::Made))
    }

    /// An engine that takes a game for won does not offer a count that it would lose.
    fn do_engines_offer(&self) -> bool {
        self.suits_engines(|seat| self.last_choices[seat.index()].as_ref()?.offer())
    }

    /// Whether stopping gives each engine no less than it expects by playing on.
    fn suits_engines(&self, expected: impl Fn(Seat) -> Option<f64>) -> bool {
        let given = |seat| Some(self.game.outcome_of_stopping()?.value_for(self.game.side(seat)));
        let suits = |seat| Some(expected(seat)? <= given(seat)? + CONCESSION);
        self.engines().all(|seat| suits(seat) == Some(true))
    }

    fn agree_stop(&mut self) -> Effect {
        self.game.stop();
        // Between people, any game may be drawn.
        self.game.end(Ending { winner: None, reason: Reason::Agreement });
        self.go_on()
    }

    fn decline_stop(&mut self, refusal: StopOffer) -> Effect {
        let effect = self.go_on();
        self.refusal = Some(refusal);
        effect
    }
}
