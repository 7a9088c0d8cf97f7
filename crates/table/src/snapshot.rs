//! What a table shows.

use folkplay_catalog::View;
use folkplay_core::{Outcome, Seat, Side};

use crate::messages::{Access, Listing, Ply, Reason, RoomState, SeatState, Snapshot, Verdict};
use crate::play::Awaited;
use crate::time::countdown;
use crate::{Table, Token};

impl Table {
    /// The view that is on the screen of `who`.
    pub fn view(&self, who: Token) -> View {
        self.game.view(self.viewer(who))
    }

    /// Everything that a page needs, and no card that its seat may not see. All who are not
    /// [members](Self::members) get the same.
    pub fn snapshot(&self, who: Token) -> Snapshot {
        self.snapshot_from(who, self.viewer(who))
    }

    pub(crate) fn snapshot_from(&self, who: Token, viewer: Option<Seat>) -> Snapshot {
        let (kind, turn, view) = (self.game.kind(), self.game.turn(), self.game.view(viewer));
        let ply =
            |ply: folkplay_core::Ply<String>| Ply { seat: ply.seat.map(Seat::number), mv: ply.mv };
        let count = self.game.outcome_of_stopping().filter(|_| !self.game.has_agreed_draws());
        let is_host = who == self.lasting.terms.host && !self.is_online();
        let is_playing = turn.outcome().is_none() && !self.is_waiting();
        Snapshot {
            name: kind.preset().name.into(),
            family: kind.info().name.into(),
            title: kind.preset().title.into(),
            game: self.game.spec().to_string(),
            position: self.game.position().map(String::from),
            set_up: self.game.position().is_some()
                || (self.lasting.terms.has_given_moves && self.round() == 0),
            seats: Seat::all(self.game.seats()).map(|seat| self.seat_state(seat, who)).collect(),
            viewer: viewer.map(Seat::number),
            handover: self.due_of(who).filter(|_| viewer.is_none()).map(Seat::number),
            turn: turn.seats().iter().map(|seat| seat.number()).collect(),
            legal: if is_playing { view.legal() } else { Vec::new() },
            moves: self.game.seen_by(viewer).into_iter().map(ply).collect(),
            board: view.board(),
            result: self.result(),
            hint: self.hint.clone().filter(|(seat, _)| viewer == Some(*seat)).map(|(_, mv)| mv),
            hinting: viewer.is_some_and(|seat| self.awaited == Awaited::Hint(seat)),
            stop: self.stop_offer(),
            count: count.map(|outcome| verdict(outcome, Reason::Agreement)),
            explained: if is_host { self.decisions.public(&self.game) } else { Vec::new() },
            decision: self.decisions.opened().filter(|_| is_host),
            paused: self.lasting.is_paused,
            offers: self.offers(who),
            round: self.lasting.round,
            draws: self.draws(),
            room: self.is_online().then(|| self.room_state(who)),
            progress: self.progress(),
        }
    }

    pub(crate) fn result(&self) -> Option<Verdict> {
        let reason = match self.game.ending() {
            Some(ending) => ending.reason.into(),
            None if self.game.is_counted() => Reason::Agreement,
            None => Reason::Board,
        };
        self.game.turn().outcome().map(|outcome| verdict(outcome, reason))
    }

    fn seat_state(&self, seat: Seat, who: Token) -> SeatState {
        let sitter = self.sitter(seat);
        let thinking = matches!(self.awaited, Awaited::Thought(busy) | Awaited::TimeToMove(busy, _) if busy == seat);
        SeatState {
            name: sitter.map(|it| it.name.clone()).unwrap_or_default(),
            player: sitter.and_then(|it| it.player()).map(String::from),
            side: self.game.side(seat).number(),
            thinking,
            yours: sitter.is_some_and(|it| it.token() == Some(who)),
            presence: self.presence(seat),
            clock: self.clock(seat),
            wins: self.wins(seat),
            ready: sitter.filter(|it| it.is_socket()).map(|it| it.is_ready),
        }
    }

    fn room_state(&self, who: Token) -> RoomState {
        let members = self.members();
        RoomState {
            waiting: self.is_waiting(),
            public: self.lasting.terms.access == Access::Public,
            spectators: self.present.iter().filter(|token| !members.contains(token)).count(),
            chat: self.lasting.chat.clone(),
            proposal: self.proposal_state(),
            hints: self.are_hints_free(who),
            stand_in_ms: countdown(self.house.stand_in_after, false).ms,
        }
    }

    /// The table's line in the lobby, if it is public and its host or a member is there.
    pub fn listing(&self, id: &str) -> Option<Listing> {
        let keepers = || self.members().into_iter().chain([self.lasting.terms.host]);
        let is_attended = || keepers().any(|keeper| self.present.contains(&keeper));
        let (kind, seats) = (self.game.kind(), self.lasting.seats.iter());
        (self.lasting.terms.access == Access::Public && is_attended()).then(|| Listing {
            id: id.into(),
            family: kind.info().name.into(),
            title: kind.preset().title.into(),
            game: self.game.spec().to_string(),
            names: seats.map(|seat| Some(seat.as_ref()?.name.clone())).collect(),
            clock: self.lasting.terms.clock,
            waiting: self.is_waiting(),
        })
    }
}

pub(crate) fn verdict(outcome: Outcome, reason: Reason) -> Verdict {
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
