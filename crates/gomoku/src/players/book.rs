//! The opening book's keys, which are the same in every orientation, and its files.

use std::sync::{Arc, LazyLock};

use folkplay_core::{Error, Result, Spec};
use folkplay_lab::FileHeader;
use folkplay_lab::book::{Book, DEEPEST};

use crate::rules::{Gomoku, Point, Stones};
use crate::zobrist::SymmetricKeys;

pub const HEADER: FileHeader = FileHeader { format: "gomoku book", version: 1 };

pub fn built_in() -> Arc<Book> {
    const FILES: &[&[u8]] = &[
        include_bytes!("../../assets/freestyle-book.bin"),
        include_bytes!("../../assets/standard-book.bin"),
        include_bytes!("../../assets/caro-book.bin"),
    ];
    static BOOK: LazyLock<Arc<Book>> = LazyLock::new(|| Book::merged(&HEADER, FILES).into());
    Arc::clone(&BOOK)
}

/// A book that has no first move for this game is refused: it would never be used.
pub fn read(file: &[u8], game: &Spec) -> Result<Book> {
    let (book, start) = (Book::read(&HEADER, file)?, Gomoku::start(game, None)?);
    match book.has_any(&moves(start.stones(), &[])) {
        true => Ok(book),
        false => Err(Error::syntax(format!("it is for another rule or size than {game}"))),
    }
}

/// The moves that a book may have, with their keys.
pub fn moves(game: &Stones, avoid: &[Point]) -> Vec<(u64, Point)> {
    if game.board().stones().count() >= DEEPEST {
        return Vec::new();
    }
    let keys = SymmetricKeys::new(game);
    let allowed = game.legal().into_iter().filter(|point| !avoid.contains(point));
    allowed.map(|point| (keys.mv(point), point)).collect()
}
