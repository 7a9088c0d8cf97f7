//! What a table shows.

use folkplay_core::{Outcome, Seat, Side};
use folkplay_games::View;

use crate::Table;
use crate::messages::{Offer, Ply, Reason, SeatState, Snapshot, StopOffer, Verdict};
use crate::table::Awaited;

impl Table {
    /// The view that is on the screen.
    pub fn view(&self) -> View {
        self.game.view(self.viewer)
    }

    /// Everything that the page needs, and no card that the viewer may not see.
    pub fn snapshot(&self) -> Snapshot {
        let (kind, turn, view) = (self.game.kind(), self.game.turn(), self.view());
        let ply =
            |ply: folkplay_core::Ply<String>| Ply { seat: ply.seat.map(Seat::number), mv: ply.mv };
        let count = self.game.outcome_of_stopping().filter(|_| !self.game.has_agreed_draws());
        Snapshot {
            name: kind.preset().name.into(),
            family: kind.info().name.into(),
            title: kind.preset().title.into(),
            game: self.game.spec().to_string(),
            seats: Seat::all(self.game.seats()).map(|seat| self.seat_state(seat)).collect(),
            viewer: self.viewer.map(Seat::number),
            handover: self.person_due().filter(|_| self.viewer.is_none()).map(Seat::number),
            turn: turn.seats().iter().map(|seat| seat.number()).collect(),
            legal: if turn.outcome().is_some() { Vec::new() } else { view.legal() },
            moves: self.game.seen_by(self.viewer).into_iter().map(ply).collect(),
            board: view.board(),
            result: turn.outcome().map(|outcome| verdict(outcome, self.reason())),
            hint: self.hint.clone(),
            hinting: self.awaited == Awaited::Hint,
            stop: self.stop_offer(),
            count: count.map(|outcome| verdict(outcome, Reason::Agreement)),
            explained: self.decisions.public(&self.game),
            decision: self.decisions.opened(),
            paused: self.paused,
            offers: self.offers(),
        }
    }

    fn reason(&self) -> Reason {
        match self.game.ending() {
            Some(ending) => ending.reason.into(),
            None if self.game.is_counted() => Reason::Agreement,
            None => Reason::Board,
        }
    }

    fn seat_state(&self, seat: Seat) -> SeatState {
        let occupant = self.occupants[seat.index()].clone();
        let thinking = matches!(self.awaited, Awaited::Thought(busy) | Awaited::TimeToMove(busy, _) if busy == seat);
        SeatState {
            name: occupant.name,
            player: occupant.player,
            side: self.game.side(seat).number(),
            thinking,
        }
    }

    pub(crate) fn offers(&self) -> Vec<Offer> {
        let is_over = self.game.turn().outcome().is_some();
        let is_watched = self.people().next().is_none() && !is_over;
        // Taking a card back would show it for nothing.
        let can_undo = !self.game.has_secrets() && self.game.ending().is_none();
        let is_on_turn = self.viewer.is_some() && self.viewer == self.person_due();
        let can_stop = || {
            matches!(self.stop_offer(), None | Some(StopOffer::Made))
                && self.game.outcome_of_stopping().is_some()
        };
        let offers = [
            (Offer::Undo, can_undo && self.last_human_ply().is_some()),
            (Offer::Hint, is_on_turn),
            (Offer::Stop, is_on_turn && can_stop()),
            (Offer::Resign, self.viewer.is_some() && !is_over),
            (Offer::Rematch, is_over),
            (Offer::Pause, is_watched && !self.paused),
            (Offer::Resume, is_watched && self.paused),
        ];
        offers.into_iter().filter_map(|(offer, applies)| applies.then_some(offer)).collect()
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.occupants[seat.index()].player.is_none()
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.game.seats()).filter(|&seat| self.is_person(seat))
    }

    pub(crate) fn engines(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.game.seats()).filter(|&seat| !self.is_person(seat))
    }

    /// A person who is due to act: the one at the screen, if they are.
    pub(crate) fn person_due(&self) -> Option<Seat> {
        let turn = self.game.turn();
        let at_screen = self.viewer.filter(|viewer| turn.seats().contains(viewer));
        at_screen.or_else(|| turn.seats().iter().copied().find(|&seat| self.is_person(seat)))
    }

    pub(crate) fn last_human_ply(&self) -> Option<usize> {
        let plies = self.game.seen_by(None);
        plies.iter().rposition(|ply| ply.seat.is_some_and(|seat| self.is_person(seat)))
    }
}

fn verdict(outcome: Outcome, reason: Reason) -> Verdict {
    Verdict { winner: outcome.winner().map(Side::number), reason }
}

impl From<folkplay_core::Reason> for Reason {
    fn from(reason: folkplay_core::Reason) -> Self {
        use folkplay_core::Reason::*;
        match reason {
            Resignation => Self::Resignation,
            Time => Self::Time,
            Agreement => Self::Agreement,
            Forfeit => Self::Forfeit,
        }
    }
}
