//! The task that owns one table. It takes one event at a time, stores what that changed, and only
//! then tells anyone.

use std::future::{pending, ready};
use std::pin::Pin;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use folkplay_core::{Error, Result, Seat, Stopwatch};
use folkplay_table::messages::{Listing, Reply, Snapshot};
use folkplay_table::{Effect, Event, Order, Table, Token};
use tokio::sync::{broadcast, mpsc, oneshot};
use tokio::time::{Instant, sleep, sleep_until};

use crate::chance;
use crate::pool::Thinkers;
use crate::store::{Row, Sign, Store};
use crate::util::{encode, lock};

const TIME_BEFORE_RETRYING: Duration = Duration::from_secs(1);

pub enum Command {
    Arrive(Watcher),
    Depart(u64),
    Tell(Box<Event>, oneshot::Sender<Result<()>>),
}

pub struct Watcher {
    pub number: u64,
    pub token: Token,
    pub updates: broadcast::Sender<Arc<Update>>,
}

/// What the lobby and the clean-up read, without asking the task.
pub struct Status {
    pub listing: Option<Listing>,
    pub deserted_since: Option<Instant>,
}

/// The table after a change, as one visitor may see it.
pub struct Update {
    sign: Sign,
    pub table: Snapshot,
    /// Why play is held up.
    pub trouble: Option<Error>,
    /// The seat whose client has just called everyone back to the waiting room.
    pub recalled_by: Option<Seat>,
    text: OnceLock<Utf8Bytes>,
}

impl Update {
    /// The message for a page. It is written once, however many are watching.
    pub fn text(&self) -> Utf8Bytes {
        let reply = || Reply::Table {
            id: self.sign.id.clone(),
            code: self.sign.code.map(|code| code.to_string()),
            table: Box::new(self.table.clone()),
            trouble: self.trouble.as_ref().map(Into::into),
        };
        self.text.get_or_init(|| encode(&reply())).clone()
    }
}

pub struct Keeper {
    sign: Sign,
    table: Table,
    /// What the database has.
    stored: Row,
    trouble: Option<Error>,
    /// The effect being carried out. Dropping it stops it.
    work: Pin<Box<dyn Future<Output = Event> + Send>>,
    hurry: Stopwatch,
    watchers: Vec<Watcher>,
    opened: Instant,
    status: Arc<Mutex<Status>>,
    store: Store,
    thinkers: Arc<Thinkers>,
}

impl Keeper {
    pub fn new(
        sign: Sign,
        (table, stored): (Table, Row),
        store: Store,
        thinkers: Arc<Thinkers>,
        status: Arc<Mutex<Status>>,
    ) -> Self {
        let (work, hurry, opened) = (Box::pin(pending()), Stopwatch::start(), Instant::now());
        let (trouble, watchers) = (None, Vec::new());
        Self {
            sign,
            table,
            stored,
            trouble,
            work,
            hurry,
            watchers,
            opened,
            status,
            store,
            thinkers,
        }
    }

    pub async fn run(mut self, mut commands: mpsc::UnboundedReceiver<Command>) {
        loop {
            let alarm = self.table.alarm().map(|time| self.opened + time);
            tokio::select! {
                command = commands.recv() => match command {
                    Some(Command::Arrive(watcher)) => {
                        self.watchers.push(watcher);
                        self.take_attendance().await;
                    }
                    Some(Command::Depart(number)) => {
                        self.watchers.retain(|watcher| watcher.number != number);
                        self.take_attendance().await;
                    }
                    Some(Command::Tell(event, done)) => _ = done.send(self.handle(*event).await),
                    None => return self.thinkers.players.release(self.table.key()),
                },
                event = &mut self.work => {
                    self.work = Box::pin(pending());
                    if self.handle(event.clone()).await.is_err() {
                        self.work = Box::pin(ready(event));
                        sleep(TIME_BEFORE_RETRYING).await;
                    }
                }
                () = sleep_until(alarm.unwrap_or(self.opened)), if alarm.is_some() => {
                    if self.handle(Event::Alarm).await.is_err() {
                        sleep(TIME_BEFORE_RETRYING).await;
                    }
                }
            }
        }
    }

    /// While nothing can be stored, nobody's clock runs.
    fn now(&mut self) -> Duration {
        let now = self.opened.elapsed();
        self.trouble.iter().for_each(|_| self.table.excuse(now));
        now
    }

    async fn take_attendance(&mut self) {
        let present: Vec<_> = self.watchers.iter().map(|watcher| watcher.token).collect();
        let now = self.now();
        if let Some(effect) = self.table.attend(&present, now) {
            self.start(effect);
        }
        // No move has been made, and the next event stores the rest again.
        let _ = self.save().await;
        self.publish(None);
    }

    /// An event that cannot be stored has not happened.
    async fn handle(&mut self, event: Event) -> Result<()> {
        let recalled_by = match event {
            Event::Order(who, Order::Recall) => self.table.snapshot(who).viewer,
            _ => None,
        };
        let (now, before) = (self.now(), self.table.clone());
        let effect = self.table.handle(event, now)?;
        if let Err(error) = self.save().await {
            self.table = before;
            self.publish(None);
            return Err(error);
        }
        effect.into_iter().for_each(|effect| self.start(effect));
        self.publish(recalled_by.map(|number| Seat::from_index(usize::from(number) - 1)));
        Ok(())
    }

    async fn save(&mut self) -> Result<()> {
        let row = Row::of(&self.table);
        if row != self.stored {
            let saved = self.store.save(&self.sign, &row, &self.stored).await;
            self.trouble = saved.as_ref().err().cloned();
            saved?;
            self.stored = row;
        }
        Ok(())
    }

    fn start(&mut self, effect: Effect) {
        let (thinkers, hurry) = (Arc::clone(&self.thinkers), Stopwatch::start());
        let running = std::mem::replace(&mut self.hurry, hurry.clone());
        self.work = match effect {
            Effect::Hurry => return running.stop(),
            Effect::Rest => Box::pin(pending()),
            Effect::Think(job) if job.outlasts_its_effect() => {
                tokio::spawn(async move { thinkers.think(job, hurry).await });
                Box::pin(pending())
            }
            Effect::Think(job) => Box::pin(async move { thinkers.think(job, hurry).await }),
            Effect::Wake(ticket, time) => Box::pin(async move {
                sleep(time).await;
                Event::Woke(ticket, chance::fresh())
            }),
        };
    }

    fn publish(&self, recalled_by: Option<Seat>) {
        let deserted_since = self.watchers.is_empty().then(Instant::now);
        *lock(&self.status) = Status { listing: self.table.listing(&self.sign.id), deserted_since };

        let members = self.table.members();
        // One for each member, and one for all the spectators.
        let mut updates = vec![None; members.len() + 1];
        for &Watcher { token, updates: ref sender, .. } in &self.watchers {
            let place = members.iter().position(|&member| member == token).unwrap_or(members.len());
            let update = updates[place].get_or_insert_with(|| {
                let (sign, trouble) = (self.sign.clone(), self.trouble.clone());
                let table = self.table.snapshot(token);
                Arc::new(Update { sign, table, trouble, recalled_by, text: Default::default() })
            });
            // A visitor who has gone is about to say so.
            let _ = sender.send(Arc::clone(update));
        }
    }
}
