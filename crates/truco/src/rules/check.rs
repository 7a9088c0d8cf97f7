//! Whether a written move is allowed, and why not.
//!
//! This accepts more than [`Hand::actions`] offers: a record seen from one seat names cards as
//! they come to light, and has `?-down` for those that never do.

use folkplay_core::{Error, Message, Result, Seat, message};

use super::hand::{Hand, Phase};
use super::moves::{Action, Deal};
use super::{Card, Rules};

impl Deal {
    pub(super) fn check(&self, rules: Rules) -> Result<()> {
        let refuse = |why: Message| Err(Error::illegal(why));
        let (mode, seats) = (rules.mode, rules.seats());
        if self.holdings.len() != seats {
            let given = self.holdings.len();
            let why =
                message!("truco-hands", "a deal needs {seats} hands, not {given}", seats, given);
            return refuse(why);
        }
        match (mode.has_vira(), self.vira) {
            (true, None) => {
                let why = message!("truco-vira-first", "a {mode} deal starts with the vira", mode);
                return refuse(why);
            }
            (false, Some(_)) => {
                let why =
                    message!("truco-no-vira", "{mode} has no vira; write - in its place", mode);
                return refuse(why);
            }
            _ => {}
        }
        let mut seen = 0;
        for card in self.vira.into_iter().chain(self.holdings.iter().flatten().flatten().copied()) {
            if let Some(why) = why_not_deal(card, rules, seen) {
                return refuse(why);
            }
            seen |= card.bit();
        }
        Ok(())
    }
}

fn why_not_deal(card: Card, rules: Rules, seen: u64) -> Option<Message> {
    if rules.mode.deck().all(|in_deck| in_deck != card) {
        return Some(message!(
            "truco-short-deck",
            "the {mode} deck has no {card}, only Q J K A 2 3",
            mode = rules.mode,
            card
        ));
    }
    (seen & card.bit() != 0).then(|| {
        message!("truco-card-twice", "{card} is already in this deal, and the deck has one", card)
    })
}

impl Hand {
    pub(super) fn check(&self, seat: Seat, action: Action) -> Result<()> {
        let Some(why) = self.why_illegal(seat, action) else { return Ok(()) };
        let allowed: Vec<_> = self.actions(seat).iter().map(Action::to_string).collect();
        Err(Error::illegal(message!(
            "truco-choose-from",
            "{why}; seat {seat} may choose from: {choices}",
            why,
            seat,
            choices = allowed.join(", ")
        )))
    }

    fn why_illegal(&self, seat: Seat, action: Action) -> Option<Message> {
        let is_playing = self.phase == Phase::Playing;
        let not_now = match action {
            Action::Raise => self.why_not_raise(seat),
            Action::Accept | Action::Fold => {
                is_playing.then_some(message!("truco-no-raise", "there is no raise to answer"))
            }
            _ if !is_playing => {
                Some(message!("truco-answer-first", "an answer is due before any card"))
            }
            Action::Hide(_) if self.is_blind() => {
                Some(message!("truco-blind-up", "a blind hand is played face up"))
            }
            Action::Hide(_) => self.why_not_hide(seat),
            Action::Play(_) | Action::PlayPlace(_) => None,
        };
        let not_held = match action {
            Action::Play(card) | Action::Hide(Some(card)) => self.why_not_name(seat, card),
            Action::PlayPlace(place) => self.why_not_play_place(seat, place),
            _ => None,
        };
        let is_card = !matches!(action, Action::Raise | Action::Accept | Action::Fold);
        not_now.or(not_held).or_else(|| is_card.then(|| self.why_not_finish_trick(seat, action))?)
    }

    fn why_not_name(&self, seat: Seat, card: Card) -> Option<Message> {
        match (self.place_of(seat, Some(card)), self.place_of(seat, None)) {
            // Any other refusal would tell a blind player which cards they hold.
            (Some(_), _) | (_, None) if self.is_blind() => {
                Some(message!("truco-blind-place", "a blind hand is played by place"))
            }
            (Some(_), _) => None,
            (None, Some(_)) => why_not_deal(card, self.rules, self.known_cards()),
            (None, None) => Some(message!("truco-not-held", "{card} is not in the hand", card)),
        }
    }

    fn why_not_play_place(&self, seat: Seat, place: u8) -> Option<Message> {
        match self.unplayed(seat).find(|&(unplayed, _)| unplayed == place) {
            None => {
                Some(message!("truco-played", "card{place} has been played", place = place + 1))
            }
            Some((_, Some(card))) if !self.is_blind() => {
                Some(message!("truco-seen", "that card is seen to be {card}", card))
            }
            Some(_) => None,
        }
    }

    /// A trick cannot be finished while a card that lies face up in it is unknown.
    fn why_not_finish_trick(&self, seat: Seat, action: Action) -> Option<Message> {
        let is_unknown = match action {
            Action::PlayPlace(place) => self.holdings[seat.index()][usize::from(place)].is_none(),
            _ => false,
        };
        let lies_unknown =
            self.trick().iter().any(|&play| !play.down && self.card_of(play).is_none());
        let finishes_trick = self.trick().len() + 1 == self.rules.seats();
        (finishes_trick && (is_unknown || lies_unknown)).then(|| {
            message!(
                "truco-unjudged",
                "the trick cannot be judged unless the deal names its face-up cards"
            )
        })
    }
}
