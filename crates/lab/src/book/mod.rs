//! An opening book: good moves, by their keys. Moves that a game takes to be alike share a key.

#[cfg(feature = "train")]
pub mod build;

use std::collections::BTreeMap;
use std::sync::Arc;

use folkplay_core::{Error, Host, Limits, Line, Result, Rng, Setting, Spec};

use crate::FileHeader;

/// No book goes past so many plies.
pub const DEEPEST: usize = 40;

/// A player's option.
pub const BOOK: Setting = Setting::one_of("book", "Play from the opening book", &["on", "off"]);
/// A player's option.
pub const BOOK_FILE: Setting = Setting::path("book-file", "A book that `folkplay train` has made");

/// What a book says of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BookEntry {
    /// How often to play it, against the other moves of its position.
    pub weight: u16,
    /// The mover's expected result, in thousandths.
    pub value: u16,
}

/// By the key of a move.
#[derive(Debug, Default, PartialEq)]
pub struct Book(pub BTreeMap<u64, BookEntry>);

impl Book {
    /// Each move is its key, its weight and its value, little-endian.
    pub fn read(header: &FileHeader, file: &[u8]) -> Result<Self> {
        let (entries, []) = header.decode(file)?.as_chunks::<12>() else {
            return Err(Error::syntax("its last move is cut short"));
        };
        let read = |&[key @ .., a, b, c, d]: &[u8; 12]| {
            let (weight, value) = (u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]));
            (u64::from_le_bytes(key), BookEntry { weight, value: value.clamp(1, 999) })
        };
        Ok(Self(entries.iter().map(read).collect()))
    }

    /// The moves of all these built-in files.
    pub fn merged(header: &FileHeader, files: &[&[u8]]) -> Self {
        let read = |file: &&[u8]| Self::read(header, file).expect("the built-in books are whole").0;
        Self(files.iter().flat_map(read).collect())
    }

    /// Its file.
    pub fn write(&self, header: &FileHeader) -> Vec<u8> {
        let write = |(key, entry): (&u64, &BookEntry)| {
            [&key.to_le_bytes()[..], &entry.weight.to_le_bytes(), &entry.value.to_le_bytes()]
                .concat()
        };
        header.encode(&self.0.iter().flat_map(write).collect::<Vec<_>>())
    }

    /// Whether it has any of these moves.
    pub fn has_any<M>(&self, moves: &[(u64, M)]) -> bool {
        moves.iter().any(|(key, _)| self.0.contains_key(key))
    }

    /// Those of these moves that it has, the most played first. Of symmetrical ones, it gives the first.
    pub fn lines<M: Clone>(&self, keyed: &[(u64, M)]) -> Vec<Line<M>> {
        let mut found = BTreeMap::new();
        for (key, mv) in keyed.iter().rev() {
            found.extend(self.0.get(key).map(|entry| (key, (entry, mv))));
        }
        let total: f64 = found.values().map(|it| f64::from(it.0.weight)).sum();
        let mut found: Vec<_> = found.into_values().collect();
        found.sort_by_key(|(entry, _)| std::cmp::Reverse((entry.weight, entry.value)));
        let line = |(entry, mv): (&BookEntry, &M)| Line {
            probability: Some(f64::from(entry.weight) / total.max(1.0)),
            ..Line::estimated(vec![mv.clone()], f64::from(entry.value) / 1000.0)
        };
        found.into_iter().map(line).collect()
    }

    /// Draws one of these moves, with its value. `won` counts the games that were won with each
    /// move, and each adds 1 to its weight.
    pub fn choose<M: Copy>(
        &self,
        keyed: &[(u64, M)],
        won: Option<&BTreeMap<u64, u32>>,
        rng: &mut Rng,
    ) -> Option<(M, f64)> {
        let mut moves = BTreeMap::<u64, Vec<M>>::new();
        keyed.iter().for_each(|&(key, mv)| moves.entry(key).or_default().push(mv));
        let weight = |key: &u64| {
            let wins = won.and_then(|won| won.get(key)).map_or(0, |&wins| wins as usize);
            wins + self.0.get(key).map_or(0, |entry| usize::from(entry.weight))
        };
        // A move that is backed only by n wins of its own is played with probability n / (n + 1).
        let fresh = usize::from(!self.has_any(keyed));
        let total: usize = moves.keys().map(weight).sum();
        let mut left = (total > 0).then(|| rng.below(total + fresh))?;
        let is_drawn =
            |(key, _): &(&u64, _)| left.checked_sub(weight(key)).map(|it| left = it).is_none();
        let (key, alike) = moves.iter().find(is_drawn)?;
        let value = self.0.get(key).map_or(0.5, |entry| f64::from(entry.value) / 1000.0);
        Some((*rng.pick(alike)?, value))
    }
}

/// The book that a player's options give it.
#[derive(Clone)]
pub struct PlayerBook {
    #[allow(missing_docs)]
    pub book: Arc<Book>,
    /// Whether the user gave it, and so wants its moves in analysis too.
    pub is_own: bool,
}

impl PlayerBook {
    /// Reads [`BOOK`] and [`BOOK_FILE`].
    pub fn new(
        player: &Spec,
        host: &dyn Host,
        read: impl FnOnce(&[u8]) -> Result<Book>,
        built_in: impl FnOnce() -> Arc<Book>,
    ) -> Result<Option<Self>> {
        match (player.file(&BOOK_FILE, host, read)?, player.choice::<String>(&BOOK)? == "on") {
            (Some(book), true) => Ok(Some(Self { book: book.into(), is_own: true })),
            (None, is_on) => Ok(is_on.then(|| Self { book: built_in(), is_own: false })),
            _ => Err(Error::usage("book-file is not used with book=off; leave one of them out")),
        }
    }

    /// Whoever asks for values wants a search, and a book of people's games has blunders.
    pub fn under(&self, limits: &Limits) -> Option<&Book> {
        (limits.lines <= 1 && (!limits.is_analysis || self.is_own)).then_some(&self.book)
    }
}
