//! The files that players' options name. Players do no I/O, so the catalog reads for them.

use std::fs::File;
use std::io::{ErrorKind, Read};

use folkplay_core::{Error, Result};
use folkplay_text::MAX_FILE_BYTES;

/// Reads one byte past the limit at most, which is enough for the file to be refused.
pub fn read(path: &str) -> Result<Option<Vec<u8>>> {
    let (mut bytes, most) = (Vec::new(), MAX_FILE_BYTES as u64 + 1);
    match File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)) {
        Ok(_) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::syntax(format!("cannot read {path}: {error}"))),
    }
}
