//! Ending a game because its players agree to: as a draw, or by a count.

use folkplay_core::{Ending, Outcome, Reason, Seat};

use crate::Game;

/// An expected result this near to a half is a draw.
const LEVEL_WITHIN: f64 = 0.05;

impl Game {
    /// What agreeing to stop would give, in an unfinished game that allows it.
    pub fn outcome_of_stopping(&self) -> Option<Outcome> {
        let draw = self.has_agreed_draws().then_some(Outcome::Drawn);
        self.turn().first().and_then(|_| self.history.outcome_of_counting().or(draw))
    }

    /// Ends the game with [that outcome](Self::outcome_of_stopping), if it has one.
    pub fn stop(&mut self) {
        if self.has_agreed_draws() {
            self.end(Ending { winner: None, reason: Reason::Agreement });
        } else if self.turn().first().is_some() {
            self.history.count();
        }
    }

    /// Stops if every seat [offers to](crate::Player::offer_to_stop), and each expects the result
    /// that stopping gives.
    pub fn stop_if_all_offer(&mut self, offer: impl Fn(Seat) -> Option<f64>) {
        let offers: Option<Vec<_>> =
            Seat::all(self.seats()).map(|seat| Some((self.side(seat), offer(seat)?))).collect();
        let Some(offers) = offers else { return };
        let Some(outcome) = self.outcome_of_stopping() else { return };
        let is_expected = |&(side, value): &(_, f64)| match outcome {
            Outcome::Won(winner) if winner == side => value > 0.5,
            Outcome::Won(_) => value < 0.5,
            Outcome::Drawn => (value - 0.5).abs() <= LEVEL_WITHIN,
        };
        if offers.iter().all(is_expected) {
            self.stop();
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::GameKind;

    #[test]
    fn offers_end_a_game_only_if_the_count_is_what_each_seat_expects() {
        let (first_leads, level) = ("1,0 1,1 0,1 4,4 2,1 4,3 1,2", "1,0");
        for (moves, offers, stops) in [
            (first_leads, [Some(0.9), Some(0.1)], true),
            (first_leads, [Some(0.9), None], false),
            (first_leads, [Some(0.9), Some(0.9)], false),
            (first_leads, [Some(0.1), Some(0.9)], false),
            (level, [Some(0.9), Some(0.1)], false),
            (level, [Some(0.5), Some(0.48)], true),
        ] {
            let mut game = "kropki:size=5".parse::<GameKind>().unwrap().start(None).unwrap();
            game.play_all(moves).unwrap();
            game.stop_if_all_offer(|seat| offers[seat.index()]);
            assert_eq!(game.is_counted(), stops, "{moves}: {offers:?}");
            assert_eq!(game.turn().outcome().is_some(), stops);
        }
    }
}
