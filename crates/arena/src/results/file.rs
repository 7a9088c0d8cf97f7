//! Appending to a results file, which is locked meanwhile.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;

use folkplay_core::{Error, Result};
use serde::Serialize;

use super::format::ResultsHeader;
use super::read::read_results;
use crate::Tally;

/// Where a match appends its games.
pub struct ResultsFile(Box<dyn Write + Send>);

impl ResultsFile {
    /// Opens or creates the file of a match, and returns it with the games that it already has.
    /// One that holds anything else is refused, or if it `may_replace` that, emptied.
    pub fn open(path: &Path, header: &ResultsHeader, may_replace: bool) -> Result<(Self, Tally)> {
        let failed = |error: io::Error| Error::syntax(error.to_string());
        let mut file =
            File::options().read(true).append(true).create(true).open(path).map_err(failed)?;
        // Some network file systems have no locks, which is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(Error::syntax("another match is writing to it"));
        }
        let (length, tally) = match read_existing(&file, header) {
            Err(_) if may_replace => (0, Tally::new(header)),
            read => read?,
        };
        if length < file.metadata().map_err(failed)?.len() {
            file.set_len(length).map_err(failed)?;
        }
        if length == 0 {
            return Ok((Self::stream(file, header).map_err(failed)?, tally));
        }
        end_line(&mut file).map_err(failed)?;
        Ok((Self(Box::new(file)), tally))
    }

    /// Writes to something that cannot be resumed, such as a pipe.
    pub fn stream(out: impl Write + Send + 'static, header: &ResultsHeader) -> io::Result<Self> {
        let mut file = Self(Box::new(out));
        file.append(header)?;
        Ok(file)
    }

    pub(crate) fn append(&mut self, value: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(value)?;
        line.push(b'\n');
        self.0.write_all(&line)?;
        self.0.flush()
    }
}

/// The length of the whole lines, and the games, of a file that holds this match or nothing.
fn read_existing(file: &File, header: &ResultsHeader) -> Result<(u64, Tally)> {
    let mut tally = Some(Tally::new(header));
    let length = read_results(file, &mut tally, |_, _| Ok(()))?;
    let tally = tally.unwrap_or_else(|| Tally::new(header));
    let mut origins = tally.origin.iter().zip(&header.origin);
    let files = origins.any(|(a, b)| a.players != b.players).then_some("other trained files");
    let config = tally.configs().find_map(|config| config.difference(&header.config));
    if let Some(how) = config.or(files) {
        return Err(Error::usage(format!(
            "it holds a match with {how}; repeat that command, name a new file, or give --force"
        )));
    }
    Ok((length, tally))
}

/// The last line may be whole but for its line break.
fn end_line(file: &mut File) -> io::Result<()> {
    let mut last = [0];
    io::Seek::seek(file, io::SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    if last == *b"\n" { Ok(()) } else { file.write_all(b"\n") }
}
