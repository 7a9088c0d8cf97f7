//! What the people at other screens must agree to: a takeback, hints, a draw, a rematch.

use folkplay_core::Seat;

use crate::messages::{Offer, ProposalState};
use crate::sitter::Role;
use crate::{Effect, Table, Token};

#[derive(Clone)]
pub(crate) struct Proposal {
    what: Offer,
    by: Token,
    agreed: Vec<Token>,
    declined_by: Option<Token>,
    /// The game as it stood: its round, its plies, and whether it was over.
    made_at: (u32, usize, bool),
}

impl Table {
    /// The seats of the pages that are not among `agreed`.
    fn seats_to_ask(&self, agreed: &[Token]) -> impl Iterator<Item = Seat> {
        self.seats_where(|it| matches!(it.role, Role::Page(token) if !agreed.contains(&token)))
    }

    /// Whether anyone sits at another page.
    pub(crate) fn has_company(&self, who: Token) -> bool {
        self.seats_to_ask(&[who]).next().is_some()
    }

    pub(crate) fn are_hints_free(&self, who: Token) -> bool {
        self.lasting.has_hints || !self.has_company(who)
    }

    fn moment(&self) -> (u32, usize, bool) {
        (self.lasting.round, self.game.plies(), self.game.turn().outcome().is_some())
    }

    /// Asking for what another has just asked for agrees to it, but each takes back their own move.
    pub(crate) fn propose(&mut self, who: Token, what: Offer) -> Option<Effect> {
        if what == Offer::Hint && self.are_hints_free(who) {
            return Some(self.grant(who, what));
        }
        if what == Offer::Undo || self.open_proposal(what).is_none() {
            let (agreed, made_at) = (Vec::new(), self.moment());
            self.proposal = Some(Proposal { what, by: who, agreed, declined_by: None, made_at });
        }
        self.agree(who, what)
    }

    fn open_proposal(&mut self, what: Offer) -> Option<&mut Proposal> {
        self.proposal.as_mut().filter(|it| it.what == what && it.declined_by.is_none())
    }

    pub(crate) fn agree(&mut self, who: Token, what: Offer) -> Option<Effect> {
        let is_member = self.members().contains(&who);
        let proposal =
            self.open_proposal(what).filter(|it| is_member && !it.agreed.contains(&who))?;
        proposal.agreed.push(who);
        self.settle_proposal()
    }

    /// A rematch goes on without those for whom a bot is standing in.
    fn awaited_by(&self, proposal: &Proposal) -> impl Iterator<Item = Seat> {
        let is_gone = |seat| self.sitter(seat).is_some_and(|sitter| sitter.has_stand_in);
        let asked = self.seats_to_ask(&proposal.agreed);
        asked.filter(move |&seat| proposal.what != Offer::Rematch || !is_gone(seat))
    }

    /// Grants the proposal, if nobody is left to ask.
    pub(crate) fn settle_proposal(&mut self) -> Option<Effect> {
        let proposal = self.proposal.as_ref().filter(|it| it.declined_by.is_none())?;
        if self.awaited_by(proposal).next().is_some() {
            return None;
        }
        let Proposal { by, what, .. } = self.proposal.take()?;
        Some(self.grant(by, what))
    }

    pub(crate) fn decline(&mut self, who: Token) -> Option<Effect> {
        self.seats_of(who).next()?;
        self.proposal.as_mut().filter(|it| it.by != who)?.declined_by.get_or_insert(who);
        None
    }

    /// Nobody asks twice for the same thing in the same position.
    pub(crate) fn has_proposed(&self, who: Token, what: Offer) -> bool {
        self.proposal.as_ref().is_some_and(|it| it.by == who && it.what == what)
    }

    /// A move answers a proposal, unless that is an open one for hints.
    pub(crate) fn lapse_proposal(&mut self) {
        let now @ (round, _, is_over) = self.moment();
        self.proposal.take_if(|it| match (it.what, it.declined_by) {
            (Offer::Hint, None) => is_over || it.made_at.0 != round,
            _ => it.made_at != now,
        });
    }

    pub(crate) fn proposal_state(&self) -> Option<ProposalState> {
        let proposal = self.proposal.as_ref()?;
        let number = |who| self.seats_of(who).next().map(Seat::number);
        Some(ProposalState {
            what: proposal.what,
            by: number(proposal.by)?,
            awaited: self.awaited_by(proposal).map(Seat::number).collect(),
            declined_by: proposal.declined_by.and_then(number),
        })
    }
}
