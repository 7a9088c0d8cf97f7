//! A program together with whatever it starts, so that all of it can be suspended or killed.

use std::io;
use std::process::{Child, Command};

use super::sandbox::Sandbox;

/// Dropping it kills every process in it.
pub struct ProcessGroup {
    pub child: Child,
    #[cfg(unix)]
    pub(super) id: rustix::process::Pid,
    /// The watchdog, and any process that only holds the id.
    #[cfg(unix)]
    helpers: Vec<Child>,
}

/// Lifts the usual limit of 1,024 or 256 open files as far as it goes, and says where it stands.
pub fn allow_more_files() -> u64 {
    const ENOUGH: u64 = 1 << 16;
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let (current, wanted) = (current.unwrap_or(ENOUGH), maximum.unwrap_or(ENOUGH).min(ENOUGH));
        let raise = || setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum });
        if current < wanted && raise().is_ok() { wanted } else { current }
    }
    #[cfg(not(unix))]
    ENOUGH
}

#[cfg(unix)]
mod unix {
    use std::io::Write;
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process_group};

    use super::*;

    /// A shell script. It reads the group's id, then waits for its input to close. That happens
    /// when Folkplay ends, however it ends, so not even `kill -9` leaves a program behind.
    const WATCHDOG: &str = r#"read group || exit; read _; kill -s KILL -- "-$group""#;

    /// Starts a script that leads a group of its own.
    fn helper(script: &str) -> io::Result<Child> {
        let mut command = Command::new("/bin/sh");
        command
            .args(["-c", script])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command.process_group(0).spawn()
    }

    fn end(processes: &mut [Child]) {
        processes.iter_mut().for_each(|process| _ = (process.kill(), process.wait()));
    }

    impl ProcessGroup {
        pub fn spawn(command: &mut Command, sandbox: Option<&Sandbox>) -> io::Result<Self> {
            // A program needs about eight file descriptors, and must not forfeit if we run out.
            allow_more_files();
            let mut helpers = vec![helper(WATCHDOG)?];
            let spawned = match sandbox {
                None => command.process_group(0).spawn().map(|it| (Pid::from_child(&it), it)),
                // What may make a group may also leave one, so it joins one that is made for it.
                Some(sandbox) => helper(":").and_then(|leader| {
                    let id = Pid::from_child(&leader);
                    helpers.push(leader);
                    Ok((id, sandbox.spawn(command, id.as_raw_pid())?))
                }),
            };
            let (id, child) = spawned.inspect_err(|_| end(&mut helpers))?;
            let group = Self { child, id, helpers };
            if let Some(mut input) = group.helpers[0].stdin.as_ref() {
                writeln!(input, "{}", id.as_raw_pid())?;
            }
            Ok(group)
        }

        pub fn set_suspended(&self, suspended: bool) {
            self.signal(if suspended { Signal::STOP } else { Signal::CONT });
        }

        fn signal(&self, signal: Signal) {
            // It fails only if nothing is left of the group.
            let _ = kill_process_group(self.id, signal);
        }
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            self.signal(Signal::KILL);
            end(&mut self.helpers);
            end(std::slice::from_mut(&mut self.child));
        }
    }
}

/// Elsewhere only the program itself is killed, and it is not suspended.
#[cfg(not(unix))]
mod other {
    use super::*;

    impl ProcessGroup {
        pub fn spawn(command: &mut Command, _sandbox: Option<&Sandbox>) -> io::Result<Self> {
            Ok(Self { child: command.spawn()? })
        }

        pub fn set_suspended(&self, _frozen: bool) {}
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            let _ = (self.child.kill(), self.child.wait());
        }
    }
}
