//! Printing that reports a closed pipe instead of panicking, and writing files.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;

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

/// Replaces a file whole, or not at all.
pub fn write_file(path: &Path, bytes: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let write = || -> std::io::Result<()> {
        // A link is followed, and a device or a pipe is written to as it is.
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let old = path.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return std::fs::write(path, &bytes);
        }
        let folder = path.parent().unwrap_or(Path::new("."));
        let mut file =
            tempfile::Builder::new().make_in(folder, |it| std::fs::File::create_new(it))?;
        file.write_all(bytes.as_ref())?;
        old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
        Ok(file.persist(path).map(drop)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
