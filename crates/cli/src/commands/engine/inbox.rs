//! Standard input, read ahead on its own thread so that a search can be spoken to.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use folkplay_core::{ProtocolKind, Signal, Watch};

use crate::output::say;

/// The rest of a longer line is dropped, which makes it a bad line like any other.
const MAX_LINE_BYTES: u64 = 1 << 20;
/// A search listens no further once this many lines wait for it to end.
const MAX_WAITING: usize = 256;
/// How long a search may go on once the manager has asked the engine to quit.
const GRACE: Duration = Duration::from_millis(400);

pub struct Inbox {
    protocol: &'static ProtocolKind,
    lines: Receiver<String>,
    /// Lines that came during a search.
    waiting: VecDeque<String>,
}

impl Inbox {
    pub fn open(protocol: &'static ProtocolKind) -> Self {
        let (sender, lines) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            while let Ok(Some(line)) = read_line(&mut io::stdin().lock())
                && sender.send(line).is_ok()
            {}
        });
        Self { protocol, lines, waiting: VecDeque::new() }
    }

    /// Waits for a line; `None` at the end of input.
    pub fn next_line(&mut self) -> Option<String> {
        self.waiting.pop_front().or_else(|| self.lines.recv().ok())
    }

    /// The watch for a search that `line` may start.
    pub fn watch(&mut self, line: &str) -> impl Watch + use<'_> {
        let asked = Instant::now();
        let signal = (self.protocol.signal)(line.trim());
        let is_held = signal == Some(Signal::HoldClock);
        let clock = if is_held { OnceLock::new() } else { OnceLock::from(asked) };
        let yields = signal == Some(Signal::UntilNextLine);
        let listener =
            Listener { inbox: self, heard: 0, yields, is_stopped: false, is_quitting: false };
        MoveWatch { asked, clock, listener: Mutex::new(listener) }
    }
}

struct MoveWatch<'a> {
    asked: Instant,
    /// When the move's time began to run.
    clock: OnceLock<Instant>,
    listener: Mutex<Listener<'a>>,
}

impl Watch for MoveWatch<'_> {
    fn elapsed(&self) -> Duration {
        self.clock.get().map_or(Duration::ZERO, Instant::elapsed)
    }

    fn stopped(&self) -> bool {
        // No thread of a search waits for another; it will soon look again.
        self.listener.try_lock().is_ok_and(|mut listener| {
            listener.listen(&self.clock);
            listener.is_stopped || listener.is_quitting && self.asked.elapsed() > GRACE
        })
    }
}

struct Listener<'a> {
    inbox: &'a mut Inbox,
    /// How many of the waiting lines this search has heard.
    heard: usize,
    /// Whether any line ends this search.
    yields: bool,
    is_stopped: bool,
    is_quitting: bool,
}

impl Listener<'_> {
    /// Heeds the lines so far. They stay in the inbox, since one may be for a later search too.
    fn listen(&mut self, clock: &OnceLock<Instant>) {
        let Inbox { protocol, lines, waiting } = self.inbox;
        while !self.is_stopped && self.heard < MAX_WAITING {
            if self.heard == waiting.len() {
                match lines.try_recv() {
                    Ok(line) => waiting.push_back(line),
                    Err(why) => {
                        let has_ended = why == TryRecvError::Disconnected;
                        self.is_quitting |= has_ended && (protocol.quits_with_input || self.yields);
                        return;
                    }
                }
            }
            self.is_stopped = self.yields;
            match (protocol.signal)(waiting[self.heard].trim()) {
                Some(Signal::Echo(reply)) => {
                    _ = say(reply);
                    waiting.remove(self.heard);
                    continue;
                }
                Some(Signal::StartClock) => _ = clock.set(Instant::now()),
                Some(Signal::Stop) => self.is_stopped = true,
                Some(Signal::Quit) => self.is_quitting = true,
                Some(Signal::HoldClock | Signal::UntilNextLine) | None => {}
            }
            self.heard += 1;
        }
    }
}

/// The next line, whatever its bytes; `None` at the end of input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? as u64 == MAX_LINE_BYTES
        && !bytes.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok((!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into_owned()))
}
