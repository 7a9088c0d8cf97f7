//! The actor that owns one table. It takes one event at a time, stores what that changed, and only
//! then tells anyone.

use std::future::{pending, ready};
use std::pin::Pin;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use folkplay_core::{Error, Result, Seat, Stopwatch};
use folkplay_table::messages::{ErrorMessage, Listing, Snapshot};
use folkplay_table::{Effect, Event, SavePoint, SocketAction, Table, Token, Unsaved};
use serde::Serialize;
use tokio::sync::{broadcast, mpsc, oneshot};
use tokio::time::{Instant, sleep, sleep_until};

use crate::pool::WorkerPools;
use crate::store::Store;
use crate::store::games::{self, GameRow, StoredAs, TableAddress};
use crate::util::lock;
use crate::{log, random};

const RETRY_DELAY: Duration = Duration::from_secs(1);

pub enum Command {
    Subscribe(Subscriber),
    Unsubscribe(u64),
    Handle(Box<Event>, oneshot::Sender<Result<()>>),
}

pub struct Subscriber {
    pub number: u64,
    pub token: Token,
    pub updates: broadcast::Sender<Arc<Update>>,
}

/// What the lobby and the clean-up read, without asking the task.
pub struct Status {
    pub listing: Option<Arc<Listing>>,
    pub empty_since: Option<Instant>,
}

/// The table after a change, as one subscriber may see it.
pub struct Update {
    address: TableAddress,
    pub table: Snapshot,
    /// Why play is held up.
    pub trouble: Option<Error>,
    /// The seat whose client has just called everyone back to the waiting room.
    pub reopened_by: Option<Seat>,
    text: OnceLock<Vec<u8>>,
}

impl Update {
    /// The message for a page. It is written once, however many are watching.
    pub fn text(&self) -> &[u8] {
        /// [`Reply::Table`](folkplay_table::messages::Reply::Table), with no copy of the snapshot.
        #[derive(Serialize)]
        #[serde(tag = "type", rename = "table")]
        struct Borrowed<'a> {
            id: &'a str,
            code: Option<String>,
            table: &'a Snapshot,
            trouble: Option<ErrorMessage>,
        }
        self.text.get_or_init(|| {
            let (id, code) = (&self.address.id, self.address.code.map(|code| code.to_string()));
            let trouble = self.trouble.as_ref().map(|it| it.message().into());
            let (reply, mut text) =
                (Borrowed { id, code, table: &self.table, trouble }, Vec::with_capacity(8 << 10));
            serde_json::to_writer(&mut text, &reply).expect("a reply has only strings for keys");
            text
        })
    }
}

pub struct RoomTask {
    pub address: TableAddress,
    table: Table,
    /// What the database has.
    saved: SavePoint,
    stored_as: StoredAs,
    trouble: Option<Error>,
    /// The effect being carried out. Dropping it stops it.
    work: Pin<Box<dyn Future<Output = Event> + Send>>,
    hurry: Stopwatch,
    subscribers: Vec<Subscriber>,
    opened: Instant,
    pub status: Arc<Mutex<Status>>,
    store: Arc<Store>,
    pools: Arc<WorkerPools>,
}

impl RoomTask {
    pub fn new(
        address: TableAddress,
        table: Table,
        (saved, stored_as): (SavePoint, StoredAs),
        store: Arc<Store>,
        pools: Arc<WorkerPools>,
    ) -> Self {
        let (work, hurry, opened) = (Box::pin(pending()), Stopwatch::start(), Instant::now());
        let status = Arc::new(Mutex::new(Status { listing: None, empty_since: Some(opened) }));
        let (trouble, subscribers) = (None, Vec::new());
        Self {
            address,
            table,
            saved,
            stored_as,
            trouble,
            work,
            hurry,
            subscribers,
            opened,
            status,
            store,
            pools,
        }
    }

    pub async fn run(mut self, mut commands: mpsc::UnboundedReceiver<Command>) {
        log::table("table opened", &self.address.id, &self.table);
        loop {
            let alarm = self.table.alarm().map(|time| self.opened + time);
            tokio::select! {
                command = commands.recv() => match command {
                    Some(Command::Subscribe(subscriber)) => {
                        self.subscribers.push(subscriber);
                        self.update_presence().await;
                    }
                    Some(Command::Unsubscribe(number)) => {
                        self.subscribers.retain(|subscriber| subscriber.number != number);
                        self.update_presence().await;
                    }
                    Some(Command::Handle(event, done)) => _ = done.send(self.handle(*event).await),
                    None => break,
                },
                event = &mut self.work => {
                    self.work = Box::pin(pending());
                    if self.handle(event.clone()).await.is_err() {
                        self.work = Box::pin(ready(event));
                        sleep(RETRY_DELAY).await;
                    }
                }
                () = sleep_until(alarm.unwrap_or(self.opened)), if alarm.is_some() => {
                    if self.handle(Event::Alarm).await.is_err() {
                        sleep(RETRY_DELAY).await;
                    }
                }
            }
        }
        self.pools.players.release(self.table.key());
        log::table("table closed", &self.address.id, &self.table);
    }

    /// While nothing can be stored, nobody's clock runs.
    fn now(&mut self) -> Duration {
        let now = self.opened.elapsed();
        self.trouble.iter().for_each(|_| self.table.skip_time(now));
        now
    }

    async fn update_presence(&mut self) {
        let present: Vec<_> = self.subscribers.iter().map(|subscriber| subscriber.token).collect();
        let now = self.now();
        if let Some(effect) = self.table.set_present(&present, now) {
            self.start(effect);
        }
        // No move has been made, and the next event stores the rest again.
        let _ = self.save().await;
        self.publish(None);
    }

    /// An event that cannot be stored has not happened.
    async fn handle(&mut self, event: Event) -> Result<()> {
        let reopened_by = match event {
            Event::Socket(who, SocketAction::Reopen) => self.table.snapshot(who).viewer,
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
        self.publish(reopened_by.map(|number| Seat::from_index(usize::from(number) - 1)));
        Ok(())
    }

    async fn save(&mut self) -> Result<()> {
        let now = self.table.save_point();
        let saved = match self.table.unsaved(&self.saved, &now) {
            Unsaved::Nothing => return Ok(()),
            Unsaved::Move(mv) => {
                let (game, table) = (self.stored_as.id, self.address.id.clone());
                let append = move |it: &_| {
                    games::check_kept(it, game, &table).and_then(|()| games::append(it, game, &mv))
                };
                self.store.write(append).await
            }
            Unsaved::Everything => self.save_everything().await,
        };
        self.trouble = saved.as_ref().err().cloned();
        saved?;
        if now.is_over() && !self.saved.is_over() {
            log::table("game over", &self.address.id, &self.table);
        }
        self.saved = now;
        Ok(())
    }

    async fn save_everything(&mut self) -> Result<()> {
        let (address, row) = (self.address.clone(), GameRow::of(&self.table));
        let game = self.stored_as.id;
        let put = move |it: &_| {
            games::check_kept(it, game, &address.id)?;
            Ok((games::put(it, &address, &row)?, row.summary))
        };
        let (stored_as, summary) = self.store.write(put).await?;
        self.stored_as = stored_as;
        self.store.notify_of(&summary);
        Ok(())
    }

    fn snapshot(&self, who: Token) -> Snapshot {
        let mut snapshot = self.table.snapshot(who);
        if self.table.is_online() || self.table.is_rated() {
            for (seat, badge) in snapshot.seats.iter_mut().zip(&self.stored_as.badges) {
                seat.badge.clone_from(badge);
            }
        }
        snapshot
    }

    fn start(&mut self, effect: Effect) {
        let (pools, hurry) = (Arc::clone(&self.pools), Stopwatch::start());
        let running = std::mem::replace(&mut self.hurry, hurry.clone());
        self.work = match effect {
            Effect::Hurry => return running.stop(),
            Effect::Idle => Box::pin(pending()),
            Effect::Think(job) if job.is_background() => {
                tokio::spawn(async move { pools.think(job, hurry).await });
                Box::pin(pending())
            }
            Effect::Think(job) => Box::pin(async move { pools.think(job, hurry).await }),
            Effect::Wake(ticket, time) => Box::pin(async move {
                sleep(time).await;
                Event::Woke(ticket, random::rng())
            }),
        };
    }

    fn publish(&self, reopened_by: Option<Seat>) {
        let empty_since = self.subscribers.is_empty().then(Instant::now);
        *lock(&self.status) =
            Status { listing: self.table.listing(&self.address.id).map(Arc::new), empty_since };

        let members = self.table.members();
        // One for each member, and one for all the spectators.
        let mut updates = vec![None; members.len() + 1];
        for &Subscriber { token, updates: ref sender, .. } in &self.subscribers {
            let place = members.iter().position(|&member| member == token).unwrap_or(members.len());
            let update = updates[place].get_or_insert_with(|| {
                let (address, trouble) = (self.address.clone(), self.trouble.clone());
                let table = self.snapshot(token);
                Arc::new(Update { address, table, trouble, reopened_by, text: Default::default() })
            });
            // This fails only for a subscriber who is about to unsubscribe.
            let _ = sender.send(Arc::clone(update));
        }
    }
}
