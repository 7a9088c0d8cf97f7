//! The course's rules on what a bot may use.

use serde::{Deserialize, Serialize};

use crate::TimeControl;
use crate::external::Usage;

/// Something that the course forbids.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum CourseRule {
    /// Working on more threads than its limits give.
    Threads,
    /// Thinking between requests.
    Pondering,
    /// Writing files, by which it could remember.
    Files,
    /// Passing the memory limit.
    Memory,
}

impl CourseRule {
    /// Those that a program has broken, each with what it did.
    pub(super) fn broken_by(
        usage: &Usage,
        limits: TimeControl,
    ) -> impl Iterator<Item = (Self, String)> {
        let threads = usage.threads().filter(|&threads| threads > 1 + limits.helper_threads);
        [
            threads.map(|threads| (Self::Threads, format!("worked on {threads} threads"))),
            usage.ponders().then(|| (Self::Pondering, "thought between requests".into())),
            usage.written.as_ref().map(|file| (Self::Files, format!("wrote {file}"))),
            usage.is_out_of_memory.then(|| (Self::Memory, "passed the memory limit".into())),
        ]
        .into_iter()
        .flatten()
    }
}
