//! How a hand came to be where it is.

use folkplay_core::Seat;

use super::event::Event;
use super::{Action, Hand, Phase};

/// A hand or duel before it began, and what has been done since.
#[derive(Clone, Debug)]
pub struct Past {
    pub start: Hand,
    pub actions: Vec<(Seat, Action)>,
}

impl Past {
    pub fn new(start: Hand) -> Self {
        Self { start, actions: Vec::new() }
    }

    /// The hand before any action.
    pub fn begun(&self) -> Hand {
        let mut hand = self.start.clone();
        hand.begin();
        hand
    }

    /// The hand as it would stand if a seat whose cards are hidden had a flor. `None` unless that
    /// flor is then the next thing to be said.
    pub(super) fn with_hidden_flor(
        &self,
        seat: Seat,
        tell: &mut impl FnMut(Event),
    ) -> Option<(Self, Hand)> {
        let mut past = self.clone();
        let Hand { rules, players, dealt, .. } = self.start;
        (rules.has_flor && players.contains(seat) && dealt[seat.index()].len() < 3).then_some(())?;
        past.start.holders.insert(seat);
        let mut hand = past.begun();
        for &(actor, action) in &self.actions {
            let is_declaring = matches!(hand.phase, Phase::Declaring(_));
            let is_in_order = is_declaring == matches!(action, Action::Flor(_));
            (is_in_order && hand.due().contains(&actor)).then_some(())?;
            hand.act_and_tell(actor, action, tell);
        }
        (hand.phase == Phase::Declaring(seat)).then_some((past, hand))
    }
}
