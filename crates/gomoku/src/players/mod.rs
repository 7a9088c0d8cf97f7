//! Who can play five in a row.

pub mod book;
mod evaluation;
pub mod lessons;
mod levels;
pub mod master;
mod opener;
mod seated;
#[cfg(test)]
mod tests;
mod textbook;

use std::sync::Arc;

use folkplay_core::{
    Analysis, Host, Player, PlayerInfo, PlayerKind, Random, Result, Setting, Spec, Task,
};
use folkplay_search::players;

use self::book::Book;
use self::lessons::{LEARN_AT_A_TABLE, Lessons};
use self::master::Master;
use self::master::weights::Weights;
use self::seated::Seated;
use crate::Gomoku;
use crate::rules::{Point, Stones};

pub const ALL: &[PlayerKind<Gomoku>] = players![
    MASTER,
    levels of levels::Level,
    textbook::ALPHABETA,
    textbook::MINIMAX,
    textbook::MCTS,
    Random::kind(),
];

/// A search for a stone. [`Seated`] makes a player of it.
pub trait Brain: Send {
    /// Chooses a point that is not among `avoid`, unless it has to.
    fn think(&mut self, game: &Stones, avoid: &[Point], task: Task<'_, Point>) -> Analysis<Point>;
}

const BOOK: Setting = Setting {
    name: "book",
    about: "Play from the opening book",
    choices: &["on", "off"],
    open: false,
};
const BOOK_FILE: Setting = Setting::path("book-file", "A book that `folkplay train` has made");
const WEIGHTS: Setting = Setting::path("weights", "Weights that `folkplay train` has made");

const MASTER: PlayerKind<Gomoku> = PlayerKind {
    info: PlayerInfo {
        name: "master",
        about: "The strongest engine",
        options: &[BOOK, LEARN_AT_A_TABLE, BOOK_FILE, WEIGHTS],
    },
    build: build_master,
};

fn build_master(spec: &Spec, _: &Spec, host: &dyn Host) -> Result<Box<dyn Player<Gomoku>>> {
    let weights = spec.file(&WEIGHTS, host, Weights::read)?.map(Arc::new);
    let book = spec.file(&BOOK_FILE, host, Book::read)?.map_or_else(Book::built_in, Arc::new);
    Ok(Box::new(Seated {
        brain: weights.map_or_else(Master::default, Master::with),
        book: (spec.choice::<String>(&BOOK)? == "on").then_some(book),
        lessons: Lessons::recall(spec, &LEARN_AT_A_TABLE, host)?,
    }))
}
