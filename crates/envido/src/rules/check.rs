//! Whether a written move is allowed, and why not.
//!
//! This accepts more than [`Hand::actions`] offers: a record seen from one seat names cards as they
//! come to light, and gives the counts that it cannot work out.

use folkplay_cards::{Card, Cards, Deal, not_held, raised_twice, refusal, side_of};
use folkplay_core::{Error, Message, Result, Seat, message};

use super::announcement::Said;
use super::{Action, Call, Hand, Phase, Rules};

impl Rules {
    pub(super) fn check(self, deal: &Deal) -> Result<()> {
        let of_muestra = match (self.has_muestra, deal.vira) {
            (true, None) => {
                Some(message!("envido-muestra-first", "a deal starts with the muestra"))
            }
            (false, Some(_)) => Some(message!(
                "envido-no-muestra",
                "this game has no muestra; write - in its place"
            )),
            _ => None,
        };
        deal.check(self.seats(), of_muestra, |card, seen| self.why_not_deal(card, seen))
    }

    fn why_not_deal(self, card: Card, seen: Cards) -> Option<Message> {
        match self.deck().contains(card) {
            true => card.why_not_after(seen),
            false => Some(message!("envido-short-deck", "a deck of 38 has no {card}", card)),
        }
    }
}

impl Hand {
    /// Checks the action of a seat that is due, and the counts that are written after it.
    pub(super) fn check(&self, seat: Seat, action: Action, said: Option<&Said>) -> Result<()> {
        if let Some(why) = self.why_illegal(seat, action) {
            return Err(refusal(why, seat, &self.actions(seat)));
        }
        let why = self.why_not_said(action, said).or_else(|| {
            let mut after = self.clone();
            after.said = said.cloned().or(after.said);
            after.act(seat, action);
            after.why_impossible()
        });
        why.map_or(Ok(()), |why| Err(Error::illegal(why)))
    }

    fn why_illegal(&self, seat: Seat, action: Action) -> Option<Message> {
        Some(match (action, self.phase) {
            _ if self.actions(seat).contains(&action) => return None,
            (_, Phase::Declaring(_)) => message!("envido-flor-first", "a flor must be said first"),
            (Action::Play(card), Phase::Playing) if self.dealt[seat.index()].len() < 3 => {
                return self.rules.why_not_deal(card, self.known_cards());
            }
            (Action::Play(card), Phase::Playing) => not_held(card),
            (Action::Flor(_), _) => message!("envido-no-flor", "there is no flor to say"),
            (Action::Accept | Action::Fold, _) => {
                message!("envido-no-call", "there is no call to answer")
            }
            (Action::Call(call), Phase::Contested(contest)) => {
                message!(
                    "envido-not-higher",
                    "{call} cannot answer {last}",
                    call,
                    last = contest.call
                )
            }
            (Action::Call(Call::Contraflor | Call::Resto), _) => {
                message!("envido-no-flors", "that only answers the other side's flor")
            }
            (Action::Call(_), _) => message!(
                "envido-too-late",
                "envido opens once, before one's first card, any flor and any accepted raise"
            ),
            (Action::Raise, Phase::Playing | Phase::Raised(_)) => match self.last_raiser {
                Some(side) if side == side_of(seat) => raised_twice(),
                _ => message!("envido-four", "nothing is higher than four"),
            },
            _ => message!("envido-answer-first", "an answer is due first"),
        })
    }

    fn why_not_said(&self, action: Action, said: Option<&Said>) -> Option<Message> {
        let compares = action == Action::Accept && matches!(self.phase, Phase::Contested(_));
        let count_of = |seat| self.known_count(seat).or(said.map(|it| it.count_of(seat)));
        let announced = self.announcement(count_of).map(|it| it.said(self.rules.seats()));
        match (compares, said) {
            (false, None) => None,
            (false, Some(_)) => {
                Some(message!("envido-no-counts", "no counts are said after a raise"))
            }
            (true, None) => announced.is_none().then(|| {
                message!(
                    "envido-counts-unknown",
                    "the hidden hands' counts are needed, as in: accept said:23,ok"
                )
            }),
            (true, Some(said)) => (announced.as_ref() != Some(said)).then(|| {
                message!(
                    "envido-counts-wrong",
                    "{said} cannot be what was said with these cards",
                    said
                )
            }),
        }
    }

    fn why_impossible(&self) -> Option<Message> {
        let is_possible = |seat| self.find_holding(seat, |_| true);
        self.players.starting_at(self.mano).find(|&seat| !is_possible(seat)).map(|seat| {
            message!("envido-no-holding", "no cards fit what seat {seat} has played and said", seat)
        })
    }
}
