//! Running the commands that a worker's script sends.

use std::sync::Arc;
use std::time::Duration;

use folkplay_catalog::GameKind;
use folkplay_core::data::AssetStore;
use folkplay_core::{Error, Result, Rng, Watch, message};
use folkplay_table::messages::Capacity;
use folkplay_table::messages::worker::{WorkerCommand, WorkerEffect, WorkerOutput};
use folkplay_table::query::QueryJob;
use folkplay_table::{Effect, Event, Job, PlayerCache, ServerSettings, Table, Ticket, Token};
use folkplay_table::{archive, catalog, messages};

/// Whoever holds the device.
const OWNER: Token = Token(1);
/// Room for two engines at their largest. A browser never takes memory back.
const ENGINE_MEMORY: u64 = 128 << 20;
const CAPACITY: Capacity = Capacity { threads: 1, hash_mb: 64 };

/// What a worker's script offers, besides its files.
pub trait Browser: AssetStore {
    /// From any fixed moment.
    fn now(&self) -> Duration;

    /// From the system.
    fn random(&self) -> [u8; 32];

    /// Passes on what has been found so far.
    fn report(&self, output: &WorkerOutput);
}

/// One worker's state: the table, or in a search worker the cached players.
pub struct WorkerHost {
    table: Option<Table>,
    /// Of the current effect.
    ticket: Option<Ticket>,
    players: PlayerCache,
}

impl Default for WorkerHost {
    fn default() -> Self {
        Self { table: None, ticket: None, players: PlayerCache::new(ENGINE_MEMORY) }
    }
}

/// Nothing can reach a busy worker, so a search is stopped by ending its worker.
fn clock(browser: &dyn Browser, start: Duration) -> impl Watch {
    move || browser.now().saturating_sub(start)
}

fn in_ms(time: Duration) -> f64 {
    1000.0 * time.as_secs_f64()
}

impl WorkerHost {
    /// Takes a [`WorkerCommand`] as JSON.
    pub fn handle_json(&mut self, command: &[u8], browser: &dyn Browser) -> WorkerOutput {
        let output = messages::parse(command).and_then(|it| self.execute(it, browser));
        output.unwrap_or_else(|error| WorkerOutput::Refused { error: error.message().into() })
    }

    fn execute(&mut self, command: WorkerCommand, browser: &dyn Browser) -> Result<WorkerOutput> {
        let (now, rng) = (browser.now(), Rng::from_bytes(browser.random()));
        let settings = Arc::new(ServerSettings::local());
        let restore = |state: &str| Table::restore(state, Arc::clone(&settings), rng.clone());
        Ok(match command {
            WorkerCommand::Catalog => WorkerOutput::Catalog { games: catalog(&settings) },
            WorkerCommand::Assets { game } => {
                let kind: GameKind = game.parse()?;
                WorkerOutput::Names { names: (kind.info().data.needed)(&kind.spec()) }
            }
            WorkerCommand::Cut { name } => cut(&name, browser)?,
            WorkerCommand::Create { setup } => self.open(setup.open(OWNER, settings, rng)?, now)?,
            WorkerCommand::Restore { state } => self.open(restore(&state)?, now)?,
            WorkerCommand::Act { action } => self.handle(Event::Act(OWNER, action), now)?,
            WorkerCommand::JobDone { best_move, took_ms } => {
                let took = Duration::from_millis(took_ms as u64);
                let event = self.ticket.map(|ticket| Event::JobDone { ticket, best_move, took });
                self.handle(event.unwrap_or(Event::Alarm), now)?
            }
            WorkerCommand::Woke => {
                self.handle(self.ticket.map_or(Event::Alarm, |it| Event::Woke(it, rng)), now)?
            }
            WorkerCommand::Alarm => self.handle(Event::Alarm, now)?,
            WorkerCommand::Leave => self.step(now, |table| Ok(table.set_present(&[], now)))?,
            WorkerCommand::Past { state, id, started, current } => WorkerOutput::Past {
                game: archive::past_game(&restore(&state)?, OWNER, id, started, current)?,
            },
            WorkerCommand::Replay { state } => {
                WorkerOutput::Replay { replay: archive::replay(&restore(&state)?, OWNER)?.into() }
            }
            WorkerCommand::Export { state, file } => {
                let (name, text) = archive::export(&restore(&state)?, OWNER, file)?;
                WorkerOutput::File { name, text }
            }
            WorkerCommand::Think { job } => {
                let output = |best_move| WorkerOutput::BestMove { best_move };
                let report = |best_move| browser.report(&output(Some(best_move)));
                output(Job::try_from(job)?.choose(&self.players, &clock(browser, now), &report))
            }
            WorkerCommand::Ask { query } => {
                let report = |answer| browser.report(&WorkerOutput::Answer { answer });
                let mut left = Some(QueryJob::new(query, CAPACITY, rng));
                while let Some(job) = left {
                    left = job.step(&clock(browser, browser.now()), None, &report);
                }
                WorkerOutput::Done
            }
        })
    }

    fn open(&mut self, table: Table, now: Duration) -> Result<WorkerOutput> {
        (self.table, self.ticket) = (Some(table), None);
        self.step(now, |table| Ok(table.set_present(&[OWNER], now).or(Some(Effect::Idle))))
    }

    fn handle(&mut self, event: Event, now: Duration) -> Result<WorkerOutput> {
        self.step(now, |table| table.handle(event, now))
    }

    fn step(
        &mut self,
        now: Duration,
        change: impl FnOnce(&mut Table) -> Result<Option<Effect>>,
    ) -> Result<WorkerOutput> {
        let no_table = || Error::usage(message!("join-first", "join a table first"));
        let table = self.table.as_mut().ok_or_else(no_table)?;
        let next = change(table)?.map(|effect| match effect {
            Effect::Idle => WorkerEffect::Idle,
            Effect::Hurry => WorkerEffect::Hurry,
            Effect::Think(job) => {
                self.ticket = Some(job.ticket);
                let is_background = job.is_background();
                WorkerEffect::Think { is_background, job: Box::new((*job).into()) }
            }
            Effect::Wake(ticket, time) => {
                self.ticket = Some(ticket);
                WorkerEffect::Wake { ms: in_ms(time) }
            }
        });
        let alarm_ms = table.alarm().map(|time| in_ms(time.saturating_sub(now)));
        let (state, table) = (table.save(), Box::new(table.snapshot(OWNER)));
        Ok(WorkerOutput::Step { state, table, next, alarm_ms })
    }
}

fn cut(name: &str, browser: &dyn Browser) -> Result<WorkerOutput> {
    let kind: GameKind = name.split(['/', '-']).next().unwrap_or_default().parse()?;
    let file = browser.get(&format!("data/{name}")).unwrap_or_default();
    for (name, piece) in (kind.info().data.cut)(name, &file) {
        browser.put(&format!("data/{name}"), &piece);
    }
    Ok(WorkerOutput::Done)
}
