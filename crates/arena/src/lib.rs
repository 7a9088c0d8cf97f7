//! The arena: fair matches between any players, their statistics, reports, and a grader.
//!
//! A [`Plan`] says which games there are, [`run`] plays them, a [`ResultsFile`] keeps them, and a
//! [`Tally`] adds them up.
//!
//! Internal to Folkplay: this API may change in any release.

mod conditions;
mod config;
mod coverage;
mod entrant;
mod exploit;
mod external;
mod forfeit;
mod grade;
mod instance;
mod lineups;
mod openings;
mod plan;
mod protocol_log;
mod referee;
mod report;
mod request;
mod results;
mod roster;
mod runner;
mod schedule;
mod seat_clock;
mod shard;
mod stats;
mod submission;
mod tally;
mod time_control;

pub use conditions::Conditions;
pub use config::MatchConfig;
pub use coverage::MissingGames;
pub use entrant::{Entrant, Source};
pub use exploit::{Exploit, Exploitability};
pub use external::{ProcessPool, allow_more_files, message_byte_in_a_line};
pub use forfeit::{Cause, Forfeit};
pub use grade::{CourseRule, Grade, Grader, Opponents, Suite, marks_as_csv, marks_as_json};
pub use openings::Openings;
pub use plan::Plan;
pub use protocol_log::ProtocolLog;
pub use report::{HtmlReport, Summary, is_page, page_with};
pub use results::{Origin, PlayedGame, ResultsFile, ResultsHeader, read_results};
pub use roster::{read_roster, with_submissions};
pub use runner::run;
pub use shard::Shard;
pub use stats::{Decision, Model, Pentanomial, Sprt};
pub use submission::{COURSE_CLASSES, Submission, SubmissionOptions};
pub use tally::Tally;
pub use time_control::{FischerClock, TimeControl, duration};
