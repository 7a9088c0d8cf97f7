//! Carrying out orders.

use std::time::Duration;

use folkplay_catalog::Kind;
use folkplay_core::data::Shelf;
use folkplay_core::{Error, Result, Rng, Watch, message};
use folkplay_table::messages::worker::{Next, Order, Output};
use folkplay_table::query::Inquiry;
use folkplay_table::{Effect, Event, House, Job, PlayerCache, Table, Ticket, Token};
use folkplay_table::{archive, catalog, messages};

/// Whoever holds the device.
const OWNER: Token = Token(1);
/// Room for two engines at their largest. A browser never takes memory back.
const ENGINE_MEMORY: u64 = 128 << 20;

/// What a worker's script offers, besides the files on its shelf.
pub trait Browser: Shelf {
    /// From any fixed moment.
    fn now(&self) -> Duration;

    /// From the system.
    fn random(&self) -> [u8; 32];

    /// Passes on what has been found so far.
    fn tell(&self, output: &Output);
}

/// At most one table, or in a thinker the players of one.
pub struct Parlour {
    table: Option<Table>,
    /// Of the effect in force.
    ticket: Option<Ticket>,
    players: PlayerCache,
}

impl Default for Parlour {
    fn default() -> Self {
        Self { table: None, ticket: None, players: PlayerCache::new(ENGINE_MEMORY) }
    }
}

/// Nothing can reach a busy worker, so a search is stopped by ending its worker.
struct Lap<'a>(&'a dyn Browser, Duration);

impl Watch for Lap<'_> {
    fn elapsed(&self) -> Duration {
        self.0.now().saturating_sub(self.1)
    }

    fn stopped(&self) -> bool {
        false
    }
}

fn in_ms(time: Duration) -> f64 {
    1000.0 * time.as_secs_f64()
}

impl Parlour {
    /// Takes an [`Order`] as JSON.
    pub fn hear(&mut self, order: &[u8], browser: &dyn Browser) -> Output {
        let output = messages::parse(order).and_then(|it| self.obey(it, browser));
        output.unwrap_or_else(|error| Output::Refused { error: (&error).into() })
    }

    fn obey(&mut self, order: Order, browser: &dyn Browser) -> Result<Output> {
        let (now, rng) = (browser.now(), Rng::from_bytes(browser.random()));
        let restore = |state: &str| Table::restore(state, House::private().into(), rng.clone());
        match order {
            Order::Catalog => Ok(Output::Catalog { games: catalog(&House::default()) }),
            Order::Needs { game } => {
                let kind: Kind = game.parse()?;
                Ok(Output::Names { names: (kind.info().data.needed)(&kind.spec()) })
            }
            Order::Cut { name } => cut(&name, browser),
            Order::Lay { setup } => {
                self.keep(setup.open(OWNER, House::private().into(), rng)?, now)
            }
            Order::Restore { state } => self.keep(restore(&state)?, now),
            Order::Act { action } => self.handle(Event::Act(OWNER, action), now),
            Order::Thought { choice, took_ms } => {
                let took = Duration::from_millis(took_ms as u64);
                let event = self.ticket.map(|ticket| Event::Thought { ticket, choice, took });
                self.handle(event.unwrap_or(Event::Alarm), now)
            }
            Order::Woke => {
                self.handle(self.ticket.map_or(Event::Alarm, |it| Event::Woke(it, rng)), now)
            }
            Order::Alarm => self.handle(Event::Alarm, now),
            Order::Leave => self.step(now, |table| Ok(table.attend(&[], now))),
            Order::Past { state, id, started, current } => Ok(Output::Past {
                game: archive::past_game(&restore(&state)?, OWNER, id, started, current),
            }),
            Order::Film { state } => {
                Ok(Output::Film { film: Box::new(archive::film(&restore(&state)?, OWNER)?) })
            }
            Order::Export { state, format } => {
                let (name, text) = archive::export(&restore(&state)?, OWNER, &format)?;
                Ok(Output::File { name, text })
            }
            Order::Think { parcel } => {
                let tell = |choice| browser.tell(&Output::Choice { choice: Some(choice) });
                Ok(Output::Choice {
                    choice: Job::try_from(parcel)?.choose(&self.players, &Lap(browser, now), &tell),
                })
            }
            Order::Ask { query } => {
                let tell = |answer| browser.tell(&Output::Answer { answer });
                let mut left = Some(Inquiry::new(query, rng));
                while let Some(inquiry) = left {
                    left = inquiry.step(&Lap(browser, browser.now()), None, &tell);
                }
                Ok(Output::Done)
            }
        }
    }

    fn keep(&mut self, table: Table, now: Duration) -> Result<Output> {
        (self.table, self.ticket) = (Some(table), None);
        self.step(now, |table| Ok(table.attend(&[OWNER], now).or(Some(Effect::Rest))))
    }

    fn handle(&mut self, event: Event, now: Duration) -> Result<Output> {
        self.step(now, |table| table.handle(event, now))
    }

    fn step(
        &mut self,
        now: Duration,
        change: impl FnOnce(&mut Table) -> Result<Option<Effect>>,
    ) -> Result<Output> {
        let no_table = || Error::usage(message!("join-first", "join a table first"));
        let table = self.table.as_mut().ok_or_else(no_table)?;
        let next = change(table)?.map(|effect| match effect {
            Effect::Rest => Next::Rest,
            Effect::Hurry => Next::Hurry,
            Effect::Think(job) => {
                self.ticket = Some(job.ticket());
                let is_lasting = job.outlasts_its_effect();
                Next::Think { is_lasting, parcel: Box::new((*job).into()) }
            }
            Effect::Wake(ticket, time) => {
                self.ticket = Some(ticket);
                Next::Wake { ms: in_ms(time) }
            }
        });
        let alarm_ms = table.alarm().map(|time| in_ms(time.saturating_sub(now)));
        let (state, table) = (table.save(), Box::new(table.snapshot(OWNER)));
        Ok(Output::Step { state, table, next, alarm_ms })
    }
}

fn cut(name: &str, browser: &dyn Browser) -> Result<Output> {
    let kind: Kind = name.split('/').next().unwrap_or_default().parse()?;
    let file = browser.get(&format!("data/{name}")).unwrap_or_default();
    for (name, piece) in (kind.info().data.cut)(name, &file) {
        browser.put(&format!("data/{name}"), &piece);
    }
    Ok(Output::Done)
}
