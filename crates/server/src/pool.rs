//! Where all thinking is done: a few jobs at once, in the order that they came, and the briefer the
//! more there are.

use std::num::NonZero;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use folkplay_arena::Regulars;
use folkplay_core::{Stopwatch, Watch, message};
use folkplay_table::messages::Answer;
use folkplay_table::query::{Effort, Inquiry};
use folkplay_table::{Event, Job, PlayerCache};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::util::lock;
use crate::warn;

/// The jobs that are in a crowded pool together share this much time on each worker. Every job ahead
/// of a newcomer has seen its crowd, so it has its answer after about this long.
const ROUND: Duration = Duration::from_secs(3);

/// Other programs and files cannot be hurried, and a board to look at cannot wait. So they queue apart.
pub struct Thinkers {
    engines: Pool,
    programs: Pool,
    files: Pool,
    boards: Pool,
    regulars: Arc<Regulars>,
    pub players: Arc<PlayerCache>,
}

impl Thinkers {
    pub fn new(engine_memory: u64) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let unhurried = |workers| Pool { round: None, ..Pool::new(workers) };
        let (programs, files, boards) = (unhurried(cores), unhurried(1), unhurried(cores));
        let (regulars, players) = (Arc::default(), Arc::new(PlayerCache::new(engine_memory)));
        Self { engines: Pool::new(cores), programs, files, boards, regulars, players }
    }

    /// Dropping this stops the job, or takes it out of the queue. Stopping `hurry` has it answer now.
    pub async fn think(&self, mut job: Box<Job>, hurry: Stopwatch) -> Event {
        let (failure, regulars) = (job.answered(None, Duration::ZERO), Arc::clone(&self.regulars));
        let players = Arc::clone(&self.players);
        let pool = if job.for_a_program().is_some() { &self.programs } else { &self.engines };
        let work = move |turn: &Turn| {
            turn.share().into_iter().for_each(|share| job.hurry(share));
            let Some((player, at, limits)) = job.for_a_program() else {
                return job.run(&players, &Hurried(turn, hurry));
            };
            let mv = regulars.ask(player, at, limits, turn);
            let mv = mv.inspect_err(|fault| warn(format_args!("{player} forfeits: {fault}")));
            job.answered(mv.ok(), turn.elapsed())
        };
        pool.run(work).await.unwrap_or(failure)
    }

    /// Each step goes to the back of its queue. Dropping this stops the inquiry.
    pub async fn inquire(&self, inquiry: Inquiry, tell: impl Fn(Answer) + Clone + Send + 'static) {
        let mut left = Some(inquiry);
        while let Some(inquiry) = left {
            let pool = match inquiry.effort() {
                Effort::Glance => &self.boards,
                Effort::Thought => &self.engines,
                Effort::Paperwork => &self.files,
            };
            let own = tell.clone();
            let step = pool.run(move |turn| inquiry.step(turn, turn.share(), &own)).await;
            left = step.unwrap_or_else(|| {
                let error = (&message!("analysis-failed", "the analysis has failed")).into();
                tell(Answer::Refused { error });
                None
            });
        }
    }
}

struct Pool {
    workers: usize,
    /// Without one, every job has its full time.
    round: Option<Duration>,
    permits: Arc<Semaphore>,
    /// Those waiting, and those at work.
    turns: Mutex<Vec<Arc<Turn>>>,
}

/// A job's place in the pool.
struct Turn {
    workers: usize,
    round: Option<Duration>,
    /// The most jobs that have been in the pool with it, itself included.
    crowd: AtomicUsize,
    started: OnceLock<Instant>,
    is_unwanted: AtomicBool,
}

impl Turn {
    /// The time that it may take, if others have had to wait.
    fn share(&self) -> Option<Duration> {
        let crowd = self.crowd.load(Relaxed);
        let round = self.round.filter(|_| crowd > self.workers)?;
        Some(round * self.workers as u32 / crowd as u32)
    }
}

impl Watch for Turn {
    fn elapsed(&self) -> Duration {
        self.started.get().map_or(Duration::ZERO, Instant::elapsed)
    }

    fn stopped(&self) -> bool {
        self.is_unwanted.load(Relaxed) || self.share().is_some_and(|share| self.elapsed() >= share)
    }
}

struct Hurried<'a>(&'a Turn, Stopwatch);

impl Watch for Hurried<'_> {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn stopped(&self) -> bool {
        self.0.stopped() || self.1.stopped()
    }
}

struct Queued<'a>(&'a Pool, Arc<Turn>);

impl Drop for Queued<'_> {
    fn drop(&mut self) {
        self.1.is_unwanted.store(true, Relaxed);
        lock(&self.0.turns).retain(|turn| !Arc::ptr_eq(turn, &self.1));
    }
}

impl Pool {
    fn new(workers: usize) -> Self {
        let permits = Arc::new(Semaphore::new(workers));
        Self { workers, round: Some(ROUND), permits, turns: Mutex::default() }
    }

    fn join(&self) -> Queued<'_> {
        let (crowd, started, is_unwanted) = Default::default();
        let Self { workers, round, .. } = *self;
        let turn = Arc::new(Turn { workers, round, crowd, started, is_unwanted });
        let mut turns = lock(&self.turns);
        turns.push(Arc::clone(&turn));
        turns.iter().for_each(|turn| _ = turn.crowd.fetch_max(turns.len(), Relaxed));
        Queued(self, turn)
    }

    /// `None` if the work panicked.
    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Turn) -> T + Send + 'static,
    ) -> Option<T> {
        let queued = self.join();
        let (permit, turn) =
            (Arc::clone(&self.permits).acquire_owned().await, Arc::clone(&queued.1));
        let work = move || {
            let _permit = permit;
            turn.started.get_or_init(Instant::now);
            work(&turn)
        };
        spawn_blocking(work).await.ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_jobs_ahead_of_any_newcomer_fit_in_one_round() {
        let pool = Pool::new(2);
        let mut queue = vec![pool.join(), pool.join()];
        assert_eq!(queue[0].1.share(), None);
        queue.extend((2..100).map(|_| pool.join()));
        let shares = |queue: &[Queued<'_>]| -> Duration {
            queue.iter().map(|it| it.1.share().unwrap()).sum()
        };
        assert_eq!(shares(&queue), 2 * ROUND);
        queue.drain(..50);
        assert_eq!(shares(&queue), ROUND);
        drop(queue);
        assert_eq!(pool.join().1.share(), None);
    }

    #[test]
    fn other_programs_are_not_hurried() {
        let pool = Thinkers::new(0).programs;
        let queue: Vec<_> = (0..=pool.workers).map(|_| pool.join()).collect();
        assert!(queue.iter().all(|it| it.1.share().is_none()));
    }

    #[tokio::test]
    async fn a_job_that_would_never_end_gives_way_to_a_crowd_and_stops_when_dropped() {
        let pool = Arc::new(Pool::new(1));
        let spawn = |_| {
            let pool = Arc::clone(&pool);
            tokio::spawn(async move { pool.run(|turn| while !turn.stopped() {}).await })
        };
        let mut jobs: Vec<_> = (0..200).map(spawn).collect();
        assert_eq!(jobs.remove(0).await.unwrap(), Some(()));
        jobs.iter().for_each(|job| job.abort());
        assert_eq!(pool.run(|_| 7).await, Some(7));
    }
}
