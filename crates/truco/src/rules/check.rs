//! Whether a written move is allowed, and why not.
//!
//! This accepts more than [`Hand::actions`] offers: a record seen from one seat names cards as
//! they come to light, and has `?-down` for those that never do.

use folkplay_cards::{Cards, not_held, refusal};
use folkplay_core::{Message, Result, Seat, message};

use super::{Action, Card, Deal, Hand, Phase, Rules};

impl Rules {
    pub(super) fn check(self, deal: &Deal) -> Result<()> {
        let mode = self.mode;
        let of_vira = match (mode.has_vira(), deal.vira) {
            (true, None) => {
                Some(message!("truco-vira-first", "a {mode} deal starts with the vira", mode))
            }
            (false, Some(_)) => {
                Some(message!("truco-no-vira", "{mode} has no vira; write - in its place", mode))
            }
            _ => None,
        };
        deal.check(self.seats(), of_vira, |card, seen| self.why_not_deal(card, seen))
    }

    fn why_not_deal(self, card: Card, seen: Cards) -> Option<Message> {
        if self.mode.deck().all(|in_deck| in_deck != card) {
            return Some(message!(
                "truco-short-deck",
                "the {mode} deck has no {card}, only Q J K A 2 3",
                mode = self.mode,
                card
            ));
        }
        card.why_not_after(seen)
    }
}

impl Hand {
    pub(super) fn check(&self, seat: Seat, action: Action) -> Result<()> {
        let why = self.why_illegal(seat, action);
        why.map_or(Ok(()), |why| Err(refusal(why, seat, &self.actions(seat))))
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
        let is_missing = match action {
            Action::Play(card) | Action::Hide(Some(card)) => self.why_not_name(seat, card),
            Action::PlayPlace(place) => self.why_not_play_place(seat, place),
            _ => None,
        };
        let is_card = !matches!(action, Action::Raise | Action::Accept | Action::Fold);
        not_now
            .or(is_missing)
            .or_else(|| is_card.then(|| self.why_not_finish_trick(seat, action))?)
    }

    fn why_not_name(&self, seat: Seat, card: Card) -> Option<Message> {
        match (self.place_of(seat, Some(card)), self.place_of(seat, None)) {
            // Any other refusal would tell a blind player which cards they hold.
            (Some(_), _) | (_, None) if self.is_blind() => {
                Some(message!("truco-blind-place", "a blind hand is played by place"))
            }
            (Some(_), _) => None,
            (None, Some(_)) => self.rules.why_not_deal(card, Cards(self.known_cards())),
            (None, None) => Some(not_held(card)),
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
