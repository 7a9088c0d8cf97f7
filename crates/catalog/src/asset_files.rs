//! In place of `files` under WebAssembly: the data folder is the host's `AssetStore`, with no paths.

use std::cell::Cell;
use std::path::PathBuf;

use folkplay_core::data::ASSET_STORE;
use folkplay_core::{ErrorKind, Host, Lesson, Result};

use crate::{Learning, LessonScope};

#[derive(Default)]
pub struct FileHost {
    pub learning: Learning,
    pub bytes_read: Cell<usize>,
}

fn kept(name: &str) -> Option<Vec<u8>> {
    ASSET_STORE.get()?.get(&format!("kept/{name}"))
}

impl Host for FileHost {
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
    let (Some(assets), old) = (ASSET_STORE.get(), kept(store)) else { return };
    let new = add(old.as_deref(), bytes).or_else(|why| {
        if why.kind() == ErrorKind::Newer {
            return Err(why);
        }
        assets.put(&format!("kept/{store}.damaged"), &old.unwrap_or_default());
        add(None, bytes)
    });
    new.into_iter().for_each(|new| assets.put(&format!("kept/{store}"), &new));
}

pub fn forget(_store: &str) -> Result<Vec<PathBuf>> {
    Ok(Vec::new())
}

pub fn forget_visitor(_store: &str, _id: u128) -> Result<()> {
    Ok(())
}
