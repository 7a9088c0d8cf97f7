//! Match statistics, all from pairs of games. A pair shares its opening or its deals, so its two
//! results are not independent, and counting them apart would misstate the error.

mod pentanomial;
mod ratings;
mod sprt;
#[cfg(test)]
mod tests;

pub use pentanomial::{Bound, Pentanomial};
pub use ratings::ratings;
pub use sprt::{Decision, Model, Sprt};
