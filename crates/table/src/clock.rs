//! People's clocks. Bots have their thinking time instead.

use std::time::Duration;

use folkplay_core::{MAX_SEATS, Seat};
use serde::{Deserialize, Serialize};

use crate::messages::TimeControl;

/// Taking an increment back never brings a clock below this.
const MIN_AFTER_TAKEBACK: Duration = Duration::from_secs(1);

#[derive(Clone, Serialize, Deserialize)]
pub struct Clock {
    control: Option<TimeControl>,
    /// By seat.
    left: [Duration; MAX_SEATS],
    /// The clocks start with the first move.
    is_started: bool,
    is_paused: bool,
    /// When the last event came, by the host's time.
    #[serde(skip)]
    now: Duration,
    /// How long the game has waited for a person since the last move.
    #[serde(skip)]
    idle: Duration,
}

impl Clock {
    pub fn new(control: Option<TimeControl>) -> Self {
        let start = Duration::from_millis(control.map_or(0, |it| it.start_ms.into()));
        let (left, now, idle) = ([start; MAX_SEATS], Duration::ZERO, Duration::ZERO);
        Self { control, left, is_started: false, is_paused: false, now, idle }
    }

    /// Has it run before the first move.
    pub fn start(&mut self) {
        self.is_started = true;
    }

    /// By seat, if there is a clock.
    pub fn times(&self) -> Option<[Duration; MAX_SEATS]> {
        self.control.map(|_| self.left)
    }

    pub fn set_times(&mut self, left: [Duration; MAX_SEATS]) {
        self.left = left;
    }

    /// Sets it for a new game.
    pub fn reset(&mut self) {
        *self = Self { now: self.now, ..Self::new(self.control) };
    }

    pub fn control(&self) -> Option<TimeControl> {
        self.control
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn idle(&self) -> Duration {
        self.idle
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    /// Whether the time of those who are due runs down.
    pub fn is_running(&self) -> bool {
        self.control.is_some() && self.is_started
    }

    pub fn left(&self, seat: Seat) -> Option<Duration> {
        self.control.map(|_| self.left[seat.index()])
    }

    /// Charges the time since the last event to the seats that were `due`.
    pub fn advance(&mut self, now: Duration, due: &[Seat]) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.idle = if due.is_empty() { Duration::ZERO } else { self.idle + passed };
        if self.is_running() {
            for seat in due {
                self.left[seat.index()] = self.left[seat.index()].saturating_sub(passed);
            }
        }
    }

    /// Gives a seat that has moved its increment.
    pub fn press(&mut self, seat: Seat) {
        (self.is_started, self.idle) = (true, Duration::ZERO);
        self.left[seat.index()] = self.left[seat.index()].saturating_add(self.increment());
    }

    /// Takes back the increment of a move that is taken back. The time that it took stays spent.
    pub fn take_back(&mut self, seat: Seat) {
        let left = self.left[seat.index()];
        let least = left.min(MIN_AFTER_TAKEBACK);
        self.left[seat.index()] = left.saturating_sub(self.increment()).max(least);
        self.idle = Duration::ZERO;
    }

    fn increment(&self) -> Duration {
        Duration::from_millis(self.control.map_or(0, |it| it.increment_ms.into()))
    }
}
