//! Analysing a position, reviewing a game, exploring a collection, finding puzzles, and importing the games to be analysed.
//!
//! Internal to Folkplay: this API may change in any release.

mod advice;
mod annotate;
mod explorer;
mod import;
mod puzzles;
mod results;
mod review;
mod verification;

pub use advice::{advise, has_two_sides};
pub use annotate::annotate;
pub use explorer::{EXPLORED_PLIES, Explored, ExploredMove, Explorer, short_key, short_keys};
pub use import::{Import, import};
pub use puzzles::{Puzzle, PuzzleFinder, game_between_levels};
pub use results::{Advice, AdvisedLine, Judgement, Luck, Note, Severity, SideSummary};
pub use review::Review;
