//! The files that players are made from. Players do no I/O, so the catalog reads for them.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use folkplay_core::{Error, Host, Result};
use folkplay_text::MAX_FILE_BYTES;

static DATA_FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// Lets players use what `folkplay train` has put in this folder. Only the first call counts.
pub fn use_data_folder(folder: PathBuf) {
    DATA_FOLDER.get_or_init(|| folder);
}

pub struct Disk;

impl Host for Disk {
    /// Reads one byte past the limit at most, which is enough for the file to be refused.
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>> {
        read(Path::new(path), MAX_FILE_BYTES as u64 + 1)
    }

    fn stored(&self, name: &str) -> Result<Option<Vec<u8>>> {
        DATA_FOLDER.get().map_or(Ok(None), |folder| read(&folder.join(name), 1 << 30))
    }

    fn warn(&self, message: &str) {
        let _ = writeln!(io::stderr(), "warning: {message}");
    }
}

fn read(path: &Path, most_bytes: u64) -> Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(most_bytes).read_to_end(&mut bytes)) {
        Ok(_) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::syntax(format!("cannot read {}: {error}", path.display()))),
    }
}
