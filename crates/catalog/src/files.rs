//! The files that players are made from, and those that they learn. Players do no I/O, so the
//! catalog does it for them.

use std::cell::Cell;
use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use folkplay_core::{Error, Host, LargeFile, Lesson, Result};
use folkplay_text::MAX_FILE_BYTES;

use crate::{Learning, LessonScope};

/// The most that all visitors' lessons in one family take on the disk.
const VISITORS_BYTES: u64 = 32 << 20;
/// A file takes whole blocks.
const BLOCK_BYTES: u64 = 4096;

static DATA_FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// Lets players use what `folkplay train` has put in this folder, and keep their lessons there.
/// Only the first call counts.
pub fn use_data_folder(folder: PathBuf) {
    DATA_FOLDER.get_or_init(|| folder);
}

#[derive(Default)]
pub struct FileHost {
    pub learning: Learning,
    /// The size of the files that options have named.
    pub bytes_read: Cell<usize>,
}

impl Host for FileHost {
    /// A path that starts with `data:` is in the data folder.
    ///
    /// Reads one byte past the limit at most, which is enough for the file to be refused.
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>> {
        let in_data = path.strip_prefix("data:").zip(DATA_FOLDER.get());
        let path = in_data.map_or_else(|| path.into(), |(name, folder)| folder.join(name));
        let file = read(&path, MAX_FILE_BYTES as u64 + 1)?;
        self.bytes_read.update(|bytes| bytes + file.as_ref().map_or(0, Vec::len));
        Ok(file)
    }

    fn stored(&self, name: &str) -> Result<Option<Vec<u8>>> {
        DATA_FOLDER.get().map_or(Ok(None), |folder| read(&folder.join(name), 1 << 30))
    }

    fn open(&self, name: &str) -> Result<Option<Box<dyn LargeFile>>> {
        let Some(path) = DATA_FOLDER.get().map(|folder| folder.join(name)) else { return Ok(None) };
        Ok(if_found(&path, File::open(&path))?.map(|_| Box::new(OnDisk(path)) as _))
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
        self.learning.is_casual
    }

    fn lessons_file(&self, store: &str) -> Option<String> {
        lessons_file(store, self.learning.scope)
    }

    fn warn(&self, message: &str) {
        let _ = writeln!(io::stderr(), "warning: {message}");
    }
}

/// It is opened for each read, since a player may have more of these than a process may have open.
struct OnDisk(PathBuf);

impl LargeFile for OnDisk {
    fn read(&self, range: Range<u64>) -> Result<Vec<u8>> {
        let mut bytes = vec![0; range.end.saturating_sub(range.start) as usize];
        let read = File::open(&self.0).and_then(|mut file| {
            file.seek(SeekFrom::Start(range.start))?;
            file.read_exact(&mut bytes)
        });
        read.map(|()| bytes).map_err(|error| Error::syntax(format!("it cannot be read: {error}")))
    }

    fn warn(&self, message: &str) {
        FileHost::default().warn(message);
    }
}

/// The visitors' lessons are beside the local ones, in a folder of the same name.
fn visitors_folder(store: &str) -> String {
    Path::new(store).with_extension("").display().to_string()
}

fn lessons_file(store: &str, scope: LessonScope) -> Option<String> {
    match scope {
        LessonScope::Local => Some(store.into()),
        LessonScope::Visitor(id) => Some(format!("{}/{id:032x}.bin", visitors_folder(store))),
        LessonScope::Nobody => None,
    }
}

/// Adds a lesson to its file. A failure costs only the lesson, so it is a warning.
pub fn keep(lesson: &Lesson, scope: LessonScope) {
    let Some((data, name)) = DATA_FOLDER.get().zip(lessons_file(lesson.store, scope)) else {
        return;
    };
    if let Err(error) = add(data, &name, lesson) {
        let path = data.join(name);
        FileHost::default().warn(&format!("cannot keep a lesson in {}: {error}", path.display()));
    }
}

fn add(data: &Path, name: &str, lesson: &Lesson) -> io::Result<()> {
    let path = data.join(name);
    path.parent().map(fs::create_dir_all).transpose()?;
    // Other tables, and other programs, may be adding theirs.
    let turn = File::create(data.join(lesson.store).with_extension("lock"))?;
    turn.lock()?;
    let disk = FileHost::default();
    let old = disk.stored(name).map_err(io::Error::other)?;
    let new = (lesson.add)(old.as_deref(), &lesson.bytes).or_else(|why| {
        disk.set_aside(name, &why);
        if path.exists() { Err(why) } else { (lesson.add)(None, &lesson.bytes) }
    });
    write_atomically(&path, &new.map_err(io::Error::other)?)?;
    let visitors = data.join(visitors_folder(lesson.store));
    if path.starts_with(&visitors) { trim(&visitors, VISITORS_BYTES) } else { Ok(()) }
}

/// Deletes the files that were written longest ago, until the rest fit.
fn trim(folder: &Path, most_bytes: u64) -> io::Result<()> {
    let describe = |entry: io::Result<fs::DirEntry>| {
        let (path, file) = entry.and_then(|it| Ok((it.path(), it.metadata()?))).ok()?;
        Some((Reverse(file.modified().ok()?), file.len(), path))
    };
    let mut files: Vec<_> = fs::read_dir(folder)?.filter_map(describe).collect();
    files.sort_unstable();
    let mut total = 0;
    for (_, bytes, path) in files {
        total += bytes.max(1).next_multiple_of(BLOCK_BYTES);
        if total > most_bytes {
            fs::remove_file(path)?;
        }
    }
    Ok(())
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

/// Deletes a family's lessons, the visitors' too, and gives the paths of those that there were.
pub fn forget(store: &str) -> Result<Vec<PathBuf>> {
    let removed = [store, &visitors_folder(store)].map(remove);
    removed.into_iter().filter_map(Result::transpose).collect()
}

pub fn forget_visitor(store: &str, id: u128) -> Result<()> {
    lessons_file(store, LessonScope::Visitor(id)).map_or(Ok(()), |name| remove(&name).map(drop))
}

fn remove(name: &str) -> Result<Option<PathBuf>> {
    let Some(path) = DATA_FOLDER.get().map(|folder| folder.join(name)) else { return Ok(None) };
    match if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) } {
        Ok(()) => Ok(Some(path)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::syntax(format!("cannot delete {}: {error}", path.display()))),
    }
}

fn read(path: &Path, most_bytes: u64) -> Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most_bytes).read_to_end(&mut bytes));
    if_found(path, read.map(|_| bytes))
}

fn if_found<T>(path: &Path, result: io::Result<T>) -> Result<Option<T>> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::syntax(format!("cannot read {}: {error}", path.display()))),
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn the_lessons_written_longest_ago_make_room() {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes, second) in [("a", 9, 4), ("b", 0, 1), ("c", 5000, 3), ("d", 9, 2)] {
            let file = File::create(folder.path().join(name)).unwrap();
            file.set_len(bytes).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(second)).unwrap();
        }
        for (blocks, left) in [(5, "abcd"), (4, "acd"), (3, "ac"), (2, "a")] {
            trim(folder.path(), blocks * BLOCK_BYTES).unwrap();
            let exists = |name: &char| folder.path().join(name.to_string()).exists();
            assert_eq!("abcd".chars().filter(exists).collect::<String>(), left);
        }
    }
}
