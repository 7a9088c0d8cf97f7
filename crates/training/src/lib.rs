//! Turns processor time into strength, for any game.
//!
//! | Step | Type |
//! |---|---|
//! | Play games into a data set, or score an old one again | [`SelfPlay`] |
//! | Fit a network to data sets | [`Fit`] |
//! | Do both round after round, and promote what wins a gating match | [`Run`] |
//! | Tune search parameters by SPSA | [`Tuner`] |
//!
//! No result depends on the threads, on shards or on restarts.
//!
//! Internal to Folkplay: this API may change in any release.

mod dataset;
mod files;
mod fit;
mod gate;
mod history;
mod run;
mod sampler;
mod selfplay;
mod spsa;
mod stopwatch;
mod tune;
mod version_1;
mod work_folder;

pub use dataset::{Chunk, DataSet};
pub use fit::{Fit, Fitted};
pub use run::{Run, Trained};
pub use selfplay::SelfPlay;
pub use tune::{Job, Tuner};
pub use work_folder::{BUILD, open_work_folder, use_code_file};
