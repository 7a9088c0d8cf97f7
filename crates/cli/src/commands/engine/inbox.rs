//! An engine's input, read ahead on its own thread so that a search can be spoken to.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use folkplay_arena::message_byte_in_a_line;
use folkplay_core::{ProtocolKind, Signal, Watch};

use crate::output::say;

/// The rest of a longer line is dropped, which makes it a bad line like any other.
const MAX_LINE_BYTES: usize = 1 << 20;
/// A search listens no further once the lines that wait for it to end take this much memory.
/// Yixin-Board sends a line for each stone in mid-search, and its `yxstop` must still be heard.
const MAX_WAITING_BYTES: usize = 4 << 20;
/// How long a search may go on once the manager has asked the engine to quit.
const GRACE: Duration = Duration::from_millis(400);

pub struct Inbox {
    protocol: &'static ProtocolKind,
    lines: Receiver<String>,
    /// Lines that came during a search.
    waiting: VecDeque<String>,
}

impl Inbox {
    pub fn open(protocol: &'static ProtocolKind, input: impl Read + Send + 'static) -> Self {
        let (sender, lines) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            let convert = |it| protocol.port.map_or(it, |_| message_byte_in_a_line(it));
            let bytes = BufReader::new(input).bytes().map_while(Result::ok).map(convert);
            lines_of(bytes).try_for_each(|it| sender.send(it))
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
        let (heard, heard_bytes, is_stopped, is_quitting) = (0, 0, false, false);
        let listener =
            Listener { inbox: self, heard, heard_bytes, signal, is_stopped, is_quitting };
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
    heard_bytes: usize,
    /// That of the line which started this search.
    signal: Option<Signal>,
    is_stopped: bool,
    is_quitting: bool,
}

impl Listener<'_> {
    /// Heeds the lines so far. They stay in the inbox, since one may be for a later search too.
    fn listen(&mut self, clock: &OnceLock<Instant>) {
        let Inbox { protocol, lines, waiting } = self.inbox;
        let yields = self.signal == Some(Signal::UntilNextLine);
        while !self.is_stopped && self.heard_bytes < MAX_WAITING_BYTES {
            if self.heard == waiting.len() {
                match lines.try_recv() {
                    Ok(line) => waiting.push_back(line),
                    Err(why) => {
                        let has_ended = why == TryRecvError::Disconnected;
                        self.is_quitting |= has_ended && (protocol.quits_with_input || yields);
                        return;
                    }
                }
            }
            self.is_stopped = yields;
            match (protocol.signal)(waiting[self.heard].trim()) {
                Some(Signal::Echo(reply)) => {
                    _ = say(reply);
                    waiting.remove(self.heard);
                    continue;
                }
                Some(Signal::StartClock) => _ = clock.set(Instant::now()),
                Some(Signal::Stop) => self.is_stopped = true,
                Some(Signal::StopNamed(name)) => {
                    self.is_stopped |= self.signal == Some(Signal::Named(name))
                }
                Some(Signal::Quit) => self.is_quitting = true,
                Some(Signal::HoldClock | Signal::UntilNextLine | Signal::Named(_)) | None => {}
            }
            self.heard_bytes += size_of::<String>() + waiting[self.heard].len();
            self.heard += 1;
        }
    }
}

/// The lines, whatever their bytes. One ends at LF, CR LF or CR, without waiting for what follows.
pub fn read_lines(input: impl BufRead) -> impl Iterator<Item = String> {
    lines_of(input.bytes().map_while(Result::ok))
}

fn lines_of(mut bytes: impl Iterator<Item = u8>) -> impl Iterator<Item = String> {
    let mut previous = 0;
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in &mut bytes {
            match (std::mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => return Some(line),
                _ if line.len() < MAX_LINE_BYTES => line.push(byte),
                _ => {}
            }
        }
        (!line.is_empty()).then_some(line)
    })
    .map(|line| String::from_utf8_lossy(&line).into_owned())
}

#[cfg(test)]
mod tests {
    use folkplay_catalog::GameKind;

    use super::*;

    #[test]
    fn a_line_ends_at_lf_or_cr_or_both() {
        let lines = Vec::from_iter(read_lines(&b"a\rb\r\nc\n\r\n\rd"[..]));
        assert_eq!(lines, ["a", "b", "c", "", "", "d"]);
    }

    #[test]
    fn a_stop_that_names_a_search_ends_no_other() {
        let protocol = "dots".parse::<GameKind>().unwrap().protocol("katago").unwrap();
        let (sender, lines) = mpsc::channel();
        let mut inbox = Inbox { protocol, lines, waiting: VecDeque::new() };
        sender.send(r#"{"id":"x","action":"terminate","terminateId":"1"}"#.into()).unwrap();
        assert!(inbox.watch(r#"{"id":"1"}"#).stopped());
        assert!(!inbox.watch(r#"{"id":"2"}"#).stopped());
    }

    #[test]
    fn a_stop_is_heard_behind_a_long_list() {
        let protocol = "gomoku".parse::<GameKind>().unwrap().protocol("gomocup").unwrap();
        let (sender, lines) = mpsc::channel();
        let mut inbox = Inbox { protocol, lines, waiting: VecDeque::new() };
        let watch = inbox.watch("BEGIN");
        (0..2500).for_each(|_| sender.send("7,7".into()).unwrap());
        assert!(!watch.stopped());
        sender.send("yxstop".into()).unwrap();
        assert!(watch.stopped());
    }
}
