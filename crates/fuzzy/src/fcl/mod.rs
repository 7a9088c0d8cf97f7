//! The Fuzzy Control Language of IEC 61131-7, with jFuzzyLogic's and fuzzylite's additions.

mod function;
mod fuzzylite;
mod keywords;
mod names;
mod read;
mod rules;
mod shapes;
mod tokens;
mod variables;
mod write;

pub use read::read;
pub use write::write;
