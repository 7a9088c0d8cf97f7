//! What a person may do now, and doing it.

use folkplay_core::{Error, Reason, Result};

use crate::messages::{Action, Offer, StopOffer};
use crate::play::Awaited;
use crate::{Effect, Table, Token};

/// Nobody needs to cut so short a thought shorter.
const BRIEF_MS: u32 = 1000;

pub(crate) fn not_now() -> Error {
    Error::illegal("that cannot be done now")
}

impl Table {
    pub(crate) fn act(&mut self, who: Token, action: Action) -> Result<Option<Effect>> {
        let offered = |offer: Offer| self.offers(who).contains(&offer);
        match (action, self.viewer(who)) {
            (Action::Move { plies: Some(plies), .. }, _) if plies != self.game.plies() => {
                return Ok(None);
            }
            (Action::Move { mv, .. }, Some(seat)) if !self.lasting.is_waiting => {
                self.play(seat, &mv)?;
            }
            (Action::Undo, _) if offered(Offer::Undo) => return Ok(self.propose(who, Offer::Undo)),
            (Action::Hint, _) if offered(Offer::Hint) => return Ok(self.propose(who, Offer::Hint)),
            (Action::Stop, _) if offered(Offer::Stop) => return Ok(self.propose(who, Offer::Stop)),
            (Action::Rematch, _) if offered(Offer::Rematch) => {
                return Ok(self.propose(who, Offer::Rematch));
            }
            (Action::Agree { to }, _) => return Ok(self.agree(who, to)),
            (Action::Decline, _) => return Ok(self.decline(who)),
            (Action::Resign, Some(seat)) if offered(Offer::Resign) => {
                self.game.lose(seat, Reason::Resignation)
            }
            (Action::Explain { ply }, _) if who == self.lasting.terms.host => {
                return self.decisions.open(ply, &self.game).map(|()| None);
            }
            (Action::Hurry, _) => return Ok(offered(Offer::Hurry).then_some(Effect::Hurry)),
            (Action::Pause, _) if offered(Offer::Pause) => self.lasting.is_paused = true,
            (Action::Resume, _) if offered(Offer::Resume) => self.lasting.is_paused = false,
            (Action::Reveal, None) if self.due_of(who).is_some() => self.shown = self.due_of(who),
            (Action::Sit { seat, name }, _) => self.sit_at(who, seat, &name)?,
            (Action::Leave, _) if self.is_waiting() => self.vacate(who),
            (Action::Start { bots }, _)
                if self.is_waiting() && self.seats_of(who).next().is_some() =>
            {
                self.start_with(bots)?;
            }
            (Action::Say { name, text }, _) => return self.say(who, &name, &text).map(|()| None),
            // A second tap on any of these is no fault.
            (Action::Start { .. }, _) if !self.is_waiting() => return Ok(None),
            (Action::Reveal | Action::Pause | Action::Resume | Action::Rematch, _) => {
                return Ok(None);
            }
            _ => return Err(not_now()),
        }
        Ok(Some(self.go_on()))
    }

    /// Carries out what `who` has asked for, once nobody is left to object.
    pub(crate) fn grant(&mut self, who: Token, what: Offer) -> Effect {
        match (what, self.viewer(who)) {
            (Offer::Hint, viewer) => {
                self.lasting.has_hints = true;
                if let Some(seat) = viewer.filter(|&seat| self.people_due().any(|it| it == seat)) {
                    return self.consult(Awaited::Hint(seat), seat);
                }
            }
            (Offer::Stop, viewer) => {
                let seat = viewer.or(self.seats_of(who).next());
                if let Some(seat) = seat {
                    return self.offer_stop(seat);
                }
            }
            (Offer::Undo, _) => self.ply_to_undo(who).into_iter().for_each(|ply| self.rewind(ply)),
            (Offer::Rematch, _) => self.rematch(),
            (Offer::Resign | Offer::Pause | Offer::Resume | Offer::Hurry, _) => {}
        }
        self.go_on()
    }

    pub(crate) fn offers(&self, who: Token) -> Vec<Offer> {
        if self.lasting.is_waiting || !self.members().contains(&who) {
            return Vec::new();
        }
        let (viewer, is_over) = (self.viewer(who), self.game.turn().outcome().is_some());
        let is_watched = self.people().next().is_none() && !is_over;
        let is_on_turn = viewer.is_some() && viewer == self.due_of(who);
        let is_pondering =
            matches!(self.awaited, Awaited::Thought(_)) && self.lasting.terms.think_ms > BRIEF_MS;
        let may_ask = !self.has_sockets();
        let may_get_help = may_ask && !self.is_in_study();
        let can_stop = || match self.is_online() && self.do_people_decide() {
            true => viewer.is_some() && self.game.turn().first().is_some(),
            false => {
                is_on_turn
                    && matches!(self.stop_offer(), None | Some(StopOffer::Made))
                    && self.game.outcome_of_stopping().is_some()
            }
        };
        let offers = [
            (Offer::Undo, may_get_help && self.ply_to_undo(who).is_some()),
            (Offer::Hint, may_get_help && is_on_turn),
            (Offer::Stop, may_ask && can_stop()),
            (Offer::Hurry, is_pondering && !self.is_online()),
            (Offer::Resign, viewer.is_some() && !is_over),
            (Offer::Rematch, is_over),
            (Offer::Pause, is_watched && !self.lasting.is_paused),
            (Offer::Resume, is_watched && self.lasting.is_paused),
        ];
        let applying = offers.into_iter().filter_map(|(offer, applies)| applies.then_some(offer));
        applying.filter(|&offer| !self.has_proposed(who, offer)).collect()
    }

    /// The last move of `who`, if it may be taken back.
    fn ply_to_undo(&self, who: Token) -> Option<usize> {
        let is_allowed = !self.game.has_secrets() || self.has_company(who);
        let seen = (is_allowed && self.game.ending().is_none()).then(|| self.game.seen_by(None))?;
        let ply = seen.iter().rposition(|ply| self.seats_of(who).any(|it| ply.seat == Some(it)))?;
        // With cards, only a move that nobody has answered and that showed its maker nothing new.
        let shows_nothing = || {
            let (mut before, seat) = (self.game.clone(), seen[ply].seat);
            before.rewind(ply);
            self.game.seen_by(seat).starts_with(&before.seen_by(seat))
        };
        (!self.game.has_secrets() || (ply + 1 == seen.len() && shows_nothing())).then_some(ply)
    }
}
