//! What a program has used of the machine, over all of its processes and games.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A thread that had less processor time than this did no thinking.
const NOTICEABLE: Duration = Duration::from_millis(5);
/// What happens once may be a runtime's doing.
const TIMES: u32 = 2;

/// The processor time that a program had between two moments.
#[derive(Default)]
pub struct Work {
    /// By thread, without those of a language's runtime.
    pub own: Vec<Duration>,
    /// That of a garbage collector or a JIT compiler.
    pub runtime: Duration,
}

#[derive(Debug, Default)]
pub struct Usage {
    pub peak_bytes: u64,
    pub is_out_of_memory: bool,
    /// The first file that it changed in its folder.
    pub written: Option<String>,
    moves: u32,
    time: Duration,
    /// How many moves had each number of working threads.
    threads: BTreeMap<usize, u32>,
    busy_pauses: u32,
}

#[derive(Clone, Debug, Default)]
pub struct SharedUsage(Arc<Mutex<Usage>>);

impl SharedUsage {
    pub fn lock(&self) -> MutexGuard<'_, Usage> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Usage {
    /// A thread has worked if it had a quarter of the time of the busiest one.
    pub fn add_move(&mut self, work: &Work) {
        let least = work.own.iter().max().map_or(NOTICEABLE, |&most| NOTICEABLE.max(most / 4));
        let threads = work.own.iter().filter(|&&time| time >= least).count();
        *self.threads.entry(threads.max(1)).or_default() += 1;
        self.time += work.own.iter().sum::<Duration>() + work.runtime;
        self.moves += 1;
    }

    /// Notes a time in which it had nothing to answer.
    pub fn add_pause(&mut self, work: &Work) {
        self.busy_pauses += u32::from(work.own.iter().sum::<Duration>() >= NOTICEABLE);
    }

    pub fn time_per_move(&self) -> Option<Duration> {
        self.time.checked_div(self.moves)
    }

    /// The most threads that have worked on a move, more than once.
    pub fn threads(&self) -> Option<usize> {
        let mut moves = 0;
        let is_usual = |&(_, count): &(&usize, &u32)| {
            moves += count;
            moves >= TIMES
        };
        self.threads.iter().rev().find(is_usual).map(|it| *it.0).or((self.moves > 0).then_some(1))
    }

    pub fn ponders(&self) -> bool {
        self.busy_pauses >= TIMES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn work(own: &[u64]) -> Work {
        Work {
            own: own.iter().copied().map(Duration::from_millis).collect(),
            runtime: Duration::from_secs(1),
        }
    }

    #[test]
    fn threads_that_wait_or_work_only_once_are_not_counted() {
        let threads = |moves: &[&[u64]]| {
            let mut usage = Usage::default();
            moves.iter().for_each(|own| usage.add_move(&work(own)));
            usage.threads()
        };
        assert_eq!(threads(&[]), None);
        assert_eq!(threads(&[&[90, 9, 1], &[90, 9], &[2, 2], &[2, 2]]), Some(1));
        assert_eq!(threads(&[&[30, 30, 30], &[90]]), Some(1));
        assert_eq!(threads(&[&[30, 30, 30], &[90], &[50, 20]]), Some(2));
    }

    #[test]
    fn only_its_own_threads_ponder() {
        let mut usage = Usage::default();
        [&[1][..], &[], &[40]].iter().for_each(|own| usage.add_pause(&work(own)));
        assert!(!usage.ponders());
        usage.add_pause(&work(&[3, 3]));
        assert!(usage.ponders());
    }
}
