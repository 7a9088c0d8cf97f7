//! What players and trainers are handed in place of a file system and a terminal.

use std::ops::Range;

use crate::{Error, Record, Result, Setting, Spec, message};

/// The files and warnings of a player that is being made. By default there are no files.
pub trait Host {
    /// The bytes at a path that an option names, or `None` if nothing is there.
    fn read(&self, _path: &str) -> Result<Option<Vec<u8>>> {
        Ok(None)
    }

    /// The bytes of a file in the data folder, or `None` if there is none.
    fn stored(&self, _name: &str) -> Result<Option<Vec<u8>>> {
        Ok(None)
    }

    /// The same, for a file that is too large to read whole.
    fn open(&self, _name: &str) -> Result<Option<Box<dyn LargeFile>>> {
        Ok(None)
    }

    /// Moves a damaged file of the data folder out of the way, and tells of it. A newer one stays.
    fn set_aside(&self, _name: &str, _why: &Error) {}

    /// Whether the player is for a table, where people play, and not for a measurement.
    fn is_at_a_table(&self) -> bool {
        false
    }

    /// The file in the data folder that holds this player's part of a family's `store` of lessons,
    /// or `None` if it is to have no lessons.
    fn lessons_file(&self, store: &str) -> Option<String> {
        Some(store.into())
    }

    /// Tells of a fault that does not stop the player.
    fn warn(&self, _message: &str) {}
}

impl Host for () {}

/// A file that is read a piece at a time, from any thread.
pub trait LargeFile: Send + Sync {
    /// Its bytes in this range, all of which must be there.
    fn read(&self, range: Range<u64>) -> Result<Vec<u8>>;

    /// Tells that it has turned out to be damaged.
    fn warn(&self, _message: &str) {}
}

impl Spec {
    /// What is in the file that a setting names, if it is given.
    pub fn file<T>(
        &self,
        setting: &Setting,
        host: &dyn Host,
        read: impl FnOnce(&[u8]) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(path) = self.get(setting.name) else { return Ok(None) };
        let missing = || Error::syntax(message!("no-such-file", "there is no such file"));
        let found = host.read(path).and_then(|file| read(&file.ok_or_else(missing)?));
        found.map(Some).map_err(|error| error.within(path))
    }
}

/// What a player has learned from a game, for the host to keep.
pub struct Lesson {
    /// The file in the data folder that it belongs in.
    pub store: &'static str,
    /// The lesson itself.
    pub bytes: Vec<u8>,
    /// Makes the new file from the old one, if any, and the lesson. Fails if the old is damaged.
    pub add: AddLesson,
}

type AddLesson = fn(Option<&[u8]>, &[u8]) -> Result<Vec<u8>>;

/// Where long work shows how it is going.
pub trait Progress: Sync {
    /// Starts a stage of so many steps.
    fn begin(&self, title: &str, steps: u64);

    /// Counts steps as done.
    fn advance(&self, steps: u64);

    /// Reports something worth keeping on the screen.
    fn tell(&self, line: &str);
}

/// Shows nothing.
impl Progress for () {
    fn begin(&self, _: &str, _: u64) {}

    fn advance(&self, _: u64) {}

    fn tell(&self, _: &str) {}
}

/// A trainer's seed, files and progress bar. Names are of files in the data folder.
pub trait TrainingContext: Progress {
    /// The seed of all its random choices.
    fn seed(&self) -> u64;

    /// Whether this run is to do the piece of work with this index.
    fn is_in_shard(&self, index: u64) -> bool;

    /// A file's bytes, or `None` if there is none.
    fn load(&self, name: &str) -> Result<Option<Vec<u8>>>;

    /// The games in a folder of the user's. `game` supplies what a file does not state.
    fn records(&self, folder: &str, _game: &Spec) -> Result<Vec<Record>> {
        Err(Error::usage(format!("{folder} cannot be read from here")))
    }

    /// Replaces a file whole, or not at all.
    fn save(&self, name: &str, bytes: &[u8]) -> Result<()>;

    /// Saves one of the run's results, and says where it is.
    fn save_result(&self, name: &str, bytes: &[u8]) -> Result<()>;
}
