//! A program together with whatever it starts, so that all of it can be suspended or killed.

use std::io;
use std::process::{Child, Command, Stdio};

/// Dropping it kills every process in it.
pub struct ProcessGroup {
    pub child: Child,
    #[cfg(unix)]
    watchdog: Child,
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

fn piped(command: &mut Command) -> &mut Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped())
}

#[cfg(unix)]
mod unix {
    use std::io::Write;
    use std::os::unix::process::CommandExt;

    use rustix::process::{Pid, Signal, kill_process_group};

    use super::*;

    /// A shell script. It reads the group's id, then waits for its input to close. That happens
    /// when Folkplay ends, however it ends, so not even `kill -9` leaves a program behind.
    const WATCHDOG: &str = r#"read group || exit; read _; kill -s KILL -- "-$group""#;
    /// The data limit leaves alone the address space that a Java machine only reserves.
    const WITH_MEMORY_LIMIT: &str = r#"ulimit -d "$0" && exec "$@""#;

    impl ProcessGroup {
        pub fn spawn(program: &str, arguments: &[String], memory: Option<u64>) -> io::Result<Self> {
            // A program needs about eight file descriptors, and must not forfeit if we run out.
            allow_more_files();
            let mut command = Command::new(if memory.is_some() { "/bin/sh" } else { program });
            if let Some(bytes) = memory {
                command.args(["-c", WITH_MEMORY_LIMIT, &(bytes / 1024).to_string(), program]);
            }
            let mut watchdog = Command::new("/bin/sh");
            watchdog
                .args(["-c", WATCHDOG])
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            let mut watchdog = watchdog.process_group(0).spawn()?;
            let spawned = piped(command.args(arguments)).process_group(0).spawn();
            let child = spawned.inspect_err(|_| _ = watchdog.wait())?;
            let group = Self { child, watchdog };
            if let Some(mut input) = group.watchdog.stdin.as_ref() {
                writeln!(input, "{}", group.child.id())?;
            }
            Ok(group)
        }

        pub fn set_suspended(&self, suspended: bool) {
            self.signal(if suspended { Signal::STOP } else { Signal::CONT });
        }

        fn signal(&self, signal: Signal) {
            // It fails only if nothing is left of the group.
            let _ = kill_process_group(Pid::from_child(&self.child), signal);
        }
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            self.signal(Signal::KILL);
            for process in [&mut self.watchdog, &mut self.child] {
                let _ = (process.kill(), process.wait());
            }
        }
    }
}

/// Elsewhere only the program itself is killed, and it is neither limited nor suspended.
#[cfg(not(unix))]
mod other {
    use super::*;

    impl ProcessGroup {
        pub fn spawn(
            program: &str,
            arguments: &[String],
            _memory: Option<u64>,
        ) -> io::Result<Self> {
            Ok(Self { child: piped(Command::new(program).args(arguments)).spawn()? })
        }

        pub fn set_suspended(&self, _frozen: bool) {}
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            let _ = (self.child.kill(), self.child.wait());
        }
    }
}
