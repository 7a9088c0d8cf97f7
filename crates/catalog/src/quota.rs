//! A limit for those who keep all of a file's games.

use folkplay_core::{Error, Result, message};

/// How many bytes a file's games may take when they are written out in full. A few bytes of a file
/// can stand for a whole board.
pub struct Quota {
    most: usize,
    used: usize,
}

impl Quota {
    const TIMES: usize = 5;
    const LEAST_MB: usize = 8;

    /// For the games of this file.
    pub fn of(file: &[u8]) -> Self {
        Self { most: (Self::TIMES * file.len()).max(Self::LEAST_MB << 20), used: 0 }
    }

    /// Counts so many more bytes, and fails once there are too many.
    pub fn take(&mut self, bytes: usize) -> Result<()> {
        self.used += bytes;
        if self.used <= self.most {
            return Ok(());
        }
        Err(Error::usage(message!(
            "quota",
            "written out in full, the games take over {megabytes} MB and {times} \
             times the file's size; split it",
            megabytes = Self::LEAST_MB,
            times = Self::TIMES
        )))
    }
}
