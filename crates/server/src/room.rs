//! The host of one table: it carries out the table's effects and publishes its snapshots.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use folkplay_core::{Result, Stopwatch};
use folkplay_table::messages::Reply;
use folkplay_table::{Effect, Event, Job, Table};
use tokio::sync::{Semaphore, watch};
use tokio::task::{self, AbortHandle};

pub struct Room {
    id: String,
    state: Mutex<State>,
    replies: watch::Sender<Reply>,
    /// One permit for each engine that may think at once, across all rooms.
    thinkers: Arc<Semaphore>,
}

struct State {
    table: Table,
    work: Work,
    last_event: Instant,
}

/// The effect being carried out. Dropping a running one stops it.
enum Work {
    /// Nobody is watching, so the table stands still until somebody is.
    Parked(Effect),
    Running {
        _task: Abort,
    },
}

struct Abort(AbortHandle);

impl Drop for Abort {
    fn drop(&mut self) {
        self.0.abort();
    }
}

struct StopOnDrop(Stopwatch);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Room {
    pub fn new(id: String, table: Table, effect: Effect, thinkers: Arc<Semaphore>) -> Self {
        let replies = watch::Sender::new(reply(&id, &table));
        let state = State { table, work: Work::Parked(effect), last_event: Instant::now() };
        Self { id, state: Mutex::new(state), replies, thinkers }
    }

    /// The snapshots from now on, starting with the present one.
    pub fn watch(self: &Arc<Self>) -> watch::Receiver<Reply> {
        let mut replies = self.replies.subscribe();
        replies.mark_changed();
        let mut state = self.lock();
        if let Work::Parked(effect) = &mut state.work {
            let effect = std::mem::replace(effect, Effect::Rest);
            state.work = self.start(effect);
        }
        replies
    }

    /// When something last happened here, unless somebody is watching.
    pub fn deserted_since(&self) -> Option<Instant> {
        self.replies.is_closed().then(|| self.lock().last_event)
    }

    pub fn handle(self: &Arc<Self>, event: Event) -> Result<()> {
        let mut state = self.lock();
        state.last_event = Instant::now();
        if let Some(effect) = state.table.handle(event)? {
            state.work = self.start(effect);
        }
        self.replies.send_replace(reply(&self.id, &state.table));
        Ok(())
    }

    fn start(self: &Arc<Self>, effect: Effect) -> Work {
        if self.replies.is_closed() {
            return Work::Parked(effect);
        }
        let room = Arc::clone(self);
        let task = tokio::spawn(async move {
            let event = match effect {
                Effect::Rest => return,
                Effect::Think(job) => room.think(job).await,
                Effect::Wake(ticket, time) => {
                    tokio::time::sleep(time).await;
                    Event::Woke(ticket)
                }
            };
            // Only what people do can be refused.
            let _ = room.handle(event);
        });
        Work::Running { _task: Abort(task.abort_handle()) }
    }

    /// Thinks off the request threads, once there is a core for it.
    async fn think(&self, job: Box<Job>) -> Event {
        let _permit = self.thinkers.acquire().await;
        let (watch, failure) = (Stopwatch::start(), job.failure());
        let _stop = StopOnDrop(watch.clone());
        task::spawn_blocking(move || job.run(&watch)).await.unwrap_or(failure)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn reply(id: &str, table: &Table) -> Reply {
    Reply::Table { id: id.into(), table: Box::new(table.snapshot()) }
}
