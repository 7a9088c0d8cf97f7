//! Only Linux tells what a program uses. Elsewhere it seems to use nothing.

use std::io;

use super::process_group::ProcessGroup;
use super::usage::Work;

pub struct Monitor;

impl Monitor {
    pub fn start(
        _: &ProcessGroup,
        _limit: Option<u64>,
        _follows_threads: bool,
    ) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn peak_bytes(&self) -> u64 {
        0
    }

    pub fn passed_limit(&self) -> Option<u64> {
        None
    }

    pub fn take_work(&self) -> Work {
        Work::default()
    }
}
