//! Mamdani and Sugeno fuzzy inference, with MATLAB's `.fis` files and FCL (IEC 61131-7).
//!
//! The two kinds of system are those of Mamdani and Assilian (1975), and of Takagi and Sugeno
//! (1985).
//!
//! Read a [`System`], compile it once, and evaluate it as often as you like. Evaluation allocates
//! nothing, and gives the same bits on every platform.
//!
//! ```
//! use folkplay_fuzzy::System;
//!
//! let system = System::read(b"
//!     FUNCTION_BLOCK fan
//!     VAR_INPUT heat : REAL; END_VAR
//!     VAR_OUTPUT speed : REAL; END_VAR
//!     FUZZIFY heat
//!         TERM mild := (20, 1) (30, 0);
//!         TERM hot := (20, 0) (30, 1);
//!     END_FUZZIFY
//!     DEFUZZIFY speed
//!         TERM slow := 100;
//!         TERM fast := 900;
//!         METHOD : COGS;
//!     END_DEFUZZIFY
//!     RULEBLOCK rules
//!         RULE 1 : IF heat IS mild THEN speed IS slow;
//!         RULE 2 : IF heat IS hot THEN speed IS fast;
//!     END_RULEBLOCK
//!     END_FUNCTION_BLOCK")?;
//!
//! let mut evaluator = system.compile();
//! let mut speed = [0.0];
//! let warnings = evaluator.eval(&[27.5], &mut speed)?;
//! assert_eq!(speed, [700.0]);
//! assert!(warnings.is_empty());
//!
//! assert!(system.to_fis()?.contains("Type='sugeno'"));
//! # Ok::<(), folkplay_fuzzy::Error>(())
//! ```

mod error;
mod eval;
mod explain;
mod fcl;
mod fis;
mod format;
pub mod limits;
mod number;
mod operator;
#[cfg(feature = "plot")]
mod plot;
mod rule;
mod rule_text;
mod shape;
mod system;

pub use error::Error;
pub use eval::{Evaluator, Warning, Warnings};
pub use explain::{Degree, Explanation, FiredRule, Reading};
pub use format::{Format, Written};
#[cfg(feature = "plot")]
pub use plot::{Plot, Surface};
pub use system::{System, Term, Variable};
