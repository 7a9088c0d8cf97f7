//! The opening book's keys, and its files.

use std::sync::{Arc, LazyLock};

use folkplay_core::{Error, Result};
use folkplay_lab::FileHeader;
use folkplay_lab::book::Book;

use crate::rules::{Move, Position, Variant};

pub const HEADER: FileHeader = FileHeader { format: "draughts book", version: 1 };

pub fn built_in() -> Arc<Book> {
    const FILES: &[&[u8]] = &[
        include_bytes!("../../assets/international-book.bin"),
        include_bytes!("../../assets/brazilian-book.bin"),
        include_bytes!("../../assets/russian-book.bin"),
        include_bytes!("../../assets/english-book.bin"),
    ];
    static BOOK: LazyLock<Arc<Book>> = LazyLock::new(|| Book::merged(&HEADER, FILES).into());
    Arc::clone(&BOOK)
}

/// A book that has no first move for this variant is refused: it would never be used.
pub fn read(file: &[u8], variant: Variant) -> Result<Book> {
    let book = Book::read(&HEADER, file)?;
    match book.has_any(&moves(&Position::start(variant), variant)) {
        true => Ok(book),
        false => Err(Error::syntax(format!("it is for another variant than {variant} draughts"))),
    }
}

pub fn position_key(position: &Position, variant: Variant) -> u64 {
    position.key().wrapping_add(variant as u64)
}

pub fn move_key(position: &Position, mv: Move, variant: Variant) -> u64 {
    position_key(position, variant).rotate_left(1) ^ position.after(mv).key()
}

/// The legal moves, with their keys.
pub fn moves(position: &Position, variant: Variant) -> Vec<(u64, Move)> {
    position.legal(variant).into_iter().map(|mv| (move_key(position, mv, variant), mv)).collect()
}
