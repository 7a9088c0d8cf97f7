//! In place of `files` under WebAssembly: the data folder is the host's shelf, and there are no paths.

use std::cell::Cell;
use std::path::PathBuf;

use folkplay_core::data::SHELF;
use folkplay_core::{ErrorKind, Host, Lesson, Result};

use crate::{Learning, LessonScope};

#[derive(Default)]
pub struct Disk {
    pub learning: Learning,
    pub bytes_read: Cell<usize>,
}

fn kept(name: &str) -> Option<Vec<u8>> {
    SHELF.get()?.get(&format!("kept/{name}"))
}

impl Host for Disk {
    fn stored(&self, name: &str) -> Result<Option<Vec<u8>>> {
        Ok(kept(name))
    }

    fn is_at_a_table(&self) -> bool {
        self.learning.is_casual
    }

    /// A device has no visitors.
    fn lessons_file(&self, store: &str) -> Option<String> {
        (self.learning.scope == LessonScope::Local).then(|| store.into())
    }
}

/// A damaged store is set aside, and a new one begun.
pub fn keep(&Lesson { store, ref bytes, add }: &Lesson, _: LessonScope) {
    let (Some(shelf), old) = (SHELF.get(), kept(store)) else { return };
    let new = add(old.as_deref(), bytes).or_else(|why| {
        if why.kind() == ErrorKind::Newer {
            return Err(why);
        }
        shelf.put(&format!("kept/{store}.damaged"), &old.unwrap_or_default());
        add(None, bytes)
    });
    new.into_iter().for_each(|new| shelf.put(&format!("kept/{store}"), &new));
}

pub fn forget(_store: &str) -> Result<Vec<PathBuf>> {
    Ok(Vec::new())
}
