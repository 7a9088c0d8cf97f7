//! The arena: fair matches between any players, their statistics, reports, and a grader.
//!
//! A [`Plan`] says which games there are, [`run`] plays them, a [`ResultsFile`] keeps them, and a
//! [`Tally`] adds them up.
//!
//! Internal to Folkplay: this API may change in any release.

mod allowance;
mod contestant;
mod coverage;
mod entrant;
mod external;
mod fault;
mod grade;
mod lineups;
mod openings;
mod plan;
mod referee;
mod report;
mod results;
mod runner;
mod schedule;
mod shard;
mod stats;
mod tally;
mod timer;

pub use allowance::{Allowance, Clock, duration};
pub use coverage::Missing;
pub use entrant::Entrant;
pub use external::{Log, Regulars, allow_more_files};
pub use fault::{Cause, Fault};
pub use grade::{Exam, Grade, Suite};
pub use openings::Openings;
pub use plan::{Plan, Terms};
pub use referee::Conditions;
pub use report::{HtmlReport, Summary, is_page, page_with};
pub use results::{Header, Played, ResultsFile, read_results};
pub use runner::run;
pub use shard::Shard;
pub use stats::{Decision, Model, Sprt};
pub use tally::Tally;
