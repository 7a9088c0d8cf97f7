//! Talking to a program that may say nothing, too much, or never read what it is sent.

use std::io;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use folkplay_text::quote;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::{ChildStderr, ChildStdin, ChildStdout};
use tokio::runtime::{Builder, Runtime};
use tokio::time::{sleep, timeout};

use super::lines::{MAX_BYTES_PER_MOVE, POLL_INTERVAL, take_lines};
use super::monitor::Monitor;
use super::process_group::ProcessGroup;
use super::usage::SharedUsage;
use crate::submission::WorkFolder;
use crate::{Cause, Conditions, Forfeit, Submission};

/// How long a program that is ending gets to finish.
const EXIT_GRACE: Duration = Duration::from_millis(250);

/// The share of a memory limit that a Java machine's heap may have, in percent. Left alone, it
/// would size its heap by the machine's memory, and fill that with garbage.
const JAVA_HEAP: u32 = 85;
/// After a move, a measured program is left alone for so long, and then watched for as long.
const PAUSE: Duration = Duration::from_millis(50);

/// What to run.
#[derive(Clone, Copy)]
pub enum Program<'a> {
    /// It is split as a shell would, but no shell interprets it.
    Command(&'a str),
    Submission(&'a Submission),
}

pub struct Process<'a> {
    /// What the log calls it.
    pub label: String,
    conditions: &'a Conditions,
    /// Whether it is frozen between its moves.
    is_suspended: bool,
    usage: Option<&'a SharedUsage>,
    moves: u64,
    pipes: Pipes,
    // These three must end in this order.
    monitor: Option<Monitor>,
    group: ProcessGroup,
    folder: Option<WorkFolder>,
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
    pub fn start(
        program: Program<'_>,
        conditions: &'a Conditions,
        usage: Option<&'a SharedUsage>,
    ) -> Result<Self, Forfeit> {
        let (mut command, folder) = match program {
            Program::Command(text) => (split(text)?, None),
            Program::Submission(submission) => {
                let (command, folder) =
                    submission.command().map_err(|why| Cause::Start.because(why))?;
                (command, Some(folder))
            }
        };
        let memory = conditions.memory.or(folder.as_ref().map(|_| Conditions::COURSE_MEMORY));
        if let Some(bytes) = memory {
            let own = std::env::var("JAVA_TOOL_OPTIONS").ok().filter(|_| folder.is_none());
            let options = format!("-XX:MaxRAM={bytes} -XX:MaxRAMPercentage={JAVA_HEAP}");
            command.env("JAVA_TOOL_OPTIONS", format!("{options} {}", own.unwrap_or_default()));
        }
        // A submission may not think on its opponent's time, unless that is what is being tested.
        let is_suspended = conditions.suspend || (folder.is_some() && usage.is_none());
        let name = quote(&command.get_program().to_string_lossy());
        let start = || -> io::Result<Self> {
            let runtime = Builder::new_current_thread().enable_all().build()?;
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            let sandbox = folder.as_ref().and_then(WorkFolder::sandbox);
            let mut group = ProcessGroup::spawn(&mut command, sandbox)?;
            let is_watched = memory.is_some() || usage.is_some();
            let monitor =
                is_watched.then(|| Monitor::start(&group, memory, usage.is_some())).transpose()?;
            let (pipes, label) =
                (runtime.block_on(async { Pipes::of(&mut group) })?, String::new());
            Ok(Self {
                label,
                conditions,
                is_suspended,
                usage,
                moves: 0,
                pipes,
                monitor,
                group,
                folder,
                runtime,
            })
        };
        start().map_err(|error| Cause::Start.because(format!("cannot run {name}: {error}")))
    }

    /// What it has done so far is no part of the move that it is about to be asked for.
    pub fn begin_move(&self) {
        self.monitor.iter().filter(|_| self.usage.is_some()).for_each(|it| _ = it.take_work());
    }

    /// Notes what a move took, unless starting was a part of it. Now and then it waits, to see
    /// whether a program that has answered thinks on.
    pub fn end_move(&mut self, had_started: bool, has_answered: bool) {
        let Some((monitor, usage)) = self.monitor.as_ref().zip(self.usage) else { return };
        if had_started {
            usage.lock().add_move(&monitor.take_work());
        }
        self.moves += 1;
        if has_answered && !self.is_suspended && (self.moves <= 3 || self.moves.is_multiple_of(64))
        {
            let work = [(); 2].map(|()| (std::thread::sleep(PAUSE), monitor.take_work()).1);
            usage.lock().add_pause(&work[1]);
        }
        let mut usage = usage.lock();
        usage.peak_bytes = usage.peak_bytes.max(monitor.peak_bytes());
        if usage.written.is_none() {
            usage.written = self.folder.as_ref().and_then(WorkFolder::first_change);
        }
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
        let Self { label, conditions, is_suspended, pipes, monitor, group, runtime, .. } = self;
        let log = |mark: char, text: &str| {
            conditions.log.iter().for_each(|log| log.write(label, mark, text))
        };
        let set_suspended =
            |group: &ProcessGroup, suspended| is_suspended.then(|| group.set_suspended(suspended));
        log('>', text);
        set_suspended(group, false);
        let left = time_limit.saturating_sub(started.elapsed());
        let heard =
            runtime.block_on(pipes.exchange(text.as_bytes(), left, conditions, &log, read_reply));
        let passed_limit = monitor.as_ref().and_then(Monitor::passed_limit);
        let heard = heard.map_err(|cause| match (cause, passed_limit) {
            (_, Some(bytes)) => {
                Cause::Memory.because(format!("it used over {} MB", bytes / 1_000_000))
            }
            (Cause::Flood, _) => cause
                .because(format!("it printed over {} KB for one move", MAX_BYTES_PER_MOVE >> 10)),
            (Cause::Hang, _) => cause.because(format!("no answer came in {time_limit:.0?}")),
            _ => {
                runtime.block_on(pipes.drain_errors(&log));
                let status = wait_briefly(group)
                    .map_or("closed its output".into(), |it| format!("ended ({it})"));
                let words = pipes.last_error_line.chars().take(300).collect::<String>();
                let colon = if words.is_empty() { "" } else { ": " };
                let is_full = monitor.is_some() && words.contains("java.lang.OutOfMemoryError");
                if is_full { Cause::Memory } else { cause }
                    .because(format!("it {status}{colon}{words}"))
            }
        });
        if let Some((usage, Err(Forfeit { cause: Cause::Memory, .. }))) =
            self.usage.map(|it| (it, &heard))
        {
            usage.lock().is_out_of_memory = true;
        }
        set_suspended(group, true);
        heard
    }

    /// Sends the protocol's quit command and closes its input. It is killed after `EXIT_GRACE`.
    pub fn quit(mut self, quit_command: &str) {
        self.conditions.log.iter().for_each(|log| log.write(&self.label, '>', quit_command));
        self.group.set_suspended(false);
        let mut input = self.pipes.input;
        let send =
            async move { timeout(POLL_INTERVAL, input.write_all(quit_command.as_bytes())).await };
        let _ = self.runtime.block_on(send);
        wait_briefly(&mut self.group);
    }
}

fn split(text: &str) -> Result<Command, Forfeit> {
    let words = shlex::split(text).unwrap_or_default();
    let why = || Cause::Start.because(format!("{} is empty or has an open quote", quote(text)));
    let mut command = Command::new(words.first().ok_or_else(why)?);
    command.args(&words[1..]);
    Ok(command)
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
            // Java and Rust say more than the cause.
            if !["at ", "... ", "note: run with", "Picked up JAVA_"]
                .iter()
                .any(|it| line.starts_with(it))
            {
                line.clone_into(&mut self.last_error_line);
            }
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
