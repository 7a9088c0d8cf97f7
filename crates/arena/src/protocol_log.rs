//! The traffic with other programs, for their authors.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

/// A file that every game appends its lines to.
pub struct ProtocolLog {
    file: File,
    opened: Instant,
}

impl ProtocolLog {
    /// Opens a log, keeping what it has.
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::options().append(true).create(true).open(path)?;
        Ok(Self { file, opened: Instant::now() })
    }

    /// Whether a file that starts so is a log.
    pub fn recognises(start: &[u8]) -> bool {
        let start = String::from_utf8_lossy(start);
        start.split_once(" game ").is_some_and(|(seconds, _)| seconds.parse::<f64>().is_ok())
    }

    /// `mark` is `>` for lines to a program, `<` for its output and `!` for its standard error.
    pub(crate) fn write(&self, label: &str, mark: char, text: &str) {
        let seconds = self.opened.elapsed().as_secs_f64();
        let lines: String =
            text.lines().map(|line| format!("{seconds:.4} {label} {mark} {line}\n")).collect();
        // A log that cannot be written is no reason to spoil a game.
        let _ = (&self.file).write_all(lines.as_bytes());
    }
}
