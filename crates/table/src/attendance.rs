//! Who is connected, who is being waited for, and for whom a bot is standing in.

use std::sync::Arc;
use std::time::Duration;

use crate::token::Token;

#[derive(Clone, Default)]
pub struct Attendance {
    /// Everyone who is looking on, seated or not.
    present: Arc<[Token]>,
    /// The seated people who are not connected, each with the time at which the wait began.
    absences: Vec<(Token, Duration)>,
    stood_in: Vec<Token>,
}

impl Attendance {
    pub fn present(&self) -> &[Token] {
        &self.present
    }

    pub fn is_present(&self, who: Token) -> bool {
        self.present.contains(&who)
    }

    /// Returns whether someone for whom a bot was standing in is back.
    pub fn set_present(&mut self, present: &[Token]) -> bool {
        self.present = present.into();
        self.stood_in.extract_if(.., |who| present.contains(who)).count() > 0
    }

    /// Waits for those of `people` who are absent, and for nobody else.
    pub fn wait_for(&mut self, people: impl Iterator<Item = Token>, now: Duration) {
        let absent = people.filter(|&who| !self.is_present(who) && !self.has_stand_in(who));
        self.absences = absent.map(|who| (who, self.absent_since(who).unwrap_or(now))).collect();
    }

    pub fn absences(&self) -> impl Iterator<Item = (Token, Duration)> {
        self.absences.iter().copied()
    }

    pub fn absent_since(&self, who: Token) -> Option<Duration> {
        self.absences().find(|&(other, _)| other == who).map(|(_, since)| since)
    }

    pub fn has_stand_in(&self, who: Token) -> bool {
        self.stood_in.contains(&who)
    }

    /// Has a bot play for this person, until they are back or the game is over.
    pub fn stand_in_for(&mut self, who: Token) {
        self.stood_in.push(who);
    }

    pub fn dismiss_stand_ins(&mut self) {
        self.stood_in.clear();
    }
}
