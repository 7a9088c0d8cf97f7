//! Decoding people's files, errors with a place, SGF trees and CSV.
//!
//! Internal to Folkplay: this API may change in any release.

mod decode;
mod error;
mod message;
pub mod sgf;
pub mod sheet;

pub use decode::{MAX_FILE_BYTES, decode};
pub use error::{Error, Place, lines, quote};
pub use message::{Argument, Message};
