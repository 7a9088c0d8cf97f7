//! The results file: JSON lines, a header and then one line for each finished game.
//!
//! A game is one write, so a kill can at worst tear the last line, and that game is played again.

mod file;
mod format;
mod read;

pub use self::file::ResultsFile;
pub use self::format::{Origin, PlayedGame, ResultsHeader, VERSION};
pub use self::read::read_results;
