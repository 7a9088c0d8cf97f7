//! Asking a player for a move.

use std::time::Duration;

use folkplay_catalog::Game;
use folkplay_core::{Limits, Rng, Seat, Watch};

/// A request for one move.
pub struct TimedRequest<'a> {
    pub game: &'a Game,
    pub seat: Seat,
    pub limits: Limits,
    pub rng: Rng,
    /// Whether other programs are given a seed.
    pub is_seeded: bool,
    pub watch: &'a dyn Watch,
    /// When to stop waiting for another program.
    pub time_limit: Duration,
}

pub struct MoveReply {
    /// `None` if it resigns.
    pub mv: Option<String>,
    pub nodes: Option<u64>,
    /// The time to charge for it.
    pub took: Duration,
}
