//! Samples a process group's memory and threads from `/proc`, and kills it past its memory limit.

use std::collections::HashMap;
use std::io;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{Builder, JoinHandle};
use std::time::Duration;

use nix::unistd::{self, getpgid};
use procfs::process::{Process, Task, all_processes};
use rustix::process::{Pid, Signal, kill_process_group};

use super::process_group::ProcessGroup;
use super::usage::Work;

const INTERVAL: Duration = Duration::from_millis(10);
/// How the names of the threads start that a Java, .NET or JavaScript runtime has for itself.
const RUNTIME_THREADS: [&str; 12] = [
    "C1 Compiler",
    "C2 Compiler",
    "JVMCI",
    "Sweeper",
    "VM ",
    "GC Thread",
    "G1 ",
    "Service Thread",
    "Reference Handl",
    ".NET Tiered",
    ".NET BGC",
    "V8",
];

pub struct Monitor {
    samples: Arc<Mutex<Samples>>,
    /// The thread ends when the sender is dropped.
    thread: Option<(Sender<()>, JoinHandle<()>)>,
}

struct Samples {
    group: Pid,
    limit: Option<u64>,
    peak_bytes: u64,
    /// By thread id, if threads are followed.
    threads: Option<HashMap<i32, Thread>>,
}

#[derive(Default)]
struct Thread {
    /// The processor time that it has had, and what of that has been taken as [`Work`].
    nanoseconds: u64,
    taken: u64,
    is_runtime: bool,
    is_alive: bool,
}

fn lock(samples: &Mutex<Samples>) -> MutexGuard<'_, Samples> {
    samples.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Monitor {
    pub fn start(
        group: &ProcessGroup,
        limit: Option<u64>,
        follows_threads: bool,
    ) -> io::Result<Self> {
        let threads = follows_threads.then(HashMap::new);
        let samples =
            Arc::new(Mutex::new(Samples { group: group.id, limit, peak_bytes: 0, threads }));
        let ((stop, stopped), own) = (channel(), Arc::clone(&samples));
        let thread = Builder::new().spawn(move || {
            while stopped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                lock(&own).sample();
            }
        })?;
        Ok(Self { samples, thread: Some((stop, thread)) })
    }

    /// The most that its processes have had resident together.
    pub fn peak_bytes(&self) -> u64 {
        lock(&self.samples).peak_bytes
    }

    /// The limit, if it was killed for passing that.
    pub fn passed_limit(&self) -> Option<u64> {
        lock(&self.samples).passed_limit()
    }

    /// What it has done since the last call.
    pub fn take_work(&self) -> Work {
        let (mut samples, mut work) = (lock(&self.samples), Work::default());
        samples.sample();
        let take = |_: &i32, thread: &mut Thread| {
            let taken = std::mem::replace(&mut thread.taken, thread.nanoseconds);
            let time = Duration::from_nanos(thread.nanoseconds.saturating_sub(taken));
            if thread.is_runtime {
                work.runtime += time
            } else {
                work.own.push(time)
            }
            thread.is_alive
        };
        samples.threads.get_or_insert_default().retain(take);
        work
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.thread.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

impl Samples {
    fn passed_limit(&self) -> Option<u64> {
        self.limit.filter(|&limit| self.peak_bytes > limit)
    }

    /// A process or a thread may end at any moment, so what cannot be read is passed over.
    fn sample(&mut self) {
        let group = self.group;
        // A kernel thread's group is 0, which rustix's `getpgid` cannot return.
        let group_of = |it: &Process| getpgid(Some(unistd::Pid::from_raw(it.pid)));
        let is_member = |it: &Process| group_of(it).map(i32::from) == Ok(group.as_raw_pid());
        self.threads.iter_mut().flatten().for_each(|(_, thread)| thread.is_alive = false);
        let mut resident = 0;
        for process in all_processes().into_iter().flatten().flatten().filter(is_member) {
            if let Ok(status) = process.status() {
                resident += 1024 * status.vmrss.unwrap_or(0);
                self.peak_bytes =
                    self.peak_bytes.max(resident).max(1024 * status.vmhwm.unwrap_or(0));
            }
            let Some(threads) = &mut self.threads else { continue };
            for task in process.tasks().into_iter().flatten().flatten() {
                threads.entry(task.tid).or_default().update(&task);
            }
        }
        if self.passed_limit().is_some() {
            let _ = kill_process_group(group, Signal::KILL);
        }
    }
}

impl Thread {
    fn update(&mut self, task: &Task) {
        self.is_alive = true;
        let nanoseconds = task.schedstat().map_or(0, |it| it.sum_exec_runtime);
        // A thread is named only after it has started.
        if nanoseconds > self.nanoseconds {
            self.nanoseconds = nanoseconds;
            let is_runtime = |name: &str| RUNTIME_THREADS.iter().any(|it| name.starts_with(it));
            self.is_runtime = task.stat().map_or(self.is_runtime, |it| is_runtime(&it.comm));
        }
    }
}
