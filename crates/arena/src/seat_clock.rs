//! One seat's clock during a game, and the time margin.

use std::time::Duration;

use folkplay_core::Limits;

/// A seat's limits, with its game clock running down.
#[derive(Clone, Copy)]
pub struct SeatClock {
    limits: Limits,
    /// How far the clock has run below zero. It uses up the margin until increments repay it.
    overrun: Duration,
}

impl SeatClock {
    pub fn new(limits: Limits) -> Self {
        Self { limits, overrun: Duration::ZERO }
    }

    /// The limits of the next move.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The time that the next move has, and how much later than that it may come.
    pub fn allowed(&self, margin: Duration) -> Option<(Duration, Duration)> {
        let by_move = self.limits.time.map(|time| (time, margin));
        let by_clock = self.limits.clock.map(|left| (left, margin.saturating_sub(self.overrun)));
        by_move.into_iter().chain(by_clock).min_by_key(|&(time, margin)| time + margin)
    }

    /// Takes a move's time off the clock, and adds the increment.
    pub fn charge(&mut self, took: Duration) {
        if let Some(left) = &mut self.limits.clock {
            let (had, owed) = (*left + self.limits.increment, self.overrun + took);
            (*left, self.overrun) = (had.saturating_sub(owed), owed.saturating_sub(had));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many moves of 70 ms are in time, of a hundred, with a margin of 100 ms.
    fn moves_in_time(time: Option<u64>, clock: Option<u64>, increment: u64) -> usize {
        let ms = Duration::from_millis;
        let (time, clock, increment) = (time.map(ms), clock.map(ms), ms(increment));
        let mut clock = SeatClock::new(Limits { time, clock, increment, ..Limits::default() });
        let is_in_time = |_: &usize| {
            let (time, margin) = clock.allowed(ms(100)).unwrap();
            clock.charge(ms(70));
            ms(70) <= time + margin
        };
        (0..100).take_while(is_in_time).count()
    }

    #[test]
    fn a_clock_has_one_margin_for_the_game_and_a_move_time_one_for_each_move() {
        assert_eq!(moves_in_time(None, Some(200), 0), 4);
        assert_eq!(moves_in_time(None, Some(200), 60), 24);
        assert_eq!(moves_in_time(None, Some(0), 70), 100);
        assert_eq!(moves_in_time(Some(10), None, 0), 100);
        assert_eq!(moves_in_time(Some(10), Some(200), 0), 4);
    }
}
