//! Other people's programs as players.

mod engine;
mod pool;
mod process;
mod process_group;

pub use self::engine::ExternalEngine;
pub use self::pool::ProcessPool;
pub use self::process_group::allow_more_files;
