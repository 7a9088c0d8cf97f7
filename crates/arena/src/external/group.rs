//! A program together with whatever it starts, so that all of it can be frozen or killed.

use std::io;
use std::process::{Child, Command, Stdio};

/// Dropping it kills every process in it.
pub struct Group {
    pub child: Child,
    #[cfg(unix)]
    guardian: Child,
}

fn piped(command: &mut Command) -> &mut Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped())
}

#[cfg(unix)]
mod unix {
    use std::io::Write;
    use std::os::unix::process::CommandExt;

    use rustix::process::{
        Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit,
    };

    use super::*;

    /// Learns the group's id, then waits for its input to close. That happens when Folkplay ends,
    /// however it ends, so not even `kill -9` leaves a program behind.
    const GUARDIAN: &str = r#"read group || exit; read _; kill -s KILL -- "-$group""#;
    /// The data limit leaves alone the address space that a Java machine only reserves.
    const WITH_MEMORY_LIMIT: &str = r#"ulimit -d "$0" && exec "$@""#;

    impl Group {
        pub fn spawn(program: &str, arguments: &[String], memory: Option<u64>) -> io::Result<Self> {
            allow_more_files();
            let mut command = Command::new(if memory.is_some() { "/bin/sh" } else { program });
            if let Some(bytes) = memory {
                command.args(["-c", WITH_MEMORY_LIMIT, &(bytes / 1024).to_string(), program]);
            }
            let mut guardian = Command::new("/bin/sh");
            guardian
                .args(["-c", GUARDIAN])
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            let mut guardian = guardian.process_group(0).spawn()?;
            let spawned = piped(command.args(arguments)).process_group(0).spawn();
            let child = spawned.inspect_err(|_| _ = guardian.wait())?;
            let group = Self { child, guardian };
            if let Some(mut input) = group.guardian.stdin.as_ref() {
                writeln!(input, "{}", group.child.id())?;
            }
            Ok(group)
        }

        pub fn freeze(&self, frozen: bool) {
            self.signal(if frozen { Signal::STOP } else { Signal::CONT });
        }

        fn signal(&self, signal: Signal) {
            // It fails only if nothing is left of the group.
            let _ = kill_process_group(Pid::from_child(&self.child), signal);
        }
    }

    /// A program takes about eight open files, and the usual limit of 1,024 or 256 would have it
    /// forfeit for the arena's own want of them.
    fn allow_more_files() {
        const ENOUGH: u64 = 1 << 16;
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let wanted = maximum.map_or(ENOUGH, |maximum| maximum.min(ENOUGH));
        if current.is_some_and(|current| current < wanted) {
            // If it is refused, a small match still has enough.
            let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum });
        }
    }

    impl Drop for Group {
        fn drop(&mut self) {
            self.signal(Signal::KILL);
            for process in [&mut self.guardian, &mut self.child] {
                let _ = (process.kill(), process.wait());
            }
        }
    }
}

/// Elsewhere only the program itself is killed, and it is neither limited nor frozen.
#[cfg(not(unix))]
mod other {
    use super::*;

    impl Group {
        pub fn spawn(
            program: &str,
            arguments: &[String],
            _memory: Option<u64>,
        ) -> io::Result<Self> {
            Ok(Self { child: piped(Command::new(program).args(arguments)).spawn()? })
        }

        pub fn freeze(&self, _frozen: bool) {}
    }

    impl Drop for Group {
        fn drop(&mut self) {
            let _ = (self.child.kill(), self.child.wait());
        }
    }
}
