//! Printing that reports a closed pipe instead of panicking.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints a line of results.
pub fn say(line: impl Display) -> io::Result<()> {
    let mut out = io::stdout().lock();
    // One write, so that a reply of several lines arrives whole.
    out.write_all(format!("{line}\n").as_bytes())?;
    out.flush()
}

/// Prints a line of anything else.
pub fn warn(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
