//! A handle for a player of any family.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::{Deref, DerefMut};

use folkplay_core::{Analysis, Host, Result, Seat, Task};

use crate::any_player::AnyPlayer;
use crate::files::{self, FileHost};
use crate::{Game, LessonScope, View};

/// Covers a player's own fields, and the lookup tables that it derives from its weights.
const OVERHEAD_BYTES: usize = 1 << 20;
/// A file takes up to about so many times its size once it is read into maps and tables.
const FILE_EXPANSION: usize = 3;

/// One of Folkplay's players. It is given a [`View`], so it cannot know more than its seat does.
pub struct Player {
    player: Box<dyn AnyPlayer>,
    /// The result that it expected of its last move.
    expected: Option<f64>,
    scope: LessonScope,
    /// The lessons that it was made with.
    lessons: Option<Revision>,
    /// The size of those, and of the files that its options name.
    file_bytes: usize,
    /// Whether a match is to show it the true signals of its partners.
    pub wants_signals: bool,
}

impl Player {
    pub(crate) fn new(
        player: Box<dyn AnyPlayer>,
        host: &FileHost,
        lessons: Option<Revision>,
        wants_signals: bool,
    ) -> Self {
        let file_bytes = host.bytes_read.get() + lessons.as_ref().map_or(0, |it| it.bytes);
        Self {
            player,
            expected: None,
            scope: host.learning.scope,
            lessons,
            file_bytes,
            wants_signals,
        }
    }

    /// Chooses a move. Fails if the view has none, or is of another game.
    pub fn think(&mut self, view: &View, task: Task<'_, String>) -> Result<Analysis<String>> {
        let found = self.player.think(view, task)?;
        self.expected = Some(found.best().value);
        Ok(found)
    }

    /// About how much memory it takes, if it keeps anything for its next move. If not, a new player
    /// would play as well.
    pub fn kept_bytes(&self) -> Option<usize> {
        Some(self.player.kept_bytes()? + FILE_EXPANSION * self.file_bytes + OVERHEAD_BYTES)
    }

    /// Whether the stored lessons have changed since it was made.
    pub fn has_stale_lessons(&self) -> bool {
        self.lessons.as_ref().is_some_and(|it| !it.is_current())
    }

    /// Shows it a game that it has finished in this seat. If it keeps lessons, it may add one about
    /// the seat's moves that it chose itself: those at the indexes for which `is_own` holds.
    pub fn learn_from_game(&mut self, game: &Game, seat: Seat, is_own: impl Fn(usize) -> bool) {
        let Some(outcome) = game.turn().outcome().filter(|_| self.keeps_lessons()) else { return };
        let (mut earlier, mut turns) = (game.history.duplicate(), Vec::new());
        for (index, ply) in game.history.written().into_iter().enumerate().rev() {
            if ply.seat == Some(seat) && is_own(index) {
                earlier.rewind(index);
                turns.push((earlier.view(ply.seat), ply.mv));
            }
        }
        turns.reverse();
        self.learn_from_turns(&turns, outcome.value_for(game.side(seat)));
    }

    pub(crate) fn learn_from_turns(&mut self, turns: &[(View, String)], result: f64) {
        if let Some(lesson) = self.player.learn_from_game(turns, result) {
            files::keep(&lesson, self.scope);
        }
    }

    /// If it took the game for decided after its last move, and would gladly stop there: the result
    /// that it expects, from 0 to 1.
    pub fn offer_to_stop(&self) -> Option<f64> {
        self.expected.filter(|_| self.player.offers_to_stop())
    }
}

impl Deref for Player {
    type Target = dyn AnyPlayer;

    fn deref(&self) -> &Self::Target {
        self.player.as_ref()
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.player.as_mut()
    }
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
