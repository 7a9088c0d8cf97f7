//! The sizes past which a system is refused.

use crate::error::{Result, bail};

/// The bytes in a file.
pub const FILE_BYTES: usize = 8 << 20;
/// The inputs of a system, and likewise its outputs.
pub const VARIABLES: usize = 128;
/// The terms of all variables together.
pub const TERMS: usize = 50_000;
/// The rules of a system.
pub const RULES: usize = 100_000;
/// The conclusions of an FCL rule that weighs them one by one.
pub const WEIGHTS: usize = 16;
/// The clauses that such rules repeat: each conclusion after the first has the condition again.
pub const COPIED_CLAUSES: usize = 200_000;
/// The linear terms of an FCL system, times its inputs.
pub const FACTORS: usize = 1_000_000;
/// The lines of a `.fis` file, without blank ones and comments.
pub const LINES: usize = 160_000;
/// How deep brackets and `NOT`s may nest.
pub const NESTING: usize = 32;
/// The magnitude of any number, in a file or as an input. Below it, no sum or product overflows.
pub const MAGNITUDE: f64 = 1e100;
/// The points at which an output is sampled, over all the terms that rules conclude.
pub const SAMPLED_VALUES: usize = 25_000_000;

pub(crate) fn check(count: usize, limit: usize, what: &str) -> Result<()> {
    if count > limit {
        bail!("there are too many {what}; the limit is {limit}");
    }
    Ok(())
}
