//! Confines a program, with all that it starts. Landlock keeps it to some folders, and a seccomp
//! filter refuses the system calls that Landlock does not cover.
//!
//! Both bind only the thread that asks for them, and are inherited. So a thread is spent on each start.

use std::collections::BTreeMap;
use std::error::Error;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// An older kernel enforces the part of it that it knows.
const LANDLOCK: ABI = ABI::V6;

/// The system's programs and libraries. `/proc` would show other processes' arguments, such as a
/// secret seed.
const SYSTEM: [&str; 17] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/share",
    "/usr/include",
    "/usr/local/bin",
    "/usr/local/lib",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/sys/devices/system/cpu",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
];

/// Newer than `libc` knows, and the same on every architecture.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
/// Added to a call's number, it asks for the same call in x86-64's 32-bit ABI.
const X32: i64 = 1 << 30;

const REFUSED: &[i64] = &[
    // Every network, and the sockets of local services.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // Leaving the process group, by which it is measured and killed.
    libc::SYS_setsid,
    // Memory that other processes share, or that is not counted as resident.
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    libc::SYS_memfd_create,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_keyctl,
    // Changing a file's size, owner, mode, times or attributes.
    libc::SYS_truncate,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
];
#[cfg(target_arch = "x86_64")]
const REFUSED_HERE: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const REFUSED_HERE: &[i64] = &[];

/// What a program may use besides the system's own files.
pub struct Sandbox {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
}

type Failure = Box<dyn Error + Send + Sync>;

impl Sandbox {
    /// Fails if this system cannot confine a program.
    pub fn check() -> io::Result<()> {
        Self { readable: Vec::new(), writable: Vec::new() }.within(0, || Ok(()))
    }

    /// Starts a program in a process group that it cannot leave.
    pub fn spawn(&self, command: &mut Command, group: i32) -> io::Result<Child> {
        self.within(group, || command.process_group(group).spawn())
    }

    fn within<T: Send>(
        &self,
        group: i32,
        body: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        let confined =
            || self.confine_thread(group).map_err(io::Error::other).and_then(|()| body());
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().spawn_scoped(scope, confined)?;
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    fn confine_thread(&self, group: i32) -> Result<(), Failure> {
        let (all, read) = (AccessFs::from_all(LANDLOCK), AccessFs::from_read(LANDLOCK));
        let status = Ruleset::default()
            .handle_access(all)?
            .handle_access(AccessNet::from_all(LANDLOCK))?
            .scope(Scope::from_all(LANDLOCK))?
            .create()?
            .add_rules(path_beneath_rules(SYSTEM, read))?
            .add_rules(path_beneath_rules(&self.readable, read))?
            .add_rules(path_beneath_rules(&self.writable, all))?
            .add_rules(path_beneath_rules(["/dev/null"], all))?
            .restrict_self()?;
        if status.ruleset == RulesetStatus::NotEnforced {
            return Err("this kernel has no Landlock".into());
        }
        // The lecturer may be root.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        Ok(seccompiler::apply_filter(&filter(group)?)?)
    }
}

fn filter(group: i32) -> Result<BpfProgram, Failure> {
    let mut rules: BTreeMap<_, _> =
        REFUSED.iter().chain(REFUSED_HERE).map(|&it| (it, Vec::new())).collect();
    let is_other_group =
        SeccompCondition::new(1, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, group as u64)?;
    rules.insert(libc::SYS_setpgid, vec![SeccompRule::new(vec![is_other_group])?]);
    rules.extend(rules.clone().into_keys().map(|call| (call | X32, Vec::new())));
    let (refusal, machine) =
        (SeccompAction::Errno(libc::EPERM as u32), std::env::consts::ARCH.try_into()?);
    Ok(SeccompFilter::new(rules, SeccompAction::Allow, refusal, machine)?.try_into()?)
}
