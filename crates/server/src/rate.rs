//! Rate limits.

use std::time::Duration;

use folkplay_core::{Error, Result, message};
use tokio::time::{Instant, sleep_until};

/// A token bucket (as GCRA): `burst` at once, and then one each `period`.
pub struct RateLimiter {
    burst: u32,
    period: Duration,
    /// When the bucket will be full again.
    refilled_at: Instant,
}

impl RateLimiter {
    pub fn new(burst: u32, period_ms: u64) -> Self {
        Self { burst, period: Duration::from_millis(period_ms), refilled_at: Instant::now() }
    }

    pub fn of_messages() -> Self {
        Self::new(100, 20)
    }

    pub fn of_chat() -> Self {
        Self::new(5, 2000)
    }

    /// New tables, guesses at a code, and whatever reads many games.
    pub fn of_costly_requests() -> Self {
        Self::new(120, 1000)
    }

    /// Wrong passwords and join codes, from one address.
    pub fn of_guesses() -> Self {
        Self::new(30, 10_000)
    }

    /// Wrong passwords for one name, from anywhere.
    pub fn of_guesses_at_a_name() -> Self {
        Self::new(10, 60_000)
    }

    /// Gives back what [`take`](Self::take) took.
    pub fn refund(&mut self) {
        self.refilled_at = self.refilled_at.checked_sub(self.period).unwrap_or(self.refilled_at);
    }

    pub fn is_full(&self) -> bool {
        self.refilled_at <= Instant::now()
    }

    fn is_available(&self) -> bool {
        self.refilled_at < Instant::now() + self.period * (self.burst - 1) + Duration::from_nanos(1)
    }

    fn spend(&mut self) {
        self.refilled_at = self.refilled_at.max(Instant::now()) + self.period;
    }

    pub fn take(&mut self) -> Result<()> {
        let refuse =
            || Error::unavailable(message!("too-many", "that is too many at once; wait a moment"));
        self.is_available().then(|| self.spend()).ok_or_else(refuse)
    }

    /// A client that talks too fast loses nothing, and slows only itself.
    pub async fn wait(&mut self) {
        if !self.is_available() {
            sleep_until(self.refilled_at - self.period * (self.burst - 1)).await;
        }
        self.spend();
    }
}
