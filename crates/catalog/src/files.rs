//! The files that players are made from, and those that they learn. Players do no I/O, so the
//! catalog does it for them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use folkplay_core::{Error, Host, Lesson, Result};
use folkplay_text::MAX_FILE_BYTES;

static DATA_FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// Lets players use what `folkplay train` has put in this folder, and keep their lessons there.
/// Only the first call counts.
pub fn use_data_folder(folder: PathBuf) {
    DATA_FOLDER.get_or_init(|| folder);
}

#[derive(Default)]
pub struct Disk {
    pub is_at_a_table: bool,
}

impl Host for Disk {
    /// Reads one byte past the limit at most, which is enough for the file to be refused.
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>> {
        read(Path::new(path), MAX_FILE_BYTES as u64 + 1)
    }

    fn stored(&self, name: &str) -> Result<Option<Vec<u8>>> {
        DATA_FOLDER.get().map_or(Ok(None), |folder| read(&folder.join(name), 1 << 30))
    }

    fn set_aside(&self, name: &str, why: &Error) {
        let Some(path) = DATA_FOLDER.get().map(|folder| folder.join(name)) else { return };
        if why.kind() == folkplay_core::ErrorKind::Newer {
            return self.warn(&format!("{}: {why}; it is not used", path.display()));
        }
        let mut names = (1_u64..).map(|number| path.with_extension(format!("damaged-{number}")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        let (old, new) = (path.display(), aside.display());
        self.warn(&match fs::rename(&path, &aside) {
            Ok(()) => format!("{old}: {why}; it is set aside as {new}"),
            Err(error) => format!("{old}: {why}; it is not used, and cannot be set aside: {error}"),
        });
    }

    fn is_at_a_table(&self) -> bool {
        self.is_at_a_table
    }

    fn warn(&self, message: &str) {
        let _ = writeln!(io::stderr(), "warning: {message}");
    }
}

/// Adds a lesson to its file. A failure costs only the lesson, so it is a warning.
pub fn keep(lesson: &Lesson) {
    let Some(path) = DATA_FOLDER.get().map(|folder| folder.join(lesson.store)) else { return };
    if let Err(error) = add(&path, lesson) {
        Disk::default().warn(&format!("cannot keep a lesson in {}: {error}", path.display()));
    }
}

fn add(path: &Path, lesson: &Lesson) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    // Other tables, and other programs, may be adding theirs.
    let turn = File::create(path.with_extension("lock"))?;
    turn.lock()?;
    let disk = Disk::default();
    let old = disk.stored(lesson.store).map_err(io::Error::other)?;
    let new = (lesson.add)(old.as_deref(), &lesson.bytes).or_else(|why| {
        disk.set_aside(lesson.store, &why);
        if path.exists() { Err(why) } else { (lesson.add)(None, &lesson.bytes) }
    });
    write_atomically(path, &new.map_err(io::Error::other)?)
}

/// Replaces a file whole, or not at all, even if the power fails. A link is followed, and a device
/// or a pipe is written to as it is.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(path).map(drop)?)
}

/// Deletes a file of the data folder, and gives its path if there was one.
pub fn remove(name: &str) -> Result<Option<PathBuf>> {
    let Some(path) = DATA_FOLDER.get().map(|folder| folder.join(name)) else { return Ok(None) };
    match fs::remove_file(&path) {
        Ok(()) => Ok(Some(path)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::syntax(format!("cannot delete {}: {error}", path.display()))),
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
