//! The conditions of a match: margins, timeouts and limits on other programs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use folkplay_core::{Stopwatch, Watch};

use crate::ProtocolLog;

/// How strictly players are treated.
#[derive(Clone)]
pub struct Conditions {
    /// How late a move may be, or on a game clock all of a seat's moves together.
    pub margin: Duration,
    /// How long another program may take to be ready.
    pub startup: Duration,
    /// How long to wait for a program that has no time limit.
    pub hang_after: Duration,
    /// The resident bytes that another program may use, with all that it starts.
    pub memory: Option<u64>,
    /// Whether other programs are suspended between their moves.
    pub suspend: bool,
    /// Where the lines to and from them are logged.
    pub log: Option<Arc<ProtocolLog>>,
    /// Set to abandon the games under way.
    pub stop: Arc<AtomicBool>,
}

impl Conditions {
    /// The memory that the course allows.
    pub const COURSE_MEMORY: u64 = 1 << 30;

    /// Whether the match has been stopped.
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// A clock that starts now, and is stopped with the match.
    pub(crate) fn watch(&self) -> impl Watch {
        Stopwatch::with_stop(Arc::clone(&self.stop))
    }
}

/// For built-in players that are compared in bulk, where a late move is not worth a forfeit.
impl Default for Conditions {
    fn default() -> Self {
        let (patience, stop) = (Duration::from_secs(3600), Arc::default());
        Self {
            margin: patience,
            startup: patience,
            hang_after: patience,
            memory: None,
            suspend: false,
            log: None,
            stop,
        }
    }
}
