//! What the people at other screens must agree to: a takeback, hints, a draw, a rematch.

use folkplay_core::Seat;
use serde::{Deserialize, Serialize};

use crate::messages::{Offer, ProposalState};
use crate::seating::Seating;
use crate::token::Token;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Negotiation {
    /// Whether all have agreed to hints.
    has_hints: bool,
    #[serde(skip)]
    proposal: Option<Proposal>,
}

#[derive(Clone)]
struct Proposal {
    what: Offer,
    by: Token,
    agreed: Vec<Token>,
    declined_by: Option<Token>,
}

/// What someone asked for, now that nobody is left to object.
pub struct Granted(pub Token, pub Offer);

impl Negotiation {
    pub fn are_hints_free(&self, who: Token, seating: &Seating) -> bool {
        self.has_hints || !seating.has_company(who)
    }

    /// Asking for what another has just asked for agrees to it, but each takes back their own move.
    pub fn propose(&mut self, who: Token, what: Offer, seating: &Seating) -> Option<Granted> {
        if what == Offer::Hint && self.are_hints_free(who, seating) {
            return Some(Granted(who, what));
        }
        if what == Offer::Undo || self.open_proposal(what).is_none() {
            self.proposal = Some(Proposal { what, by: who, agreed: Vec::new(), declined_by: None });
        }
        self.agree(who, what, seating)
    }

    fn open_proposal(&mut self, what: Offer) -> Option<&mut Proposal> {
        self.proposal.as_mut().filter(|it| it.what == what && it.declined_by.is_none())
    }

    pub fn agree(&mut self, who: Token, what: Offer, seating: &Seating) -> Option<Granted> {
        let is_member = seating.members().contains(&who);
        let open = self.open_proposal(what).filter(|it| is_member && !it.agreed.contains(&who))?;
        open.agreed.push(who);
        let settled = self.proposal.take_if(|it| seating.pages_but(&it.agreed).next().is_none())?;
        self.has_hints |= what == Offer::Hint;
        Some(Granted(settled.by, what))
    }

    pub fn decline(&mut self, who: Token, seating: &Seating) {
        let is_seated = seating.seats_of(who).next().is_some();
        if let Some(proposal) = self.proposal.as_mut().filter(|it| is_seated && it.by != who) {
            proposal.declined_by.get_or_insert(who);
        }
    }

    /// Nobody asks twice for the same thing in one position, but for a rematch that was declined.
    pub fn may_propose(&self, who: Token, what: Offer) -> bool {
        let is_same = |it: &&Proposal| it.by == who && it.what == what;
        let last = self.proposal.as_ref().filter(is_same);
        last.is_none_or(|it| what == Offer::Rematch && it.declined_by.is_some())
    }

    /// A move answers a proposal. But one for hints stays open, and an offer to stop stands until
    /// someone who has not agreed to it moves. `mover` is `None` for a bot or a deal.
    pub fn note_move(&mut self, mover: Option<Token>) {
        self.proposal.take_if(|it| match (it.what, it.declined_by) {
            (Offer::Hint, None) => false,
            (Offer::Stop, None) => mover.is_some_and(|mover| !it.agreed.contains(&mover)),
            _ => true,
        });
    }

    /// Drops what was proposed for a game that is now over, or off the table.
    pub fn keep_only(&mut self, what: Option<Offer>) {
        self.proposal.take_if(|it| Some(it.what) != what);
    }

    /// A newcomer has not agreed to hints.
    pub fn note_newcomer(&mut self) {
        self.has_hints = false;
    }

    pub fn state(&self, seating: &Seating) -> Option<ProposalState> {
        let proposal = self.proposal.as_ref()?;
        let number = |who| seating.seats_of(who).next().map(Seat::number);
        Some(ProposalState {
            what: proposal.what,
            by: number(proposal.by)?,
            awaited: seating.pages_but(&proposal.agreed).map(Seat::number).collect(),
            declined_by: proposal.declined_by.and_then(number),
        })
    }
}
