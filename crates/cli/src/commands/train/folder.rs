//! The data folder and the terminal, as a trainer sees them.

use std::io::ErrorKind;
use std::path::PathBuf;

use folkplay_core::{Error, Record, Result, Spec, Workshop};
use indicatif::ProgressBar;
use walkdir::WalkDir;

use super::Args;
use crate::input::read_file;
use crate::output::{say, warn, write_file};

pub struct Folder<'a> {
    pub path: PathBuf,
    pub args: &'a Args,
    /// Draws nothing unless standard error is a terminal.
    pub bar: ProgressBar,
}

impl Folder<'_> {
    pub fn make(&self, subfolder: &str) -> Result<()> {
        let path = self.path.join(subfolder);
        std::fs::create_dir_all(&path)
            .map_err(|error| Error::syntax(format!("cannot make {}: {error}", path.display())))
    }
}

impl Workshop for Folder<'_> {
    fn seed(&self) -> u64 {
        self.args.seed
    }

    fn is_in_shard(&self, index: u64) -> bool {
        self.args.shard.is_none_or(|shard| shard.holds(index))
    }

    fn load(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.path.join(name);
        match std::fs::read(&path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::syntax(format!("cannot read {}: {error}", path.display()))),
        }
    }

    /// A file or a game that cannot be read is told of, and the rest go on.
    fn records(&self, folder: &str, game: &Spec) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
            let entry = match entry {
                Ok(entry) if entry.file_type().is_file() => entry,
                Ok(_) => continue,
                Err(error) if error.depth() == 0 => return Err(Error::syntax(error.to_string())),
                Err(error) => {
                    self.tell(&format!("warning: {error}"));
                    continue;
                }
            };
            match read_file(entry.path(), Some(&game.to_string())) {
                Ok(games) => games.for_each(|game| match game {
                    Ok(game) => records.push(game.record),
                    Err(error) => self.tell(&format!("warning: {error}")),
                }),
                Err(error) => self.tell(&format!("warning: {error:#}")),
            }
        }
        Ok(records)
    }

    fn save(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.make(name.rsplit_once('/').map_or("", |(subfolder, _)| subfolder))?;
        write_file(&self.path.join(name), bytes)
            .map_err(|error| Error::syntax(format!("{error:#}")))
    }

    fn deliver(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.save(name, bytes)?;
        // The work is safe, whether or not anyone is listening.
        let _ = self.bar.suspend(|| say(self.path.join(name).display()));
        Ok(())
    }

    fn begin(&self, title: &str, steps: u64) {
        if self.bar.is_hidden() {
            warn(title);
        }
        self.bar.reset();
        self.bar.set_length(steps);
        self.bar.set_message(title.to_owned());
    }

    fn advance(&self, steps: u64) {
        self.bar.inc(steps);
    }

    fn tell(&self, line: &str) {
        self.bar.suspend(|| warn(line));
    }
}
