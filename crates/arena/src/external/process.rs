//! Talking to a program that may say nothing, too much, or never read what it is sent.

use std::io;
use std::time::{Duration, Instant};

use folkplay_text::quote;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::{ChildStderr, ChildStdin, ChildStdout};
use tokio::runtime::{Builder, Runtime};
use tokio::time::{sleep, timeout};

use super::process_group::ProcessGroup;
use crate::{Cause, Conditions, Forfeit};

/// What a program may print for one move, on both streams together.
const MAX_BYTES_PER_MOVE: usize = 1 << 20;
/// How often a wait checks whether the match has been stopped.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long a program that is ending gets to finish.
const EXIT_GRACE: Duration = Duration::from_millis(250);

pub struct Process<'a> {
    /// What the log calls it.
    pub label: String,
    conditions: &'a Conditions,
    pipes: Pipes,
    group: ProcessGroup,
    /// Waits on the three pipes from the game's own thread, so a move costs no thread switch.
    runtime: Runtime,
}

struct Pipes {
    input: ChildStdin,
    output: ChildStdout,
    errors: ChildStderr,
    /// What has been read and is not yet a whole line, or not yet looked at.
    unread_output: Vec<u8>,
    unread_errors: Vec<u8>,
    /// The last line of its standard error, which usually says why it died.
    last_error_line: String,
}

impl<'a> Process<'a> {
    /// The command is split as a shell would, but no shell interprets it.
    pub fn start(command: &str, conditions: &'a Conditions) -> Result<Self, Forfeit> {
        let words = shlex::split(command).unwrap_or_default();
        let Some((program, arguments)) = words.split_first() else {
            return Err(
                Cause::Start.because(format!("{} is empty or has an open quote", quote(command)))
            );
        };
        let start = || -> io::Result<Self> {
            let runtime = Builder::new_current_thread().enable_all().build()?;
            let mut group = ProcessGroup::spawn(program, arguments, conditions.memory)?;
            let pipes = runtime.block_on(async { Pipes::of(&mut group) })?;
            Ok(Self { label: String::new(), conditions, pipes, group, runtime })
        };
        start().map_err(|error| {
            Cause::Start.because(format!("cannot run {}: {error}", quote(program)))
        })
    }

    /// Sends `text`, and hands each line that comes back to `read_reply` until that gives something.
    /// The wait ends `time_limit` after `started`.
    pub fn exchange<T>(
        &mut self,
        text: &str,
        started: Instant,
        time_limit: Duration,
        read_reply: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Forfeit> {
        let Self { label, conditions, pipes, group, runtime } = self;
        let log = |mark: char, text: &str| {
            conditions.log.iter().for_each(|log| log.write(label, mark, text))
        };
        let set_suspended = |group: &ProcessGroup, suspended| {
            conditions.suspend.then(|| group.set_suspended(suspended))
        };
        log('>', text);
        set_suspended(group, false);
        let left = time_limit.saturating_sub(started.elapsed());
        let heard =
            runtime.block_on(pipes.exchange(text.as_bytes(), left, conditions, &log, read_reply));
        let heard = heard.map_err(|cause| match cause {
            Cause::Flood => cause
                .because(format!("it printed over {} KB for one move", MAX_BYTES_PER_MOVE >> 10)),
            Cause::Hang => cause.because(format!("no answer came in {time_limit:.0?}")),
            _ => {
                runtime.block_on(pipes.drain_errors(&log));
                let status = wait_briefly(group)
                    .map_or("closed its output".into(), |it| format!("ended ({it})"));
                let words = pipes.last_error_line.chars().take(300).collect::<String>();
                let colon = if words.is_empty() { "" } else { ": " };
                cause.because(format!("it {status}{colon}{words}"))
            }
        });
        set_suspended(group, true);
        heard
    }

    /// Sends the protocol's quit command and closes its input. It is killed after `EXIT_GRACE`.
    pub fn quit(self, quit_command: &str) {
        let Self { label, conditions, pipes: Pipes { mut input, .. }, mut group, runtime } = self;
        conditions.log.iter().for_each(|log| log.write(&label, '>', quit_command));
        group.set_suspended(false);
        let send =
            async move { timeout(POLL_INTERVAL, input.write_all(quit_command.as_bytes())).await };
        let _ = runtime.block_on(send);
        wait_briefly(&mut group);
    }
}

fn wait_briefly(group: &mut ProcessGroup) -> Option<std::process::ExitStatus> {
    let started = Instant::now();
    loop {
        match group.child.try_wait() {
            Ok(None) if started.elapsed() < EXIT_GRACE => {
                std::thread::sleep(Duration::from_millis(1))
            }
            status => return status.ok()?,
        }
    }
}

impl Pipes {
    fn of(group: &mut ProcessGroup) -> io::Result<Self> {
        let missing = || io::Error::other("a pipe is missing");
        Ok(Self {
            input: ChildStdin::from_std(group.child.stdin.take().ok_or_else(missing)?)?,
            output: ChildStdout::from_std(group.child.stdout.take().ok_or_else(missing)?)?,
            errors: ChildStderr::from_std(group.child.stderr.take().ok_or_else(missing)?)?,
            unread_output: Vec::new(),
            unread_errors: Vec::new(),
            last_error_line: String::new(),
        })
    }

    async fn exchange<T>(
        &mut self,
        mut unsent: &[u8],
        time_limit: Duration,
        conditions: &Conditions,
        log: &dyn Fn(char, &str),
        mut read_reply: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Cause> {
        let (started, mut errors_open) = (Instant::now(), true);
        let mut received = self.unread_output.len() + self.unread_errors.len();
        loop {
            self.log_errors(log);
            let heard = take_lines(&mut self.unread_output, |line| {
                log('<', line);
                read_reply(line)
            });
            if let Some(heard) = heard {
                return Ok(heard);
            }
            if received > MAX_BYTES_PER_MOVE {
                return Err(Cause::Flood);
            }
            let left =
                time_limit.checked_sub(started.elapsed()).filter(|_| !conditions.is_stopped());
            let left = left.ok_or(Cause::Hang)?;
            self.unread_output.reserve(1 << 12);
            self.unread_errors.reserve(1 << 12);
            tokio::select! {
                biased;
                // A program that has closed its input may still have something to say.
                sent = self.input.write(unsent), if !unsent.is_empty() => {
                    unsent = &unsent[sent.unwrap_or(unsent.len())..];
                }
                read = self.errors.read_buf(&mut self.unread_errors), if errors_open => {
                    let read = read.unwrap_or(0);
                    (received, errors_open) = (received + read, read > 0);
                }
                read = self.output.read_buf(&mut self.unread_output) => match read.unwrap_or(0) {
                    0 if self.unread_output.is_empty() => return Err(Cause::Crash),
                    0 => self.unread_output.push(b'\n'),
                    read => received += read,
                },
                () = sleep(left.min(POLL_INTERVAL)) => {}
            }
        }
    }

    fn log_errors(&mut self, log: &dyn Fn(char, &str)) {
        take_lines(&mut self.unread_errors, |line| {
            log('!', line);
            line.clone_into(&mut self.last_error_line);
            None::<()>
        });
    }

    async fn drain_errors(&mut self, log: &dyn Fn(char, &str)) {
        let mut rest = (&mut self.errors).take(MAX_BYTES_PER_MOVE as u64);
        let _ = timeout(EXIT_GRACE, rest.read_to_end(&mut self.unread_errors)).await;
        self.unread_errors.push(b'\n');
        self.log_errors(log);
    }
}

/// Takes whole lines off the front, until `visit` gives something for one that is not blank.
fn take_lines<T>(bytes: &mut Vec<u8>, mut visit: impl FnMut(&str) -> Option<T>) -> Option<T> {
    let mut taken = 0;
    // Gomocup lets a line end in CR alone. CR LF then leaves a blank line.
    let is_end = |byte: &u8| matches!(byte, b'\r' | b'\n');
    let mut lines = bytes.split_inclusive(is_end).take_while(|it| it.last().is_some_and(is_end));
    let found = lines.find_map(|line| {
        taken += line.len();
        let line = String::from_utf8_lossy(line);
        Some(line.trim_start_matches('\u{feff}').trim())
            .filter(|line| !line.is_empty())
            .and_then(&mut visit)
    });
    bytes.drain(..taken);
    found
}
