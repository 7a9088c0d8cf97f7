//! Whose lessons a player uses.

/// Whose games a player learns from, and in whose it uses what it has learned.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum LessonScope {
    /// Those of whoever owns the data folder.
    #[default]
    Local,
    /// Those of the server's visitor who has this id.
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
