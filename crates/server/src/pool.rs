//! The worker pools that run all searches. A few jobs run at once, first come first served. The
//! longer the queue, the less time each search gets.

use std::num::NonZero;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use folkplay_arena::ProcessPool;
use folkplay_core::{Stopwatch, Watch, message};
use folkplay_table::messages::{Answer, Capacity};
use folkplay_table::query::{QueryJob, Workload};
use folkplay_table::{Event, Job, PlayerCache};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::log;
use crate::util::lock;

/// When jobs outnumber workers, they share this much time on each worker. So a new job has its
/// answer after about this long, however many are ahead of it.
const CYCLE: Duration = Duration::from_secs(3);
const LEAST_HASH_MB: u32 = 64;

/// Other programs and files cannot be hurried, and a board to look at cannot wait. So they queue apart.
pub struct WorkerPools {
    engines: Pool,
    programs: Pool,
    files: Pool,
    boards: Pool,
    processes: Arc<ProcessPool>,
    pub players: Arc<PlayerCache>,
    pub capacity: Capacity,
}

impl WorkerPools {
    pub fn new(engine_memory: u64) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let unhurried = |workers| Pool { cycle: None, ..Pool::new(workers) };
        let (programs, files, boards) = (unhurried(cores), unhurried(1), unhurried(cores));
        let (processes, players) = (Arc::default(), Arc::new(PlayerCache::new(engine_memory)));
        // As many analyses as cores may run at once, and together they keep within the engines' memory.
        let hash_mb = u32::try_from((engine_memory >> 20) / cores as u64).unwrap_or(u32::MAX);
        let capacity = Capacity { threads: cores, hash_mb: hash_mb.max(LEAST_HASH_MB) };
        Self { engines: Pool::new(cores), programs, files, boards, processes, players, capacity }
    }

    /// Dropping this stops the job, or takes it out of the queue. Stopping `hurry` has it answer now.
    pub async fn think(&self, mut job: Box<Job>, hurry: Stopwatch) -> Event {
        let (failure, processes) =
            (job.answered(None, Duration::ZERO), Arc::clone(&self.processes));
        let players = Arc::clone(&self.players);
        let pool = if job.external_program().is_some() { &self.programs } else { &self.engines };
        let work = move |slot: &PoolSlot| {
            slot.share().into_iter().for_each(|share| job.hurry(share));
            let Some((player, at, limits)) = job.external_program() else {
                return job.run(&players, &Hurried(slot, hurry));
            };
            let mv = processes.ask(player, at, limits, slot);
            let mv = mv.inspect_err(|fault| {
                log::failed("bot forfeited", &format!("{player}: {}", fault.cause), None)
            });
            job.answered(mv.ok(), slot.elapsed())
        };
        pool.run(work).await.unwrap_or(failure)
    }

    /// Each step goes to the back of its queue. Dropping this cancels the query.
    pub async fn run_query(&self, job: QueryJob, report: impl Fn(Answer) + Clone + Send + 'static) {
        let mut left = Some(job);
        while let Some(job) = left {
            let (pool, threads) = match job.workload() {
                Workload::Board => (&self.boards, 1),
                Workload::Search(threads) => (&self.engines, threads),
                Workload::File => (&self.files, 1),
            };
            // Each thread counts as a job, so the search gives way as soon as cores are short.
            let _helpers: Vec<_> = (1..threads).map(|_| pool.join()).collect();
            let own = report.clone();
            let step = pool.run(move |slot| job.step(slot, slot.share(), &own)).await;
            left = step.unwrap_or_else(|| {
                let error = (&message!("analysis-failed", "the analysis has failed")).into();
                report(Answer::Refused { error });
                None
            });
        }
    }
}

struct Pool {
    workers: usize,
    /// Without one, every job has its full time.
    cycle: Option<Duration>,
    permits: Arc<Semaphore>,
    /// Those waiting, and those at work.
    slots: Mutex<Vec<Arc<PoolSlot>>>,
}

/// A job's place in the pool.
struct PoolSlot {
    workers: usize,
    cycle: Option<Duration>,
    /// The most jobs that have been in the pool with it, itself included.
    peak_jobs: AtomicUsize,
    started: OnceLock<Instant>,
    is_cancelled: AtomicBool,
}

impl PoolSlot {
    /// Its time slice, if there have been more jobs than workers.
    fn share(&self) -> Option<Duration> {
        let peak_jobs = self.peak_jobs.load(Relaxed);
        let cycle = self.cycle.filter(|_| peak_jobs > self.workers)?;
        Some(cycle * self.workers as u32 / peak_jobs as u32)
    }
}

impl Watch for PoolSlot {
    fn elapsed(&self) -> Duration {
        self.started.get().map_or(Duration::ZERO, Instant::elapsed)
    }

    fn stopped(&self) -> bool {
        self.is_cancelled.load(Relaxed) || self.share().is_some_and(|share| self.elapsed() >= share)
    }
}

struct Hurried<'a>(&'a PoolSlot, Stopwatch);

impl Watch for Hurried<'_> {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn stopped(&self) -> bool {
        self.0.stopped() || self.1.stopped()
    }
}

struct Queued<'a>(&'a Pool, Arc<PoolSlot>);

impl Drop for Queued<'_> {
    fn drop(&mut self) {
        self.1.is_cancelled.store(true, Relaxed);
        lock(&self.0.slots).retain(|slot| !Arc::ptr_eq(slot, &self.1));
    }
}

impl Pool {
    fn new(workers: usize) -> Self {
        let permits = Arc::new(Semaphore::new(workers));
        Self { workers, cycle: Some(CYCLE), permits, slots: Mutex::default() }
    }

    fn join(&self) -> Queued<'_> {
        let (peak_jobs, started, is_cancelled) = Default::default();
        let Self { workers, cycle, .. } = *self;
        let slot = Arc::new(PoolSlot { workers, cycle, peak_jobs, started, is_cancelled });
        let mut slots = lock(&self.slots);
        slots.push(Arc::clone(&slot));
        slots.iter().for_each(|slot| _ = slot.peak_jobs.fetch_max(slots.len(), Relaxed));
        Queued(self, slot)
    }

    /// `None` if the work panicked.
    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&PoolSlot) -> T + Send + 'static,
    ) -> Option<T> {
        let queued = self.join();
        let (permit, slot) =
            (Arc::clone(&self.permits).acquire_owned().await, Arc::clone(&queued.1));
        let work = move || {
            let _permit = permit;
            slot.started.get_or_init(Instant::now);
            work(&slot)
        };
        spawn_blocking(work).await.inspect_err(|_| log::failed("job failed", "panic", None)).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_jobs_ahead_of_any_newcomer_fit_in_one_cycle() {
        let pool = Pool::new(2);
        let mut queue = vec![pool.join(), pool.join()];
        assert_eq!(queue[0].1.share(), None);
        queue.extend((2..100).map(|_| pool.join()));
        let shares = |queue: &[Queued<'_>]| -> Duration {
            queue.iter().map(|it| it.1.share().unwrap()).sum()
        };
        assert_eq!(shares(&queue), 2 * CYCLE);
        queue.drain(..50);
        assert_eq!(shares(&queue), CYCLE);
        drop(queue);
        assert_eq!(pool.join().1.share(), None);
    }

    #[test]
    fn other_programs_are_not_hurried() {
        let pool = WorkerPools::new(0).programs;
        let queue: Vec<_> = (0..=pool.workers).map(|_| pool.join()).collect();
        assert!(queue.iter().all(|it| it.1.share().is_none()));
    }

    #[tokio::test]
    async fn a_job_that_would_never_end_gives_way_to_a_crowd_and_stops_when_dropped() {
        let pool = Arc::new(Pool::new(1));
        let spawn = |_| {
            let pool = Arc::clone(&pool);
            tokio::spawn(async move { pool.run(|slot| while !slot.stopped() {}).await })
        };
        let mut jobs: Vec<_> = (0..200).map(spawn).collect();
        assert_eq!(jobs.remove(0).await.unwrap(), Some(()));
        jobs.iter().for_each(|job| job.abort());
        assert_eq!(pool.run(|_| 7).await, Some(7));
    }
}
