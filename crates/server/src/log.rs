//! The server's log. Every line is written by a function here.
//!
//! An error's text can quote a card or a token, so only its code is logged. A table's id lets
//! people in, so only its first digits are. Nothing that a client has typed is logged.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, mpsc};

use folkplay_table::{Table, Token};
use tracing::{Dispatch, Level, Metadata, error, info, warn};
use tracing_subscriber::fmt::MakeWriter;

use crate::rate::RateLimiter;
use crate::util::lock;

/// Sends the log to standard error, from now on.
pub fn log_to_stderr() {
    let _ = tracing::dispatcher::set_global_default(to(|line| _ = io::stderr().write_all(line)));
}

/// A thread of its own calls `write`, so that a slow reader of the log holds up no game.
pub fn to(write: impl Fn(&[u8]) + Send + 'static) -> Dispatch {
    let (lines, queue) = mpsc::sync_channel::<Vec<u8>>(1024);
    std::thread::spawn(move || queue.iter().for_each(|line| write(&line)));
    let throttle = |burst, period_ms| {
        let state = Arc::new(Mutex::new((RateLimiter::new(burst, period_ms), 0)));
        Throttle { state, lines: lines.clone() }
    };
    let writer = ByLevel([throttle(500, 200), throttle(60, 1000), throttle(60, 1000)]);
    tracing_subscriber::fmt().with_target(false).with_writer(writer).into()
}

/// Tables, refusals and failures each have their own limit, so that a flood of one hides no other.
struct ByLevel([Throttle; 3]);

impl MakeWriter<'_> for ByLevel {
    type Writer = Throttle;

    fn make_writer(&self) -> Throttle {
        self.0[0].clone()
    }

    fn make_writer_for(&self, line: &Metadata) -> Throttle {
        let index = [Level::INFO, Level::WARN].iter().position(|it| it == line.level());
        self.0[index.unwrap_or(2)].clone()
    }
}

/// Drops the lines that come too fast. The next one that passes says how many were dropped.
#[derive(Clone)]
struct Throttle {
    state: Arc<Mutex<(RateLimiter, u64)>>,
    lines: mpsc::SyncSender<Vec<u8>>,
}

impl Write for Throttle {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let (rate, dropped) = &mut *lock(&self.state);
        let end = if *dropped > 0 { format!(" dropped={dropped}\n") } else { "\n".into() };
        let whole = [line.trim_ascii_end(), end.as_bytes()].concat();
        let is_sent = rate.take().is_ok() && self.lines.try_send(whole).is_ok();
        *dropped = if is_sent { 0 } else { *dropped + 1 };
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// 16 of an id's 64 bits.
fn short(id: &str) -> Option<&str> {
    id.get(..4)
}

pub fn table(event: &'static str, id: &str, table: &Table) {
    let seen = table.snapshot(Token::NOBODY);
    let (table, game, round, plies) = (short(id), seen.name, seen.round, seen.moves.len());
    let winner = seen.result.as_ref().and_then(|it| it.winner);
    let reason = seen.result.map(|it| it.reason.to_string());
    info!(table, game, round, plies, winner, reason, "{event}");
}

/// A client was refused.
pub fn refused(code: &str, table: Option<&str>) {
    warn!(code, table = table.and_then(short), "refused");
}

/// The server has failed. `detail` must not come from a client or a game.
pub fn failed(what: &'static str, detail: &str, table: Option<&str>) {
    error!(detail, table = table.and_then(short), "{what}");
}
