//! The processor time of a run, over all its threads and all its restarts.

use std::path::PathBuf;
use std::sync::Mutex;

use cpu_time::ProcessTime;
use folkplay_core::{Progress, Result};
use serde::{Deserialize, Serialize};

use crate::files;

/// A kill forgets at most so many seconds.
const SAVE_INTERVAL: f64 = 10.0;

#[derive(Default, Serialize, Deserialize)]
struct Spent {
    seconds: f64,
}

pub struct ProcessorTime {
    path: PathBuf,
    earlier: f64,
    started: ProcessTime,
    saved: Mutex<f64>,
}

impl ProcessorTime {
    /// Goes on from the time in this file, which is no less than `least`.
    pub fn resume(path: PathBuf, least: f64) -> Result<Self> {
        let earlier = files::read_json::<Spent>(&path)?.unwrap_or_default().seconds.max(least);
        Ok(Self { path, earlier, started: ProcessTime::now(), saved: Mutex::new(earlier) })
    }

    /// The seconds so far. They are saved now and then.
    pub fn seconds(&self) -> f64 {
        let seconds = self.earlier + self.started.elapsed().as_secs_f64();
        if let Some(mut saved) =
            self.saved.try_lock().ok().filter(|saved| seconds > **saved + SAVE_INTERVAL)
        {
            // A disk that fails here will fail the work too, with a better message.
            let _ = files::write_json(&self.path, &Spent { seconds });
            *saved = seconds;
        }
        seconds
    }
}

/// Progress that also keeps the stored time up to date.
pub struct Timed<'a>(pub &'a dyn Progress, pub &'a ProcessorTime);

impl Progress for Timed<'_> {
    fn begin(&self, title: &str, steps: u64) {
        self.0.begin(title, steps);
    }

    fn advance(&self, steps: u64) {
        self.1.seconds();
        self.0.advance(steps);
    }

    fn tell(&self, line: &str) {
        self.0.tell(line);
    }
}
