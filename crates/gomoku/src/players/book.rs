//! An opening book: good moves, under keys that are the same in every orientation.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use folkplay_core::{Error, Result, Rng, Spec};
use folkplay_lab::FileHeader;

use crate::rules::{Gomoku, Point, Stones};
use crate::zobrist::SymmetricKeys;

const HEADER: FileHeader = FileHeader { format: "gomoku book", version: 1 };

/// No book goes past so many stones.
pub const DEEPEST: usize = 40;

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
    pub fn built_in() -> Arc<Self> {
        static BOOK: LazyLock<Arc<Book>> = LazyLock::new(|| {
            let files: [&[u8]; 3] = [
                include_bytes!("../../assets/freestyle-book.bin"),
                include_bytes!("../../assets/standard-book.bin"),
                include_bytes!("../../assets/caro-book.bin"),
            ];
            let read = |file| Book::read(file).expect("the built-in books are whole").0;
            Arc::new(Book(files.into_iter().flat_map(read).collect()))
        });
        Arc::clone(&BOOK)
    }

    /// Each move is its key, its weight and its value, little-endian.
    pub fn read(file: &[u8]) -> Result<Self> {
        let (entries, []) = HEADER.decode(file)?.as_chunks::<12>() else {
            return Err(Error::syntax("its last move is cut short"));
        };
        let read = |&[key @ .., a, b, c, d]: &[u8; 12]| {
            let (weight, value) = (u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]));
            (u64::from_le_bytes(key), BookEntry { weight, value: value.clamp(1, 999) })
        };
        Ok(Self(entries.iter().map(read).collect()))
    }

    /// The same, but a book that has no first move for this game is refused: it would never be used.
    pub fn read_for(file: &[u8], game: &Spec) -> Result<Self> {
        let (book, start) = (Self::read(file)?, Gomoku::start(game, None)?);
        let keys = SymmetricKeys::new(start.stones());
        match start.stones().legal().into_iter().any(|point| book.0.contains_key(&keys.mv(point))) {
            true => Ok(book),
            false => Err(Error::syntax(format!("it is for another rule or size than {game}"))),
        }
    }

    #[cfg(feature = "train")]
    pub fn write(&self) -> Vec<u8> {
        let write = |(key, entry): (&u64, &BookEntry)| {
            [&key.to_le_bytes()[..], &entry.weight.to_le_bytes(), &entry.value.to_le_bytes()]
                .concat()
        };
        HEADER.encode(&self.0.iter().flat_map(write).collect::<Vec<_>>())
    }

    /// Draws a move, with its value. `won` counts the games that were won with each move, and each
    /// adds 1 to its weight.
    pub fn choose(
        &self,
        won: Option<&BTreeMap<u64, u32>>,
        game: &Stones,
        avoid: &[Point],
        rng: &mut Rng,
    ) -> Option<(Point, f64)> {
        if game.board().stones().count() >= DEEPEST {
            return None;
        }
        let (keys, mut moves) = (SymmetricKeys::new(game), BTreeMap::<u64, Vec<Point>>::new());
        for point in game.legal().into_iter().filter(|point| !avoid.contains(point)) {
            moves.entry(keys.mv(point)).or_default().push(point);
        }
        let weight = |key: &u64| {
            let wins = won.and_then(|won| won.get(key)).map_or(0, |&wins| wins as usize);
            wins + self.0.get(key).map_or(0, |entry| usize::from(entry.weight))
        };
        // A move that is backed only by n wins of its own is played with probability n / (n + 1).
        let fresh = usize::from(!moves.keys().any(|key| self.0.contains_key(key)));
        let total: usize = moves.keys().map(weight).sum();
        let mut left = (total > 0).then(|| rng.below(total + fresh))?;
        let is_drawn =
            |(key, _): &(&u64, _)| left.checked_sub(weight(key)).map(|it| left = it).is_none();
        let (key, points) = moves.iter().find(is_drawn)?;
        let value = self.0.get(key).map_or(0.5, |entry| f64::from(entry.value) / 1000.0);
        Some((*rng.pick(points)?, value))
    }
}
