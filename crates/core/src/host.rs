//! What players and trainers are handed in place of a file system and a terminal.

use crate::Result;

/// The world, for a player that is being made. By default there is nothing in it.
pub trait Host {
    /// The bytes at a path that an option names, or `None` if nothing is there.
    fn read(&self, _path: &str) -> Result<Option<Vec<u8>>> {
        Ok(None)
    }

    /// The bytes of a file in the data folder, or `None` if there is none.
    fn stored(&self, _name: &str) -> Result<Option<Vec<u8>>> {
        Ok(None)
    }

    /// Tells of a fault that does not stop the player.
    fn warn(&self, _message: &str) {}
}

impl Host for () {}

/// The world, for a trainer. Names are of files in the data folder.
pub trait Workshop: Sync {
    /// What all its chance follows from.
    fn seed(&self) -> u64;

    /// Whether this run is to do the piece of work with this index.
    fn is_in_shard(&self, index: u64) -> bool;

    /// A file's bytes, or `None` if there is none.
    fn load(&self, name: &str) -> Result<Option<Vec<u8>>>;

    /// Replaces a file whole, or not at all.
    fn save(&self, name: &str, bytes: &[u8]) -> Result<()>;

    /// Saves one of the run's results, and says where it is.
    fn deliver(&self, name: &str, bytes: &[u8]) -> Result<()>;

    /// Starts a stage of so many steps.
    fn begin(&self, title: &str, steps: u64);

    /// Counts steps as done.
    fn advance(&self, steps: u64);

    /// Reports something worth keeping on the screen.
    fn tell(&self, line: &str);
}
