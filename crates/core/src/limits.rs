//! How long a player may think, and the clock that it is handed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The limits on one move. The first that is reached ends the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The answer must be out by then. Zero means at once.
    pub time: Option<Duration>,
    /// What is left for the whole game.
    pub clock: Option<Duration>,
    /// What is added to the clock after each move.
    pub increment: Duration,
    /// The moves that the clock must last for.
    pub moves_left: MovesLeft,
    /// Positions to visit, or simulations to run.
    pub nodes: Option<u64>,
    /// Whether iterative deepening starts no iteration after a fifth of those, so none is wasted.
    pub has_soft_nodes: bool,
    /// Plies to look ahead, for searches that have a depth.
    pub depth: Option<u32>,
    /// Bytes that the whole process may use.
    pub memory: Option<u64>,
    /// The most bytes for a transposition table, in place of the usual.
    pub hash: Option<u64>,
    /// Threads, for searches that can use several.
    pub threads: usize,
    /// How many of the best moves to report.
    pub lines: usize,
    /// Whether the value is wanted as much as the move, so that a forced move or a book move must
    /// be searched like any other.
    pub is_analysis: bool,
}

/// How many more moves one seat has to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MovesLeft {
    /// In a game of the usual length.
    pub likely: usize,
    /// In a very long one.
    pub most: usize,
}

impl Limits {
    /// The time a move when no limit is set.
    pub const DEFAULT_TIME: Duration = Duration::from_secs(1);
    /// The most threads that a search starts.
    pub const MAX_THREADS: usize = 256;

    /// A time for the move, and nothing else.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// The time to spend on this move, if a time or a clock bounds it.
    pub fn move_time(&self) -> Option<Duration> {
        self.time.into_iter().chain(self.clock.map(|left| self.share_of(left))).min()
    }

    fn share_of(&self, clock: Duration) -> Duration {
        /// What even an instant move may cost, between two programs on a busy machine.
        const MOVE_OVERHEAD: Duration = Duration::from_millis(5);
        let MovesLeft { likely, most } = self.moves_left;
        let reserve = (MOVE_OVERHEAD.saturating_sub(self.increment) * most as u32).min(clock / 2);
        let share = (clock - reserve) / likely.max(1) as u32;
        share.saturating_add(self.increment / 4 * 3).min(clock / 2)
    }

    /// The same, or the default if nothing else bounds the search either.
    pub fn time_limit(&self) -> Option<Duration> {
        let is_unbounded = self.nodes.is_none() && self.depth.is_none();
        self.move_time().or(is_unbounded.then_some(Self::DEFAULT_TIME))
    }

    /// A number of nodes, and nothing else.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// The same limits, for an analysis with so many lines.
    #[must_use]
    pub fn for_analysis(self, lines: usize) -> Self {
        Self { lines, is_analysis: true, ..self }
    }

    /// The limits when there is only one move. In a game, a few `nodes` give it a rough value.
    #[must_use]
    pub fn for_a_forced_move(self, nodes: u64) -> Self {
        if self.is_analysis {
            return self;
        }
        Self { nodes: Some(self.nodes.unwrap_or(nodes).min(nodes)), threads: 1, ..self }
    }

    /// The same limits, with [soft nodes](Self::has_soft_nodes).
    #[must_use]
    pub fn with_soft_nodes(self) -> Self {
        Self { has_soft_nodes: true, ..self }
    }

    /// Whether more is asked for than a move to play.
    pub fn wants_values(&self) -> bool {
        self.is_analysis || self.lines > 1
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: None,
            clock: None,
            increment: Duration::ZERO,
            moves_left: MovesLeft { likely: 16, most: 16 },
            nodes: None,
            has_soft_nodes: false,
            depth: None,
            // A browser may end a tab that asks for much, and never takes memory back.
            memory: cfg!(target_family = "wasm").then_some(128 << 20),
            hash: None,
            threads: 1,
            lines: 1,
            is_analysis: false,
        }
    }
}

/// A player's only link to the world while it thinks.
pub trait Watch: Sync {
    /// The time since the move was asked for.
    fn elapsed(&self) -> Duration;

    /// Whether the answer is wanted now.
    fn stopped(&self) -> bool;
}

/// A function that gives the elapsed time is a watch that is never stopped.
impl<F: Fn() -> Duration + Sync> Watch for F {
    fn elapsed(&self) -> Duration {
        self()
    }

    fn stopped(&self) -> bool {
        false
    }
}

/// The [`Watch`] of a native host. Its clones share one stop signal.
#[derive(Clone, Debug)]
pub struct Stopwatch {
    started: Instant,
    stopped: Arc<AtomicBool>,
}

impl Stopwatch {
    /// Starts counting now.
    pub fn start() -> Self {
        Self::with_stop(Arc::default())
    }

    /// The same, with a stop signal that others have too.
    pub fn with_stop(stopped: Arc<AtomicBool>) -> Self {
        Self { started: Instant::now(), stopped }
    }

    /// Asks the search to end.
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }
}

impl Watch for Stopwatch {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }
}
