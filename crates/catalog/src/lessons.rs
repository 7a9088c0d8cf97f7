//! Whose lessons a player uses.

use std::hash::{DefaultHasher, Hash, Hasher};

use folkplay_core::Host;

use crate::files::FileHost;

/// Whose games a player learns from, and in whose it uses what it has learned.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum LessonScope {
    /// Those of whoever owns the data folder.
    #[default]
    Local,
    /// Those of the server's visitor who has this secret.
    Visitor(u128),
    /// It has no lessons, whatever its options say.
    Nobody,
}

/// How a table's players learn.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Learning {
    /// Whether those with `learn=table` do.
    pub is_casual: bool,
    /// From whom.
    pub scope: LessonScope,
}

/// Tells one state of a file of lessons from another.
#[derive(PartialEq)]
pub struct Revision {
    name: String,
    hash: u64,
    pub bytes: usize,
}

impl Revision {
    pub fn of(name: String) -> Self {
        let file = FileHost::default().stored(&name).ok().flatten().unwrap_or_default();
        let mut hasher = DefaultHasher::new();
        file.hash(&mut hasher);
        Self { name, hash: hasher.finish(), bytes: file.len() }
    }

    pub fn is_current(&self) -> bool {
        *self == Self::of(self.name.clone())
    }
}
