//! Other people's programs as players.

mod engine;
mod lines;
#[cfg_attr(not(target_os = "linux"), path = "unmonitored.rs")]
mod monitor;
mod pool;
mod process;
mod process_group;
#[cfg_attr(not(target_os = "linux"), path = "unsandboxed.rs")]
mod sandbox;
mod socket;
mod usage;

pub use self::engine::ExternalEngine;
pub use self::monitor::Monitor;
pub use self::pool::ProcessPool;
pub use self::process::Program;
pub use self::process_group::{ProcessGroup, allow_more_files};
pub use self::sandbox::Sandbox;
pub use self::socket::message_byte_in_a_line;
pub use self::usage::{SharedUsage, Usage};
