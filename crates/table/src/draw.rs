//! Offering a draw, and an engine's answer.

use folkplay_core::{Ending, Reason, Seat};

use crate::messages::DrawOffer;
use crate::table::Awaited;
use crate::{Effect, Table};

/// An engine agrees to no draw before this, unless the game began from a set-up position.
const OPENING_PLIES: usize = 30;
/// An engine stands better when the person's expected result is below this.
const LEVEL: f64 = 0.45;

impl Table {
    /// The person on turn offers a draw.
    pub(crate) fn offer_draw(&mut self, seat: Seat) -> Effect {
        if self.people().count() == self.game.seats() {
            // They share a screen, and have agreed on it.
            self.agree_draw()
        } else if self.game.position().is_none() && self.game.plies() < OPENING_PLIES {
            self.decline_draw(DrawOffer::Early)
        } else {
            self.consult(Awaited::AnswerToDraw, seat)
        }
    }

    /// Answers by the person's expected result, if the thinking gave one.
    pub(crate) fn answer_draw(&mut self, prospects: Option<f64>) -> Effect {
        match prospects {
            Some(prospects) if prospects >= LEVEL => self.agree_draw(),
            _ => self.decline_draw(DrawOffer::Declined),
        }
    }

    /// What has become of an offer made on this turn.
    pub(crate) fn draw_offer(&self) -> Option<DrawOffer> {
        (self.awaited == Awaited::AnswerToDraw).then_some(DrawOffer::Pending).or(self.refusal)
    }

    fn agree_draw(&mut self) -> Effect {
        self.game.end(Ending { winner: None, reason: Reason::Agreement });
        self.go_on()
    }

    fn decline_draw(&mut self, refusal: DrawOffer) -> Effect {
        let effect = self.go_on();
        self.refusal = Some(refusal);
        effect
    }
}
